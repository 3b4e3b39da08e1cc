#include "ui/screens/monitor/figure_table.h"

#include "ui/widgets/tables.h"

#include <QHeaderView>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>
#include <QTableView>

#include <algorithm>

namespace spillway::ui {
namespace {

constexpr int mostRowsInSight = 8;
constexpr int leastNameWidth = 96;

class TrendDelegate : public QStyledItemDelegate {
public:
    using CellAt = std::function<const FigureTable::Cell&(const QModelIndex&)>;

    TrendDelegate(CellAt cellAt, QObject* parent) : QStyledItemDelegate(parent), m_cellAt(std::move(cellAt)) {}

    [[nodiscard]] QString displayText(const QVariant& /*value*/, const QLocale& /*locale*/) const override {
        return {};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const FigureTable::Cell& cell = m_cellAt(index);
        const QRectF area = QRectF(option.rect).adjusted(10, 7, -9, -8);
        const double step = area.width() / std::max(static_cast<double>(cell.trend.size()) - 1, 1.0);
        QPainterPath path;
        bool isDrawing = false;
        for (double x = area.left(); const std::optional<double>& share : cell.trend) {
            const QPointF place(std::exchange(x, x + step), area.bottom() - share.value_or(0) * area.height());
            if (share && !isDrawing) {
                path.moveTo(place - QPointF(0.5, 0));
            }
            if (share) {
                path.lineTo(place);
            }
            isDrawing = share.has_value();
        }
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->strokePath(path, QPen(toneColor(cell.tone), 1.3, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        painter->restore();
    }

private:
    CellAt m_cellAt;
};

} // namespace

class FigureTable::Model : public QAbstractTableModel {
public:
    Model(QStringList headings, QObject* parent) : QAbstractTableModel(parent), m_headings(std::move(headings)) {}

    /// Without a reset, which would lose the scroll position and make a screen reader start over.
    void setRows(std::vector<Row> rows) {
        const auto count = static_cast<int>(rows.size());
        if (count > rowCount({})) {
            beginInsertRows({}, rowCount({}), count - 1);
            m_rows = std::move(rows);
            endInsertRows();
        } else if (count < rowCount({})) {
            beginRemoveRows({}, count, rowCount({}) - 1);
            m_rows = std::move(rows);
            endRemoveRows();
        } else {
            m_rows = std::move(rows);
        }
        if (count > 0) {
            Q_EMIT dataChanged(index(0, 0), index(count - 1, columnCount({}) - 1));
        }
    }

    [[nodiscard]] const Cell& cellAt(const QModelIndex& place) const {
        return m_rows.at(place.row()).at(place.column());
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_headings.size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role == Qt::TextAlignmentRole) {
            return alignmentOf(section);
        }
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headings.value(section) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& place, int role) const override {
        const Cell& cell = cellAt(place);
        switch (role) {
        case Qt::DisplayRole:
            return cell.text;
        case Qt::TextAlignmentRole:
            return alignmentOf(place.column());
        case Qt::ForegroundRole:
            return cell.tone == Tone::Neutral ? QVariant() : QVariant(toneColor(cell.tone));
        case Qt::ToolTipRole:
            return cell.explanation.isEmpty() ? QVariant() : plainToolTip(cell.explanation);
        case Qt::AccessibleDescriptionRole:
            return cell.explanation;
        default:
            return {};
        }
    }

private:
    static QVariant alignmentOf(int column) {
        return ((column == 0 ? Qt::AlignLeading : Qt::AlignTrailing) | Qt::AlignVCenter).toInt();
    }

    QStringList m_headings;
    std::vector<Row> m_rows;
};

FigureTable::FigureTable(const QString& name, const QStringList& headings)
    : m_model(new Model(headings, this)), m_view(makeTableView(name)) {
    m_view->setModel(m_model);
    m_view->horizontalHeader()->setStretchLastSection(false);
    m_view->horizontalHeader()->setDefaultSectionSize(40);
    m_view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_view->verticalHeader()->setDefaultSectionSize(textPixels(30));
    // Names and addresses tend to differ at their ends.
    m_view->setTextElideMode(Qt::ElideMiddle);
    setLayout(makeColumn({m_view}));
}

void FigureTable::makeRowsOpen() {
    m_view->viewport()->setCursor(Qt::PointingHandCursor);
    m_view->setAccessibleDescription(tr("Enter opens the row."));
    const auto open = [this](const QModelIndex& place) { Q_EMIT opened(place.siblingAtColumn(0).data().toString()); };
    connect(m_view, &QTableView::activated, this, open);
    connect(m_view, &QTableView::clicked, this, open);
}

void FigureTable::setRows(std::vector<Row> rows) {
    const QModelIndex current = m_view->currentIndex();
    const QString chosen = current.siblingAtColumn(0).data().toString();
    const auto moved = std::ranges::find(rows, chosen, [](const Row& row) { return row.front().text; });
    const int movedTo =
        current.isValid() && moved != rows.end() ? static_cast<int>(moved - rows.begin()) : current.row();
    const auto count = static_cast<int>(rows.size());
    m_model->setRows(std::move(rows));
    if (movedTo != current.row()) {
        m_view->selectionModel()->setCurrentIndex(m_model->index(movedTo, current.column()),
                                                  m_view->selectionModel()->hasSelection()
                                                      ? QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows
                                                      : QItemSelectionModel::NoUpdate);
    }
    for (int column = 1; column < m_model->columnCount({}); ++column) {
        if (count > 0 && !m_model->cellAt(m_model->index(0, column)).trend.empty() &&
            !m_view->itemDelegateForColumn(column)) {
            m_view->setItemDelegateForColumn(
                column,
                new TrendDelegate([this](const QModelIndex& place) -> const Cell& { return m_model->cellAt(place); },
                                  m_view));
        }
        // Columns only grow, so that they do not twitch with each read.
        const int before = m_view->columnWidth(column);
        m_view->resizeColumnToContents(column);
        m_view->setColumnWidth(column, std::max(before, m_view->columnWidth(column)));
    }
    // Half a row shows that there are more.
    const int rowHeight = m_view->verticalHeader()->defaultSectionSize();
    m_view->setFixedHeight(m_view->horizontalHeader()->sizeHint().height() + 4 +
                           (count > mostRowsInSight ? mostRowsInSight * rowHeight + rowHeight / 2 : count * rowHeight));
}

int FigureTable::neededWidth() const {
    return m_view->horizontalHeader()->length() - m_view->columnWidth(0) + leastNameWidth;
}

} // namespace spillway::ui

#include "ui/widgets/tables.h"

#include <QAction>
#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QHelpEvent>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolTip>

#include <algorithm>

namespace spillway::ui {
namespace {

/// Shows all of a cell that its column cuts short.
class WholeCellTips : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override {
        const QString text = index.data().toString();
        const QString ownTip = index.data(Qt::ToolTipRole).toString();
        if (ownTip.contains(text.toHtmlEscaped()) || sizeHint(option, index).width() <= option.rect.width()) {
            return QStyledItemDelegate::helpEvent(event, view, option, index);
        }
        QToolTip::showText(event->globalPos(), plainToolTip(text) + ownTip, view);
        return true;
    }
};

void copySelectedRows(const QTableView* view) {
    QModelIndexList rows = view->selectionModel()->selectedRows();
    std::sort(rows.begin(), rows.end());
    QStringList lines;
    for (const QModelIndex& row : std::as_const(rows)) {
        QStringList cells;
        for (int column = 0; column < view->model()->columnCount(); ++column) {
            cells.append(row.siblingAtColumn(column).data().toString());
        }
        lines.append(cells.join('\t'));
    }
    QGuiApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace

QTableView* makeTableView(const QString& name) {
    auto* view = new QTableView;
    view->setAccessibleName(name);
    view->setItemDelegate(new WholeCellTips(view));
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setTabKeyNavigation(false);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(textPixels(32));
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setStretchLastSection(true);
    view->horizontalHeader()->setResizeContentsPrecision(50);

    auto* copy = new QAction(LabelTable::tr("Copy"), view);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(copy, &QAction::triggered, view, [view] { copySelectedRows(view); });
    view->addAction(copy);
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    return view;
}

void TextTable::reset(QStringList headings, size_t rows, Cells cells) {
    beginResetModel();
    m_headings = std::move(headings);
    m_rows = rows;
    m_cells = std::move(cells);
    endResetModel();
}

int TextTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows);
}

int TextTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant TextTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ForegroundRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const Cell cell = m_cells(static_cast<size_t>(index.row()), static_cast<size_t>(index.column()));
    if (role == Qt::ForegroundRole) {
        return cell.tone ? QVariant(toneColor(*cell.tone)) : QVariant();
    }
    return role == Qt::DisplayRole ? cell.text : plainToolTip(cell.tip);
}

QVariant TextTable::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
}

LabelTable::LabelTable(QStringList headings, Qt::Alignment alignment)
    : m_headings(std::move(headings)), m_alignment(alignment), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(20);
    m_grid->setVerticalSpacing(6);
    m_grid->setColumnStretch(0, 1);
    clear();
}

void LabelTable::setHeadings(const QStringList& headings) {
    m_headings = headings;
    clear();
}

std::vector<QLabel*> LabelTable::addRow(const QStringList& cells) {
    std::vector<QLabel*> labels;
    for (const QString& cell : cells) {
        labels.push_back(labels.empty() ? makeParagraph(cell) : makeCell(cell, TextStyle::Body));
    }
    // A short name stays on one line, and the longer cells beside it wrap instead.
    if (const int name = fontMetrics().horizontalAdvance(cells.value(0)) + 2; name <= textPixels(90)) {
        m_grid->setColumnMinimumWidth(0, std::max(m_grid->columnMinimumWidth(0), name));
    }
    addWidgetRow({labels.begin(), labels.end()});
    return labels;
}

void LabelTable::addWidgetRow(const std::vector<QWidget*>& cells) {
    // Otherwise each show() lays out the whole window again.
    m_grid->setEnabled(false);
    if (m_nextRow > 0) {
        QWidget* line = makeDivider();
        m_grid->addWidget(line, m_nextRow++, 0, 1, static_cast<int>(cells.size()));
        line->show();
    }
    for (int column = 0; QWidget * cell : cells) {
        // A label that wraps aligns its own text, and needs the whole cell.
        const bool fills = column == 0 || (qobject_cast<QLabel*>(cell) && cell->hasHeightForWidth());
        m_grid->addWidget(cell, m_nextRow, column, fills ? Qt::Alignment() : m_alignment | Qt::AlignTop);
        cell->show();
        ++column;
    }
    m_grid->setEnabled(true);
    ++m_nextRow;
}

QLabel* LabelTable::makeCell(const QString& text, TextStyle style) const {
    QLabel* cell = makeWrappingLabel(text, style);
    cell->setAlignment(m_alignment | Qt::AlignTop);
    return cell;
}

void LabelTable::clear() {
    clearLayout(m_grid);
    m_nextRow = 0;
    std::vector<QWidget*> headings;
    for (const QString& heading : std::as_const(m_headings)) {
        headings.push_back(headings.empty() ? makeParagraph(heading, TextStyle::Hint)
                                            : makeCell(heading, TextStyle::Hint));
    }
    if (!headings.empty()) {
        addWidgetRow(headings);
    }
}

} // namespace spillway::ui

#include "ui/charts/chart_card.h"

#include "ui/widgets/tables.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStackedLayout>
#include <QTableView>

#include <algorithm>

namespace spillway::ui {
namespace {

/// The key of each series, on as many lines as they need.
class ChartLegend : public QWidget {
public:
    explicit ChartLegend(const TimeChart* chart) : m_chart(chart) {
        QFont small = font();
        small.setPixelSize(12);
        setFont(small);
    }

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override {
        const std::vector<QRect> places = placesFor(width);
        return places.empty() ? 0 : places.back().bottom() + 1;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (size_t index = 0; const QRect& place : placesFor(width())) {
            const Series& series = m_chart->data().series[index++];
            painter.setPen(seriesPen(series));
            painter.drawLine(place.left(), place.center().y() + 1, place.left() + keyWidth - 4, place.center().y() + 1);
            painter.drawText(place.adjusted(keyWidth, 0, 2, 0), Qt::AlignVCenter, series.name);
        }
    }

private:
    static constexpr int keyWidth = 21;

    [[nodiscard]] std::vector<QRect> placesFor(int width) const {
        std::vector<QRect> places;
        QPoint corner;
        for (const Series& series : m_chart->data().series) {
            const QSize size(keyWidth + fontMetrics().horizontalAdvance(series.name), fontMetrics().height() + 2);
            if (corner.x() > 0 && corner.x() + size.width() > width) {
                corner = {0, corner.y() + size.height()};
            }
            places.emplace_back(corner, size);
            corner.rx() += size.width() + 12;
        }
        return places;
    }

    const TimeChart* m_chart;
};

} // namespace

/// One row for each moment in sight at which a series has a point.
class ChartTable : public QAbstractTableModel {
public:
    explicit ChartTable(TimeChart* chart) : QAbstractTableModel(chart), m_chart(chart) {}

    void refresh() {
        beginResetModel();
        m_times.clear();
        const Interval shown = m_chart->axis()->shown();
        for (const Series& series : m_chart->data().series) {
            for (const QPointF& point : pointsAround(series.points, shown)) {
                if (shown.contains(point.x())) {
                    m_times.push_back(point.x());
                }
            }
        }
        std::ranges::sort(m_times);
        m_times.erase(std::ranges::unique(m_times).begin(), m_times.end());
        m_columns = static_cast<int>(m_chart->data().series.size()) + 1;
        endResetModel();
    }

    [[nodiscard]] double timeOfRow(int row) const { return m_times.at(row); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_times.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_columns; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole || !index.isValid()) {
            return {};
        }
        const double time = timeOfRow(index.row());
        const Series* series = seriesOfColumn(index.column());
        if (!series) {
            return m_chart->axis()->describe(time);
        }
        const QPointF* point = pointAt(*series, time);
        return point ? m_chart->scale().format(point->y()) : TimeAxis::tr("no data");
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
            return {};
        }
        const Series* series = seriesOfColumn(section);
        return series ? series->name : ChartCard::tr("Time");
    }

private:
    [[nodiscard]] const Series* seriesOfColumn(int column) const {
        const auto& series = m_chart->data().series;
        return column > 0 && column <= std::ssize(series) ? &series[column - 1] : nullptr;
    }

    const TimeChart* m_chart;
    std::vector<double> m_times;
    int m_columns = 1;
};

ChartCard::ChartCard(const QString& title, TimeAxis* axis, ValueScale scale)
    : Card(title), m_chart(new TimeChart(title, axis, std::move(scale))), m_legend(new ChartLegend(m_chart)),
      m_views(new QStackedLayout) {
    QPushButton* table = makeButton(tr("Table"), ButtonStyle::Quiet);
    table->setCheckable(true);
    table->setAccessibleName(tr("%1 as a table").arg(title));
    connect(table, &QPushButton::toggled, this, &ChartCard::showTable);
    addToHeader(table);
    body()->setSpacing(4);
    body()->addLayout(m_views, 1);
    body()->addWidget(m_legend);
    m_views->addWidget(m_chart);
}

void ChartCard::setData(ChartData data) {
    m_chart->setData(std::move(data));
    m_legend->updateGeometry();
    m_legend->update();
    refreshTable();
}

void ChartCard::refreshTable() {
    // Live data comes every few seconds, and must not cost the reader their place.
    if (auto* view = qobject_cast<QTableView*>(m_views->currentWidget())) {
        const int row = view->currentIndex().row();
        const int scrolled = view->verticalScrollBar()->value();
        m_table->refresh();
        view->setCurrentIndex(m_table->index(row, 0));
        view->verticalScrollBar()->setValue(scrolled);
    }
}

void ChartCard::showTable(bool shown) {
    if (!m_table) {
        m_table = new ChartTable(m_chart);
        QTableView* view = makeTableView(m_chart->accessibleName());
        view->setModel(m_table);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        view->verticalHeader()->setDefaultSectionSize(24);
        view->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        connect(view, &QTableView::activated, m_chart,
                [this](const QModelIndex& index) { Q_EMIT m_chart->clicked(m_table->timeOfRow(index.row())); });
        connect(m_chart->axis(), &TimeAxis::zoomed, this, &ChartCard::refreshTable);
        m_views->addWidget(view);
    }
    m_views->setCurrentIndex(shown ? 1 : 0);
    refreshTable();
}

QPushButton* makeResetZoomButton(TimeAxis* axis) {
    QPushButton* button = makeButton(ChartCard::tr("Show all"), axis, [axis] { axis->resetZoom(); });
    button->hide();
    QObject::connect(axis, &TimeAxis::shownChanged, button, [axis, button] { button->setVisible(axis->isZoomed()); });
    return button;
}

} // namespace spillway::ui

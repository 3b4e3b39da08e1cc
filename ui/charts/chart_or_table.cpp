#include "ui/charts/chart_or_table.h"

#include "ui/charts/point_chart.h"
#include "ui/charts/time_chart.h"
#include "ui/widgets/tables.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QScrollBar>
#include <QStackedLayout>
#include <QTableView>

#include <algorithm>

namespace spillway::ui {
namespace {

/// The moments in sight at which a series has a point.
std::vector<double> momentsOf(const TimeChart* chart) {
    std::vector<double> times;
    const Interval shown = chart->axis()->shown();
    for (const Series& series : chart->data().series) {
        for (const QPointF& point : pointsAround(series.points, shown)) {
            if (shown.contains(point.x())) {
                times.push_back(point.x());
            }
        }
    }
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
    return times;
}

void tabulate(const TimeChart* chart, TextTable& table) {
    QStringList headings{chart->axis()->heading()};
    std::ranges::transform(chart->data().series, std::back_inserter(headings), &Series::name);
    const std::vector<double> times = momentsOf(chart);
    table.reset(headings, times.size(), [chart, times](size_t row, size_t column) -> TextTable::Cell {
        if (column == 0) {
            return {chart->axis()->describe(times.at(row))};
        }
        const std::vector<Series>& series = chart->data().series;
        const QPointF* point = column <= series.size() ? pointAt(series[column - 1], times.at(row)) : nullptr;
        return {point ? chart->scale().format(point->y()) : TimeAxis::tr("no data")};
    });
}

void tabulate(const PointChart* chart, TextTable& table) {
    const auto cell = [points = chart->data().points](size_t row, size_t column) -> TextTable::Cell {
        return {column == 0 ? points.at(row).name : QString(points.at(row).description).replace('\n', " · ")};
    };
    table.reset({ChartOrTable::tr("Point"), ChartOrTable::tr("Result")}, chart->data().points.size(), cell);
}

} // namespace

ChartOrTable::ChartOrTable(TimeChart* chart)
    : ChartOrTable(
          chart, [chart](TextTable& table) { tabulate(chart, table); },
          [chart](size_t row) {
              if (const std::vector<double> times = momentsOf(chart); row < times.size()) {
                  Q_EMIT chart->clicked(times[row]);
              }
          }) {
    connect(chart, &TimeChart::dataChanged, this, &ChartOrTable::refreshTable);
    connect(chart->axis(), &TimeAxis::zoomed, this, &ChartOrTable::refreshTable);
}

ChartOrTable::ChartOrTable(PointChart* chart)
    : ChartOrTable(
          chart, [chart](TextTable& table) { tabulate(chart, table); }, [chart](size_t row) { chart->pick(row); }) {
    connect(chart, &PointChart::dataChanged, this, &ChartOrTable::refreshTable);
}

ChartOrTable::ChartOrTable(QWidget* chart, std::function<void(TextTable&)> fill,
                           std::function<void(size_t row)> activate)
    : m_fill(std::move(fill)), m_activate(std::move(activate)), m_table(new TextTable(this)),
      m_button(makeButton(tr("Table"), ButtonStyle::Quiet)), m_views(new QStackedLayout(this)) {
    m_views->addWidget(chart);
    m_button->setCheckable(true);
    m_button->setAccessibleName(tr("%1 as a table").arg(chart->accessibleName()));
    connect(m_button, &QPushButton::toggled, this, &ChartOrTable::showTable);
}

void ChartOrTable::showTable(bool shown) {
    if (!m_view) {
        m_view = makeTableView(m_views->widget(0)->accessibleName());
        m_view->setModel(m_table);
        m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_view->verticalHeader()->setDefaultSectionSize(textPixels(24));
        m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        connect(m_view, &QTableView::activated, this,
                [this](const QModelIndex& index) { m_activate(static_cast<size_t>(index.row())); });
        m_views->addWidget(m_view);
    }
    m_views->setCurrentIndex(shown ? 1 : 0);
    refreshTable();
}

void ChartOrTable::refreshTable() {
    // Live data comes every few seconds, and must not cost the reader their place.
    if (m_button->isChecked()) {
        const int row = m_view->currentIndex().row();
        const int scrolled = m_view->verticalScrollBar()->value();
        m_fill(*m_table);
        m_view->setCurrentIndex(m_table->index(row, 0));
        m_view->verticalScrollBar()->setValue(scrolled);
    }
}

} // namespace spillway::ui

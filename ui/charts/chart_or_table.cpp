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

class ChartOrTable::Table : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    virtual void refresh() = 0;
    /// Does what a click on the row's point does.
    virtual void activate(int row) = 0;
};

/// One row for each moment in sight at which a series has a point.
class ChartOrTable::TimeTable : public Table {
public:
    explicit TimeTable(TimeChart* chart) : Table(chart), m_chart(chart) {}

    void refresh() override {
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

    void activate(int row) override { Q_EMIT m_chart->clicked(m_times.at(row)); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_times.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_columns; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole || !index.isValid()) {
            return {};
        }
        const double time = m_times.at(index.row());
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
        return series ? series->name : ChartOrTable::tr("Time");
    }

private:
    [[nodiscard]] const Series* seriesOfColumn(int column) const {
        const auto& series = m_chart->data().series;
        return column > 0 && column <= std::ssize(series) ? &series[column - 1] : nullptr;
    }

    TimeChart* m_chart;
    std::vector<double> m_times;
    int m_columns = 1;
};

/// One row for each point.
class ChartOrTable::PointTable : public Table {
public:
    explicit PointTable(PointChart* chart) : Table(chart), m_chart(chart) {}

    void refresh() override {
        beginResetModel();
        m_points = m_chart->data().points;
        endResetModel();
    }

    void activate(int row) override { m_chart->pick(static_cast<size_t>(row)); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_points.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole || !index.isValid()) {
            return {};
        }
        const PointChart::Point& point = m_points.at(index.row());
        return index.column() == 0 ? point.name : QString(point.description).replace('\n', " · ");
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
            return {};
        }
        return section == 0 ? ChartOrTable::tr("Point") : ChartOrTable::tr("Result");
    }

private:
    PointChart* m_chart;
    std::vector<PointChart::Point> m_points;
};

ChartOrTable::ChartOrTable(TimeChart* chart) : ChartOrTable(chart, new TimeTable(chart)) {
    connect(chart, &TimeChart::dataChanged, this, &ChartOrTable::refreshTable);
    connect(chart->axis(), &TimeAxis::zoomed, this, &ChartOrTable::refreshTable);
}

ChartOrTable::ChartOrTable(PointChart* chart) : ChartOrTable(chart, new PointTable(chart)) {
    connect(chart, &PointChart::dataChanged, this, &ChartOrTable::refreshTable);
}

ChartOrTable::ChartOrTable(QWidget* chart, Table* table)
    : m_table(table), m_button(makeButton(tr("Table"), ButtonStyle::Quiet)), m_views(new QStackedLayout(this)) {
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
        m_view->verticalHeader()->setDefaultSectionSize(24);
        m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        connect(m_view, &QTableView::activated, this,
                [this](const QModelIndex& index) { m_table->activate(index.row()); });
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
        m_table->refresh();
        m_view->setCurrentIndex(m_table->index(row, 0));
        m_view->verticalScrollBar()->setValue(scrolled);
    }
}

} // namespace spillway::ui

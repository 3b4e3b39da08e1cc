#pragma once

#include <QWidget>

#include <functional>

class QPushButton;
class QStackedLayout;
class QTableView;

namespace spillway::ui {

class PointChart;
class TextTable;
class TimeChart;

/// Shows a chart or, while its button is down, a table of the same data. Every chart stands in one of these.
class ChartOrTable : public QWidget {
    Q_OBJECT
public:
    explicit ChartOrTable(TimeChart* chart);
    explicit ChartOrTable(PointChart* chart);

    /// Put it into a layout nearby.
    [[nodiscard]] QPushButton* button() const { return m_button; }

private:
    /// `fill` sets the table from the chart. `activate` does what a click on a row's point does.
    ChartOrTable(QWidget* chart, std::function<void(TextTable&)> fill, std::function<void(size_t row)> activate);
    void showTable(bool shown);
    void refreshTable();

    std::function<void(TextTable&)> m_fill;
    std::function<void(size_t row)> m_activate;
    TextTable* m_table;
    QPushButton* m_button;
    QStackedLayout* m_views;
    /// Null until it is first asked for.
    QTableView* m_view = nullptr;
};

} // namespace spillway::ui

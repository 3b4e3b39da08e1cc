#pragma once

#include <QWidget>

class QPushButton;
class QStackedLayout;
class QTableView;

namespace spillway::ui {

class PointChart;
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
    class Table;
    class TimeTable;
    class PointTable;

    ChartOrTable(QWidget* chart, Table* table);
    void showTable(bool shown);
    void refreshTable();

    Table* m_table;
    QPushButton* m_button;
    QStackedLayout* m_views;
    /// Null until it is first asked for.
    QTableView* m_view = nullptr;
};

} // namespace spillway::ui

#pragma once

#include "ui/charts/time_chart.h"
#include "ui/widgets/card.h"

namespace spillway::ui {

class PointChart;

/// A chart in a card, with its legend and a switch to a table of the same data.
class ChartCard : public Card {
    Q_OBJECT
public:
    ChartCard(const QString& title, TimeAxis* axis, ValueScale scale);

    void setData(ChartData data);
    [[nodiscard]] TimeChart* chart() const { return m_chart; }

private:
    TimeChart* m_chart;
    QWidget* m_legend;
};

/// The same for a PointChart, whose name is the title.
Card* makeChartCard(PointChart* chart, const QString& subtitle = {});

/// A "Show all" button that appears while the axis is zoomed. One is enough for a page.
QPushButton* makeResetZoomButton(TimeAxis* axis);

} // namespace spillway::ui

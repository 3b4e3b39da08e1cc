#pragma once

#include "monitor/sources/monitor.h"
#include "ui/charts/chart_card.h"

namespace spillway::ui {

/// The grid of charts. What we shed and what the provider failed never share one.
class MonitorCharts : public QWidget {
    Q_OBJECT
public:
    explicit MonitorCharts(TimeAxis* axis);

    /// `points` are equal slices of time, of which the first begins at `from`.
    void plot(const std::vector<deployment::Point>& points, double from, std::vector<Marker> markers);

private:
    struct Chart {
        ChartCard* card;
        std::vector<std::pair<deployment::Figure, Color>> figures;
    };

    std::vector<Chart> m_charts;
};

double toAxisTime(deployment::WallTime time);
deployment::WallTime fromAxisTime(double time);

} // namespace spillway::ui

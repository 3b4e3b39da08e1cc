#pragma once

#include "ui/charts/chart_card.h"
#include "ui/screens/monitor/monitor_view.h"

namespace spillway::ui {

/// Each of Monitor's charts. They follow the view by themselves while they are in sight.
struct MonitorCharts {
    Q_DECLARE_TR_FUNCTIONS(spillway::ui::MonitorCharts)

public:
    static ChartCard* success(const MonitorView& view);
    static ChartCard* losses(const MonitorView& view);
    static ChartCard* traffic(const MonitorView& view);
    static ChartCard* latency(const MonitorView& view);
    static ChartCard* openRequests(const MonitorView& view);
    static ChartCard* safeguards(const MonitorView& view);

    static ChartCard* routeSuccess(const MonitorView& view, const std::string& model);
    static ChartCard* routeTraffic(const MonitorView& view, const std::string& model);
    static ChartCard* routeLatency(const MonitorView& view, const std::string& model);
    static ChartCard* providerCalls(const MonitorView& view, const std::string& provider);
    static ChartCard* providerQueue(const MonitorView& view, const std::string& provider);
};

} // namespace spillway::ui

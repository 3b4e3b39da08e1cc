#include "ui/shell/screens.h"

#include "ui/screens/history/history_screen.h"
#include "ui/screens/lab/lab_screen.h"
#include "ui/screens/monitor/monitor_screen.h"
#include "ui/screens/test_gateway/test_gateway_screen.h"
#include "ui/screens/tuning/tuning_screen.h"

namespace spillway::ui {

std::vector<ScreenEntry> allScreens() {
    return {
        ScreenEntry::of<TuningScreen>("tuning", MainWindow::tr("Settings"), MainWindow::tr("Performance Tuning")),
        ScreenEntry::of<HistoryScreen>("history", MainWindow::tr("Settings"), MainWindow::tr("History")),
        ScreenEntry::of<LabScreen>("lab", MainWindow::tr("Test"), MainWindow::tr("Lab")),
        ScreenEntry::of<TestGatewayScreen>("test-gateway", MainWindow::tr("Test"), MainWindow::tr("Test Gateway")),
        ScreenEntry::of<MonitorScreen>("monitor", MainWindow::tr("Observe"), MainWindow::tr("Monitor")),
    };
}

} // namespace spillway::ui

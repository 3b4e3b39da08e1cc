#include "ui/shell/screens.h"

#include "ui/screens/chains/chains_screen.h"
#include "ui/screens/history/history_screen.h"
#include "ui/screens/lab/lab_screen.h"
#include "ui/screens/monitor/monitor_screen.h"
#include "ui/screens/test_gateway/test_gateway_screen.h"
#include "ui/screens/tuning/tuning_screen.h"

namespace spillway::ui {

std::vector<ScreenEntry> allScreens() {
    return {
        ScreenEntry::of<TuningScreen>("tuning", MainWindow::tr("Settings"), MainWindow::tr("Performance Tuning"),
                                      "policy"),
        ScreenEntry::of<ChainsScreen>("chains", MainWindow::tr("Settings"), MainWindow::tr("Chains"), "chains"),
        ScreenEntry::of<HistoryScreen>("history", MainWindow::tr("Settings"), MainWindow::tr("History"), "history"),
        ScreenEntry::of<LabScreen>("lab", MainWindow::tr("Test"), MainWindow::tr("Lab"), "lab-window"),
        ScreenEntry::of<TestGatewayScreen>("test-gateway", MainWindow::tr("Test"), MainWindow::tr("Test Gateway"),
                                           "test-gateway"),
        ScreenEntry::of<MonitorScreen>("monitor", MainWindow::tr("Observe"), MainWindow::tr("Monitor"), "monitor"),
    };
}

} // namespace spillway::ui

// Times the previews of the policy and of a chain in the real window: from a key press until the new figures are
// painted.

#include "scenario/examples.h"
#include "ui/screens/chains/chain_preview.h"
#include "ui/screens/tuning/preview_card.h"
#include "ui/shell/application.h"
#include "ui/shell/screens.h"
#include "ui/workspace/scenario/scenario_document.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <cstdio>

namespace spillway::ui {
namespace {

template <typename Preview>
void timeKeystrokes(MainWindow& window, const char* field, const lab::Scenario& scenario) {
    const auto boxes = window.findChildren<QLineEdit*>();
    QLineEdit* box = *std::ranges::find(boxes, field, &QWidget::accessibleName);
    ScenarioDocument::of(window.workspace()).openUnsaved(scenario);
    QTest::qWait(500);

    std::vector<double> milliseconds;
    for (int stroke = 0; stroke < 40; ++stroke) {
        QEventLoop loop;
        QObject::connect(window.findChild<Preview*>(), &Preview::updated, &loop, &QEventLoop::quit);
        QElapsedTimer clock;
        clock.start();
        // 8 becomes 81, 8, 83, 8 and so on.
        QTest::keyClick(box, stroke % 2 == 0 ? static_cast<Qt::Key>(Qt::Key_1 + stroke % 9) : Qt::Key_Backspace);
        loop.exec();
        window.repaint();
        milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(milliseconds);
    std::printf("%-8s %-28s %10.0f requests  median %5.1f ms  slowest %5.1f ms\n", field, scenario.name.c_str(),
                scenario.expectedRequests(), milliseconds[milliseconds.size() / 2], milliseconds.back());
}

int runPreviewBench() {
    prepareApplication();
    const QTemporaryDir data;
    MainWindow window({.dataDirectory = data.path(),
                       .sandbox = {.controlPort = 0, .gatewayPort = 0},
                       .secrets = deployment::Secrets::Place::Memory},
                      allScreens());
    window.resize(1360, 860);
    window.show();
    if (!QTest::qWaitFor([&] { return window.workspace().release().release().has_value(); })) {
        return 1;
    }
    std::vector<lab::Scenario> scenarios;
    std::ranges::transform(lab::examples(), std::back_inserter(scenarios), &lab::Example::scenario);
    lab::Scenario& large = scenarios.emplace_back(lab::exampleWithId("provider-outage")->scenario().withTraffic(25));
    large.name = "A day at 1,000 a second";
    large.duration = std::chrono::hours(24);
    for (const lab::Scenario& scenario : scenarios) {
        timeKeystrokes<PreviewCard>(window, "Workers", scenario);
    }
    window.showScreen("chains")->findChild<ChainPreview*>()->choose({});
    QTest::qWait(500);
    for (const lab::Scenario& scenario : scenarios) {
        timeKeystrokes<ChainPreview>(window, "Attempts", scenario);
    }
    return 0;
}

} // namespace
} // namespace spillway::ui

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return spillway::ui::runPreviewBench();
}

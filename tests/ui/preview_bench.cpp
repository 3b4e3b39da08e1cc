// Times the editor's preview in the real window: from a key press in Workers until the new figures are painted.

#include "scenario/examples.h"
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

void timeKeystrokes(MainWindow& window, const lab::Scenario& scenario) {
    const auto boxes = window.findChildren<QLineEdit*>();
    QLineEdit* workers = *std::ranges::find(boxes, "Workers", &QWidget::accessibleName);
    ScenarioDocument::of(window.workspace()).openUnsaved(scenario);
    QTest::qWait(500);

    std::vector<double> milliseconds;
    for (int stroke = 0; stroke < 40; ++stroke) {
        QEventLoop loop;
        QObject::connect(window.findChild<PreviewCard*>(), &PreviewCard::updated, &loop, &QEventLoop::quit);
        QElapsedTimer clock;
        clock.start();
        // 8 becomes 81, 8, 83, 8 and so on.
        QTest::keyClick(workers, stroke % 2 == 0 ? static_cast<Qt::Key>(Qt::Key_1 + stroke % 9) : Qt::Key_Backspace);
        loop.exec();
        window.repaint();
        milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(milliseconds);
    std::printf("%-28s %10.0f requests  median %5.1f ms  slowest %5.1f ms\n", scenario.name.c_str(),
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
    for (const lab::Example& example : lab::examples()) {
        timeKeystrokes(window, example.scenario());
    }
    lab::Scenario large = lab::exampleWithId("provider-outage")->scenario().withTraffic(25);
    large.name = "A day at 1,000 a second";
    large.duration = std::chrono::hours(24);
    timeKeystrokes(window, large);
    return 0;
}

} // namespace
} // namespace spillway::ui

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return spillway::ui::runPreviewBench();
}

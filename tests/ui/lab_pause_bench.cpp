// Reports the UI thread's longest pause during each of the Lab's jobs, from the click until the results are painted.

#include "scenario/examples.h"
#include "tests/ui/lab_user.h"
#include "tests/ui/pause_meter.h"
#include "ui/screens/lab/job_bar.h"
#include "ui/shell/application.h"

#include <QApplication>
#include <QElapsedTimer>

namespace {

/// Unlike QTest::qWait(), this does not sleep between turns of the loop.
void turnLoop(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// False if the click started no job.
bool measureJob(const spillway::test::User& user, const std::string& name, const QString& button) {
    const auto isBusy = [&] {
        return std::ranges::any_of(user.front()->findChildren<spillway::ui::JobBar*>(),
                                   &spillway::ui::JobBar::isRunning);
    };
    const auto awaitRest = [&] {
        while (isBusy()) {
            turnLoop(20);
        }
    };
    turnLoop(500);
    awaitRest();
    auto* start = user.control<QAbstractButton>(button);
    if (!start) {
        return false;
    }
    const spillway::test::PauseMeter meter;
    QElapsedTimer clock;
    clock.start();
    start->click();
    const bool started = isBusy();
    awaitRest();
    const qint64 took = clock.elapsed();
    turnLoop(500);
    fmt::print("{}: {} ms, {}\n", name, took, meter.report());
    return started;
}

} // namespace

int main(int argc, char** argv) {
    using namespace spillway;
    const QApplication application(argc, argv);
    ui::prepareApplication();
    const test::LabUser user;
    user.window().resize(1360, 860);
    user.type("Workers", "32");
    user.click("Open in Lab");
    const lab::Scenario usual = lab::exampleWithId("provider-outage")->scenario();
    lab::Scenario large = usual;
    large.duration = 10 * usual.length();

    bool measured = true;
    for (const auto& [scenario, size] :
         {std::pair(usual, "provider-outage"), std::pair(large, "ten times its length")}) {
        user.document().openUnsaved(scenario);
        user.openTab("Compare");
        measured = measured && measureJob(user, fmt::format("A Lab run, {}", size), "Run");
        user.openTab("Drills and capacity");
        measured = measured && measureJob(user, fmt::format("Drills and capacity, {}", size), "Run");
        user.click("Find a better policy…");
        measured = measured && measureJob(user, fmt::format("A search with drills, {}", size), "Search");
        user.click("Close");
    }
    return measured ? 0 : 1;
}

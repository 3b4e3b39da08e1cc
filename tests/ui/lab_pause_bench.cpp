// Reports the UI thread's longest pause during a Lab run and a search, from the click until the results are painted.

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
bool measureJob(const spillway::test::User& user, const char* name, const QString& button) {
    turnLoop(500);
    auto* start = user.control<QAbstractButton>(button);
    const auto* job = user.front()->findChild<spillway::ui::JobBar*>();
    if (!start || !job) {
        return false;
    }
    const spillway::test::PauseMeter meter;
    QElapsedTimer clock;
    clock.start();
    start->click();
    const bool started = job->isRunning();
    while (job->isRunning()) {
        turnLoop(20);
    }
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
    large.duration = std::chrono::hours(2);

    user.document().openUnsaved(large);
    if (!measureJob(user, "A Lab run of two hours", "Run")) {
        return 1;
    }
    user.document().openUnsaved(usual);
    if (!measureJob(user, "A Lab run of provider-outage", "Run")) {
        return 1;
    }
    user.click("Find a better policy…");
    return measureJob(user, "A search on provider-outage", "Search") ? 0 : 1;
}

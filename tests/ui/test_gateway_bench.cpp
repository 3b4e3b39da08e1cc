// Loads the Test Gateway screen with wrk, and reports the longest time for which the UI thread did not turn its loop.

#include "tests/support/files.h"
#include "tests/ui/pause_meter.h"
#include "tests/ui/user.h"
#include "ui/shell/application.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>

#include <fmt/format.h>

namespace {

bool measureUnderWrk(const spillway::test::User& user, const char* name) {
    const QString script =
        spillway::test::putFile(user.directory, "chat.lua", R"(wrk.method = "POST" wrk.body = '{"model": "demo"}')");
    // What the clicks before left to lay out and paint is not the load's doing.
    QTest::qWait(500);
    QProcess wrk;
    QEventLoop loop;
    QObject::connect(&wrk, &QProcess::finished, &loop, &QEventLoop::quit);
    wrk.start("wrk",
              {"-t1", "-c64", "-d10s", "-s", script, QApplication::clipboard()->text() + "/v1/chat/completions"});
    if (!wrk.waitForStarted()) {
        fmt::print(stderr, "wrk is not installed.\n");
        return false;
    }
    const spillway::test::PauseMeter meter;
    loop.exec();
    const QByteArray report = wrk.readAllStandardOutput();
    const QByteArray rate = report.mid(report.indexOf("Requests/sec:")).split('\n').front().simplified();
    fmt::print("{}: {}, {}, {} rows\n", name, rate.constData(), meter.report(), user.rows("Requests").size());
    return wrk.exitCode() == 0;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    spillway::ui::prepareApplication();
    const spillway::test::User user;
    user.window().resize(1360, 860);
    user.click("Test Gateway");
    user.type("Delay of primary", "0");
    user.type("Delay of fallback", "0");
    user.click("Start");
    user.click("Copy URL");
    const bool healthy = measureUnderWrk(user, "healthy");
    user.choose("Behaviour of primary", "Sequence");
    user.type("Sequence of primary", "200, 400");
    user.type("Filter", "demo");
    return healthy && measureUnderWrk(user, "a quarter failing, filtered") ? 0 : 1;
}

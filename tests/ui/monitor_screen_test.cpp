#include "monitor/sources/archive.h"
#include "tests/support/steady_load.h"
#include "tests/ui/fake_gateway.h"
#include "tests/ui/user.h"
#include "ui/charts/time_chart.h"

#include <QRegularExpression>
#include <QTableView>

#include <algorithm>
#include <cmath>

namespace spillway::test {

class MonitorScreenTest : public QObject {
    Q_OBJECT

    static constexpr const char* losses = "Why requests were lost";

    static ui::Launch watchful(ui::Launch launch) {
        launch.monitorInterval = std::chrono::milliseconds(200);
        return launch;
    }

    static ui::ChartData chartOf(const User& user, const QString& title) {
        const auto* chart = user.control<ui::TimeChart>(title);
        return chart ? chart->data() : ui::ChartData();
    }

    static bool rose(const User& user, const QString& title, const QString& line) {
        return std::ranges::any_of(chartOf(user, title).series, [&](const ui::Series& series) {
            return series.name == line &&
                   std::ranges::any_of(series.points, [](const QPointF& point) { return point.y() > 0; });
        });
    }

    static void awaitSpan(const User& user, const QString& label) {
        user.waitFor([&] { return std::ranges::count(chartOf(user, "Success").spans, label, &ui::Span::label) > 0; },
                     label);
    }

    static void awaitRow(const User& user, const QString& table, int row, const QString& pattern) {
        user.waitFor([&] { return user.rows(table).value(row).contains(QRegularExpression(pattern)); }, pattern);
    }

private Q_SLOTS:
    void showsShedsApartFromFailuresAndRevertsTheLastSave() {
        const User user(watchful(quickLaunch({})));
        user.type("Workers", "1");
        user.type("Capacity", "1");
        user.save();
        user.sees("running on 1 of 1 gateway");
        user.click("Monitor");
        user.sees("Idle: No requests arrive.");
        user.sees("Capacity: 256 → 1; Workers: 8 → 1");
        QVERIFY(!QTest::currentTestFailed());

        user.workspace().sandbox().own()->setProviderDelay(std::chrono::milliseconds(300));
        // It goes on, since a single burst could fall between two reads that are too far apart to be counted.
        const SteadyLoad load(user.workspace().sandbox().endpoints()->gatewayUrl, 20);
        user.waitFor([&] { return rose(user, losses, "Shed"); }, "sheds");
        QVERIFY(!rose(user, losses, "Provider failed"));
        QCOMPARE(chartOf(user, losses).markers.size(), 1);

        user.click("Revert…");
        user.sees("\nCapacity\n1 → 256\nWorkers\n1 → 8\n");
        user.click("Save");
        user.sees("1 running version 3");
        user.waitFor([&] { return chartOf(user, "Success").markers.size() == 2; }, "the second mark");
    }

    void troubleShowsOnEveryScreenAndItsRowsLeadAHundredOthers() {
        FakeRolter server;
        FakeGateway gateway;
        for (int index = 0; index < 98; ++index) {
            gateway.routes.push_back({"a-model-" + std::to_string(index), "east", 1});
        }
        gateway.serveOn(server, "/gw/metrics");
        gateway.routes[1] = {"classify", "local", 0, 60};
        const User user(watchful(quickLaunch({}, server)));
        user.sees("\nFailing\n");
        user.click("Monitor");
        user.sees("Failing since ");
        awaitRow(user, "Routes", 0, R"(^classify \| .* \| ✕ 0% \|)");
        awaitRow(user, "Providers", 0, R"(^local \| ✕ Failing \| .* \| 100% \|)");
        awaitSpan(user, "objective missed");
        QVERIFY(!QTest::currentTestFailed());
        QVERIFY(user.rows("Routes").size() >= 100);

        auto* providers = user.control<QTableView>("Providers");
        providers->setFocus(Qt::TabFocusReason);
        QTest::keyClick(providers, Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClick(providers, Qt::Key_Return);
        user.sees("Provider “local”");
        awaitRow(user, "Targets", 0, R"(^local · classify \| 0/s \| .* \| \?$)");
        QVERIFY(rose(user, "Calls", "Failed") && !rose(user, "Calls", "Succeeded"));
    }

    void whatTheOldReleaseDoesNotCountIsDerivedOrUnknown() {
        FakeRolter server;
        FakeGateway gateway{.showsQueues = false};
        gateway.serveOn(server, "/gw/metrics");
        const User user(watchful(quickLaunch({}, server)));
        user.click("Monitor");
        user.sees("Healthy: 100% of requests succeed.");
        user.waitFor(
            [&] {
                return user.rows("Providers")
                           .filter(QRegularExpression(R"(^local \| ✓ Serving .* \? \| \?$)"))
                           .size() == 1;
            },
            "unknown queues");

        gateway.routes[1] = {.model = "classify", .provider = "local", .succeeding = 0, .vanishing = 20};
        user.sees("Failing since ");
        user.sees("\nRequests that succeed\n≈ ");
        user.waitFor([&] { return rose(user, losses, "≈ No target"); }, "requests without a target");
        QVERIFY(!rose(user, losses, "Shed") && !rose(user, losses, "Provider failed"));
    }

    void theObjectiveIsCheckedAppliedAtOnceAndKept() {
        const QTemporaryDir data;
        {
            const User user(watchful(quickLaunch(data.path())));
            user.click("Monitor");
            user.sees("1 of 1 gateway · objective 99%\n");
            user.click("Objective…");
            user.type("Requests that must succeed", "101");
            user.type("p99 latency", "1ms");
            user.click("Save");
            QVERIFY(user.problem("Requests that must succeed").contains("Enter a share"));
            user.type("Requests that must succeed", "99.9");
            user.click("Save");
            user.workspace().sandbox().own()->setProviderDelay(std::chrono::milliseconds(50));
            const SteadyLoad load(user.workspace().sandbox().endpoints()->gatewayUrl, 40);
            user.sees("Degraded since ");
        }
        const User user(watchful(quickLaunch(data.path())));
        user.click("Monitor");
        user.sees("objective 99.9%, p99 within 1 ms");
        user.waitFor([&] { return rose(user, "Success", "Requests that succeed"); }, "the readings from before");
    }

    void aPastRangeHasItsOwnFiguresAndGoesWithItsDeployment() {
        using namespace std::chrono_literals;
        FakeRolter server;
        FakeGateway gateway;
        gateway.serveOn(server, "/gw/metrics");
        const User user(watchful(quickLaunch({})));
        const auto target = user.workspace().save({.name = "eu", .url = server.url()}, server.token).value();
        const QString data = user.workspace().launch().dataDirectory;
        const monitor::WallTime then = monitor::wallClock() - 3h;
        const FakeGateway earlier{.routes = {{"retired", "gone", 300, 100}}};
        QVERIFY(monitor::Archive(data, target)
                    .add(std::make_shared<monitor::Reading>(monitor::Reading{then, then + 5s, earlier.step()}))
                    .get());
        user.workspace().open(target);
        user.click("Monitor");
        user.sees("Healthy: ");

        const auto typed = [](int hours) {
            return QDateTime::currentDateTime().addSecs(hours * qint64{3600}).toString("yyyy-MM-dd HH:mm");
        };
        user.pick("Time range", "Past range…");
        user.type("From", typed(-50));
        user.type("To", typed(-40));
        user.click("Show");
        QVERIFY(user.problem("To").contains("are kept for 24 h"));
        user.type("From", typed(-4));
        user.type("To", typed(-2));
        user.click("Show");
        user.sees("\nRequests that succeed\n75%\n");
        user.sees("\nSucceeded\n300\nShed\n0\nProvider failed\n100\n");
        user.sees("Healthy: ");

        QVERIFY(user.workspace().remove(target));
        QVERIFY(monitor::Archive(data, target).load(then - 1h, then + 4h).get().empty());
    }

    void restartsAndGapsAreDrawnAsSuch() {
        FakeRolter server;
        FakeGateway gateway;
        gateway.serveOn(server, "/gw/metrics");
        const User user(watchful(quickLaunch({}, server)));
        user.click("Monitor");
        user.sees("Healthy: ");
        gateway.counts = {};
        awaitSpan(user, "restart");

        gateway.isDown = true;
        user.sees("Not known: ");
        user.sees("\nRequests that succeed\n?\n");
        awaitSpan(user, "not read");
        QCOMPARE(user.rows("Providers").filter("local | ? | ?").size(), 1);
        QVERIFY(!QTest::currentTestFailed());
        const auto points = chartOf(user, "Success").series.at(0).points;
        QVERIFY(std::ranges::any_of(points, [](const QPointF& point) { return std::isnan(point.y()); }));
        QVERIFY(std::ranges::none_of(points, [](const QPointF& point) { return point.y() < 1; }));
    }

    void asksForSourcesThenShowsEachGateway() {
        const FakeRolter server;
        FakeRolter first;
        FakeRolter second;
        FakeGateway busy;
        FakeGateway idle{.routes = {}};
        busy.serveOn(first, "/metrics");
        idle.serveOn(second, "/metrics");
        const User user(watchful(quickLaunch({}, server)));
        user.click("Monitor");
        user.sees("No gateway's metrics can be read");
        user.click("Set the sources…");
        user.type("Gateway addresses", "ftp://nonsense");
        user.click("Save");
        QVERIFY(user.problem("Gateway addresses").startsWith("Address 1: The address must start"));
        user.type("Gateway addresses", first.url().authority() + '\n' + second.url().toString());
        user.click("Save");

        user.sees("Healthy: ");
        user.sees("2 running version 19");
        user.click("Show gateways");
        awaitRow(user, "Gateways", 1, second.url().authority() + R"( \| Answering \| 0/s)");
        QVERIFY(first.requests.at(0).header("authorization").isEmpty());

        idle.isDown = true;
        user.sees("Degraded: A gateway has stopped answering.");
        awaitRow(user, "Gateways", 0, second.url().authority() + R"( \| ✕ Not read)");
        awaitSpan(user, "a gateway is missing");
    }
};

SPILLWAY_TEST(MonitorScreenTest)

} // namespace spillway::test

#include "monitor_screen_test.moc"

#include "tests/support/fake_rolter.h"
#include "tests/support/steady_load.h"
#include "tests/ui/user.h"
#include "ui/charts/time_chart.h"

#include <algorithm>
#include <cmath>

namespace spillway::test {

class MonitorScreenTest : public QObject {
    Q_OBJECT

    using Response = FakeRolter::Response;

    /// A Rolter 0.1.0 gateway's page. Each read finds `arriving` more requests, of which `ending` took over 10 s.
    struct OldGateway {
        void serveOn(FakeRolter& server, const QByteArray& path) {
            server.on("GET " + path, [this](const FakeRolter::Request&) {
                requests += arriving;
                ended += ending;
                QString page = "rolter_requests_total %1\nrolter_retries_total 0\nrolter_upstream_errors_total 0\n"
                               "rolter_provider_queue_rejections_total 0\nrolter_provider_queue_timeouts_total 0\n"
                               "rolter_inflight_requests 0\nrolter_config_version 7\n"
                               "rolter_target_requests_total{outcome=\"ok\"} %2\n"
                               "rolter_request_latency_ms_bucket{le=\"+Inf\"} %2\n";
                for (const int64_t bound : deployment::latencyBounds) {
                    page += QString("rolter_request_latency_ms_bucket{le=\"%1\"} 0\n").arg(bound);
                }
                return down ? Response::text(502, "away") : Response::text(200, page.arg(requests).arg(ended).toUtf8());
            });
        }

        int arriving = 10;
        int ending = 10;
        int requests = 1000;
        int ended = 1000;
        bool down = false;
    };

    static ui::Launch watchful(ui::Launch launch) {
        launch.monitorInterval = std::chrono::milliseconds(200);
        return launch;
    }

    static ui::ChartData chartOf(const User& user, const QString& title) {
        const auto* chart = user.control<ui::TimeChart>(title);
        return chart ? chart->data() : ui::ChartData();
    }

    static bool rose(const User& user, const QString& title) {
        return std::ranges::any_of(chartOf(user, title).series, [](const ui::Series& series) {
            return std::ranges::any_of(series.points, [](const QPointF& point) { return point.y() > 0; });
        });
    }

    static void awaitSpan(const User& user, const QString& label) {
        user.waitFor([&] { return std::ranges::count(chartOf(user, "Traffic").spans, label, &ui::Span::label) > 0; },
                     label);
    }

private Q_SLOTS:
    void showsShedsApartFromFailuresAndRevertsTheLastSave() {
        const User user(watchful(quickLaunch({})));
        user.type("Workers", "1");
        user.type("Capacity", "1");
        user.save();
        user.sees("running on 1 of 1 gateway");
        user.click("Monitor");
        user.sees("\nIdle\n");
        user.sees("Capacity: 256 → 1; Workers: 8 → 1");
        QVERIFY(!QTest::currentTestFailed());

        user.workspace().sandbox().own()->setProviderDelay(std::chrono::milliseconds(300));
        // It goes on, since a single burst could fall between two reads that are too far apart to be counted.
        const SteadyLoad load(user.workspace().sandbox().endpoints()->gatewayUrl, 20);
        user.waitFor([&] { return rose(user, "We shed"); }, "sheds");
        QVERIFY(rose(user, "Traffic") && !rose(user, "The provider failed"));
        QCOMPARE(chartOf(user, "We shed").markers.size(), 1);

        user.click("Revert");
        user.sees("\nCapacity\n1 → 256\nWorkers\n1 → 8\n");
        user.click("Save");
        user.sees("\nversion 3\n");
        user.waitFor([&] { return chartOf(user, "Latency").markers.size() == 2; }, "the second mark");
    }

    void aFailingRouteOfTheOldReleaseIsNeverHealthy() {
        FakeRolter server;
        OldGateway gateway;
        gateway.serveOn(server, "/gw/metrics");
        const User user(watchful(quickLaunch({}, server)));
        user.click("Monitor");
        user.sees("\nHealthy\n");
        user.sees("\np99 latency\nover 10 s\n");
        user.sees("counts “no target selected” nowhere");
        QVERIFY(!QTest::currentTestFailed());
        QCOMPARE(chartOf(user, "Queue and workers").series.at(0).name, "Queue depth (not reported)");
        QVERIFY(!rose(user, "The provider failed"));

        gateway.ending = 0;
        user.sees("\nFailing\n");
        user.waitFor([&] { return rose(user, "The provider failed"); }, "failures");
        QVERIFY(!rose(user, "We shed"));
    }

    void restartsAndGapsAreDrawnAsSuch() {
        FakeRolter server;
        OldGateway gateway;
        gateway.serveOn(server, "/gw/metrics");
        const User user(watchful(quickLaunch({}, server)));
        user.click("Monitor");
        user.sees("\nHealthy\n");
        gateway.requests = gateway.ended = 0;
        awaitSpan(user, "restart");

        gateway.down = true;
        user.sees("1 gateway cannot be read.");
        user.sees("\nState\nNot known\n");
        awaitSpan(user, "not read");
        QVERIFY(!QTest::currentTestFailed());
        const auto points = [&] { return chartOf(user, "Traffic").series.at(0).points; };
        user.waitFor([&] { return std::isnan(points().back().y()); }, "the line to break");
        QVERIFY(std::ranges::none_of(points(), [](const QPointF& point) { return point.y() <= 0; }));
    }

    void asksForAddressesThenShowsEachGatewayAndTheSum() {
        const FakeRolter server;
        FakeRolter first;
        FakeRolter second;
        OldGateway busy;
        OldGateway idle{.arriving = 0, .ending = 0};
        busy.serveOn(first, "/metrics");
        idle.serveOn(second, "/metrics");
        const User user(watchful(quickLaunch({}, server)));
        user.click("Monitor");
        user.sees("No gateway's metrics can be read");
        user.click("Gateway addresses…");
        user.type("Gateway addresses", "ftp://nonsense");
        user.click("Save");
        QVERIFY(user.problem("Gateway addresses").startsWith("Address 1: The address must start"));
        user.type("Gateway addresses", first.url().authority() + '\n' + second.url().toString());
        user.click("Save");

        user.waitFor([&] { return user.rows("Gateways").value(1).startsWith(second.url().authority() + " | Idle"); },
                     "the idle one");
        user.sees("\nState\nHealthy\n");
        user.choose("Gateway", second.url().authority());
        user.sees("\nState\nIdle\n");
        QVERIFY(!rose(user, "Traffic"));
        QVERIFY(first.requests.at(0).header("authorization").isEmpty());

        user.choose("Gateway", "All gateways");
        idle.down = true;
        awaitSpan(user, "a gateway is missing");
    }
};

SPILLWAY_TEST(MonitorScreenTest)

} // namespace spillway::test

#include "monitor_screen_test.moc"

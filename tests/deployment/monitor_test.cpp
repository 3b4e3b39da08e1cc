#include "monitor/sources/monitor.h"
#include "tests/support/fake_rolter.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <cmath>

namespace spillway::deployment {

class MonitorTest : public QObject {
    Q_OBJECT

    using Response = test::FakeRolter::Response;
    using Rates = std::vector<std::optional<double>>;

    static WallTime second(int64_t count) { return WallTime(std::chrono::seconds(1'800'000'000 + count)); }

    /// A Rolter 0.1.0 gateway whose requests have all succeeded in 30 ms.
    static MetricsPage healthy(double requests) {
        MetricsPage page{.requests = requests,
                         .retries = 0,
                         .rejections = 0,
                         .queueTimeouts = 0,
                         .upstreamErrors = 0,
                         .targetSuccesses = requests,
                         .targetErrors = 0,
                         .inFlight = 0,
                         .configVersion = 7};
        for (size_t bucket = 0; bucket < latencyBuckets; ++bucket) {
            page.latency[bucket] = bucket >= 5 ? requests : 0;
        }
        return page;
    }

    static std::vector<Point> chartOf(const std::vector<const Track*>& tracks, int from, int to, size_t count = 0) {
        return Track::chart(tracks, second(from), second(to), count > 0 ? count : to - from);
    }

    static Point between(const MetricsPage& before, const MetricsPage& after) {
        Track track(std::chrono::seconds(1));
        track.add(second(0), before);
        track.add(second(1), after);
        return chartOf({&track}, 0, 1).front();
    }

    static Rates requestRates(const std::vector<Point>& points) {
        Rates rates;
        for (const Point& point : points) {
            rates.push_back(point[Figure::Requests]);
        }
        return rates;
    }

private Q_SLOTS:
    void prometheusTextIsSummedOverLabels() {
        const QByteArray text = "# HELP rolter_requests_total all\r\n"
                                "rolter_requests_total 4.6e1 1700000000\r\n"
                                "rolter_requests_total_other 9\nother_series 1\nrolter_retries_total NaN\n"
                                "rolter_provider_queue_depth{provider=\"a} \\\"1,le=\\\\\"} 3\n"
                                "rolter_provider_queue_depth{ provider=\"b\", } 2\n"
                                "rolter_provider_queue_depth{provider=\"cut\n"
                                "# TYPE rolter_provider_inflight gauge\n"
                                "rolter_target_requests_total{outcome=\"ok\",provider=\"a\"} 16\n"
                                "rolter_target_requests_total{provider=\"ok\",outcome=\"error\"} 3\n"
                                "rolter_request_latency_ms_bucket{model=\"a\",le=\"25.0\"} 5\n"
                                "rolter_request_latency_ms_bucket{model=\"b\",le=\"25\"} 1\n"
                                "rolter_request_latency_ms_bucket{model=\"b\",le=\"+Inf\"} 8";
        const MetricsPage page = parseMetricsPage(text.toStdString()).value();
        QCOMPARE(page.requests, 46);
        QVERIFY(!page.retries && !page.inFlight);
        QCOMPARE(page.queueDepth, 5);
        QCOMPARE(page.busyWorkers, 0);
        QCOMPARE(page.targetSuccesses, 16);
        QCOMPARE(page.targetErrors, 3);
        QCOMPARE(page.latency[4], 6);
        QCOMPARE(page.latency.back(), 8);
        VERIFY_ERROR(parseMetricsPage("go_goroutines 5\n"), Error::Kind::NotRolter, "rolter_requests_total");
        QVERIFY(rc::check([&] {
            const auto cut = *rc::gen::resize(100, rc::gen::inRange<qsizetype>(70, text.size()));
            const std::string noise = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("\"\\{}=, a1")));
            RC_ASSERT(parseMetricsPage(text.left(cut).toStdString() + noise).value().requests == 46.0);
        }));
    }

    void aRestartIsAMarkedGapAndAFailedReadIsAveraged() {
        Track track(std::chrono::seconds(1));
        for (const auto& [time, requests] :
             {std::pair{0, 1000}, {1, 1010}, {2, 4}, {3, 14}, {5, 34}, {60, 900}, {61, 900}}) {
            track.add(second(time), healthy(requests));
        }
        const std::vector<Point> points = chartOf({&track}, 0, 6);
        QCOMPARE(requestRates(points), (Rates{10, std::nullopt, 10, 10, 10, std::nullopt}));
        QVERIFY(points[1].restarted && !points[0].restarted && !points[2].restarted);
        QVERIFY(points[3].averaged && points[4].averaged && !points[2].averaged);
        QVERIFY(!points[3][Figure::InFlight] && points[4][Figure::InFlight]);
        QCOMPARE(requestRates(chartOf({&track}, 58, 61)), (Rates{std::nullopt, std::nullopt, 0}));
    }

    void noReadingsEverGiveANegativeRateOrASpike() {
        QVERIFY(rc::check([](const std::vector<std::pair<uint8_t, uint8_t>>& steps, uint8_t slices) {
            Track track(std::chrono::seconds(1));
            int time = 0;
            double total = 1e9;
            for (const auto& [event, requests] : steps) {
                time += event % 7 == 0 ? event % 9 + 1 : 1;
                total = (event % 5 == 0 ? 0 : total) + requests;
                track.add(second(time), healthy(total));
            }
            for (const Point& point : chartOf({&track}, 0, time + 1, slices + 1)) {
                RC_ASSERT(point[Figure::Requests].value_or(0) >= 0);
                RC_ASSERT(point[Figure::Requests].value_or(0) < 255.01);
                RC_ASSERT(point[Figure::NoTarget].value_or(0) == 0);
            }
        }));
    }

    void sheddingIsKeptApartFromProviderFailures() {
        MetricsPage after = healthy(100);
        after.targetSuccesses = 90;
        after.rejections = 7;
        after.queueTimeouts = 3;
        after.targetErrors = after.upstreamErrors = 10;
        Point point = between(healthy(0), after);
        QCOMPARE(point[Figure::ProviderErrors], 0);
        QCOMPARE(healthOf(point), Health::Shedding);
        after.targetErrors = 15;
        after.upstreamErrors = 12;
        point = between(healthy(0), after);
        QCOMPARE(point[Figure::ProviderErrors], 5);
        QCOMPARE(point[Figure::NoResponse], 2);
        QCOMPARE(healthOf(point), Health::Failing);
    }

    void aRouteThatFailsInNoCounterIsNeverHealthy() {
        QCOMPARE(healthOf(between(healthy(0), healthy(50))), Health::Healthy);
        QCOMPARE(healthOf(between(healthy(50), healthy(50))), Health::Idle);
        MetricsPage after = healthy(50);
        after.requests = 80;
        after.inFlight = 4;
        after.denials = 6;
        const Point point = between(healthy(0), after);
        QCOMPARE(point[Figure::NoTarget], 20);
        QCOMPARE(healthOf(point), Health::Failing);
        QVERIFY(!point[Figure::QueueDepth] && !point[Figure::BusyWorkers]);
        after = healthy(10'000);
        after.requests = 10'001;
        QCOMPARE(healthOf(between(healthy(0), after)), Health::SomeErrors);
        QCOMPARE(healthOf(between({.requests = 0}, {.requests = 9})), Health::Unknown);
    }

    void percentilesComeFromTheIntervalAndEndAtTheTopBucket() {
        MetricsPage after = healthy(1090);
        after.latency.back() = 1100;
        const Point point = between(healthy(1000), after);
        QCOMPARE(describe(Figure::LatencyP50, point[Figure::LatencyP50]), "39 ms");
        QCOMPARE(describe(Figure::LatencyP95, point[Figure::LatencyP95]), "over 10 s");
        QCOMPARE(describe(Figure::LatencyP99, between(after, after)[Figure::LatencyP99]), "no data");
        QCOMPARE(describe(Figure::Retries, 0.004), "< 0.01/s");
    }

    void aSumSaysWhenAGatewayIsMissingAndShowsTheLowestVersion() {
        Track steady(std::chrono::seconds(1));
        Track lost(std::chrono::seconds(1));
        for (int time = 0; time <= 2; ++time) {
            steady.add(second(time), healthy(10.0 * time));
        }
        MetricsPage lagging = healthy(5);
        lagging.configVersion = 6;
        lost.add(second(0), healthy(0));
        lost.add(second(1), lagging);
        const std::vector<Point> points = chartOf({&steady, &lost}, 0, 2);
        QCOMPARE(requestRates(points), (Rates{15, 10}));
        QCOMPARE(points[0][Figure::ConfigVersion], 6);
        QVERIFY(!points[0].partial && points[1].partial);
        QCOMPARE(healthOf(points[1]), Health::Unknown);
    }

    void oldSamplesAreFoldedWithoutLosingRatesPeaksOrRestarts() {
        constexpr int hour = 3600;
        Track track(std::chrono::seconds(10));
        for (int time = 0; time <= 26 * hour; time += 10) {
            MetricsPage page = healthy(3.0 * (time % (10 * hour)));
            page.inFlight = time == 5 * hour + 20 ? 99 : 1;
            track.add(second(time), page);
        }
        QVERIFY(track.sampleCount() <= 24 * 60 + 360);
        const std::vector<Point> hours = chartOf({&track}, 0, 26 * hour, 26);
        QVERIFY(!hours[0][Figure::Requests]);
        for (size_t index = 2; index < hours.size(); ++index) {
            QVERIFY(std::abs(*hours[index][Figure::Requests] - 3) < 1e-4);
        }
        QCOMPARE(hours[5][Figure::InFlight], 99);
        QCOMPARE(std::ranges::count_if(hours, &Point::restarted), 2);
    }

    void aClockSetBackLosesNoLaterReads() {
        Track track(std::chrono::seconds(1));
        for (const auto& [time, requests] : {std::pair{100, 0}, {101, 5}, {0, 10}, {1, 15}}) {
            track.add(second(time), healthy(requests));
        }
        QCOMPARE(requestRates(chartOf({&track}, 0, 1)), Rates{5});
    }

    void gatewaysAreScrapedOverHttpAndASilentOneHoldsNobodyUp() {
        test::FakeRolter server;
        int reads = 0;
        server.on("GET /one", [&](const auto&) {
            return Response::text(
                200, "rolter_provider_inflight{provider=\"a\"} 1\nrolter_provider_queue_depth{provider=\"a\"} 4\n"
                     "rolter_requests_total " +
                         QByteArray::number(++reads));
        });
        server.on("GET /silent", Response{.fault = Response::Fault::Silence});
        Deployment target = Deployment::at(server.url());
        for (const char* path : {"/one", "/silent", "/absent"}) {
            target.gateways << server.url().resolved(QUrl(path));
        }
        test::ApiClient client(target, server.token);
        VERIFY_OK(client.read());
        const Monitor monitor(client.connection, std::chrono::milliseconds(50));
        Point seen;
        connect(&monitor, &Monitor::updated,
                [&] { seen = monitor.current()[Figure::Requests] ? monitor.current() : seen; });
        QTRY_VERIFY(reads > 4 && seen[Figure::Requests] > 0);
        QVERIFY(seen.partial);
        QCOMPARE(seen[Figure::QueueDepth], 4);
        QVERIFY(!monitor.gateways()[0].error && monitor.gateways()[2].error);
        QCOMPARE(server.received("GET /silent").size(), 1);
        QCOMPARE(client.connection.release(), (ReleaseCheck{engine::Release::V010, ReleaseCheck::Basis::Load}));
    }

    void aControlPlaneThatRelaysNoMetricsSaysWhatToDo() {
        test::FakeRolter server;
        server.on("GET /gw/metrics", Response::error(502, "gateway unreachable"));
        test::ApiClient client(server);
        const Monitor monitor(client.connection);
        QTRY_VERIFY(monitor.gateways().at(0).error);
        QVERIFY(monitor.gateways()[0].error->message.contains("Add your gateways' addresses"));
        QCOMPARE(healthOf(monitor.current()), Health::Unknown);
    }
};

SPILLWAY_TEST(MonitorTest)

} // namespace spillway::deployment

#include "monitor_test.moc"

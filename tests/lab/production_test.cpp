#include "base/json.h"
#include "gateway/models/config.h"
#include "lab/live/rolter_config.h"
#include "lab/simulator/simulator.h"
#include "tests/lab/played.h"
#include "tests/lab/scenarios.h"
#include "tests/support/suite.h"

namespace spillway::lab {
using namespace std::chrono_literals;
using policy::Field;

/// What production does beyond plain streams. Each is worked out by hand, and must come out alike simulated and live.
class ProductionTest : public QObject {
    Q_OBJECT

    static Figures bothWays(const Scenario& scenario, const policy::Policy& policy = {},
                            engine::Release release = engine::Release::Documented) {
        const Figures simulated = test::simulated(scenario, policy, release).total;
        [&] {
            QCOMPARE(jsonText(toJson(test::played(scenario, {"", policy, release}).total, scenario)),
                     jsonText(toJson(simulated, scenario)));
        }();
        return simulated;
    }

    static Timing measured(std::vector<Timing::Point> points) {
        return {.shape = Timing::Shape::Measured, .points = std::move(points)};
    }

    static bool isNear(Duration time, Duration expected, double share = 1e-6) {
        return std::chrono::abs(time - expected) <= scaled(expected, share);
    }

    /// One route, m, on the provider a.
    static Scenario tenSecondsOf(const std::string& traffic, const std::string& provider,
                                 const std::string& more = "") {
        return test::scenarioOf("duration: 10s\ntraffic: {model: m, " + traffic +
                                "}\nroutes: {m: a}\nproviders: {a: {" + provider + "}}\n" + more);
    }

    /// By gateway, at the scenario's end.
    static std::map<size_t, metrics::Counts> meteredAtEnd(const Scenario& scenario,
                                                          engine::Release release = engine::Release::Documented) {
        std::map<size_t, metrics::Counts> last;
        const auto keep = [&](Duration time, size_t gateway, metrics::Counts counts) {
            if (time == scenario.length()) {
                last[gateway] = std::move(counts);
            }
        };
        simulate(scenario, {}, release, 1, Recorder::Detail::Figures, {}, {scenario.length(), keep}).value();
        return last;
    }

private Q_SLOTS:
    void twoMeasuredPointsAreALogNormal() {
        const Timing logNormal{Timing::Shape::LogNormal, 400ms, 4s};
        const Timing points = measured({{0.5, 400ms}, {0.99, 4s}});
        QVERIFY(isNear(points.at(0.01), 40ms));
        QVERIFY(isNear(points.at(0.999), logNormal.at(0.999)));
        QVERIFY(isNear(points.mean(), logNormal.mean()));
        QVERIFY(isNear(Timing{Timing::Shape::Exponential, 1s}.at(0.5), 693'147us));
        QCOMPARE(measured({{0.9, 2s}}).at(0.1), Duration(2s));
    }

    void measuredTimesMayStartAtZero() {
        // One second for each unit of the normal score above 0, whose mean is 1 / sqrt(2 pi).
        const Timing half = measured({{0.5, 0s}, {0.8413447460685429, 1s}});
        QCOMPARE(half.at(0.3), Duration());
        QVERIFY(isNear(half.at(0.99), 2'326'348us));
        QVERIFY(isNear(half.mean(), 398'942'280ns));
    }

    void measuredTimesAreDrawnAsGiven() {
        Scenario scenario = test::burstAt({""}, "{retries: 0}", 40'000);
        const Timing& timing = scenario.providers[0].headersAfter = measured({{0.5, 400ms}, {0.95, 500ms}, {0.99, 3s}});
        const policy::Policy unqueued = test::policyWith({{Field::QueueEnabled, 0}, {Field::HeaderTimeout, 0}});
        const Percentiles drawn = test::simulated(scenario, unqueued).total.latency;
        QVERIFY(isNear(drawn.p50, 400ms, 0.01) && isNear(drawn.p95, 500ms, 0.05) && isNear(drawn.p99, 3s, 0.15));
        QVERIFY(isNear(drawn.mean, timing.mean(), 0.08));
        scenario.traffic[0].bursts[0].requests = 20;
        bothWays(scenario);
    }

    void aCallThatDoesNotStreamHoldsItsWorkerToTheLastToken() {
        Scenario scenario = test::burstAt({"headers_after: 1s, body_for: 2s"}, "{retries: 0}", 2);
        const policy::Policy oneWorker = test::policyWith({{Field::Workers, 1}});
        QCOMPARE(bothWays(scenario, oneWorker).latency.max, Duration(4s));
        scenario.traffic[0].stream = 0;
        QCOMPARE(bothWays(scenario, oneWorker).latency.max, Duration(6s));
        QCOMPARE(bothWays(scenario, test::policyWith({{Field::HeaderTimeout, 2}})).ended(Outcome::UpstreamTimeout), 2U);
        scenario.traffic[0].caller.timeout = 2s;
        QCOMPARE(bothWays(scenario).ended(Outcome::CallerTimeout), 2U);
    }

    void aCutAnswerIsRetriedOnlyIfItDoesNotStream() {
        Scenario scenario = test::burstAt({"body_for: 1s, faults: {effect: cut}"}, "openai-sdk");
        QCOMPARE(bothWays(scenario).upstreamCalls, 1U);
        scenario.traffic[0].stream = 0;
        QCOMPARE(bothWays(scenario).upstreamCalls, 3U);
    }

    void aLongRequestIsLongOnEveryTryAndAtEveryProvider() {
        Scenario scenario = test::burstAt({"", ""}, "openai-sdk", 4000);
        scenario.traffic[0].stream = 0.5;
        scenario.traffic[0].size.rest = measured({{0.5, 1s}, {0.99, 4s}});
        const policy::Policy policy = test::policyWith({{Field::QueueEnabled, 0}, {Field::HeaderTimeout, 1}});
        // Half do not stream, and half of those are too long, however often they are sent.
        QVERIFY(std::abs(test::simulated(scenario, policy).total.success() - 0.75) < 0.02);
        scenario.traffic[0].bursts[0] = {.requests = 12, .over = 1s};
        scenario.cooldown.base = 0s;
        scenario.routes[0].targets.pop_back();
        QVERIFY(bothWays(scenario, policy).success() < 1);
    }

    void paceAndSlowdownsMultiplyTheSizeToo() {
        Scenario scenario = test::burstAt({"headers_after: 100ms, body_for: 200ms, faults: {slowdown: 2}"});
        scenario.providers[0].pace = 1.5;
        scenario.traffic[0].size = {{.typical = 300ms}, {.typical = 400ms}};
        const Figures figures = bothWays(scenario);
        QCOMPARE(figures.firstToken.max, Duration(1200ms));
        QCOMPARE(figures.latency.max, Duration(3s));
    }

    void percentilesAreReadInAnyOrderAndWrittenBack() {
        const Scenario scenario = test::burstAt({"headers_after: {p99.9: 3s, p10: 0s, P50: 400ms}"});
        QVERIFY(scenario.providers[0].headersAfter == measured({{0.1, 0s}, {0.5, 400ms}, {0.999, 3s}}));
        VERIFY_CONTAINS(toYaml(scenario), "{p10: 0s, p50: 400ms, p99.9: 3s}");
        for (const std::string wrong : {"p50: 2s, p90: 1s", "p50: 1s, p100: 2s", "p50: 1s, max: 2s", "p90: 1s"}) {
            QVERIFY(!parseScenario("duration: 1s\ntraffic: {model: m, rate: 1}\nroutes: {m: a}\n"
                                   "providers: {a: {body_for: {" +
                                   wrong + "}}}"));
        }
    }

    void limitsAreEnforcedAsProvidersDo_data() {
        QTest::addColumn<QString>("provider");
        QTest::addColumn<int>("served");
        const auto row = [](const char* provider, int served) { QTest::newRow(provider) << provider << served; };
        row("requests_per_minute: 120", 20);
        // Two of each burst, or none of the second while the debt of the first is paid off.
        row("requests_per_minute: 120, limit_window: 1s", 4);
        row("requests_per_minute: 120, limit_window: 1s, counts_refused: true", 2);
        // 1.25 s brings back less than one request's tokens.
        row("input_tokens_per_minute: 700", 7);
        row("output_tokens_per_minute: 60", 6);
        row("output_tokens_per_minute: 60, charges_max_tokens: true", 3);
        // A request of 110 tokens takes the 50 of a second and owes 60, which 1.25 s does not make good.
        row("tokens_per_minute: 3000, limit_window: 1s", 1);
    }

    void limitsAreEnforcedAsProvidersDo() {
        QFETCH(QString, provider);
        QFETCH(int, served);
        const Scenario scenario =
            tenSecondsOf("bursts: [{requests: 10}, {at: 1250ms, requests: 10}], input_tokens: 100, "
                         "output_tokens: 10, max_tokens: 20, caller: {retries: 0}",
                         provider.toStdString());
        QCOMPARE(bothWays(scenario).succeeded(), static_cast<uint64_t>(served));
    }

    void aComputedRetryAfterIsJustLongEnough() {
        // One request each 6.67 s, which rounds up to 7.
        const Figures figures = bothWays(tenSecondsOf("bursts: {requests: 10}, caller: {retries: 1}",
                                                      "requests_per_minute: 9, computes_retry_after: true"));
        QCOMPARE(figures.succeeded(), 10U);
        QCOMPARE(figures.latency.max, Duration(7s));
    }

    void onlyItsCallerEndsASilentStream() {
        Scenario scenario = tenSecondsOf("bursts: {requests: 1}, caller: {timeout: 3s}",
                                         "headers_after: 1s, body_for: 1s, faults: {effect: silence}");
        const Figures figures = bothWays(scenario, test::policyWith({{Field::HeaderTimeout, 2}}));
        QVERIFY(figures.ended(Outcome::CallerTimeout) == 1 && figures.tries == 1);
        QCOMPARE(test::simulated(scenario).worstRequest(0s, 1s)->latency(), Duration(4s));
        QCOMPARE(meteredAtEnd(scenario).at(0).disconnects, 1);
        scenario.traffic[0].stream = 0;
        QCOMPARE(bothWays(scenario, test::policyWith({{Field::HeaderTimeout, 2}})).ended(Outcome::UpstreamTimeout), 1U);
    }

    void aRestartEndsWhatIsOpenAndStartsAfresh() {
        // At 2.5 s the first streams, the second awaits its headers and the third is queued.
        const Scenario scenario =
            tenSecondsOf("bursts: {requests: 3}, caller: {retries: 1}", "headers_after: 2s, body_for: 1s",
                         "gateway_outages: {from: 2500ms, to: 2600ms}");
        const policy::Policy oneWorker = test::policyWith({{Field::Workers, 1}});
        for (const Figures& figures :
             {test::simulated(scenario, oneWorker).total, test::played(scenario, {"", oneWorker}).total}) {
            QCOMPARE(figures.ended(Outcome::StreamCut), 1U);
            QCOMPARE(figures.succeeded(), 2U);
            QCOMPARE(figures.upstreamCalls, 4U);
            QCOMPARE(figures.duplicatedCalls, 1U);
        }
        QCOMPARE(meteredAtEnd(tenSecondsOf("bursts: {requests: 10, over: 10s}", "",
                                           "gateway_outages: {from: 6500ms, to: 6500ms}"))
                     .at(0)
                     .requests,
                 3);
    }

    void aLostGatewayGetsNoRequests() {
        Scenario scenario = tenSecondsOf("bursts: {at: 500ms, requests: 9, over: 9s}, caller: {retries: 0}", "",
                                         "gateway_outages: {from: 5s}");
        QCOMPARE(bothWays(scenario).ended(Outcome::GatewayError), 4U);
        scenario.gateways = 2;
        QCOMPARE(bothWays(scenario).succeeded(), 9U);
        QVERIFY(!meteredAtEnd(scenario).contains(0));
    }

    void agentsWaitForTheirAnswers() {
        const Scenario scenario = tenSecondsOf("agents: 3", "headers_after: 1s, body_for: 1s");
        QCOMPARE(scenario.expectedRequests(), 15);
        QCOMPARE(bothWays(scenario).requests, 15U);
        QCOMPARE(bothWays(scenario.withTraffic(2)).requests, 30U);
        const Figures thinking = bothWays(tenSecondsOf("agents: 4, think_time: 4s", "headers_after: 1s"));
        // Each starts within its first 4 s, and then asks every 5 s.
        QCOMPARE(thinking.requests, 8U);
        QCOMPARE(
            test::simulated(tenSecondsOf("agents: 1, caller: {retries: 0}", "faults: {status: 400}")).total.requests,
            10'000U);
    }

    void aRouteCapHoldsUntilTheBodyEnds() {
        Scenario scenario = tenSecondsOf("bursts: {requests: 3}", "headers_after: 100ms, body_for: 1400ms");
        scenario.routes[0].concurrency = 2;
        // The third is refused at 0 s and at 1 s, and served from 2 s.
        const Figures figures = bothWays(scenario);
        QVERIFY(figures.succeeded() == 3 && figures.tries == 5);
        QCOMPARE(figures.latency.max, Duration(3500ms));
        const metrics::Counts counts = meteredAtEnd(scenario).at(0);
        QVERIFY(counts.requests == 5 && counts.denials == 2 && counts.times().latency.count() == 3);
        QCOMPARE(bothWays(scenario, {}, engine::Release::V010).tries, 3U);
        scenario.traffic[0].caller.retries = 0;
        QCOMPARE(bothWays(scenario).ended(Outcome::RouteCap), 1U);
        const std::string toml = tomlText(rolterConfig(scenario, {}, {http::parseUrl("http://127.0.0.1:9").value()}));
        QCOMPARE(gateway::parseRolterToml(toml).value().engine.routes.at(0).concurrency, 2);
    }

    void logRowsOfLifecycleOperationsAreNotReplayed() {
        const Scenario scenario = tenSecondsOf(
            R"(trace: {rows: "timestamp,lifecycle_operation\n2027-01-01T00:00:00Z,\n2027-01-01T00:00:01Z,cancel\n2027-01-01T00:00:02Z,\n"})",
            "");
        QCOMPARE(scenario.expectedRequests(), 2);
    }
};

SPILLWAY_TEST(ProductionTest)

} // namespace spillway::lab

#include "production_test.moc"

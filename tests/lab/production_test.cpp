#include "base/json.h"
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
};

SPILLWAY_TEST(ProductionTest)

} // namespace spillway::lab

#include "production_test.moc"

#include "objective/chance.h"
#include "objective/verdict.h"
#include "objective/wording.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>
#include <random>

using namespace spillway;
using namespace spillway::objective;
using namespace std::chrono_literals;

class VerdictTest : public QObject {
    Q_OBJECT

    static Evidence ofRoutes(std::vector<RouteEvidence> routes) {
        Evidence evidence{.whole = {.p99 = 1s}, .routes = std::move(routes)};
        for (const RouteEvidence& route : evidence.routes) {
            evidence.whole.requests += route.observed.requests;
            evidence.whole.succeeded += route.observed.succeeded;
        }
        return evidence;
    }

private Q_SLOTS:
    void latencyAloneImpliesSuccess() {
        const Verdict verdict = judge({.p99 = 8s}, {.whole = {10'000, 1, 1s}});
        QCOMPARE(verdict.standing, Standing::Missed);
        QCOMPARE(verdict.reasons.at(0).text, "0.01% of requests succeed, and the objective is 99%.");
        QVERIFY(judge({.p99 = 8s}, {.whole = {100, 99, 8s}}).met());
    }

    void whatIsNotKnownIsNoPass() {
        for (const Evidence& evidence :
             {Evidence(), Evidence{.whole = {100, 100}}, Evidence{.whole = {100, 100, 1s}, .backlogGrows = true}}) {
            const Verdict verdict = judge({.p99 = 8s}, evidence);
            QCOMPARE(verdict.standing, Standing::Unknown);
            QCOMPARE(verdict.reasons.size(), 1U);
        }
        QCOMPARE(judge({}, {.whole = {100, 50}, .backlogGrows = true}).standing, Standing::Missed);
    }

    void anAverageDoesNotHideARoute() {
        const Verdict verdict =
            judge({.success = 0.99},
                  ofRoutes({{"chat", {14'000, 14'000}}, {"think", {35, 21}}, {"unlucky", {20, 19}}, {"idle", {}}}));
        QCOMPARE(verdict.standing, Standing::Missed);
        QCOMPARE(verdict.routes, (std::vector{Standing::Met, Standing::Missed, Standing::Met, Standing::Unknown}));
        QCOMPARE(verdict.sentences(),
                 std::vector<std::string>{"Route “think”: 60% of requests succeed, and the objective is 99%."});
    }

    void aRouteWhoseOnlyRequestFailedIsNoPass() {
        const Verdict verdict = judge({.success = 0.9}, ofRoutes({{"chat", {300, 300}}, {"think", {1, 0}}}));
        QCOMPARE(verdict.standing, Standing::Unknown);
        QCOMPARE(verdict.sentences(), std::vector<std::string>{"Route “think”: No request succeeds."});
    }

    void aRouteHasItsOwnObjective() {
        const auto standingWith = [](const Observed& seen, const Objective& own) {
            return judge({.success = 0.99, .p99 = 2s}, ofRoutes({{"chat", {99'000, 99'000}}, {"think", seen, own}}))
                .standing;
        };
        QCOMPARE(standingWith({100, 100, 60s}, {}), Standing::Met);
        QCOMPARE(standingWith({100, 100, 60s}, {.p99 = 30s}), Standing::Missed);
        QCOMPARE(standingWith({100, 60, 10s}, {.p99 = 30s}), Standing::Missed);
        QCOMPARE(standingWith({100, 60, 10s}, {.success = 0.5}), Standing::Met);
        QCOMPARE(standingWith({}, {.p99 = 30s}), Standing::Unknown);
    }

    void aHundredRoutesRaiseNoMoreFalseAlarmsThanOne() {
        std::mt19937 random(1);
        std::binomial_distribution<uint64_t> successes(500, 0.99);
        int alarms = 0;
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<RouteEvidence> routes(100);
            for (RouteEvidence& route : routes) {
                route.observed = {500, successes(random)};
            }
            const std::vector<Standing> standings = judge({.success = 0.99}, ofRoutes(routes)).routes;
            alarms += std::ranges::count(standings, Standing::Missed) > 0 ? 1 : 0;
        }
        QVERIFY(alarms <= 6);
    }

    void whoLooksOftenCanAskForMoreProof() {
        QVERIFY(std::abs(chanceOfFailures(2, 3, 0.9) - 0.028) < 1e-12);
        const Evidence evidence = ofRoutes({{"chat", {9000, 9000}}, {"think", {20, 17}}});
        QCOMPARE(judge({}, evidence).standing, Standing::Missed);
        QCOMPARE(judge({}, evidence, {.falseAlarm = 1e-4}).standing, Standing::Met);
        QCOMPARE(judge({}, {.whole = {20, 19}}).standing, Standing::Missed);
        QCOMPARE(judge({}, {.whole = {20, 19}}, {.doubtsTheWhole = true}).standing, Standing::Unknown);
        QCOMPARE(judge({}, {.whole = {20, 10}}, {.doubtsTheWhole = true}).standing, Standing::Missed);
    }

    void aMissNeverReadsAsTheObjective() {
        QCOMPARE(judge({.p99 = 5s}, {.whole = {100, 100, 5001ms}}).reasons.at(0).text,
                 "The p99 latency is 5.01 s, and the objective is 5 s.");
        QCOMPARE(measuredTime(5.04), "5.04 s");
        QCOMPARE(measuredTime(0.3), "300 ms");
        QCOMPARE(measuredTime(0.9999), "1 s");
        QCOMPARE(measuredTime(0), "0 s");
        QCOMPARE(measuredShare(0.98999), "98.9%");
        QCOMPARE(measuredShare(0.99), "99%");
        QCOMPARE(measuredShare(0.9999999), "99.99%");
    }
};

SPILLWAY_TEST(VerdictTest)
#include "verdict_test.moc"

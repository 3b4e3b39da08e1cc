#include "advice/advice.h"
#include "tests/policy/any_policy.h"
#include "tests/support/suite.h"

namespace spillway::policy {

using namespace std::chrono_literals;

class AdviceTest : public QObject {
    Q_OBJECT

    static std::string idsOf(const Policy& policy, const Facts& facts = {}) {
        std::string ids;
        for (const Advice& advice : advise(policy, facts)) {
            ids += (ids.empty() ? "" : " ") + std::string(advice.id);
        }
        return ids;
    }

    static Facts twoTargets() { return {.routes = {{"chat", {"a", "b"}}}}; }

private Q_SLOTS:
    void theDefaultsOnAHealthyDeploymentGetNone() {
        Facts facts = twoTargets();
        QCOMPARE(idsOf({}), "");
        facts.loads = {{"a", 5, 800ms, 4s}};
        QCOMPARE(idsOf({}, facts), "");
    }

    void workersAreCountedFromRateAndLatency() {
        Facts facts = twoTargets();
        facts.loads = {{"a", 2, 1s}, {"b", 40, 900ms}};
        const Advice advice = advise({}, facts).at(0);
        QCOMPARE(advice.title, "Too few workers for “b”.");
        VERIFY_CONTAINS(advice.reason, "40 calls a second for it, of 900 ms each, which takes 36 workers");
        QCOMPARE(advice.fixLabel, "Set Workers to 48");
        QCOMPARE(idsOf(Policy().with(Field::QueueEnabled, 0), facts), "");
    }

    void release010HasOneWorkerWhateverThePolicySays() {
        const Facts facts{.loads = {{"a", 4, 500ms}}, .gateways = 2, .release = engine::Release::V010};
        const Policy policy = Policy().with(Field::Workers, 512);
        const Advice advice = advise(policy, facts).at(0);
        VERIFY_CONTAINS(advice.reason, "has one worker, for 2 calls a second. Upgrade, run 5 gateways instead of 2");
        QVERIFY(policy.with(advice.fix) == policy.with(Field::QueueEnabled, 0));
    }

    void aQueueMustNotOutlastItsCallers() {
        Facts facts{.loads = {{"a", 0.1, 20s}}};
        VERIFY_CONTAINS(advise({}, facts).at(0).reason, "the last of 256 requests waits 10 min 40 s");
        QCOMPARE(advise({}, facts).at(0).fix[Field::Capacity], 120);
        QCOMPARE(idsOf(Policy().with(Field::Capacity, 240), facts), "");
        VERIFY_CONTAINS(advise(Policy().with(Field::Capacity, 10'000), {}).at(0).reason, "a call takes only 1 s");
        facts.loads = {{"a", 0.1, 50ms}};
        QCOMPARE(idsOf(Policy().with(Field::Capacity, 10'000), facts), "");
    }

    void theTimeoutMustBeOnAndAboveTheSlowCalls() {
        Facts facts = twoTargets();
        QCOMPARE(advise(Policy().with(Field::HeaderTimeout, 0), facts).at(0).fix[Field::HeaderTimeout], 60);
        facts.loads = {{"a", 1, 1s, 5s}};
        const Policy hasty = Policy().with(Field::HeaderTimeout, 4);
        VERIFY_CONTAINS(advise(hasty, facts).at(0).reason, "at least 5 s to the first byte, and the timeout is 4 s");
        QCOMPARE(idsOf(hasty.with(Field::HeaderTimeout, 6), facts), "");
        facts.routes[0].timeout = 30s;
        QCOMPARE(idsOf(hasty, facts), "route_overrides_timeout");
        facts.release = engine::Release::V010;
        VERIFY_CONTAINS(idsOf(hasty, facts), "timeout_below_p99");
        VERIFY_CONTAINS(advise(hasty, facts).back().title, "ignores");
    }

    void retriesAreHeldAgainstTheRoutes() {
        const Policy five = Policy().with(Field::MaxRetries, 5);
        VERIFY_CONTAINS(advise(five, {}).at(0).title, "18 upstream calls");
        QCOMPARE(idsOf(five, twoTargets()), "retries_unused");
        QCOMPARE(idsOf(five.with(Field::MaxRetries, 0), twoTargets()), "no_failover");
        Facts facts{.routes = {{"wide", {"a", "b", "c", "d"}}}};
        VERIFY_CONTAINS(advise(five, facts).at(0).title, "12 upstream calls");
        facts.routes[0].retries = 1;
        QCOMPARE(idsOf(five, facts), "route_overrides_retries");
        VERIFY_CONTAINS(advise(five, facts).at(0).reason, "“wide” (1)");
    }

    void singleTargetRoutesShareOneBanner() {
        Facts facts{.routes = {{"embed", {"a"}}, {"keys", {"b"}, true}}};
        QCOMPARE(advise({}, facts).at(0).title, "Route “embed” has one target, so it is never retried.");
        QCOMPARE(advise({}, facts).at(0).fixLabel, "");
        QCOMPARE(idsOf(Policy().with(Field::MaxRetries, 0), facts), "");
        facts = {.routes = std::vector<Facts::Route>(500, {"m", {"a"}}), .release = engine::Release::V010};
        QCOMPARE(idsOf({}, facts), "single_target");
        VERIFY_CONTAINS(advise({}, facts).at(0).reason, "and 496 more");
        QCOMPARE(advise({}, facts).at(0).fix[Field::MaxRetries], 0);
    }

    void backoffMattersOnlyWhereRetriesHappen() {
        const Policy eager = Policy().with(Field::BaseBackoff, 0).with(Field::BackoffCap, 0);
        QVERIFY(eager.with(advise(eager, twoTargets()).at(0).fix) == Policy());
        QCOMPARE(idsOf(eager, {.routes = {{"embed", {"a"}}}}), "single_target");
        QCOMPARE(idsOf(eager.with(Field::MaxRetries, 11)), "");
    }

    void aFixIsValidAndEndsItsAdvice() {
        QVERIFY(rc::check([] {
            const Policy policy = test::anyPolicy();
            const Duration perCall = std::chrono::milliseconds(*rc::gen::resize(100, rc::gen::inRange(1, 30'000)));
            const Facts facts{
                .routes = {{"m", std::vector<std::string>(*rc::gen::resize(100, rc::gen::inRange(1, 6)), "a")}},
                .loads = {{"a", *rc::gen::inRange(1, 50) * 1.0, perCall, 3 * perCall}},
                .release = *rc::gen::elementOf(engine::releases)};
            for (const Advice& advice : advise(policy, facts)) {
                const Policy fixed = policy.with(advice.fix);
                RC_ASSERT(advice.fixLabel.empty() == (fixed == policy));
                RC_ASSERT(enabledProblems(fixed).size() <= enabledProblems(policy).size());
                const bool remains = idsOf(fixed, facts).find(advice.id) != std::string::npos;
                RC_ASSERT(remains == advice.fixLabel.empty());
            }
        }));
    }
};

SPILLWAY_TEST(AdviceTest)

} // namespace spillway::policy

#include "advice_test.moc"

#include "engine/balancer.h"
#include "engine/config.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace spillway::engine {
using namespace std::chrono_literals;

class RetryTest : public QObject {
    Q_OBJECT

    static RetryDecision afterFirstAttempt(const CallResult& result) {
        Random random(1);
        return decideRetry(retryRuleOf({}, Release::Documented), 1, result, Reason::None, random);
    }

    static std::string picks(Balancer& balancer, int count, const TargetSet& excluded = {}) {
        Random random(1);
        std::string letters;
        for (int pick = 0; pick < count; ++pick) {
            letters += static_cast<char>('A' + balancer.pick(excluded, random));
        }
        return letters;
    }

private Q_SLOTS:
    void backoffDoublesUpToItsCap() {
        const Backoff backoff = retryRuleOf({}, Release::Documented).backoff;
        QCOMPARE(backoff.ceiling(1), Duration(100ms));
        QCOMPARE(backoff.ceiling(5), Duration(1600ms));
        QCOMPARE(backoff.ceiling(6), Duration(2s));
        QCOMPARE(backoff.ceiling(1000), Duration(2s));
        QCOMPARE(backoff.wait(2, 0.4999), Duration(99ms));
        QCOMPARE((Backoff{.base = 100ms, .cap = 2s, .floorShare = 0.5}).wait(2, 0.5), Duration(150ms));
    }

    void aWaitStaysBetweenFloorAndCeiling() {
        QVERIFY(rc::check([](uint32_t base, uint32_t cap, uint8_t retry, uint64_t seed) {
            const Backoff backoff{.base = 1ms * base, .cap = 1ms * cap, .floorShare = 0.5};
            const Duration wait = backoff.wait(retry + 1, Random(seed).unit());
            RC_ASSERT(wait.count() >= backoff.floor(retry + 1).count());
            RC_ASSERT(wait.count() <= backoff.ceiling(retry + 1).count());
            RC_ASSERT(backoff.ceiling(retry + 1).count() <= backoff.ceiling(retry + 2).count());
            RC_ASSERT(backoff.ceiling(retry + 2).count() <= backoff.cap.count());
        }));
    }

    void modelRoutesRetryWhatRolterRetries() {
        for (const int status : {401, 403, 408, 429, 500, 529}) {
            QVERIFY(afterFirstAttempt({.status = status}).retry);
        }
        for (const int status : {200, 302, 400, 404, 409, 413}) {
            QVERIFY(!afterFirstAttempt({.status = status}).retry);
        }
        QCOMPARE(afterFirstAttempt({.fault = Fault::HeaderTimeout}).reason, Reason::NoResponse);
    }

    void onlyThe429sHintReplacesTheWait() {
        QCOMPARE(afterFirstAttempt({.status = 429, .retryAfter = 5s}).wait, Duration(5s));
        QCOMPARE(afterFirstAttempt({.status = 429, .retryAfter = 0s}).wait, Duration(0s));
        QCOMPARE(afterFirstAttempt({.status = 429, .retryAfter = 60s}).wait, Duration(30s));
        QCOMPARE(afterFirstAttempt({.status = 429, .retryAfter = 60s}).waitReason, Reason::RetryAfterCapped);
        QVERIFY(afterFirstAttempt({.status = 503, .retryAfter = 5s}).wait < 100ms);
    }

    void strategiesSpreadAsDocumented() {
        Balancer even(Balancer::Strategy::RoundRobin, {1, 0, 1});
        QCOMPARE(picks(even, 6), "ABCABC");
        Balancer weighted(Balancer::Strategy::RoundRobin, {3, 1});
        QCOMPARE(picks(weighted, 8), "AABAAABA");
        Balancer first(Balancer::Strategy::First, {1, 1, 1});
        QCOMPARE(picks(first, 2, TargetSet(1)), "BB");
        Balancer least(Balancer::Strategy::LeastLoaded, {1, 4, 1});
        least.addLoad(0, 1);
        least.addLoad(1, 3);
        QCOMPARE(picks(least, 2), "CC");
        QCOMPARE(picks(least, 2, TargetSet(4)), "BB");
        Balancer random(Balancer::Strategy::Random, {1, 5, 3});
        const std::string drawn = picks(random, 4000, TargetSet(2));
        QCOMPARE(std::ranges::count(drawn, 'B'), 0);
        QVERIFY(std::abs(std::ranges::count(drawn, 'A') - 1000) < 100);
    }
};

SPILLWAY_TEST(RetryTest)

} // namespace spillway::engine

#include "retry_test.moc"

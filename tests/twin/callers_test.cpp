#include "scenario/scenario_file.h"
#include "tests/support/suite.h"
#include "tests/twin/watched.h"
#include "twin/echoes.h"

#include <fmt/ranges.h>

#include <cmath>

namespace spillway::twin {
using namespace watched;

class CallersTest : public QObject {
    Q_OBJECT

    /// Its provider takes half of what is asked of it.
    static lab::Scenario overloaded(const std::string& traffic) {
        return deployment("documented", traffic, "headers_after: {median: 450ms, p99: 900ms}, max_concurrency: 5");
    }

private Q_SLOTS:
    void callersThatRetryAreNotCountedTwice() {
        const auto truth = deployment("documented", "{model: chat, rate: 30}",
                                      "headers_after: 50ms, faults: {from: 145s, status: 503, share: 0.6}");
        const lab::Traffic traffic = learn(minuteOf(truth, {})).value().scenario.traffic.at(0);
        QCOMPARE(traffic.caller.retries, 2);
        QVERIFY2(std::abs(traffic.rate.at(0).rate - 30) < 4, std::to_string(traffic.rate.at(0).rate).c_str());
    }

    void retriesThatTheUserGivesAreTakenOutOfAnOverload() {
        const auto truth =
            deployment("documented", "{model: chat, rate: 14}, {model: embed, rate: 5, caller: {retries: 0}}",
                       "headers_after: {median: 720ms, p99: 2400ms}", "{chat: [a], embed: [b]}");
        const policy::Policy shortQueue = test::policyWith({{policy::Field::Capacity, 8}});
        Evidence evidence = minuteOf(truth, shortQueue);
        evidence.callerRetries = {.usual = 0, .byRoute = {{"chat", 2}}};
        const lab::Scenario twin = learn(evidence).value().scenario;
        QCOMPARE(twin.traffic.at(0).caller.retries, 2);
        QCOMPARE(twin.traffic.at(1).caller.retries, 0);
        QVERIFY2(std::abs(twin.traffic.at(0).rate.at(0).rate - 14) < 2, lab::toYaml(twin).c_str());

        evidence.callerRetries.byRoute["caht"] = 1;
        VERIFY_CONTAINS(learn(evidence).error(), "“caht”, which is no route");
    }

    void theLogShowsHowOftenEachRoutesCallersRetry() {
        engine::Random random(5);
        std::vector<LoggedTry> log;
        for (const int retries : {0, 1, 2}) {
            for (int request = 0; request < 600; ++request) {
                Duration at = scaled(2min, random.unit());
                for (int tries = 0, failed = 1; failed == 1 && tries <= retries; ++tries) {
                    failed = random.unit() < 0.4 ? 1 : 0;
                    log.push_back({.arrived = monitor::WallTime(std::chrono::round<std::chrono::milliseconds>(at)),
                                   .model = std::to_string(retries),
                                   .ending = failed == 1 ? LoggedTry::Ending::Failed : LoggedTry::Ending::Succeeded,
                                   .latency = 60ms});
                    at += 60ms + scaled(500ms, (1 << tries) * (0.75 + 0.25 * random.unit()));
                }
            }
        }
        std::ranges::sort(log, {}, &LoggedTry::arrived);
        QVERIFY(echoesIn(log, "0").support < -5);
        for (const int retries : {1, 2}) {
            const Echoes echoes = echoesIn(log, std::to_string(retries));
            QVERIFY(echoes.support > 5);
            QCOMPARE(echoes.retries, retries);
        }
    }

    void aForecastSaysWhenUnknownRetriesWouldAddLoad() {
        Evidence evidence = minuteOf(deployment("documented", "{model: chat, rate: 10, caller: {retries: 0}}",
                                                "headers_after: {median: 500ms, p99: 2s}"),
                                     {});
        const policy::Policy hasty =
            test::policyWith({{policy::Field::HeaderTimeout, 1}, {policy::Field::MaxRetries, 0}});
        const lab::Scenario unsure = learn(evidence).value().scenario;
        QVERIFY(!test::simulated(unsure).beyondSeen);
        VERIFY_CONTAINS(test::simulated(unsure, hasty).beyondSeen.value_or(""), "If its callers retry");

        evidence.callerRetries.usual = 0;
        QVERIFY(!test::simulated(learn(evidence).value().scenario, hasty).beyondSeen);
    }

    void failuresThatWereSeenNeedNoWarning() {
        const auto truth = deployment("documented", "{model: chat, rate: 10, caller: {retries: 0}}",
                                      "headers_after: 100ms, faults: [{from: 0s, share: 0.3, status: 503}]");
        const lab::Scenario twin = learn(minuteOf(truth, {})).value().scenario;
        QVERIFY(twin.traffic.at(0).seenSuccess.value() < 0.9);
        QVERIFY(!test::simulated(twin).beyondSeen);
    }

    void bunchedArrivalsGiveRetriesAwayAsAGuess() {
        const auto truth = overloaded("{model: chat, rate: 14}");
        const Twin twin = learn(minuteOf(truth, {}, 77, 3min)).value();
        const std::string yaml = lab::toYaml(twin.scenario);
        const lab::Traffic& traffic = twin.scenario.traffic.at(0);
        QVERIFY2(traffic.caller.retries == 2 && traffic.guessesRetries, yaml.c_str());
        VERIFY_CONTAINS(fmt::format("{}", fmt::join(twin.assumed, " ")), "That is a guess");
        QVERIFY2(std::abs(sustained(twin.scenario, {}, 1).success() - sustained(truth, {}, 1).success()) < 0.06,
                 yaml.c_str());
    }

    void callersThatDoNotRetryAreNotTakenTo() {
        for (const uint64_t seed : {1U, 2U, 3U}) {
            const auto truth = overloaded("{model: chat, rate: 25, caller: {retries: 0}}");
            QCOMPARE(learn(minuteOf(truth, {}, seed, 3min)).value().scenario.traffic.at(0).caller.retries, 0);
        }
    }

    void burstsAreNoRetries() {
        const auto truth = deployment(
            "documented", "{model: chat, rate: 15, bursts: {requests: 30, over: 1s, every: 13s}, caller: {retries: 0}}",
            "headers_after: 50ms, faults: {status: 503, share: 0.15}");
        QCOMPARE(learn(minuteOf(truth, {}, 77, 3min)).value().scenario.traffic.at(0).caller.retries, 0);
    }

    void errorsThatTheGatewayCannotReactToAreStillRetriedByCallers() {
        auto truth = deployment("documented", "{model: chat, rate: 15}",
                                "headers_after: 50ms, faults: {status: 503, share: 0.4}");
        truth.cooldown.base = {};
        Evidence evidence = minuteOf(truth, {});
        evidence.callerRetries.usual = 2;
        const lab::Scenario twin = learn(evidence).value().scenario;
        QVERIFY(twin.providers.at(0).possibleLimit);
        QVERIFY2(std::abs(sustained(twin, {}, 1).success() - sustained(truth, {}, 1).success()) < 0.03,
                 lab::toYaml(twin).c_str());
    }

    void aRequestThatIsTooLongCountsOnceAndNotForEachTry() {
        auto truth = deployment(
            "documented",
            "{model: chat, rate: 10, size: {first_token: {median: 400ms, p99: 2s}}, caller: {timeout: 900ms}}",
            "headers_after: 1ms");
        const policy::Policy noQueue = test::policyWith({{policy::Field::QueueEnabled, 0}});
        Evidence evidence = minuteOf(truth, noQueue, 77, 3min);
        evidence.callerRetries.usual = 2;
        const lab::Scenario twin = learn(evidence).value().scenario;
        QVERIFY2(std::abs(sustained(twin, noQueue, 1).success() - sustained(truth, noQueue, 1).success()) < 0.04,
                 lab::toYaml(twin).c_str());
    }

    void failuresThatComeAllAtOnceAreNoEcho() {
        for (uint64_t seed = 1; seed <= 20; ++seed) {
            engine::Random random(seed);
            std::vector<LoggedTry> log;
            const auto add = [&](Duration at, LoggedTry::Ending ending, Duration latency) {
                log.push_back({.arrived = monitor::WallTime(std::chrono::round<std::chrono::milliseconds>(at)),
                               .model = "chat",
                               .ending = ending,
                               .latency = latency});
            };
            for (int request = 0; request < 9000; ++request) {
                const Duration at = scaled(5min, random.unit());
                // A provider resets all that is open, twice.
                const Duration untilReset = (at < 50s ? 50s : 250s) - at;
                const bool isReset = untilReset > 0s && untilReset < 2s;
                add(at, isReset ? LoggedTry::Ending::Failed : LoggedTry::Ending::Succeeded, isReset ? untilReset : 2s);
            }
            std::ranges::sort(log, {}, &LoggedTry::arrived);
            QVERIFY(echoesIn(log, "chat").support < 2);
        }
    }

    void slowFailuresEchoThoughTheLastRetriesAreNotLoggedYet() {
        engine::Random random(5);
        std::vector<LoggedTry> log;
        for (int request = 0; request < 120; ++request) {
            Duration at = scaled(2min, random.unit()) - 1min;
            for (int tries = 0; tries < 3 && at + 22s < 1min; ++tries) {
                if (at >= 0s) {
                    log.push_back({.arrived = monitor::WallTime(std::chrono::round<std::chrono::milliseconds>(at)),
                                   .model = "chat",
                                   .ending = LoggedTry::Ending::Abandoned,
                                   .latency = 22s});
                }
                at += 22s + scaled(500ms, (1 << tries) * (0.75 + 0.25 * random.unit()));
            }
        }
        std::ranges::sort(log, {}, &LoggedTry::arrived);
        QVERIFY2(echoesIn(log, "chat").support > 2, qPrintable(QString::number(echoesIn(log, "chat").support)));
    }
};

SPILLWAY_TEST(CallersTest)

} // namespace spillway::twin

#include "callers_test.moc"

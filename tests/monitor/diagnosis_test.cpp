#include "base/strings.h"
#include "tests/lab/scenarios.h"
#include "tests/monitor/watch.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace spillway::test {
namespace {

using namespace std::chrono_literals;
using monitor::Condition;
using monitor::State;

#define VERIFY_AT(moment, condition) QVERIFY2(condition, describe(moment).c_str())

/// Three routes, light enough for a release that sends each provider one call at a time. `local` alone serves
/// "classify", and `east` shares "chat" with `west`.
struct Shop {
    std::string local;
    std::string east;
    std::string classifyRate = "8";
    std::string patience = "20s";
    std::string duration = "4m";
    std::string rest;

    [[nodiscard]] lab::Scenario scenario() const {
        return scenarioOf(fmt::format(R"(
duration: {4}
gateways: 2
traffic:
  - {{model: classify, rate: {2}, caller: {{retries: 0, timeout: {3}}}}}
  - {{model: chat, rate: 12, caller: {{retries: 0, timeout: 20s}}}}
  - {{model: embed, rate: 3, caller: {{retries: 0}}}}
routes: {{classify: [local], chat: [east, west], embed: [vectors], unused: [spare]}}
providers:
  local: {{headers_after: {{median: 80ms, p99: 400ms}}, faults: [{0}]}}
  east: {{headers_after: {{median: 60ms, p99: 300ms}}, body_for: {{median: 2s, p99: 8s}}, faults: [{1}]}}
  west: {{headers_after: {{median: 60ms, p99: 300ms}}, body_for: {{median: 2s, p99: 8s}}}}
  vectors: {{headers_after: 30ms}}
  spare: {{headers_after: 30ms}}
{5})",
                                      local, east, classifyRate, patience, duration, rest));
    }
};

class DiagnosisTest : public QObject {
    Q_OBJECT

    /// One worker under either release, so that both have the same limits.
    static Watch watchOf(const Shop& shop, uint64_t seed = 1) {
        QFETCH_GLOBAL(engine::Release, release);
        return {.scenario = shop.scenario(),
                .release = release,
                .policy = policyWith({{policy::Field::Workers, 1}}),
                .seed = seed};
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<engine::Release>("release");
        for (const engine::Release release : engine::releases) {
            QTest::newRow(std::string(name(release)).c_str()) << release;
        }
    }

    void anHourOfCalmRaisesNoAlarm() {
        const Shop shop{.local = "{status: 500, share: 0.003}",
                        .east = "{status: 503, share: 0.01}",
                        .duration = "1h",
                        .rest = "objective: {p99: 10s}"};
        for (const auto& moment : watchOf(shop).play()) {
            VERIFY_AT(moment, moment.diagnosis.state == State::Healthy ||
                                  (moment.time < 1min && moment.diagnosis.state == State::Unknown));
        }
    }

    void moreTrafficAloneIsNoTrouble() {
        Watch watch = watchOf({});
        watch.policy[policy::Field::QueueEnabled] = 0;
        watch.scenario.traffic[1].rate.push_back({2min, 60});
        watch.scenario.traffic[0].bursts.push_back({.at = 1min, .requests = 200});
        for (const auto& moment : watch.play()) {
            VERIFY_AT(moment, moment.diagnosis.state == State::Healthy);
        }
    }

    void isIdleOnlyWithoutRequests() {
        Watch watch = watchOf({});
        for (lab::Traffic& traffic : watch.scenario.traffic) {
            traffic.rate = {{0s, 0}, {1min, 5}, {2min, 0}};
        }
        for (const auto& moment : watch.play()) {
            if (moment.time <= 1min || moment.time >= 150s) {
                VERIFY_AT(moment, moment.diagnosis.state == State::Idle);
            } else if (moment.time <= 2min) {
                VERIFY_AT(moment, moment.diagnosis.state == State::Healthy);
            }
        }
    }

    void namesTheCulpritInTime_data() {
        QTest::addColumn<Shop>("shop");
        QTest::addColumn<QString>("provider");
        QTest::addColumn<QString>("route");
        QTest::addColumn<Condition>("condition");
        const auto local = [](const char* name, const Shop& shop, Condition condition) {
            QTest::newRow(name) << shop << "local" << "classify" << condition;
        };
        local("hang", {.local = "{from: 2m, effect: hang}"}, Condition::NotAnswering);
        local("5xx", {.local = "{from: 2m, status: 503}"}, Condition::Failing);
        local("some 5xx", {.local = "{from: 2m, status: 503, share: 0.6}"}, Condition::Failing);
        local("429", {.local = "{from: 2m, status: 429, retry_after: 2s}"}, Condition::Failing);
        local("400", {.local = "{from: 2m, status: 400, share: 0.3}"}, Condition::Failing);
        local("refused", {.local = "{from: 2m, effect: refuse}"}, Condition::Unreachable);
        local("slow", {.local = "{from: 2m, slowdown: 8}"}, Condition::Slow);
        local("overload", {.classifyRate = "[{at: 0s, rate: 8}, {at: 2m, rate: 50}]", .patience = "600s"},
              Condition::Overloaded);
        local("overload, callers leave", {.classifyRate = "[{at: 0s, rate: 8}, {at: 2m, rate: 50}]", .patience = "4s"},
              Condition::Overloaded);
        QTest::newRow("one of two hangs")
            << Shop{.east = "{from: 2m, effect: hang}"} << "east" << "chat" << Condition::NotAnswering;
    }

    void namesTheCulpritInTime() {
        QFETCH(Shop, shop);
        QFETCH(QString, provider);
        QFETCH(QString, route);
        QFETCH(Condition, condition);
        const uint64_t seeds =
            qEnvironmentVariableIsSet("SPILLWAY_SEEDS") ? qEnvironmentVariableIntValue("SPILLWAY_SEEDS") : 1;
        for (uint64_t seed = 1; seed <= seeds; ++seed) {
            const auto moments = watchOf(shop, seed).play();
            // The first loss lies somewhere in the 5 s before the read that shows it.
            const auto firstLoss = std::ranges::find_if(moments, [](const auto& moment) { return moment.lost > 0; });
            const Duration due = firstLoss != moments.end() ? firstLoss->time + 10s : Duration(150s);
            for (const auto& moment : moments) {
                const monitor::Diagnosis& found = moment.diagnosis;
                if (moment.time <= 2min) {
                    VERIFY_AT(moment, found.state == State::Healthy);
                } else if (moment.time >= due) {
                    VERIFY_AT(moment, found.state >= State::Degraded);
                    VERIFY_AT(moment, found.causes.size() == 1 && found.causes[0].provider == provider.toStdString());
                    VERIFY_AT(moment, found.causes[0].route == route.toStdString());
                    VERIFY_AT(moment, found.routes.at("embed") == State::Healthy);
                    VERIFY_AT(moment, std::chrono::abs(found.since->time_since_epoch() - 2min) <= 10s);
                    VERIFY_AT(moment,
                              moment.time > due + 30s || found.providers.at(provider.toStdString()) == condition);
                }
            }
        }
    }

    void namesAProviderWhoseCallersLeave() {
        const auto moments = watchOf({.local = "{from: 2m, slowdown: 1.6}", .patience = "300ms"}).play();
        const auto& last = moments.back();
        VERIFY_AT(last, last.diagnosis.state >= State::Degraded && last.diagnosis.causes.at(0).provider == "local");
        VERIFY_CONTAINS(lowered(last.diagnosis.causes[0].text), "callers");
        QCOMPARE(last.diagnosis.figures.ledger.abandoned, last.diagnosis.figures.ledger.lost());
    }

    void findsTroubleThatBeganBeforeTheFirstRead_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<bool>("seesConfig");
        QTest::newRow("503 from the start") << "{status: 503}" << true;
        QTest::newRow("503 later") << "{from: 1m, status: 503}" << true;
        QTest::newRow("hang from the start") << "{effect: hang}" << true;
        QTest::newRow("hang later") << "{from: 170s, effect: hang}" << true;
        QTest::newRow("503, config hidden") << "{from: 1m, status: 503}" << false;
    }

    void findsTroubleThatBeganBeforeTheFirstRead() {
        QFETCH(QString, fault);
        QFETCH(bool, seesConfig);
        Watch watch = watchOf({.local = fault.toStdString(), .duration = "190s"});
        watch.from = 3min;
        watch.seesConfig = seesConfig;
        const auto last = watch.play().back();
        VERIFY_AT(last, last.diagnosis.state == State::Failing);
        VERIFY_AT(last, std::ranges::any_of(last.diagnosis.causes,
                                            [](const auto& cause) { return cause.provider == "local"; }));
        QVERIFY(std::abs(*last.diagnosis.figures.success() - 15.0 / 23) < 0.1);
    }

    void anOverloadThatWasNotSeenToBeginIsNoHang() {
        const auto after = [](const Shop& shop, int64_t capacity) {
            Watch watch = watchOf(shop);
            watch.policy[policy::Field::Capacity] = capacity;
            watch.from = 3min;
            return watch.play().back();
        };
        const Shop overload{
            .classifyRate = "[{at: 0s, rate: 8}, {at: 2m, rate: 40}]", .patience = "10s", .duration = "196s"};
        const auto full = after(overload, 256);
        VERIFY_AT(full, full.diagnosis.providers.at("local") == Condition::Overloaded);
        VERIFY_CONTAINS(after(overload, 10'000).diagnosis.causes.at(0).text, "queue");
        for (const int64_t capacity : {32, 10'000}) {
            const auto hang =
                after({.local = "{from: 2m, effect: hang}", .patience = "10s", .duration = "196s"}, capacity);
            VERIFY_CONTAINS(hang.diagnosis.causes.at(0).text, "has stopped answering.");
        }
    }

    void callersThatAllHangAreNotHealthy() {
        // They wait for ever and send nothing more, so nothing is lost and nothing grows.
        Watch watch = watchOf({.local = "{from: 1m, effect: hang}", .patience = "600s"});
        watch.policy[policy::Field::HeaderTimeout] = 0;
        watch.scenario.traffic[0].rate.clear();
        watch.scenario.traffic[0].agents = 200;
        watch.scenario.traffic[0].thinkTime = {.typical = 20s};
        watch.from = 3min;
        for (const auto& moment : watch.play()) {
            VERIFY_AT(moment, moment.diagnosis.state >= State::Unknown);
        }
    }

    void theSilenceAfterAnOutageIsNotIdle() {
        Watch watch = watchOf({.local = "{from: 1m, status: 503}", .duration = "110s"});
        for (lab::Traffic& traffic : watch.scenario.traffic) {
            traffic.rate.push_back({80s, 0});
        }
        const auto last = watch.play().back();
        VERIFY_AT(last, last.diagnosis.state == State::Failing);
    }

    void aFailureThatRetriesHideIsOnlyARemark() {
        const auto last = watchOf({.east = "{from: 2m, status: 503}"}).play().back();
        VERIFY_AT(last, last.diagnosis.state == State::Healthy);
        QCOMPARE(last.diagnosis.remarks.size(), 1);
        QCOMPARE(last.diagnosis.remarks[0].provider, "east");
    }

    void troubleEndsWhenItIsOver() {
        for (const auto& moment : watchOf({.local = "{from: 1m, to: 2m, status: 503}", .duration = "9m"}).play()) {
            VERIFY_AT(moment, moment.time < 140s || moment.diagnosis.state == State::Healthy);
        }
    }

    void latencyIsJudgedOnlyAgainstAnObjective() {
        Watch watch = watchOf({.local = "{from: 2m, slowdown: 100}"});
        watch.policy[policy::Field::QueueEnabled] = 0;
        watch.scenario.traffic[0].caller.timeout = 600s;
        watch.policy[policy::Field::HeaderTimeout] = 600;
        VERIFY_AT(watch.play().back(), watch.play().back().diagnosis.state == State::Healthy);
        watch.scenario.objective.p99 = 10s;
        const auto last = watch.play().back();
        VERIFY_AT(last, last.diagnosis.state == State::Degraded && last.diagnosis.causes.at(0).provider == "local");
        QCOMPARE(last.diagnosis.providers.at("local"), Condition::Slow);
    }

    void aSmallRouteThatFailsIsNotAveragedAway() {
        const auto last = watchOf({.local = "{from: 2m, status: 400}", .classifyRate = "0.1"}).play().back();
        VERIFY_AT(last, last.diagnosis.state == State::Failing && last.diagnosis.causes.at(0).route == "classify");
    }

    void partOfAFleetIsNeverHealthy() {
        Watch watch = watchOf({});
        watch.tamper = [](Duration time, size_t gateway, metrics::Counts&) { return gateway == 0 || time < 2min; };
        for (const auto& moment : watch.play()) {
            VERIFY_AT(moment, moment.diagnosis.state == (moment.time < 2min ? State::Healthy : State::Degraded));
            VERIFY_AT(moment, moment.time < 2min || moment.diagnosis.causes.at(0).gateway == "gw-2");
        }
        watch.tamper = [](Duration, size_t gateway, metrics::Counts&) { return gateway == 0; };
        QCOMPARE(watch.play().back().diagnosis.state, State::Unknown);
    }

    void aRestartIsNamedAndLosesNothingInThePaperwork() {
        Watch watch = watchOf({});
        metrics::Counts before;
        watch.tamper = [&](Duration time, size_t gateway, metrics::Counts& counts) {
            if (gateway == 1 && time < 2min) {
                before = counts;
            } else if (gateway == 1) {
                const metrics::Level open = counts.open;
                counts = metrics::countsBetween(before, counts, 5s).value();
                counts.requests += open.last - counts.open.rise;
            }
            return true;
        };
        for (const auto& moment : watch.play()) {
            const monitor::Diagnosis& found = moment.diagnosis;
            VERIFY_AT(moment, found.state == (moment.time == 2min ? State::Unknown : State::Healthy));
            VERIFY_AT(moment, moment.time < 2min ||
                                  (moment.time == 2min ? found.causes : found.remarks).at(0).gateway == "gw-2");
            QCOMPARE(found.figures.ledger.lost(), 0);
        }
    }

    void requestsThatAreTurnedAwayAreNotHealthy() {
        Watch watch = watchOf({.duration = "1m"});
        watch.tamper = [](Duration time, size_t, metrics::Counts& counts) {
            counts.requests += 5 * toSeconds(time);
            return true;
        };
        const auto last = watch.play().back();
        VERIFY_AT(last, last.diagnosis.state == State::Unknown);
        VERIFY_CONTAINS(last.diagnosis.summary, "turned away");
    }

    void aDroppedSeriesIsNamed() {
        Watch watch = watchOf({.duration = "1m"});
        watch.tamper = [](Duration, size_t, metrics::Counts& counts) {
            counts.targets.clear();
            return true;
        };
        const auto last = watch.play().back();
        QCOMPARE(last.diagnosis.state, State::Unknown);
        VERIFY_CONTAINS(describe(last), "rolter_target_requests_total");
    }
};

SPILLWAY_TEST(DiagnosisTest)

} // namespace
} // namespace spillway::test

#include "diagnosis_test.moc"

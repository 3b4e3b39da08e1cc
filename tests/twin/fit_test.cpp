#include "scenario/scenario_file.h"
#include "tests/support/suite.h"
#include "tests/twin/watched.h"
#include "twin/sources/configured.h"

#include <fmt/ranges.h>

#include <cmath>

// The simulator plays the deployment here, so these guard the fit, not the model. tests/bench/twin_blind.py judges
// the twin against truths that share no code with it.
namespace spillway::twin {
using namespace watched;

class FitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void forecastsWhatItHasNotSeen_data() {
        QTest::addColumn<lab::Scenario>("truth");
        QTest::addColumn<double>("scale");
        const std::string chat = "{model: chat, rate: 15, caller: {retries: 0}}";
        const std::string both = chat + ", {model: embed, rate: 6, caller: {retries: 0}}";
        const std::string quick = "headers_after: {median: 35ms, p99: 110ms}, body_for: {median: 1s, p99: 4s}";
        const std::string two = "{chat: [a], embed: [b]}";
        for (const std::string release : {"documented", "0.1.0"}) {
            const auto row = [&](const char* name, const lab::Scenario& truth, double scale) {
                QTest::addRow("%s: %s", release.c_str(), name) << truth << scale;
            };
            row("calm", deployment(release, both, quick, two), 1.2);
            row("steady errors", deployment(release, both, quick + ", faults: {status: 503, share: 0.2}", two), 1);
            row("outage in mid-minute", deployment(release, both, quick + ", faults: {from: 150s, status: 503}", two),
                1);
            row("errors that failover hides",
                deployment(release, chat, quick + ", faults: {status: 503, share: 0.3}", "{chat: [a, b]}"), 1);
            row("a limit on open calls", deployment(release, chat, quick + ", max_concurrency: 14"), 2);
            row("a hang, and callers leave",
                deployment(release,
                           "{model: chat, rate: 8, caller: {retries: 0, timeout: 10s}}, {model: embed, rate: 6}",
                           quick + ", faults: {from: 135s, effect: hang}", two),
                1);
            const std::string slow = release == "0.1.0" ? "headers_after: {median: 90ms, p99: 300ms}"
                                                        : "headers_after: {median: 720ms, p99: 2400ms}";
            row("overload", deployment(release, chat, slow), 0.5);
            row("impatient callers",
                deployment(release,
                           "{model: chat, rate: 6, caller: {retries: 0, timeout: " +
                               std::string(release == "0.1.0" ? "400ms" : "1500ms") + "}}",
                           slow),
                1);
        }
    }

    void forecastsWhatItHasNotSeen() {
        QFETCH(lab::Scenario, truth);
        QFETCH(double, scale);
        const Result<Twin> twin = learn(minuteOf(truth, {}));
        QVERIFY2(twin, twin ? "" : twin.error().c_str());
        const std::string yaml = lab::toYaml(twin->scenario);
        QVERIFY2(twin->check.matches(), (fmt::format("{}\n", fmt::join(twin->check.mismatches, "\n")) + yaml).c_str());

        const policy::Policy changed =
            test::policyWith({{policy::Field::QueueEnabled, 0}, {policy::Field::MaxRetries, 0}});
        for (const auto& [policy, factor] :
             {std::pair{policy::Policy(), 1.0}, {changed, 1.0}, {policy::Policy(), scale}}) {
            const lab::Figures real = sustained(truth, policy, factor);
            const lab::Figures forecast = sustained(test::scenarioOf(yaml), policy, factor);
            const std::string both =
                fmt::format("at {} times the traffic, queue {}: {:.3f} and {:.2f} s for {:.3f} and {:.2f} s\n{}",
                            factor, policy.queueEnabled(), forecast.success(), toSeconds(forecast.latency.p95),
                            real.success(), toSeconds(real.latency.p95), yaml);
            // One minute holds some 900 requests, so chance alone leaves a few points.
            QVERIFY2(std::abs(forecast.success() - real.success()) < 0.08, both.c_str());
            QVERIFY2(std::abs(std::log(toSeconds(forecast.latency.p95) / toSeconds(real.latency.p95))) < 0.35,
                     both.c_str());
        }
    }

    void aProviderThatServesNobodyInTimeIsSlowAndNotWell() {
        auto truth = deployment("documented",
                                "{model: chat, rate: 8, caller: {retries: 0, timeout: 4s}}, "
                                "{model: own, rate: 4, caller: {retries: 0, timeout: 4s}}",
                                "headers_after: {median: 200ms, p99: 600ms}, body_for: 300ms, "
                                "faults: {from: 150s, slowdown: 6}",
                                "{chat: [a, b], own: [a]}");
        truth.providers[1].headersAfter = truth.providers[0].headersAfter;
        truth.providers[1].bodyFor = truth.providers[0].bodyFor;
        const policy::Policy moreWorkers = test::policyWith({{policy::Field::Workers, 32}});
        for (const uint64_t seed : {1U, 2U}) {
            const Twin twin = learn(minuteOf(truth, {}, seed, 90s)).value();
            const std::string yaml = lab::toYaml(twin.scenario);
            // Half of its requests wait in the same queue.
            QVERIFY(twin.check.routes.at(0).total.measured.success < 0.9);
            for (const policy::Policy& policy : {policy::Policy(), moreWorkers}) {
                const double gap =
                    sustained(twin.scenario, policy, 1).success() - sustained(truth, policy, 1).success();
                QVERIFY2(std::abs(gap) < 0.05, fmt::format("{}\n{}", gap, yaml).c_str());
            }
            // Advice goes by how slow it is now: six times 224 ms.
            const Duration perCall = adviceFacts({}, engine::Release::Documented, twin.scenario).loads.at(0).perCall;
            QVERIFY(perCall > 1s && perCall < 1700ms);
        }
    }

    void aChangeIsPlacedWithinItsReading() {
        const auto truth =
            deployment("documented", "{model: chat, rate: 20, caller: {retries: 0, timeout: 4s}}",
                       "headers_after: {median: 100ms, p99: 300ms}, faults: {from: 152500ms, slowdown: 8}");
        const Twin twin = learn(minuteOf(truth, {}, 1, 90s), Purpose::Incident).value();
        const std::vector<lab::Fault>& faults = twin.scenario.providers.at(0).faults;
        const auto slow = std::ranges::find_if(faults, [](const lab::Fault& fault) { return fault.slowdown > 4; });
        QVERIFY2(slow != faults.end() && std::chrono::abs(slow->from - 32500ms) < 1500ms,
                 lab::toYaml(twin.scenario).c_str());
    }

    void busyWorkersTellARoutesProvidersApart() {
        auto truth = deployment("documented", "{model: chat, rate: 10}", "headers_after: {median: 900ms, p99: 2s}",
                                "{chat: [a, b]}");
        truth.providers[1].headersAfter = {.typical = 200ms};
        const lab::Scenario twin = learn(minuteOf(truth, {})).value().scenario;
        QVERIFY2(twin.providers.at(0).pace > 2 * twin.providers.at(1).pace, lab::toYaml(twin).c_str());
    }

    void aProviderThatHealthChecksKeepOutIsDownAndNotIdle() {
        for (const std::string release : {"documented", "0.1.0"}) {
            auto truth = deployment(release, "{model: chat, rate: 12, caller: {retries: 0}}",
                                    "headers_after: 30ms, faults: {status: 503}", "{chat: [a, b]}");
            truth.healthChecks.enabled = true;
            const lab::Scenario twin = learn(minuteOf(truth, {})).value().scenario;
            const std::vector<lab::Fault>& faults = twin.providers.at(0).faults;
            QVERIFY2(faults.size() == 1 && faults[0].share == 1, lab::toYaml(twin).c_str());
        }
    }

    void aHangThatFailoverHidesIsNoQuickError() {
        const auto truth = deployment("documented", "{model: chat, rate: 15, caller: {retries: 0}}",
                                      "headers_after: 30ms, faults: {effect: hang}", "{chat: [a, b]}");
        const policy::Policy policy =
            test::policyWith({{policy::Field::HeaderTimeout, 4}, {policy::Field::Workers, 64}});
        const lab::Scenario twin = learn(minuteOf(truth, policy)).value().scenario;
        QVERIFY2(twin.providers.at(0).faults.at(0).effect == lab::Fault::Effect::Hang, lab::toYaml(twin).c_str());
        const policy::Policy sooner =
            test::policyWith({{policy::Field::HeaderTimeout, 1}, {policy::Field::Workers, 64}});
        QVERIFY(std::chrono::abs(sustained(twin, sooner, 1).latency.p99 - sustained(truth, sooner, 1).latency.p99) <
                300ms);
    }

    void oneSlowProviderIsToldFromTheRoutesThatShareIt() {
        auto truth = deployment(
            "documented", "{model: chat, rate: 9, caller: {retries: 0}}, {model: code, rate: 9, caller: {retries: 0}}",
            "headers_after: {median: 900ms, p99: 2s}", "{chat: [a, b], code: [a, b]}");
        truth.providers[1].headersAfter = {.typical = 300ms};
        const lab::Scenario twin =
            learn(minuteOf(truth, test::policyWith({{policy::Field::Capacity, 16}}))).value().scenario;
        QVERIFY2(twin.providers.at(0).pace > 2 * twin.providers.at(1).pace, lab::toYaml(twin).c_str());
    }

    void anIncidentKeepsItsCourse() {
        const auto truth = deployment("documented", "{model: chat, rate: 20, caller: {retries: 0}}",
                                      "headers_after: 50ms, faults: {from: 140s, to: 160s, status: 503}");
        const Evidence evidence = minuteOf(truth, {});
        const lab::Scenario incident = learn(evidence, Purpose::Incident).value().scenario;
        QCOMPARE(incident.length(), 1min);
        const lab::Fault& fault = incident.providers.at(0).faults.at(0);
        QVERIFY2(fault.from == 20s && fault.to == 40s && fault.share == 1, lab::toYaml(incident).c_str());
        QVERIFY(learn(evidence).value().scenario.providers.at(0).faults.empty());
    }

    void aTwinThatDoesNotMatchSaysWhere() {
        // Requests waited half a minute, which the policy that is said to have been in force does not allow.
        Evidence evidence = minuteOf(
            deployment("documented", "{model: chat, rate: 20, caller: {retries: 0}}", "headers_after: 1s"), {});
        evidence.setup.policy = test::policyWith({{policy::Field::QueueEnabled, 0}, {policy::Field::HeaderTimeout, 1}});
        evidence.setup.workers.reset();
        const auto [scenario, check, measured, assumed] = learn(evidence).value();
        lab::Scenario easy = scenario.withTraffic(0.01);
        easy.objective.success = 0.01;
        QCOMPARE(test::simulated(easy).standing(), objective::Standing::Unknown);
        easy.twin->mismatch.clear();
        QCOMPARE(test::simulated(easy).standing(), objective::Standing::Met);
        QVERIFY(!check.matches());
        QVERIFY(!check.routes.at(0).matches);
        VERIFY_CONTAINS(check.mismatches.back(), "Route “chat”");
    }

    void aLimitThatCameInMidRangeHoldsFromThen() {
        const auto truth =
            deployment("documented", "{model: chat, rate: 40, caller: {retries: 0}}",
                       "headers_after: 50ms, requests_per_minute: 1200, limit_window: 1s, limits_from: 150s");
        const Evidence evidence = minuteOf(truth, {});
        const lab::Provider incident = learn(evidence, Purpose::Incident).value().scenario.providers.at(0);
        QCOMPARE(incident.limitsFrom, 30s);
        const lab::Provider present = learn(evidence).value().scenario.providers.at(0);
        QCOMPARE(present.limitsFrom, 0s);
        QVERIFY(std::abs(present.requestsPerMinute.value_or(0) - 1200) < 120);
    }

    void aForecastSaysWhenCallsPileUpOrWaitBeyondWhatWasSeen() {
        const auto truth = deployment("documented", "{model: chat, rate: 10, caller: {retries: 0}}",
                                      "headers_after: {median: 500ms, p99: 1s}");
        const lab::Scenario twin = learn(minuteOf(truth, {})).value().scenario;
        QVERIFY(!test::simulated(twin).beyondSeen);
        VERIFY_CONTAINS(test::simulated(twin, test::policyWith({{policy::Field::Workers, 5}})).beyondSeen.value_or(""),
                        "Its callers may give up");
        lab::Scenario slower = twin;
        slower.providers.at(0).pace = 5;
        VERIFY_CONTAINS(
            test::simulated(slower, test::policyWith({{policy::Field::QueueEnabled, 0}})).beyondSeen.value_or(""),
            "calls open");
    }

    void theSameEvidenceGivesTheSameTwin() {
        const Evidence evidence =
            minuteOf(deployment("0.1.0", "{model: chat, rate: 12}", "headers_after: {median: 40ms, p99: 200ms}"), {});
        QCOMPARE(lab::toYaml(learn(evidence).value().scenario), lab::toYaml(learn(evidence).value().scenario));
    }

    void noTrafficIsAnError() {
        VERIFY_CONTAINS(
            learn(minuteOf(deployment("0.1.0", "{model: chat, bursts: {requests: 1}}", "headers_after: 1s"), {}))
                .error(),
            "Send some traffic");
    }
};

SPILLWAY_TEST(FitTest)

} // namespace spillway::twin

#include "fit_test.moc"

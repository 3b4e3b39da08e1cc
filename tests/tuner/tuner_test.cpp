#include "policy/changes.h"
#include "policy/validation.h"
#include "report/proposal_report.h"
#include "scenario/examples.h"
#include "tests/lab/scenarios.h"
#include "tests/policy/any_policy.h"
#include "tests/support/suite.h"
#include "tuner/policy_space.h"
#include "tuner/presets.h"
#include "tuner/safety.h"

namespace spillway::lab {
using namespace std::chrono_literals;
using policy::Field;

class TunerTest : public QObject {
    Q_OBJECT

    /// Each call takes half a second. The fields that matter little here are locked, which keeps the search short.
    static TuningTask taskOf(const std::string& rate, const std::string& limit = "") {
        const std::string provider = "{headers_after: 500ms" + limit + "}";
        TuningTask task{
            .scenarios = {test::scenarioOf("duration: 60s\ntraffic: {model: chat, caller: {retries: 0}, rate: " + rate +
                                           "}\nroutes: {chat: [primary, fallback]}\nproviders: {primary: " + provider +
                                           ", fallback: " + provider + "}\nobjective: {success: 0.99, p99: 2s}")}};
        for (const policy::FieldSpec& field : policy::fields) {
            task.locked[field.field] = field.field != Field::Workers && field.field != Field::QueueEnabled;
        }
        return task;
    }

    static TuningTask taskFrom(const std::string& yaml) { return {.scenarios = {test::scenarioOf(yaml)}}; }

    static Figures fresh(const Scenario& scenario, const policy::Policy& policy) {
        return test::simulated(scenario, policy, engine::Release::Documented, {.first = 70'000, .count = 5}).total;
    }

private Q_SLOTS:
    void itChangesOnlyWhatHelps() {
        TuningTask task = taskOf("60");
        task.locked[Field::HeaderTimeout] = false;
        const Proposal proposal = tune(task).value();
        QVERIFY(!proposal.saved.meetsObjective && proposal.proposed.meetsObjective);
        QCOMPARE(proposal.gains.size(), 1U);
        QCOMPARE(proposal.gains[0].change.key, "queue_workers");
        QCOMPARE(proposal.gains[0].without.badShare, proposal.saved.badShare);
        QVERIFY(proposal.bottleneck.empty() && proposal.risk.empty() && !proposal.afterUpgrade);
        QVERIFY(std::ranges::is_sorted(proposal.tradeOff, {}, &Candidate::p99) && !proposal.tradeOff.empty());

        // A quarter more of both needs 24 workers, and the next round value would be enough.
        QVERIFY(proposal.proposed.policy.workers() <= 40);
        // Each worker carries 2 requests a second, at each of two providers.
        const double most = 4 * static_cast<double>(proposal.proposed.policy.workers()) / 60;
        QVERIFY(proposal.holdsAQuarterOff && *proposal.headroom >= 1.5 && *proposal.headroom <= most &&
                *proposal.headroom > 0.8 * most);
    }

    void aHealthyPolicyIsLeftAloneEvenWithItsTimeoutsOff() {
        TuningTask task = taskFrom("duration: 5m\ntraffic: {model: m, rate: 4}\nroutes: {m: [a, b]}\nproviders:\n"
                                   "  a: {headers_after: {median: 300ms, p99: 2500ms}}\n"
                                   "  b: {headers_after: {median: 700ms, p99: 2s}}\nobjective: {p99: 4s}");
        QCOMPARE(tune(task)->proposed.policy, task.saved);
        task.saved = test::policyWith({{Field::HeaderTimeout, 0}, {Field::ConnectTimeout, 0}});
        QCOMPARE(tune(task)->proposed.policy, task.saved);
    }

    void aTimeoutIsShortenedOnlyWhereNoRouteIsCutOff() {
        const std::string hanging = "duration: 5m\nobjective: {p99: 9s}\nproviders:\n"
                                    "  a: {headers_after: 300ms, faults: {from: 1m, to: 3m, effect: hang}}\n"
                                    "  b: {headers_after: {median: 500ms, p99: 1500ms}}\n"
                                    "  r: {headers_after: {median: 15s, p99: 35s}}\n";
        TuningTask task = taskFrom(hanging + "traffic: {model: chat, rate: 10}\nroutes: {chat: [a, b]}");
        Proposal proposal = tune(task).value();
        QVERIFY(proposal.proposed.meetsObjective && proposal.proposed.policy.headerTimeout() >= 3s);
        QVERIFY(proposal.proposed.policy.headerTimeout() < 9s);

        task = taskFrom(hanging + "traffic: [{model: chat, rate: 10}, {model: think, rate: 0.03}]\n"
                                  "routes: {chat: [a, b], think: r}");
        proposal = tune(task).value();
        QVERIFY(proposal.proposed.policy.headerTimeout() >= 60s && !proposal.proposed.meetsObjective);
        const RouteFigures think = fresh(task.scenarios[0], proposal.proposed.policy).routes[1];
        QCOMPARE(think.succeeded(), think.requests);
        QCOMPARE(proposal.remedies.at(0).remedy.kind, Remedy::Kind::RouteTimeout);
        QVERIFY(proposal.remedies[0].result.meetsObjective);
        QVERIFY(proposal.remedies[0].result.policy.workers() <= proposal.proposed.policy.workers());
    }

    void theNearestPolicyDoesNotShedWhatItCouldServeLate() {
        const TuningTask task =
            taskFrom("duration: 4m\ntraffic: {model: m, rate: 12}\nroutes: {m: a}\n"
                     "providers: {a: {headers_after: 500ms, faults: {from: 1m, to: 2m, slowdown: 20}}}\n"
                     "objective: {p99: 5s}");
        const Proposal proposal = tune(task).value();
        QVERIFY(!proposal.proposed.meetsObjective && proposal.saved.success < 0.95);
        QCOMPARE(proposal.proposed.success, 1);
        QVERIFY(proposal.proposed.p99 < 15s);
    }

    void itFindsAValueThatOnlyALimitSuggests() {
        const TuningTask task = taskFrom("duration: 6m\nroutes: {m: a}\nobjective: {success: 0.999, p99: 15s}\n"
                                         "providers: {a: {headers_after: 1s, max_concurrency: 37}}\n"
                                         "traffic: {model: m, caller: {retries: 0}, rate: [{at: 0s, rate: 20}, "
                                         "{at: 1m, rate: 60}, {at: 80s, rate: 20}]}");
        const Proposal proposal = tune(task).value();
        QVERIFY(proposal.proposed.policy.workers() > 32 && proposal.proposed.policy.workers() <= 37);
        QVERIFY(fresh(task.scenarios[0], proposal.proposed.policy).meetsObjective());
    }

    void itSaysThatWorkersCannotCapStreams() {
        const TuningTask task = taskFrom("duration: 8m\nroutes: {m: gpu}\nobjective: {success: 0.7, p99: 15s}\n"
                                         "providers: {gpu: {headers_after: 80ms, body_for: 6s, slows_above: 24}}\n"
                                         "traffic: {model: m, rate: [{at: 0s, rate: 2}, {at: 2m, rate: 8}, "
                                         "{at: 3m, rate: 2}]}");
        const Proposal proposal = tune(task).value();
        QCOMPARE(proposal.proposed.policy, task.saved);
        VERIFY_CONTAINS(proposal.bottleneck, "Workers cannot cap the streams of “gpu”");
        VERIFY_CONTAINS(proposal.remedies.at(0).remedy.text, "Cap the route “m” at 24 requests");
        QVERIFY(proposal.remedies[0].result.meetsObjective);
    }

    void aQuietMonthWithHealthChecksIsLeftAlone() {
        const TuningTask task = taskFrom("duration: 30d\ngateways: 3\nhealth_checks: true\nobjective: {p99: 4s}\n"
                                         "traffic: {model: m, rate: 0.002}\nroutes: {m: [a, b]}\n"
                                         "providers: {a: {headers_after: 2s}, b: {headers_after: 1s}}");
        QCOMPARE(tune(task)->proposed.policy, task.saved);
    }

    void aTwinAlsoPassesTheDrillsThatItCan() {
        TuningTask task =
            taskFrom("duration: 5m\ntraffic: [{model: m, rate: 8, caller: {retries: 0}}, {model: "
                     "solo, rate: 2}]\nroutes: {m: [a, b], solo: c}\nobjective: {p99: 10s}\nproviders:\n"
                     "  {a: {headers_after: 400ms}, b: {headers_after: 400ms}, c: {headers_after: 50ms}}");
        task.saved[Field::MaxRetries] = 0;
        QCOMPARE(tune(task)->proposed.policy, task.saved);
        task.scenarios[0].twin = {.rate = 10};
        const Proposal proposal = tune(task).value();
        QVERIFY(proposal.proposed.policy.maxRetries() > 0 && proposal.proposed.policy.headerTimeout() < 10s);
        QCOMPARE(proposal.drillsBeyondPolicy,
                 (std::vector<std::string>{"c is down", "c hangs", "c throttles half its calls"}));
        QCOMPARE(proposal.drills.at(0).passedBy(1), proposal.drills[0].drills.size() - 3);

        const std::string html = toHtml(proposal, task);
        QVERIFY(html.find("What changes") < html.find("Why") && html.find("Why") < html.find("What it buys"));
        QVERIFY(html.find(policy::label(Field::HeaderTimeout)) < html.find("Why"));
        QVERIFY(html.find("timeout_request_s") > html.find("What it buys"));
    }

    void harmIsToAnyRouteAndBeyondChance() {
        const auto figures = [](uint64_t failed, Duration p50) {
            Figures all;
            all.routes = {{100'000, {.count = 100'000}}, {1000, {.count = 1000 - failed, .p50 = p50}}};
            return all;
        };
        QCOMPARE(harmOf(figures(10, 1s), figures(14, 1100ms)), 0);
        QVERIFY(harmOf(figures(10, 1s), figures(40, 1s)) > 0);
        QVERIFY(harmOf(figures(10, 1s), figures(10, 2s)) > 0);
        QCOMPARE(harmOf(figures(400, 1s), figures(10, 2s)), 0);
    }

    void itNamesTheBottleneck() {
        TuningTask task =
            taskOf("[{at: 0s, rate: 20}, {at: 20s, rate: 120}, {at: 40s, rate: 20}]", ", max_concurrency: 20");
        task.locked[Field::Workers] = true;
        Proposal proposal = tune(task).value();
        QVERIFY(!proposal.proposed.meetsObjective && !proposal.headroom);
        VERIFY_CONTAINS(proposal.bottleneck,
                        "From 20 s to 40 s, primary and fallback serve 80 requests/s together; “chat” gets 120.");

        task.scenarios = taskOf("60").scenarios;
        VERIFY_CONTAINS(tune(task)->bottleneck, "serve 32 requests/s together; “chat” gets 60. The limit is the calls");
        task.scenarios[0].objective.p99 = 300ms;
        VERIFY_CONTAINS(tune(task)->bottleneck, "too slow even when healthy");
    }

    void theBottleneckCountsSharedAndFailedProviders() {
        TuningTask task = taskOf("50", ", max_concurrency: 20");
        task.locked[Field::Workers] = true;
        task.saved[Field::Workers] = 64;
        Scenario shared = task.scenarios[0];
        shared.routes.push_back(shared.routes[0]);
        shared.traffic.push_back(shared.traffic[0]);
        shared.routes[1].model = shared.traffic[1].model = "code";
        task.scenarios[0].providers[0].faults.push_back({});
        VERIFY_CONTAINS(tune(task)->bottleneck, ", fallback serves 40 requests/s; “chat” gets 50.");
        task.scenarios = {shared};
        VERIFY_CONTAINS(tune(task)->bottleneck, "get 100 requests/s together, and only 80 can be served");
    }

    void onRelease010ItOffersTheQueueOffWithItsRisk() {
        TuningTask task = taskOf("20");
        task.release = engine::Release::V010;
        const Proposal proposal = tune(task).value();
        QCOMPARE(proposal.proposed.policy, task.saved.with(Field::QueueEnabled, 0));
        VERIFY_CONTAINS(proposal.risk, "nothing is shed");
        QVERIFY(!proposal.withQueueOn->meetsObjective);
        QVERIFY(proposal.afterUpgrade->meetsObjective && proposal.afterUpgrade->policy.queueEnabled());
    }

    void noPolicyOfTheSpaceIsInvalidUnsafeOrPastALock() {
        QVERIFY(rc::check([] {
            TuningTask task{.saved = test::anyPolicy(), .release = *rc::gen::elementOf(engine::releases)};
            if (!policy::enabledProblems(task.saved).empty()) {
                task.saved = policy::Policy().with(Field::HeaderTimeout, 0).with(Field::BlockTimeout, 0);
            }
            for (const policy::FieldSpec& field : policy::fields) {
                task.locked[field.field] = *rc::gen::element(true, false, false);
            }
            task.scenarios = {test::burstAt({"headers_after: 20s"})};
            const policy::Policy policy = PolicySpace(task).admitted(test::anyPolicy()).policy;
            for (const policy::Change& change : diff(task.saved, policy)) {
                RC_ASSERT(policy::updateProblems(task.saved, policy).empty());
                RC_ASSERT(!task.locked[change.field] && isHonoured(change.field, task.release));
                RC_ASSERT(change.field != Field::HeaderTimeout || change.to >= 30);
                RC_ASSERT(change.field != Field::ConnectTimeout || change.to >= 3);
                RC_ASSERT(change.field != Field::QueueEnabled || change.to == 1 ||
                          !isHonoured(Field::Workers, task.release));
            }
        }));
    }

    void aSweepCoversTheRange() {
        TuningTask task = taskOf("60");
        task.saved[Field::MaxRetries] = 7;
        const std::vector<Candidate> points = sweep(task, Field::MaxRetries).value();
        QCOMPARE(points.front().policy.maxRetries(), 0);
        QCOMPARE(points.back().policy.maxRetries(), 10);
        QCOMPARE(std::ranges::count(points, task.saved, &Candidate::policy), 1);
    }

    void itCanBeCancelledAndNeedsAnObjective() {
        TuningTask task = taskOf("60");
        for (const double moment : {0.0, 0.25, 0.72, 0.95}) {
            std::stop_source stop;
            const auto stopOnTime = [&](double share) { return share >= moment && stop.request_stop(); };
            QCOMPARE(tune(task, {stop.get_token(), stopOnTime}).error(), cancelled().value());
        }
        task.scenarios[0].objective = {};
        VERIFY_CONTAINS(tune(task).error(), "no objective");
    }

    void eachPresetMeetsTheObjectiveThatTheDefaultsMiss() {
        for (const Preset& preset : presets()) {
            const Scenario scenario = exampleWithId(preset.checkedOn)->scenario();
            QVERIFY(policy::allProblems(preset.policy).empty());
            QCOMPARE(test::simulated(scenario, preset.policy, engine::Release::Documented, {.count = 3}).seedsMeeting(),
                     3U);
            QVERIFY(!test::simulated(scenario).total.meetsObjective());
        }
    }
};

SPILLWAY_TEST(TunerTest)

} // namespace spillway::lab

#include "tuner_test.moc"

#include "policy/changes.h"
#include "policy/validation.h"
#include "scenario/examples.h"
#include "tests/lab/scenarios.h"
#include "tests/policy/any_policy.h"
#include "tests/support/suite.h"
#include "tuner/judge.h"
#include "tuner/presets.h"
#include "tuner/search_space.h"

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

private Q_SLOTS:
    void itChangesOnlyWhatHelps() {
        TuningTask task = taskOf("60");
        task.locked[Field::HeaderTimeout] = false;
        const Proposal proposal = tune(task).value();
        QVERIFY(!proposal.saved.meetsObjective && proposal.proposed.meetsObjective);
        QCOMPARE(proposal.gains.size(), 1U);
        QCOMPARE(proposal.gains[0].field, Field::Workers);
        QCOMPARE(proposal.gains[0].without.badShare, proposal.saved.badShare);
        QVERIFY(proposal.bottleneck.empty() && proposal.risk.empty() && !proposal.afterUpgrade);
        QVERIFY(std::ranges::is_sorted(proposal.tradeOff, {}, &Candidate::p99) && !proposal.tradeOff.empty());

        // Each worker carries 2 requests a second, at each of two providers.
        const double most = 4 * static_cast<double>(proposal.proposed.policy.workers()) / 60;
        QVERIFY(*proposal.headroom >= 1.25 && *proposal.headroom <= most && *proposal.headroom > 0.8 * most);
    }

    void aGoodPolicyIsLeftAlone() {
        const TuningTask task = taskOf("20");
        QCOMPARE(tune(task)->proposed.policy, task.saved);
    }

    void aTimeoutThatIsOffComesBackAtItsDefault() {
        TuningTask task = taskOf("20");
        task.saved[Field::ConnectTimeout] = 0;
        task.locked[Field::ConnectTimeout] = false;
        QCOMPARE(tune(task)->proposed.policy, policy::Policy());
    }

    void itHalvesEvenRareBadRequests() {
        // About one call in 8,000 is slower than the objective, too few for the first stages to see.
        TuningTask task = taskOf("20");
        task.scenarios[0].objective.p99 = 5s;
        for (Provider& provider : task.scenarios[0].providers) {
            provider.headersAfter = {Timing::Shape::LogNormal, 400ms, 2s};
        }
        task.saved[Field::Workers] = 32;
        task.locked[Field::Workers] = true;
        task.locked[Field::HeaderTimeout] = false;
        const Proposal proposal = tune(task).value();
        const auto fresh = Judge(task.scenarios, task.release, {.first = 900'000, .count = 200})
                               .judge({task.saved, proposal.proposed.policy}, {})
                               .value();
        QVERIFY(fresh[0].badShare > 0 && fresh[0].badShare < 0.0003);
        QCOMPARE_LE(fresh[1].badShare, fresh[0].badShare / 2);
        QVERIFY(proposal.sideEffect.empty());

        // Only a timeout that cuts into the usual calls meets this one.
        task.scenarios[0].objective.p99 = 1900ms;
        VERIFY_CONTAINS(tune(task)->sideEffect, "Providers may bill both calls");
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
                task.locked[field.field] = field.field != Field::QueueEnabled && *rc::gen::element(true, false, false);
            }
            const SearchSpace space(task, true);
            if (!policy::enabledProblems(space.admitted(task.saved)).empty()) {
                // A locked field that is out of range, and that only the queue being off excused.
                RC_ASSERT(!task.saved.queueEnabled());
                return;
            }
            const policy::Policy policy = space.admitted(test::anyPolicy());
            RC_ASSERT(policy::updateProblems(task.saved, policy).empty());
            RC_ASSERT(policy.queueEnabled());
            RC_ASSERT(policy.headerTimeout() > 0s || task.locked[Field::HeaderTimeout]);
            RC_ASSERT(policy.connectTimeout() > 0s || task.locked[Field::ConnectTimeout]);
            for (const policy::Change& change : diff(task.saved, policy)) {
                RC_ASSERT(!task.locked[change.field]);
                RC_ASSERT(isHonoured(change.field, task.release));
            }
        }));
    }

    void condensingLeavesASpikeLongEnoughToTell() {
        TuningTask task = taskOf("[{at: 0s, rate: 100}, {at: 200s, rate: 300}, {at: 260s, rate: 100}]");
        task.scenarios[0].duration = 600s;
        const Incident spike = incidentsOf(condensed(task.scenarios, 6000).front()).front();
        QCOMPARE(std::chrono::round<std::chrono::seconds>(spike.to - spike.from), 20s);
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

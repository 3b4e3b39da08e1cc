#include "report/drill_report.h"
#include "scenario/validation.h"
#include "tests/lab/scenarios.h"
#include "tests/support/suite.h"
#include "tests/tuner/finite_queue.h"

#include <algorithm>
#include <cmath>

namespace spillway::lab {
using namespace std::chrono_literals;
using policy::Field;

class DrillsTest : public QObject {
    Q_OBJECT

    static Scenario deployment() {
        return test::scenarioOf(
            "duration: 2m\ngateways: 2\nobjective: {success: 0.99, p99: 8s}\n"
            "traffic: [{model: chat, rate: 10}, {model: '<tag>', rate: 2}]\n"
            "routes: {chat: [a, b], '<tag>': c, idle: d}\nproviders:\n"
            "  {a: {headers_after: 400ms}, b: {headers_after: 400ms}, c: {headers_after: 50ms}, d: {}}");
    }

    /// Each worker carries 2 requests a second.
    static Scenario oneProvider(const std::string& limits = "") {
        return test::scenarioOf("duration: 20s\ntraffic: {model: m, rate: 10, caller: {retries: 0}}\nroutes: {m: a}\n"
                                "providers: {a: {headers_after: 500ms" +
                                limits + "}}");
    }

    static const std::vector<DrillResult>& resultsOf(const Drilled& drilled, const std::string& title) {
        const auto found = std::ranges::find(drilled.drills, title, &Drill::title);
        return drilled.results.at(static_cast<size_t>(found - drilled.drills.begin()));
    }

private Q_SLOTS:
    void everyProviderInUseHasItsBadDays() {
        Scenario scenario = deployment();
        scenario.providers[1].faults = {{.from = 10s, .to = 20s}};
        const std::vector<Drill> drills = drillsOf(scenario);
        QCOMPARE(drills.size(), 3U + 3 * 4);
        for (const Drill& drill : drills) {
            QVERIFY(problemsOf(drill.scenario).empty());
            const bool isTroubled = drill.kind == Drill::Kind::AsItIs || drill.provider == "b";
            QCOMPARE(drill.scenario.providers[1].faults.size(), isTroubled ? 1U : 0U);
        }
        scenario.gateways = 1;
        QCOMPARE(std::ranges::count(drillsOf(scenario), Drill::Kind::LostGateway, &Drill::kind), 0);
    }

    void drillsTellPoliciesApartAndNameWhatNoneMends() {
        const policy::Policy quick = test::policyWith({{Field::HeaderTimeout, 3}, {Field::Workers, 32}});
        const Drilled drilled = runDrills(deployment(), {Contender::as(Contender::Role::Saved, {}),
                                                         Contender::as(Contender::Role::Draft, quick)})
                                    .value();
        QVERIFY(!resultsOf(drilled, "a hangs")[0].passes() && resultsOf(drilled, "a hangs")[1].passes());
        QCOMPARE(resultsOf(drilled, "c is down")[1].worstRoute, 1U);
        QCOMPARE(figureOf(resultsOf(drilled, "c is down")[1]), "0%");
        VERIFY_CONTAINS(headlineOf(drilled), "The draft passes 12 of 15 drills. The saved policy passes ");

        const std::vector<DrillRemedy> remedies = remediesOf(drilled).value();
        QCOMPARE(remedies.at(0).remedy.text, "Add a second target to “<tag>”");
        QCOMPARE(remedies[0].passed, 15U);
        const std::string html = toHtml(drilled, remedies);
        QVERIFY(html.find("<tag>") == std::string::npos && html.find("What changes") < html.find("What happens"));
    }

    void aDrillThatNoRequestMeetsIsNotPassed() {
        Scenario scenario = deployment();
        scenario.traffic[1].rate[0].rate = 1e-9;
        const Drill drill = drillsOf(scenario, 1, 100).back();
        const Figures figures = playOne({drill.scenario, {}, drill.seeds}).value();
        QVERIFY(figures.meetsObjective());
        QCOMPARE(DrillResult::of(drill, figures).standing, Standing::Unknown);
    }

    void noRemedyPassesADrillThatNoRequestMeets() {
        Scenario scenario =
            test::scenarioOf("duration: 1m\nroutes: {chat: [a], rare: [b]}\nobjective: {success: 0.99}\n"
                             "traffic: [{model: chat, rate: 5}, {model: rare, rate: 1}]\n"
                             "providers: {a: {headers_after: 50ms}, b: {headers_after: 50ms}}\n");
        scenario.traffic[1].rate[0].rate = 1e-9;
        const Drilled drilled = runDrills(scenario, {Contender()}).value();
        QCOMPARE(drilled.drills.size(), 10U);
        // Four of them are those of "b".
        QCOMPARE_LE(remediesOf(drilled).value().at(0).passed, 6U);
    }

    void capacityGoesByWhatTheScenarioReallyDoes() {
        const auto with = [](const std::string& keys) {
            return test::scenarioOf("duration: 1m\nroutes: {chat: [a]}\nproviders: {a: {headers_after: 400ms}}\n"
                                    "objective: {success: 0.9, p99: 5s}\n" +
                                    keys);
        };
        // Eight workers finish 20 calls a second, however many agents wait.
        const Headroom agents = headroomOf(with("traffic: {model: chat, agents: 5}"), {}, Precision::Rough).value();
        QVERIFY(agents.factor > 10 && agents.rate > 18 && agents.rate < 23);

        const std::string traffic = "traffic: {model: chat, rate: 5}\n";
        const Scenario outage = with(traffic + "gateways: 8\ngateway_outages: {gateway: 8, from: 10s, to: 40s}");
        QCOMPARE(planFor(outage, {}, 1).value().gateways, 2);

        const Scenario changed = with(traffic + "policy_changes: {at: 0s, set: {queue_workers: 64}}");
        QVERIFY(!planFor(changed, {}, 1).value().workers);
        VERIFY_CONTAINS(tune({.scenarios = {changed}}).value().cautions.at(0), "Workers");
    }

    void headroomAgreesWithQueueingTheory() {
        for (const test::FiniteQueue queue : {test::FiniteQueue{2, 3, 0.01}, test::FiniteQueue{20, 40, 0.02}}) {
            const Headroom headroom =
                headroomOf(queue.scenarioAt(1), {.policy = queue.policy()}, Precision::Fine).value();
            QCOMPARE_LE(std::abs(headroom.factor / queue.highestRate() - 1), 0.03);
            QCOMPARE(headroom.limit, (Limit{Limit::Kind::Workers, "a"}));
        }
    }

    void aLongQueueAddsNoHeadroom() {
        const Capacity capacity =
            capacityOf(oneProvider(), {{.policy = test::policyWith({{Field::Capacity, 100'000}})}}, 3).value();
        QVERIFY(capacity.headrooms[0].factor > 1.5 && capacity.headrooms[0].factor < 1.63);
        QVERIFY(!capacity.plan.meetsObjective() && !capacity.plan.needsQuota);
        QCOMPARE(capacity.plan.gateways, 2);
        QVERIFY(capacity.plan.workers == 15 || capacity.plan.workers == 16);
    }

    void aPlanAsksForQuotaWhereGatewaysCannotHelp() {
        const Scenario scenario = oneProvider(", requests_per_minute: 780");
        const Capacity capacity = capacityOf(scenario, {Contender()}, 4).value();
        QCOMPARE(capacity.headrooms[0].limit, (Limit{Limit::Kind::Requests, "a"}));
        QVERIFY(!capacity.plan.gateways && capacity.plan.needsQuota);
        QCOMPARE(capacity.plan.gatewaysWithQuota, 3);
        VERIFY_CONTAINS(describe(capacity.plan, scenario), "600 requests a minute from “a”");
    }

    void headroomKnowsBothEnds() {
        Scenario scenario = oneProvider();
        const Contender open{.policy = test::policyWith({{Field::QueueEnabled, 0}})};
        QCOMPARE(headroomOf(scenario, open, Precision::Fine)->limit.kind, Limit::Kind::None);
        scenario.objective.p99 = 100ms;
        const Headroom none = headroomOf(scenario, open, Precision::Fine).value();
        QVERIFY(none.factor == 0 && none.limit.kind == Limit::Kind::NotTraffic);
        VERIFY_CONTAINS(planFor(scenario, open, 1e6).error(), "times the traffic");
    }

    void aTwinThatDoesNotMatchPassesNothing() {
        Scenario scenario = oneProvider();
        scenario.twin = {.rate = 10, .mismatch = "It is off."};
        QCOMPARE(runDrills(scenario, {Contender()})->passedBy(0), 0U);
        const Capacity capacity = capacityOf(scenario, {Contender()}).value();
        QVERIFY(!capacity.plan.meetsObjective() && capacity.headrooms[0].factor > 1);
        VERIFY_CONTAINS(noticesOf(capacity).at(0), "It is off.");
    }

    void bothCanBeCancelled() {
        for (const double moment : {0.0, 0.4}) {
            std::stop_source stop;
            const auto stopOnTime = [&](double share) { return share >= moment && stop.request_stop(); };
            QCOMPARE(runDrills(deployment(), {Contender()}, {stop.get_token(), stopOnTime}).error(),
                     cancelled().value());
            stop = {};
            QCOMPARE(capacityOf(deployment(), {Contender()}, 1, {stop.get_token(), stopOnTime}).error(),
                     cancelled().value());
        }
    }
};

SPILLWAY_TEST(DrillsTest)

} // namespace spillway::lab

#include "drills_test.moc"

#include "scenario/examples.h"
#include "scenario/validation.h"
#include "scripted/arrivals.h"
#include "tests/lab/scenarios.h"
#include "tests/scenario/any_scenario.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace spillway::lab {
using namespace std::chrono_literals;

class ScenarioTest : public QObject {
    Q_OBJECT

    static std::string plain() {
        return "version: 1\n"
               "duration: 10m\n"
               "traffic:\n"
               "  - model: chat\n"
               "    rate: 40\n"
               "routes:\n"
               "  chat: [primary, fallback]\n"
               "providers:\n"
               "  primary:\n"
               "    headers_after: {median: 400ms, p99: 4s}\n"
               "    faults:\n"
               "      - {from: 3m, to: 5m, share: 0.5, status: 503}\n"
               "  fallback:\n"
               "    headers_after: {mean: 700ms}\n"
               "objective: {success: 99.9%, p99: 5s}\n";
    }

    static std::vector<Arrival> allArrivals(const Scenario& scenario) {
        std::vector<Arrival> all;
        for (Arrivals arrivals(scenario, 1); arrivals.nextTime() != never;) {
            all.push_back(arrivals.take());
        }
        return all;
    }

private Q_SLOTS:
    void whatIsLeftOutHasItsDefault() {
        const Scenario scenario = test::scenarioOf(plain());
        QVERIFY(!scenario.release && !scenario.breaker.enabled && !scenario.healthChecks.enabled);
        QCOMPARE(scenario.cooldown.base, 5s);
        QCOMPARE(test::scenarioOf(QString::fromStdString(plain()).replace('\n', '\r').toStdString()), scenario);
        QCOMPARE(scenario.traffic[0].caller, Caller::openAiSdk());
        QCOMPARE(scenario.providers[0].headersAfter, (Timing{Timing::Shape::LogNormal, 400ms, 4s}));
        QCOMPARE(scenario.providers[1].headersAfter, (Timing{Timing::Shape::Exponential, 700ms}));
        QCOMPARE(scenario.providers[0].faults[0], (Fault{.from = 3min, .to = 5min, .share = 0.5}));
        QVERIFY(scenario.objective.success == 0.999);
        QCOMPARE(scenario.expectedRequests(), 24'000.0);
        QCOMPARE(incidentsOf(scenario).at(0).label, "primary 503");
    }

    void aMistakeIsNamedAtItsLine_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const char* to, const char* message) {
            QTest::newRow(to) << from << to << message;
        };
        row("version: 1", "version: 2\nnovelty: 1", "f:1: This scenario is of version 2");
        row("    rate", "\trate", "f:5: YAML is indented with spaces");
        row("10m", "600", "f:2: duration: 600 needs a unit");
        row("duration: 10m", "gateways: 2", "duration: Give a duration");
        row("rate: 40", "rate: -4", "f:5: traffic[0].rate: Enter a number from 0");
        row("rate: 40", "rate: 0", "No request arrives");
        row("rate: 40", "rate: 1,5", "f:5: traffic[0].rate: Expected a number, with a point");
        row("rate: 40", "rate: nan", "f:5: traffic[0].rate: Enter a number");
        row("rate: 40", "rate: [{at: 2m, rate: 1}, {at: 1m, rate: 2}]",
            "f:5: traffic[0].rate[1].at: Enter a time after");
        row("rate: 40", "trace: missing.csv", "f:5: traffic[0].trace: missing.csv: Cannot read");
        row("model: chat", "model: chart", "f:4: traffic[0].model: No route serves");
        row("fallback]", "fallbak]", "f:7: routes.chat.targets[1].provider: No provider is named");
        row("p99: 4s", "p99: 4ms", "f:10: providers.primary.headers_after.p99: The p99 cannot be below");
        row("faults:", "fautls:", "f:11: providers.primary.fautls: Unknown key. The nearest known key is “faults”");
        row("to: 5m", "to: 1m", "f:12: providers.primary.faults[0].to: A fault must end after");
        row("status: 503", "effect: refuse", "f:12: providers.primary.faults[0].share: Refused and stalled");
        row("status: 503", "effect: hang, retry_after: 1s", "retry_after: This does not go with the effect “hang”");
        row("headers_after: {mean: 700ms}", "tokens_per_minute: 10", "input_tokens: “fallback” limits tokens");
        row("99.9%", "99", "f:15: objective.success: Enter a share");
        row("objective", "policy_changes: {at: 1m, set: {queue_workers: 0}}\nobjective",
            "f:15: policy_changes[0].set.queue_workers");
    }

    void aMistakeIsNamedAtItsLine() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        const auto scenario = parseScenario(QString::fromStdString(plain()).replace(from, to).toStdString());
        QVERIFY(!scenario);
        VERIFY_CONTAINS(describe(scenario.error(), "f"), message.toStdString());
    }

    void whatIsWrittenReadsBackEqual() {
        QVERIFY(rc::check([] {
            Scenario scenario = test::anyScenario();
            scenario.notes = {"rate: measured\n# not a comment", "~"};
            RC_ASSERT(problemsOf(scenario).empty());
            RC_ASSERT(parseScenario(toYaml(scenario)).value() == scenario);
        }));
    }

    void theExamplesAreTheFilesThatShip() {
        QCOMPARE(examples().size(), 8U);
        for (const Example& example : examples()) {
            Scenario file = loadScenario("resources/examples/scenarios/" + std::string(example.id) + ".yaml").value();
            file.description = example.scenario().description;
            QCOMPARE(file, example.scenario());
            QCOMPARE(parseScenario(toYaml(file)).value(), file);
        }
    }

    void aScenarioCanHoldItsOwnArrivals() {
        Scenario scenario = test::scenarioOf(plain());
        auto rows = std::make_shared<TraceRows>(TraceRows{{0ms, 5, 7, 100, 20}, {1234567us}, {100h + 1ms, 0, 0}});
        scenario.traffic[0] = {.model = "chat", .trace = TrafficTrace{.usesRecordedTimes = true, .rows = rows}};
        QCOMPARE(parseScenario(toYaml(scenario)).value(), scenario);
        rows->resize(maxHeldRows + 1);
        VERIFY_CONTAINS(problemsOf(scenario).at(0).message, "Put more in a file");
    }

    void aTraceIsFoundBesideItsScenario() {
        const QTemporaryDir folder;
        test::putFile(
            folder, "log.json",
            "[{\"ts\":\"2026-01-01 00:00:09\",\"latency_ms\":0},{\"ts\":\"2026-01-01 00:00:00\",\"latency_ms\":0}]");
        const QByteArray yaml = "traffic: {model: m, trace: log.json}\nroutes: {m: a}\nproviders: {a: }\n";
        const Scenario scenario = loadScenario(test::putFile(folder, "s.yaml", yaml).toStdString()).value();
        QCOMPARE(allArrivals(scenario).size(), 2U);
        QCOMPARE(scenario.traffic[0].caller.retries, 0);
        VERIFY_CONTAINS(toYaml(scenario, folder.path().toStdString()), "trace: log.json\n");
        QCOMPARE(parseScenario(toYaml(scenario, "/elsewhere"), "/elsewhere").value(), scenario);
    }

    void arrivalsFollowStepsBurstsAndScale() {
        Scenario scenario = test::scenarioOf(plain());
        scenario.duration = 100s;
        scenario.traffic[0].rate = {{10s, 100}, {50s, 0}, {90s, 300}, {200s, 1000}};
        scenario.traffic[0].bursts = {{.at = 60s, .requests = 50, .over = 1s, .every = 25s}};
        const auto all = allArrivals(scenario.withTraffic(2));
        const auto between = [&](Duration from, Duration to) {
            return static_cast<double>(std::ranges::count_if(
                all, [&](const Arrival& each) { return each.at >= TimePoint(from) && each.at < TimePoint(to); }));
        };
        QVERIFY(std::ranges::is_sorted(all, {}, &Arrival::at));
        QCOMPARE(between(0s, 10s) + between(50s, 60s) + between(100s, 1h), 0.0);
        QCOMPARE(between(60s, 90s), 200.0);
        QVERIFY(std::abs(between(10s, 50s) - 8000) < 300 && std::abs(between(90s, 100s) - 6000) < 300);
        QCOMPARE(scenario.expectedRequests(), 7100.0);
    }

    void peaksThatNeverMetDoNotMeetWhenCondensed() {
        Scenario scenario = test::scenarioOf(plain());
        scenario.duration = 100s;
        const auto peak = [](Duration from, double scale) {
            auto rows = std::make_shared<TraceRows>();
            for (int index = 0; index < 1000; ++index) {
                rows->push_back({.at = from + 10ms * index});
            }
            return Traffic{.model = "chat", .trace = TrafficTrace{.rows = rows}, .scale = scale};
        };
        scenario.traffic = {peak(5s, 1), peak(80s, 2)};
        const Scenario shorter = scenario.condensed(1800);
        QCOMPARE(shorter.traffic[0].expectedBefore(shorter.length()), 0);
        QCOMPARE(allArrivals(shorter).size(), 2000U);
    }

    void aHugeBurstDoesNotCondenseTheRestAway() {
        Scenario scenario = test::scenarioOf(plain());
        const double steady = scenario.expectedRequests();
        scenario.traffic[0].bursts = {{.at = 1s, .requests = 500'000, .over = 1s}};
        const Scenario shorter = scenario.condensed(steady / 2);
        QVERIFY(std::abs(toSeconds(shorter.length()) / toSeconds(scenario.length()) - 0.5) < 0.01);
    }

    void aScaledTraceKeepsItsShape() {
        Scenario scenario = test::scenarioOf(plain());
        auto rows = std::make_shared<TraceRows>();
        for (int index = 0; index < 4000; ++index) {
            rows->push_back({.at = 30ms * index});
        }
        scenario.traffic[0] = {.model = "chat", .trace = TrafficTrace{.rows = rows}};
        const auto tripled = allArrivals(scenario.withTraffic(3));
        QCOMPARE(tripled.size(), 12'000U);
        QCOMPARE(tripled[1].at, TimePoint(10ms));
        QVERIFY(std::abs(std::ssize(allArrivals(scenario.withTraffic(0.25))) - 1000) < 100);
        QVERIFY(std::abs(scenario.condensed(500).expectedRequests() - 500) < 125);
    }
};

SPILLWAY_TEST(ScenarioTest)

} // namespace spillway::lab

#include "scenario_test.moc"

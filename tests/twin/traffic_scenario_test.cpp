#include "lab/rehearsal.h"
#include "scenario/scenario_file.h"
#include "tests/support/played_traffic.h"
#include "tests/support/suite.h"
#include "twin/traffic_scenario.h"

#include <QJsonArray>

namespace spillway::deployment {

class TrafficScenarioTest : public QObject {
    Q_OBJECT

    using Plan = test::PlayedTraffic::Plan;
    using Response = test::FakeRolter::Response;
    static constexpr auto old = engine::Release::V010;
    static constexpr const char* logRoute = "GET /api/v1/analytics/invocations";

    static policy::Policy policyOf(const Plan& plan) {
        return policy::Policy().with(policy::Field::Capacity, static_cast<int64_t>(plan.capacity));
    }

    static Observation watch(const test::PlayedTraffic& played, int every = 5) {
        Observation seen{.release = {.detected = played.plan.release}, .usage = {{}}};
        seen.fleet.topology = Topology{.providers = {"a"}, .routes = {{"embed", {"a"}}}};
        metrics::Counts before = metrics::readPage(played.metricsAt(0)).value().counts;
        const std::chrono::seconds apart(every);
        for (int time = every; time <= played.plan.seconds; time += every) {
            const metrics::Counts now = metrics::readPage(played.metricsAt(time)).value().counts;
            const WallTime to{std::chrono::seconds(time)};
            recordUsage(seen.usage[0], {to - apart, to, metrics::countsBetween(before, now, apart).value()},
                        policyOf(played.plan));
            before = now;
        }
        return seen;
    }

    static Result<TrafficScenario> fromLog(const test::FakeRolter& server) {
        test::ApiClient client(server);
        Connection& connection = client.connection;
        client.read();
        await<Topology>([&](const auto& reply) { connection.readTopology(reply); });
        await<ReleaseCheck>([&](const auto& reply) { connection.readRelease(reply); });
        const auto log = await<TrafficLog>(
            [&](const auto& reply) { readTrafficLog(connection, std::chrono::hours(1), &connection, reply); });
        return log ? scenarioFromLog(Observation::of(connection, nullptr), *log)
                   : failure(log.error().message.toStdString());
    }

    static void verifyNear(double got, double truth, double share) {
        QVERIFY2(std::abs(got - truth) <= share * truth, qPrintable(QString("%1 is not %2").arg(got).arg(truth)));
    }

    /// The true rate and times come back, and the simulator then sheds what the gateway shed.
    static void verifyRecovered(const Result<TrafficScenario>& built, const test::PlayedTraffic& played) {
        QVERIFY2(built, built ? "" : built.error().c_str());
        const lab::Scenario& scenario = built->scenario;
        const auto requests = static_cast<double>(played.requests.size());
        verifyNear(scenario.expectedRequests() / toSeconds(scenario.length()), requests / played.plan.seconds, 0.05);
        verifyNear(toSeconds(scenario.providers.at(0).headersAfter.mean()), played.plan.call, 0.12);
        verifyNear(toSeconds(scenario.providers.at(0).bodyFor.mean()), played.plan.body, 0.05);
        QCOMPARE(scenario.traffic.at(0).caller.retries, 0);
        QVERIFY(scenario.release == played.plan.release);
        QVERIFY(lab::parseScenario(lab::toYaml(scenario)).value() == scenario);
        const auto shed =
            static_cast<double>(std::ranges::count(played.requests, true, &test::PlayedTraffic::Request::wasShed));
        const auto rehearsal = lab::rehearse(scenario, {{"Saved", policyOf(played.plan), played.plan.release}});
        verifyNear(rehearsal.value().runs[0].total.success(), 1 - shed / requests, 0.1);
    }

    static std::vector<std::pair<const char*, Plan>> plans() {
        return {{"calm", {.rate = 4, .body = 2}},
                {"near the limit", {.rate = 18, .seconds = 120}},
                {"a growing queue", {.rate = 24, .seconds = 60, .capacity = 10'000}},
                {"shedding", {.rate = 40, .seconds = 60, .capacity = 64}},
                {"0.1.0, calm", {.release = old, .rate = 0.5, .seconds = 600, .workers = 1}},
                {"0.1.0, waiting", {.release = old, .rate = 2, .workers = 1}},
                {"0.1.0, even", {.release = old, .rate = 4, .seconds = 60, .workers = 1, .call = 0.21, .isEven = true}},
                {"0.1.0, shedding", {.release = old, .rate = 10, .seconds = 120, .workers = 1, .capacity = 20}}};
    }

    static void addPlans() {
        QTest::addColumn<int>("plan");
        for (int index = 0; const auto& [name, plan] : plans()) {
            QTest::newRow(name) << index++;
        }
    }

private Q_SLOTS:
    void metricsGiveTheTrueFigures_data() { addPlans(); }
    void metricsGiveTheTrueFigures() {
        QFETCH(int, plan);
        const test::PlayedTraffic played(plans()[plan].second);
        verifyRecovered(scenarioFromMetrics(watch(played, 10)), played);
    }

    void theLogGivesTheTrueFigures_data() { addPlans(); }
    void theLogGivesTheTrueFigures() {
        QFETCH(int, plan);
        const test::PlayedTraffic played(plans()[plan].second);
        test::FakeRolter server;
        played.serveLog(server);
        const auto built = fromLog(server);
        verifyRecovered(built, played);
        QCOMPARE(built.value().scenario.traffic[0].trace->rows->size(), played.requests.size());
        const std::string yaml = lab::toYaml(built->scenario);
        QVERIFY(yaml.find("secret") == std::string::npos && yaml.find("pepper") == std::string::npos);
        QCOMPARE(server.received(logRoute).back().target.contains("until="), played.plan.release == old);
    }

    void aSampledLogIsScaledUpOnce() {
        const test::PlayedTraffic played({.rate = 40, .seconds = 100, .capacity = 64});
        for (const char* route : {"GET /api/v1/analytics/sampling", "GET /api/v1/logging-settings"}) {
            test::FakeRolter server;
            played.serveLog(server, 4);
            VERIFY_CONTAINS(fromLog(server).value().assumed.join(' ').toStdString(),
                            "does not tell this account its sample rate");
            server.on(route, Response::json({{"sample_rate", 0.25}}));
            verifyRecovered(fromLog(server), played);
        }
    }

    void rowsThatNeededNoProviderAreLeftOut() {
        test::FakeRolter server;
        QJsonArray rows;
        for (QJsonObject row :
             {QJsonObject{{"status", 200}, {"provider", "a"}, {"latency_ms", 5}, {"sample_weight", 10}},
              QJsonObject{{"status", 200}, {"cache_hit", 1}}, QJsonObject{{"status", 401}}}) {
            row["ts"] = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
            row["model"] = "embed";
            rows << row;
        }
        server.on(logRoute, Response::json({{"data", rows}, {"next_cursor", QJsonValue()}}));
        server.on("GET /api/v1/analytics/sampling", Response::json({{"sample_rate", 0.1}}));
        QCOMPARE(fromLog(server).value().scenario.expectedRequests(), 10);

        server.on(logRoute, Response::json({{"data", rows}, {"next_cursor", "same"}}));
        VERIFY_CONTAINS(fromLog(server).error(), "same page");
        rows << QJsonObject{{"ts", rows[0].toObject().value("ts")}, {"status", "fine"}};
        server.on(logRoute, Response::json({{"data", rows}, {"next_cursor", QJsonValue()}}));
        VERIFY_CONTAINS(fromLog(server).error(), "no status or latency");
        server.on(logRoute, Response::error(503, "analytics unavailable"));
        VERIFY_CONTAINS(fromLog(server).error(), "no request log");
    }

    void aModelThatStartsLateStaysLateInTheFile() {
        Observation seen;
        seen.fleet.topology = Topology{.providers = {"a"}, .slugs = {"a"}, .routes = {{"embed", {"a"}}}};
        const auto at = [](int milliseconds) { return WallTime(std::chrono::milliseconds(milliseconds)); };
        const TrafficLog log{{{at(91'300), "a/direct", "a"}, {at(2000), "unknown", "a"}, {at(1000), "embed", "a"}}};
        const TrafficScenario built = scenarioFromLog(seen, log).value();
        const lab::Scenario read = lab::parseScenario(lab::toYaml(built.scenario)).value();
        QVERIFY(read.traffic.at(0).trace->rows->at(0).at == std::chrono::milliseconds(90'300));
        VERIFY_CONTAINS(built.assumed.join(' ').toStdString(), "33% of the requests are left out");
    }

    void theConfigAndTheFleetShapeTheScenario() {
        Observation seen = watch(test::PlayedTraffic({.seconds = 20}));
        seen.fleet.gateways = {{.live = true}, {.live = true}, {.live = true}, {.live = true, .draining = true}, {}};
        const QJsonObject embed{
            {"model", "embed"},
            {"strategy", "weighted"},
            {"advanced", QJsonObject{{"limits", QJsonObject{{"retries", 1}, {"timeout_secs", 9}}}}},
            {"targets", QJsonArray{QJsonObject{{"provider", "a"}, {"weight", 9}}, QJsonObject{{"provider", "b"}}}}};
        const QJsonObject config{{"providers", QJsonArray{QJsonObject{{"name", "a"}}, QJsonObject{{"name", "b"}}}},
                                 {"routes", QJsonArray{embed}},
                                 {"cooldown", QJsonObject{{"base_secs", 0}}},
                                 {"breaker", QJsonObject{{"enabled", true}, {"failure_threshold", 7}}},
                                 {"health", QJsonObject{{"enabled", true}, {"interval_secs", 20}}}};
        seen.fleet.topology = parseTopology(QJsonDocument(config).toJson()).value();
        const TrafficScenario built = scenarioFromMetrics(seen).value();
        const lab::Scenario& scenario = built.scenario;
        QVERIFY(
            scenario.routes.at(0) ==
            (lab::Route{"embed", {{"a", 9}, {"b", 1}}, engine::RouteStrategy::Weighted, 1, std::chrono::seconds(9)}));
        QVERIFY(scenario.cooldown.base == Duration::zero() && scenario.breaker == (engine::BreakerSettings{true, 7}));
        QVERIFY(scenario.healthChecks == (engine::HealthCheckSettings{true, std::chrono::seconds(20)}));
        QCOMPARE(scenario.gateways, 3);
        verifyNear(scenario.expectedRequests(), 3 * 10 * 60, 0.15);
        for (const char* part : {"Only 1 of 3 gateways", "busier provider for “b”", "is 1 min long"}) {
            VERIFY_CONTAINS(built.assumed.join(' ').toStdString(), part);
        }
        QCOMPARE(std::ssize(scenario.notes), built.measured.size() + built.assumed.size());
    }

    void variantsAndGroupsLeadToTheProvidersThatAreCalled() {
        Observation seen;
        seen.fleet.topology = parseTopology(R"({"providers": [{"name": "a"}, {"name": "b"}, {"name": "c"}],
                "provider_groups": [{"name": "Rack", "slug": "rack", "members": [{"provider": "a"}, {"provider": "c"}]}],
                "routes": [{"model": "m", "targets": [{"provider": "a"}], "advanced": {"limits": {"concurrency": 5}},
                    "variants": [{"weight": 9, "targets": [{"provider": "b"}]}, {"targets": [{"provider": "c"}]}]}]})")
                                  .value();
        const RouteSummary split = seen.routeOf("m").value();
        QCOMPARE(split.providers, (QStringList{"b", "c"}));
        QVERIFY(split.strategy == "weighted" && split.weights == (QList<int64_t>{9, 1}) && split.concurrency == 5);
        QCOMPARE(seen.routeOf("rack/llama").value().providers, (QStringList{"a", "c"}));
        QVERIFY(!seen.routeOf("rack"));
    }

    void adviceRestsOnTheProvidersOwnTimes() {
        // Requests waited for many seconds here, yet no call took more than 600 ms.
        const auto advice =
            policy::advise(policy::Policy().with(policy::Field::HeaderTimeout, 1).with(policy::Field::MaxRetries, 0),
                           watch(test::PlayedTraffic({.rate = 40, .seconds = 60})).facts());
        QCOMPARE(advice.size(), 1U);
        verifyNear(static_cast<double>(advice[0].fix[policy::Field::Workers].value()), 25, 0.15);

        const auto slow = watch(test::PlayedTraffic({.rate = 0.1, .seconds = 600, .call = 30}), 20).facts();
        QVERIFY(slow.loads.at(0).slowest > std::chrono::seconds(25) &&
                slow.loads[0].slowest < std::chrono::seconds(45));
        QVERIFY(watch(test::PlayedTraffic({.rate = 1, .seconds = 10})).facts().loads.empty());
    }

    void busyWorkersTellARoutesProvidersApart() {
        // Each 10 s, "fast" answers 90 calls of 0.2 s and "slow" 10 of 20 s: 2.18 s on average.
        Observation seen{.usage = {{}}};
        seen.fleet.topology = Topology{.providers = {"fast", "slow"}, .routes = {{"chat", {"fast", "slow"}}}};
        for (int read = 0; read < 10; ++read) {
            const WallTime from{std::chrono::seconds(10 * read)};
            seen.usage[0].push_back(std::make_shared<Usage>(Usage{
                .from = from,
                .to = from + std::chrono::seconds(10),
                .timesWaits = true,
                .arrived = 100,
                .models = {{"chat", {100, 218'000, 218'000}}},
                .providers = {{"fast", {.succeeded = 90, .busy = 1.8}}, {"slow", {.succeeded = 10, .busy = 20}}}}));
        }
        verifyNear(toSeconds(seen.providerLoads().at("fast").headers), 0.2, 0.01);
        verifyNear(toSeconds(seen.providerLoads().at("slow").headers), 20, 0.01);
        VERIFY_CONTAINS(policy::advise({}, seen.facts()).at(0).title, "“slow”");
    }

    void aLongWatchKeepsFewSpansOfTheLastMinutes() {
        const Observation seen = watch(test::PlayedTraffic({.rate = 0.2, .seconds = 1200}));
        QCOMPARE(seen.usage[0].size(), 60U);
        verifyNear(toSeconds(seen.usage[0].back()->to - seen.usage[0].front()->from), 900, 0.05);
        VERIFY_CONTAINS(scenarioFromMetrics(watch(test::PlayedTraffic({.rate = 1e-9}))).error(), "Send some traffic");
    }
};

SPILLWAY_TEST(TrafficScenarioTest)

} // namespace spillway::deployment

#include "traffic_scenario_test.moc"

#include "lab/rehearsal.h"
#include "scenario/scenario_file.h"
#include "tests/support/played_traffic.h"
#include "tests/support/suite.h"
#include "twin/sources/configured.h"
#include "twin/sources/gather.h"
#include "twin/twin.h"

#include <QJsonArray>

#include <fmt/format.h>

namespace spillway::twin {
using namespace deployment;

class GatherTest : public QObject {
    Q_OBJECT

    using Plan = test::PlayedTraffic::Plan;
    using Response = test::FakeRolter::Response;
    static constexpr auto old = engine::Release::V010;
    static constexpr const char* logRoute = "GET /api/v1/analytics/invocations";

    static policy::Policy policyOf(const Plan& plan) {
        return policy::Policy().with(policy::Field::Capacity, static_cast<int64_t>(plan.capacity));
    }

    static Configured configuredAs(
        const Plan& plan,
        const QByteArray& config =
            R"({"providers": [{"name": "a"}], "routes": [{"model": "embed", "targets": [{"provider": "a", "model": "m"}]}]})") {
        Configured configured{.facts = {.release = {.detected = plan.release}, .policy = policyOf(plan)}};
        configured.facts.fleet.topology = parseTopology(config).value();
        return configured;
    }

    static Result<Twin> watch(const test::PlayedTraffic& played, const Configured& configured, int every = 5) {
        monitor::FleetReader fleet{std::chrono::seconds(every)};
        monitor::Readings readings;
        for (int time = 0; time <= played.plan.seconds; time += every) {
            const monitor::WallTime now{std::chrono::seconds(time)};
            fleet.take("gateway", now,
                       std::make_shared<metrics::Page>(metrics::readPage(played.metricsAt(time)).value()));
            if (const auto reading = fleet.endRound(now)) {
                readings.push_back(std::make_shared<monitor::Reading>(*reading));
            }
        }
        return learn(configured.evidence(readings, fleet.gateways()));
    }

    static policy::Facts factsOf(const Plan& plan, int every = 5) {
        return adviceFacts({}, plan.release,
                           watch(test::PlayedTraffic(plan), configuredAs(plan), every).value().scenario);
    }

    static Result<Evidence> readLog(const test::FakeRolter& server) {
        test::ApiClient client(server);
        Connection& connection = client.connection;
        std::ignore = client.read();
        std::ignore = await<ReleaseCheck>([&](const auto& reply) { connection.readRelease(reply); });
        return await<Evidence>([&](const auto& reply) {
                   gatherFromLog(connection, Range::last(std::chrono::hours(1)), &connection, reply);
               })
            .map_error([](const Error& error) { return error.message.toStdString(); });
    }

    static Result<Twin> fromLog(const test::FakeRolter& server) {
        return readLog(server).and_then([](const Evidence& evidence) { return learn(evidence); });
    }

    static std::string all(const std::vector<std::string>& sentences) {
        return fmt::format("{}", fmt::join(sentences, " "));
    }

    static void verifyNear(double got, double truth, double share) {
        QVERIFY2(std::abs(got - truth) <= share * truth, qPrintable(QString("%1 is not %2").arg(got).arg(truth)));
    }

    /// The true rate and times come back, and the simulator then sheds what the workers cannot serve.
    static void verifyRecovered(const Result<Twin>& built, const test::PlayedTraffic& played) {
        QVERIFY2(built, built ? "" : built.error().c_str());
        const lab::Scenario& scenario = built->scenario;
        const auto requests = static_cast<double>(played.requests.size());
        verifyNear(scenario.expectedRequests() / toSeconds(scenario.length()), requests / played.plan.seconds, 0.05);
        verifyNear(toSeconds(scenario.traffic.at(0).size.firstToken.mean()), played.plan.call, 0.12);
        verifyNear(toSeconds(scenario.traffic.at(0).size.rest.mean()), played.plan.body, 0.05);
        QCOMPARE(scenario.traffic.at(0).caller.retries, 0);
        QVERIFY(scenario.release == played.plan.release);
        QVERIFY(lab::parseScenario(lab::toYaml(scenario)).value() == scenario);
        const auto rehearsal = lab::rehearse(scenario, {{"Saved", policyOf(played.plan), played.plan.release}});
        const double served = static_cast<double>(played.plan.workers) / played.plan.call * played.plan.seconds;
        verifyNear(rehearsal.value().runs[0].total.success(), std::min(served / requests, 1.0), 0.1);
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
    void variantsAndGroupsLeadToTheProvidersThatAreCalled() {
        const Configured configured = configuredAs({}, R"({"providers": [{"name": "a"}, {"name": "b"}, {"name": "c"}],
            "provider_groups": [{"slug": "rack", "strategy": "weighted",
                "members": [{"provider": "a", "weight": 3}, {"provider": "c"}]}],
            "routes": [{"model": "m", "targets": [{"provider": "a"}], "advanced": {"limits": {"concurrency": 5}},
                "variants": [{"weight": 9, "targets": [{"provider": "b"}]}, {"targets": [{"provider": "c"}]}]}]})");
        monitor::Reading reading;
        for (const char* model : {"rack/llama", "b/big", "other/big"}) {
            reading.counts.routes[model].latency.add(std::chrono::seconds(1));
        }
        constexpr auto weighted = engine::RouteStrategy::Weighted;
        const std::vector<lab::Route> called{
            {.model = "b/big", .targets = {{"b"}}},
            {.model = "m", .targets = {{"b", 9}, {"c", 1}}, .strategy = weighted, .concurrency = 5},
            {.model = "rack/llama", .targets = {{"a", 3}, {"c", 1}}, .strategy = weighted}};
        QVERIFY(configured.evidence({std::make_shared<monitor::Reading>(reading)}, {}).deployment.routes == called);
    }

    void metricsGiveTheTrueFigures_data() { addPlans(); }
    void metricsGiveTheTrueFigures() {
        QFETCH(int, plan);
        const test::PlayedTraffic played(plans()[plan].second);
        verifyRecovered(watch(played, configuredAs(played.plan), 10), played);
    }

    void theLogGivesTheTrueFigures_data() { addPlans(); }
    void theLogGivesTheTrueFigures() {
        QFETCH(int, plan);
        const test::PlayedTraffic played(plans()[plan].second);
        test::FakeRolter server;
        played.serveLog(server);
        const auto built = fromLog(server);
        verifyRecovered(built, played);
        QCOMPARE(readLog(server).value().log.size(), played.requests.size());
        const std::string yaml = lab::toYaml(built->scenario);
        QVERIFY(yaml.find("secret") == std::string::npos && yaml.find("pepper") == std::string::npos);
        // This server shows no metrics, which alone could rule out what that release leaves out of its log.
        QCOMPARE(built->check.matches(), played.plan.release != old);
    }

    void aSampledLogIsScaledUpOnce() {
        const test::PlayedTraffic played({.rate = 40, .seconds = 100, .capacity = 64});
        for (const char* route : {"GET /api/v1/analytics/sampling", "GET /api/v1/logging-settings"}) {
            test::FakeRolter server;
            played.serveLog(server, 4);
            VERIFY_CONTAINS(all(readLog(server).value().assumed), "does not tell this account its sample rate");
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
            row["model"] = "embed";
            for (const int ago : {10, 20}) {
                row["ts"] = QDateTime::currentDateTimeUtc().addSecs(-ago).toString(Qt::ISODate);
                rows << row;
            }
        }
        server.on(logRoute, Response::json({{"data", rows}, {"next_cursor", QJsonValue()}}));
        server.on("GET /api/v1/analytics/sampling", Response::json({{"sample_rate", 0.1}}));
        const std::vector<LoggedTry> log = readLog(server).value().log;
        QVERIFY(log.size() == 2 && log[0].weight == 10);

        server.on(logRoute, Response::json({{"data", rows}, {"next_cursor", "same"}}));
        VERIFY_CONTAINS(fromLog(server).error(), "same page");
        rows << QJsonObject{{"ts", rows[0].toObject().value("ts")}, {"status", "fine"}};
        server.on(logRoute, Response::json({{"data", rows}, {"next_cursor", QJsonValue()}}));
        VERIFY_CONTAINS(fromLog(server).error(), "no status or latency");
        server.on(logRoute, Response::error(503, "analytics unavailable"));
        VERIFY_CONTAINS(fromLog(server).error(), "no request log");
    }

    void theConfigAndTheFleetShapeTheScenario() {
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
        const test::PlayedTraffic played({.seconds = 40});
        Configured configured = configuredAs(played.plan, QJsonDocument(config).toJson());
        configured.facts.fleet.gateways = {
            {.live = true}, {.live = true}, {.live = true}, {.live = true, .draining = true}, {}};
        const Twin built = watch(played, configured).value();
        const lab::Scenario& scenario = built.scenario;
        QVERIFY(
            scenario.routes.at(0) ==
            (lab::Route{"embed", {{"a", 9}, {"b", 1}}, engine::RouteStrategy::Weighted, 1, std::chrono::seconds(9)}));
        QVERIFY(scenario.cooldown.base == Duration::zero() && scenario.breaker == (engine::BreakerSettings{true, 7}));
        QVERIFY(scenario.healthChecks == (engine::HealthCheckSettings{true, std::chrono::seconds(20)}));
        QCOMPARE(scenario.gateways, 3);
        verifyNear(scenario.twin.value().rate, 3 * 10, 0.15);
        VERIFY_CONTAINS(all(built.assumed), "Only 1 of 3 gateways");
        QCOMPARE(scenario.notes.size(), built.measured.size() + built.assumed.size());
    }

    void variantsLeadToTheProvidersThatAreCalled() {
        const Evidence evidence = configuredAs({}, R"({"providers": [{"name": "a"}, {"name": "b"}, {"name": "c"}],
                "provider_groups": [{"name": "Rack", "slug": "rack", "members": [{"provider": "a"}, {"provider": "c"}]}],
                "routes": [{"model": "m", "targets": [{"provider": "a"}], "advanced": {"limits": {"concurrency": 5}},
                    "variants": [{"weight": 9, "targets": [{"provider": "b"}]}, {"targets": [{"provider": "c"}]}]}]})")
                                      .evidence({}, {});
        const lab::Route& split = evidence.deployment.routes.at(0);
        QVERIFY(split.targets == (std::vector<lab::Target>{{"b", 9}, {"c", 1}}));
        QVERIFY(split.strategy == engine::RouteStrategy::Weighted && split.concurrency == 5);
    }

    void adviceRestsOnTheProvidersOwnTimes() {
        // Requests waited for many seconds here, yet no call took more than 600 ms.
        const auto advice =
            policy::advise(policy::Policy().with(policy::Field::HeaderTimeout, 1).with(policy::Field::MaxRetries, 0),
                           factsOf({.rate = 40, .seconds = 60}));
        QCOMPARE(advice.size(), 1U);
        verifyNear(static_cast<double>(advice[0].fix[policy::Field::Workers].value()), 25, 0.15);

        const auto slow = factsOf({.rate = 0.1, .seconds = 600, .call = 30}, 20);
        QVERIFY2(slow.loads.at(0).slowest > std::chrono::seconds(25) &&
                     slow.loads[0].slowest < std::chrono::seconds(45),
                 qPrintable(QString::number(toSeconds(slow.loads[0].slowest.value()))));
        QVERIFY(factsOf({.rate = 1, .seconds = 10}).loads.empty());
    }
};

SPILLWAY_TEST(GatherTest)

} // namespace spillway::twin

#include <fmt/ranges.h>

#include <tuple>

#include "gather_test.moc"

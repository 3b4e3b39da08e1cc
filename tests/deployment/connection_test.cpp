#include "tests/support/fake_rolter.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace spillway::deployment {

class ConnectionTest : public QObject {
    Q_OBJECT

    using Kind = Error::Kind;
    using Response = test::FakeRolter::Response;

    static QJsonObject node(const char* id, int version, bool live, bool converged, const char* role = "gateway") {
        return {{"id", id}, {"role", role}, {"config_version", version}, {"live", live}, {"converged", converged}};
    }

    static Response nodes(const QJsonArray& list) { return {.body = QJsonDocument(list).toJson()}; }

    static ReleaseCheck releaseOf(test::ApiClient& client) {
        return await<ReleaseCheck>([&](const auto& reply) { client.connection.readRelease(reply); }).value();
    }

private Q_SLOTS:
    void refreshReadsPolicyRoleFleetAndConfig() {
        test::FakeRolter server;
        server.change("queue_workers", 32);
        server.on("GET /api/v1/cluster/nodes",
                  nodes({node("gw-2", 35, true, false), node("gw-1", 36, true, true), node("gone", 36, false, true),
                         node("cp", 36, true, true, "control")}));
        test::ApiClient client(server);
        const Connection& connection = client.connection;
        client.connection.refresh();
        QTRY_VERIFY(connection.fleet().queueCount() && connection.access().role == Access::Role::Superadmin);
        QCOMPARE(connection.policy()->values.workers(), 32);
        QCOMPARE(connection.policy()->updatedAt().toUTC().toString(Qt::ISODateWithMs), "2027-01-02T07:01:00.123Z");
        QCOMPARE(connection.fleet().queueCount(), 6);
        QCOMPARE(connection.fleet().configVersion, 36);
        QCOMPARE(connection.fleet().rolloutText(), "running on 1 of 2 gateways");
        QCOMPARE(connection.fleet().topology->routes, (std::vector<RouteSummary>{{"embed", {"a"}, {1}}}));
        QVERIFY(server.received("GET /internal/snapshot").empty()); // it holds provider keys
    }

    void rolesAreToldApart() {
        test::FakeRolter open;
        open.token.clear();
        test::ApiClient anyone(open);
        QCOMPARE(await<Access>([&](const auto& reply) { anyone.connection.readAccess(reply); }).value(),
                 Access{Access::Role::OpenMode});
        QCOMPARE(parseAccess(R"({"deployment_role":"operator","allowed":["runtime_policy:update"]})", true),
                 Access{Access::Role::Operator});
        QCOMPARE(parseAccess(R"({"deployment_role":"security_auditor","allowed":[]})", true),
                 (Access{Access::Role::Auditor, false}));
        QCOMPARE(parseAccess(R"({"superadmin":false,"allowed":["model:read"]})", true),
                 (Access{Access::Role::Other, false}));
    }

    void watchingShowsARolloutAColleaguesChangeAndAnOutage() {
        test::FakeRolter server;
        server.on("GET /api/v1/cluster/nodes", nodes({node("gw-1", 5, true, true)}));
        test::ApiClient client(server);
        Connection& connection = client.connection;
        connection.setWatching(true);
        QTRY_COMPARE(connection.fleet().rollout, Fleet::Rollout::Converged);

        std::vector<Fleet::Rollout> atChange;
        connect(&connection, &Connection::policyChanged, [&] { atChange.push_back(connection.fleet().rollout); });
        server.change("queue_workers", 2);
        server.on("GET /api/v1/cluster/nodes", nodes({node("gw-1", 5, true, false)}));
        QTRY_VERIFY(!atChange.empty() && connection.fleet().rollout == Fleet::Rollout::Lagging);
        QCOMPARE(atChange, std::vector{Fleet::Rollout::Checking});
        server.on("GET /api/v1/cluster/nodes", nodes({node("gw-1", 6, true, true)}));
        QTRY_COMPARE(connection.fleet().configVersion, 6);

        server.on(test::getPolicy, Response::error(500, "internal server error"));
        QTRY_VERIFY(connection.error());
        QCOMPARE(connection.policy()->values.workers(), 2);
        server.restore(test::getPolicy);
        server.on("GET /api/v1/cluster/nodes", Response::error(404, "no such endpoint"));
        QTRY_VERIFY(!connection.error() && connection.fleet().rollout == Fleet::Rollout::Unavailable);
        QVERIFY(connection.fleet().caveat.contains("/api/v1/cluster/nodes"));
    }

    void eachBadAnswerHasItsOwnMessage() {
        const QByteArray html = "<!doctype html><html><body>Sign in</body></html>";
        const std::vector<std::tuple<Response, Kind, QString>> answers{
            {Response::error(401, "missing or invalid credentials"), Kind::SignInNeeded, "did not accept the token"},
            {Response::error(403, "insufficient role for this resource"), Kind::Forbidden, "superadmin or an operator"},
            {Response::error(500, "store error: pool timed out while waiting for an open connection"),
             Kind::DatabaseDown, "database"},
            {Response::error(504, "timed out", "store_timeout"), Kind::DatabaseDown, "database"},
            {Response::error(502, "control plane unreachable: error sending request"), Kind::Unreachable,
             "cannot reach its control plane"},
            {Response::error(503, "analytics unavailable"), Kind::ServerFailed, "analytics unavailable"},
            {Response::error(404, "no such endpoint"), Kind::Missing, "/api/v1/runtime-policy"},
            {Response::error(400, "bad Bearer fake-admin-token\x1B[2J"), Kind::Refused, "bad Bearer …?[2J"},
            {Response::text(502, html, "text/html"), Kind::ServerFailed, "A proxy"},
            {Response::text(200, html, "text/html; charset=utf-8"), Kind::WebPage, "web page"},
            {Response::text(403, html), Kind::WebPage, "HTTP 403"},
            {Response::text(200, "ok"), Kind::NotRolter, "not a runtime policy"},
            {Response::text(200, QByteArray(100'000, '[')), Kind::NotRolter, "not a runtime policy"},
            {Response::json({{"retry_max_retries", 2}}), Kind::NotRolter, "retry_base_ms"},
            {{.status = 404}, Kind::NotRolter, "Check the address"},
            {{.status = 405}, Kind::Refused, "HTTP 405"},
            {{.status = 429, .headerLines = "Retry-After: 7\r\n"}, Kind::Throttled, "7 s"},
            {{.body = "{\"a\": 12345}", .fault = Response::Fault::CutBody},
             Kind::Unreachable,
             "without a whole answer"},
            {{.fault = Response::Fault::Close}, Kind::Unreachable, "without a whole answer"}};
        for (const auto& [response, kind, part] : answers) {
            test::FakeRolter server;
            server.on(test::getPolicy, response);
            VERIFY_ERROR(test::ApiClient(server).read(), kind, part);
        }
    }

    void aGatewayIsRecognisedAndItsRelayWorks() {
        test::FakeRolter control;
        test::FakeRolter gateway;
        gateway.on("GET /", Response::json({{"service", "rolter-gateway"}}));
        gateway.on("*", [&](test::FakeRolter::Request request) {
            const bool relayed = request.target.startsWith("/admin/");
            request.target.replace("/admin/", "/api/v1/");
            return relayed ? control.usual(request) : Response{.status = 404};
        });
        const auto direct = test::ApiClient(gateway).read();
        VERIFY_ERROR(direct, Kind::GatewayUrl, "is a gateway");
        test::ApiClient relay(Deployment::at(direct.error().suggestion), control.token);
        VERIFY_OK(relay.save(policy::Field::Workers, 3));
        QCOMPARE(control.policy["queue_workers"], 3);
        QCOMPARE(relay.connection.api().relayedMetrics().path(), "/metrics");
    }

    void aDashboardPageLeadsToTheRootButIsNotFollowed() {
        test::FakeRolter server;
        const auto read =
            test::ApiClient(Deployment::at(server.url().resolved(QUrl("/settings/tuning"))), server.token).read();
        VERIFY_ERROR(read, Kind::NotRolter, "A control plane answers at");
        QCOMPARE(read.error().suggestion, server.url());
        QVERIFY(server.received(test::getPolicy).empty());
    }

    void aControlPlaneWithoutADatabaseSaysSo() {
        test::FakeRolter server;
        server.on(test::getPolicy, Response::error(404, "no such endpoint: /api/v1/runtime-policy"));
        server.on("GET /readyz", Response::json({{"checks", QJsonObject{{"database", "not configured"}}}}));
        VERIFY_ERROR(test::ApiClient(server).read(), Kind::NoDatabase, "--database-url");
    }

    void aStoppedDatabaseIsFoundWithoutWaitingForTheRead() {
        test::FakeRolter server;
        server.on(test::getPolicy, Response{.fault = Response::Fault::Silence});
        server.on("GET /readyz", Response{.status = 503, .body = R"({"checks":{"database":"acquire timed out"}})"});
        VERIFY_ERROR(test::ApiClient(server, {.patience = std::chrono::milliseconds(10)}).read(), Kind::DatabaseDown,
                     "acquire timed out");
    }

    void silenceAndAClosedPortDiffer() {
        auto server = std::make_unique<test::FakeRolter>();
        server->on("*", Response{.fault = Response::Fault::Silence});
        VERIFY_ERROR(test::ApiClient(*server, {.read = std::chrono::milliseconds(50)}).read(), Kind::TimedOut,
                     "within 50 ms");
        test::ApiClient late(*server);
        server.reset();
        VERIFY_ERROR(late.read(), Kind::Unreachable, "Nothing is listening");
    }

    void aConnectionMayBeDestroyedInsideItsReply() {
        test::FakeRolter server;
        auto client = std::make_unique<test::ApiClient>(server);
        client->connection.refresh({this, [&](const Outcome<StoredPolicy>&) { client.reset(); }});
        QTRY_VERIFY(!client);
    }

    void theReleaseComesFromMetricsThenTheVersionEndpointAndTheUserOutranksBoth() {
        const QByteArray oldPage = "rolter_requests_total 0\n";
        const QByteArray newPage = oldPage + "# TYPE rolter_provider_inflight gauge\n";
        test::FakeRolter server;
        test::ApiClient client(server);
        QCOMPARE(releaseOf(client), (ReleaseCheck{engine::Release::V010, ReleaseCheck::Basis::VersionEndpoint}));
        server.on("GET /api/v1/version", Response::json({{"current", "0.1.0"}}));
        QCOMPARE(releaseOf(client), (ReleaseCheck{engine::Release::Documented, ReleaseCheck::Basis::VersionEndpoint}));
        server.on("GET /gw/metrics", Response::text(200, oldPage));
        QCOMPARE(releaseOf(client), (ReleaseCheck{engine::Release::V010, ReleaseCheck::Basis::Metrics}));

        const ReleaseCheck& check = client.connection.release();
        QCOMPARE(check.effectiveWorkers({}), 1);
        QVERIFY(check.workersNotice({}).contains("turn the queue off"));
        QVERIFY(check.workersNotice(policy::Policy().with(policy::Field::QueueEnabled, 0)).isEmpty());
        client.connection.chooseRelease(engine::Release::Documented);
        QCOMPARE(releaseOf(client).effectiveWorkers({}), 8);
        QVERIFY(check.evidence().contains("looks like the other"));

        server.on("GET /new", Response::text(200, newPage));
        server.on("GET /old", Response::text(200, oldPage));
        Deployment upgrading = Deployment::at(server.url());
        upgrading.gateways = {server.url().resolved(QUrl("/new")), server.url().resolved(QUrl("/old"))};
        test::ApiClient both(upgrading, server.token);
        QCOMPARE(releaseOf(both), (ReleaseCheck{engine::Release::V010, ReleaseCheck::Basis::Metrics, true}));
        QCOMPARE(server.received("GET /new").at(0).header("authorization"), "");
    }

    void aServerThatTellsNothingLeavesTheReleaseUnknown() {
        test::FakeRolter server;
        server.on("*", Response::error(500, "internal server error"));
        test::ApiClient client(server);
        QVERIFY(!releaseOf(client).release());
    }
};

SPILLWAY_TEST(ConnectionTest)

} // namespace spillway::deployment

#include "connection_test.moc"

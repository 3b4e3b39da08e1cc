#include "tests/sandbox/quick_options.h"
#include "tests/support/qt_json.h"
#include "tests/support/suite.h"
#include "tests/support/web.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace spillway::sandbox {

class ControlPlaneTest : public QObject {
    Q_OBJECT

    using Headers = QList<std::pair<QByteArray, QByteArray>>;

    static constexpr const char* policyPath = "/api/v1/runtime-policy";

    [[nodiscard]] const Tokens& tokens() const { return m_sandbox->endpoints().tokens; }

    test::WebAnswer call(const QByteArray& method, const QString& path, const QString& token,
                         const QByteArray& body = {}, const Headers& headers = {}) const {
        return test::send({m_sandbox->endpoints().controlUrl.toString() + path, method, token, body, headers});
    }

    [[nodiscard]] test::WebAnswer get(const QString& path) const { return call("GET", path, tokens().operatorRole); }

    test::WebAnswer put(const QByteArray& body, const Headers& headers = {}) const {
        return call("PUT", policyPath, tokens().operatorRole, body, headers);
    }

    static QByteArray defaultsWith(const QJsonObject& changes) {
        QJsonObject body = test::objectOf({});
        for (const QString& key : changes.keys()) {
            body[key] = changes[key];
        }
        return test::bytesOf(body);
    }

    [[nodiscard]] int configVersion() const { return get("/api/v1/cluster/summary").json()["config_version"].toInt(); }

    std::optional<QTemporaryDir> m_directory;
    std::unique_ptr<Sandbox> m_sandbox;

private Q_SLOTS:
    void init() { m_sandbox = Sandbox::start(test::quickOptions(m_directory.emplace())).value(); }
    void cleanup() { m_sandbox.reset(); }

    void onlyASuperadminOrAnOperatorMayReadOrWrite() {
        const std::vector<std::pair<QString, int>> callers{{tokens().superadmin, 200},
                                                           {tokens().operatorRole, 200},
                                                           {tokens().viewer, 403},
                                                           {"", 401},
                                                           {tokens().superadmin.chopped(1), 401}};
        for (const auto& [token, status] : callers) {
            for (const char* path : {policyPath, "/api/v1/audit-log", "/api/v1/cluster/nodes"}) {
                QCOMPARE(call("GET", path, token).status, status);
            }
            QCOMPARE(call("PUT", policyPath, token, defaultsWith({})).status, status);
        }
        QCOMPARE(configVersion(), 3);
        QCOMPARE(call("GET", "/internal/snapshot", tokens().operatorRole).status, 401);
        QCOMPARE(call("GET", "/api/v1/config", "").status, 401);
        QCOMPARE(call("GET", "/api/v1/rbac/effective", tokens().viewer).json()["allowed"], QJsonArray());
        QCOMPARE(call("GET", policyPath, tokens().superadmin, {}, {{"Origin", "https://page.example"}}).status, 403);
    }

    void everyUpdateIsValidatedAndARefusalChangesNothing() {
        const std::vector<std::pair<QByteArray, QString>> refusals{
            {defaultsWith({{"retry_max_retries", 11}, {"queue_workers", 0}}),
             "retry_max_retries must be between 0 and 10"},
            {defaultsWith({{"retry_max_ms", 99}}), "retry_max_ms must be greater than or equal to retry_base_ms"},
            {defaultsWith({{"queue_enabled", false}, {"queue_backpressure", "block"}, {"queue_block_ms", 0}}),
             "queue_block_ms must be greater than zero"},
            {defaultsWith({{"queue_enabled", false}, {"queue_workers", 2049}}),
             "queue_workers must be between 1 and 2048"},
            {defaultsWith({{"queue_backpressure", "Block"}}), "queue_backpressure must be drop, block or error"},
            {defaultsWith({{"queue_workers", "8"}}), "invalid request body"},
            {defaultsWith({{"queue_workers", QJsonValue()}}), "invalid request body"},
            {defaultsWith({{"queue_workers", qint64{4294967304}}}), "invalid request body"},
            {defaultsWith({}).replace(":8,", ":8.0,"), "invalid request body"},
            {R"({"retry_max_retries": 3})", "invalid request body: missing field `retry_base_ms`"},
            {"[]", "invalid request body"},
            {"{", "invalid request body"}};
        for (const auto& [body, message] : refusals) {
            const test::WebAnswer answer = put(body);
            QCOMPARE(answer.status, 400);
            QVERIFY2(answer.json()["error"]["message"].toString().startsWith("config error: " + message), answer.body);
        }
        QCOMPARE(put(defaultsWith({}), {{"Content-Type", "text/plain"}}).status, 400);
        QCOMPARE(put(QByteArray(2 << 20, ' ')).status, 413);
        QCOMPARE(configVersion(), 1);
        QCOMPARE(get("/api/v1/audit-log").json()["items"], QJsonArray());
    }

    void anUpdateIsAuditedWithOldAndNewAndRaisesTheVersion() {
        const test::WebAnswer saved = put(defaultsWith({{"queue_workers", 3}, {"novel", 1}}),
                                          {{"Content-Type", "application/json; charset=utf-8"}});
        QCOMPARE(saved.json().object().size(), 11);
        QCOMPARE(get(policyPath).body, saved.body);
        QCOMPARE(configVersion(), 2);
        const QJsonValue row = get("/api/v1/audit-log").json()["items"][0];
        QCOMPARE(row["action"], "runtime_policy.update");
        QCOMPARE(row["actor_user_id"], "operator");
        QCOMPARE(row["at"], saved.json()["updated_at"]);
        QVERIFY(
            std::abs(QDateTime::fromString(row["at"].toString(), Qt::ISODate).secsTo(QDateTime::currentDateTime())) <
            600);
        QVERIFY(QRegularExpression("T[0-9:]{8}[.][0-9]{6}Z$").match(row["at"].toString()).hasMatch());
        QCOMPARE(row["detail"]["queue_workers"], 3);
        QCOMPARE(row["detail"]["previous"]["queue_workers"], 8);
    }

    void ofWritersWithOneTagExactlyOneWins() {
        const test::WebCall write{m_sandbox->endpoints().controlUrl.toString() + policyPath,
                                  "PUT",
                                  tokens().superadmin,
                                  defaultsWith({}),
                                  {{"If-Match", get(policyPath).header("ETag")}}};
        const auto answers = test::sendTogether(std::vector(8, write));
        QCOMPARE(std::ranges::count(answers, 200, &test::WebAnswer::status), 1);
        QCOMPARE(std::ranges::count(answers, 412, &test::WebAnswer::status), 7);
    }

    void theAuditLogPagesBothWaysAndFilters() {
        for (int workers = 1; workers <= 5; ++workers) {
            QCOMPARE(put(defaultsWith({{"queue_workers", workers}})).status, 200);
        }
        const auto page = [&](const QString& query) { return get("/api/v1/audit-log?limit=2&" + query).json(); };
        const QJsonDocument second = page("cursor=" + page("")["next_cursor"].toString());
        const QJsonDocument last = page("cursor=" + second["next_cursor"].toString());
        QCOMPARE(second["items"][0]["detail"]["queue_workers"], 3);
        QCOMPARE(last["items"].toArray().size(), 1);
        QVERIFY(!last["has_next"].toBool() && last["has_previous"].toBool());
        QCOMPARE(page("direction=previous&cursor=" + last["previous_cursor"].toString()), second);
        QCOMPARE(page("include_total=true&actor=operator&start_at=2020-01-01T00:00:00Z")["total"], 5);
        for (const char* filter :
             {"actor=superadmin", "action=user.create", "target_type=user", "end_at=2020-01-01T00:00:00Z"}) {
            QCOMPARE(page(filter)["items"], QJsonArray());
        }
        QCOMPARE(page("cursor=x")["error"]["code"], "invalid_query");
    }

    void anyGatewayMayPollAndIsListed() {
        const auto poll = [&](int version) {
            return call("GET", QString("/internal/snapshot?version=%1").arg(version), tokens().superadmin, {},
                        {{"x-rolter-node-id", "a guest"}});
        };
        const QJsonDocument snapshot = poll(0).json();
        QCOMPARE(snapshot["version"], 1);
        QCOMPARE(snapshot["config"]["queue"]["block_timeout_ms"], 1000);
        QCOMPARE(get("/api/v1/cluster/nodes").json()[0]["converged"], false);
        QCOMPARE(poll(1).status, 304);
        QCOMPARE(get("/api/v1/cluster/nodes").json()[0]["converged"], true);

        const QByteArray draining = R"({"draining": true})";
        QCOMPARE(call("PUT", "/api/v1/cluster/nodes/a%20guest/drain", tokens().superadmin, draining).status, 200);
        QCOMPARE(poll(1).header("x-rolter-node-state"), "draining");
        QCOMPARE(call("PUT", "/api/v1/cluster/nodes/sandbox-gateway/drain", tokens().superadmin, draining).status, 400);
        QCOMPARE(get("/api/v1/cluster/summary").json()["gateways"]["live"], 1);
        QCOMPARE(call("DELETE", "/api/v1/cluster/nodes/a%20guest", tokens().superadmin).status, 204);
        QCOMPARE(call("DELETE", "/api/v1/cluster/nodes/a%20guest", tokens().superadmin).status, 404);
    }

    void theOtherEndpointsAnswerAsRoltersDo() {
        QCOMPARE(call("GET", "/healthz", "").body, "ok");
        QCOMPARE(call("GET", "/readyz", "").json()["checks"]["database"], "ok");
        QCOMPARE(call("GET", "/api/v1/ping", "").json()["pong"], true);
        QVERIFY(call("GET", "/gw/metrics", "").body.contains("\nrolter_config_version 1\n"));
        QVERIFY(get("/api/v1/version").json()["current"].isString());
        QCOMPARE(get("/api/v1/absent").json()["error"]["message"], "no such endpoint: /api/v1/absent");
        QCOMPARE(get("/absent").body, "");
        const test::WebAnswer patch = call("PATCH", policyPath, tokens().superadmin, "{}");
        QCOMPARE(patch.status, 405);
        QCOMPARE(patch.header("Allow"), "GET,HEAD,PUT");
    }
};

SPILLWAY_TEST(ControlPlaneTest)

} // namespace spillway::sandbox

#include "control_plane_test.moc"

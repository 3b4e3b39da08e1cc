#include "deployment/client/sign_in.h"
#include "deployment/history/history.h"
#include "deployment/saving/saving.h"
#include "tests/interop/real_gateway.h"
#include "tests/support/fake_rolter.h"
#include "tests/support/files.h"
#include "tests/support/qt_json.h"
#include "tests/support/suite.h"
#include "tests/support/web.h"

#include <QUuid>

namespace spillway::interop {

class RealControlPlaneTest : public QObject {
    Q_OBJECT

    using Deployment = deployment::Deployment;
    using Field = policy::Field;
    using Kind = deployment::Error::Kind;

    test::WebAnswer admin(const QByteArray& method, const QString& path, const QJsonObject& body = {}) const {
        return test::send({m_url.toString() + "/api/v1" + path, method, m_token,
                           body.isEmpty() ? QByteArray() : test::bytesOf(body)});
    }

    /// Makes an admin of the tests' organisation, and gives the email address.
    QString addUser(bool superadmin) {
        const QString email = QString("%1-%2@example.test").arg(m_unique).arg(m_users.size());
        m_users << admin("POST", "/orgs/" + m_org + "/users",
                         {{"email", email}, {"password", m_password}, {"role", "admin"}})
                       .json()["user"]["id"]
                       .toString();
        admin("PUT", "/users/" + m_users.last(), {{"is_superadmin", superadmin}});
        return email;
    }

    static deployment::Outcome<deployment::SignInStep> signIn(test::ApiClient& client, const QString& email,
                                                              const QString& password) {
        return deployment::await<deployment::SignInStep>(
            [&](const auto& reply) { signInWithPassword(client.connection, email, password, reply); });
    }

    QUrl m_url = deployment::parseBaseUrl(qEnvironmentVariable("ROLTER_URL")).value_or(QUrl());
    QString m_token = qEnvironmentVariable("ROLTER_ADMIN_TOKEN");
    QString m_unique = "spillway-" + QUuid::createUuid().toString(QUuid::Id128).left(12);
    QString m_password = QUuid::createUuid().toString(QUuid::Id128);
    QString m_org;
    QStringList m_users;
    QJsonObject m_original;

private Q_SLOTS:
    void initTestCase() {
        QVERIFY2(!m_url.isEmpty() && !m_token.isEmpty(), "Set ROLTER_URL and ROLTER_ADMIN_TOKEN.");
        QVERIFY2(m_url.host() == "localhost" || QHostAddress(m_url.host()).isLoopback(),
                 "These tests change the policy, so ROLTER_URL must be on this machine.");
        VERIFY_OK(test::ApiClient(Deployment::at(m_url), m_token).read());
        m_original = admin("GET", "/runtime-policy").json().object();
        m_org = admin("POST", "/orgs", {{"name", m_unique}, {"slug", m_unique}}).json()["id"].toString();
        QVERIFY(!m_org.isEmpty());
    }

    void init() { QCOMPARE(admin("PUT", "/runtime-policy", test::objectOf({})).status, 200); }

    void cleanupTestCase() {
        if (!m_org.isEmpty()) {
            for (const QString& user : m_users) {
                admin("DELETE", "/users/" + user);
            }
            admin("DELETE", "/orgs/" + m_org);
            admin("DELETE", "/cluster/nodes/" + m_unique);
            QCOMPARE(admin("PUT", "/runtime-policy", m_original).status, 200);
        }
    }

    void aSuperadminSignsInSavesAndSignsOut() {
        const QString email = addUser(true);
        test::ApiClient client(Deployment::at(m_url), {});
        VERIFY_ERROR(client.read(), Kind::SignInNeeded, "needs an admin token or a sign-in");
        VERIFY_ERROR(signIn(client, email, "not the password"), Kind::SignInNeeded, "password is wrong");
        const QString session = signIn(client, email, m_password).value().token;
        client.connection.refresh();
        QTRY_COMPARE(client.connection.access().email, email);
        QCOMPARE(client.connection.access().role, deployment::Access::Role::Superadmin);
        VERIFY_OK(client.save(Field::Capacity, 100'000));
        QCOMPARE(admin("GET", "/runtime-policy").json()["queue_capacity"], 100'000);
        const auto history =
            deployment::await<deployment::History>([&](const auto& reply) { loadHistory(client.connection, reply); });
        QCOMPARE(history->versions.at(0).actor, email);
        QCOMPARE(history->versions.at(0).changes(), (policy::Changes{{Field::Capacity, 256, 100'000}}));

        VERIFY_OK(deployment::await([&](const auto& reply) { signOut(client.connection, reply); }));
        VERIFY_ERROR(test::ApiClient(Deployment::at(m_url), session).read(), Kind::SignInNeeded, "has expired");
    }

    void anOrganisationsAdminHasNoAccess() {
        test::ApiClient client(Deployment::at(m_url), {});
        VERIFY_OK(signIn(client, addUser(false), m_password));
        VERIFY_ERROR(client.read(), Kind::Forbidden, "superadmin or an operator");
    }

    void aColleaguesChangeIsMergedOrShownAsAConflict() {
        test::ApiClient mine(Deployment::at(m_url), m_token);
        test::ApiClient theirs(Deployment::at(m_url), m_token);
        policy::Draft draft(mine.read().value().values);
        draft.set(Field::Workers, 16);
        const auto review = [&] {
            return deployment::await<deployment::Review>(
                       [&](const auto& reply) { prepareSave(mine.connection, draft, reply); })
                .value();
        };
        const auto commit = [&](const deployment::Review& reviewed) {
            return deployment::await<deployment::Saved>(
                [&](const auto& reply) { commitSave(mine.connection, reviewed, reply); });
        };
        VERIFY_OK(theirs.save(Field::MaxRetries, 5));
        const deployment::Review merged = review();
        QVERIFY(merged.canSave());
        VERIFY_OK(theirs.save(Field::Workers, 4));
        VERIFY_ERROR(commit(merged), Kind::Changed, "Workers: 8 → 4");

        deployment::Review stopped = review();
        QCOMPARE(stopped.conflicts, (std::vector<policy::Conflict>{{Field::Workers, 8, 4, 16}}));
        stopped.resolve(Field::Workers, deployment::Review::Side::Mine);
        VERIFY_OK(commit(stopped));
        QCOMPARE(theirs.read()->values, draft.values().with(Field::MaxRetries, 5));
    }

    void aSaveReachesARealGatewayAlsoThroughItsRelayAndFromTheCommandLine() {
        test::RealGateway gateway(m_url, m_token, m_unique);
        VERIFY_STARTS(gateway);
        QTRY_VERIFY_WITH_TIMEOUT(gateway.configVersion() > 0, 15'000);
        const int before = gateway.configVersion();

        test::ApiClient client(Deployment::at(gateway.url().resolved(QUrl("/admin"))), m_token);
        client.connection.setWatching(true);
        VERIFY_OK(client.save(Field::HeaderTimeout, 0));
        const auto reached = [&](const deployment::GatewayNode& node) {
            return node.id == m_unique && node.converged && node.configVersion == before + 1;
        };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(client.connection.fleet().gateways, reached), 15'000);
        QCOMPARE(gateway.configVersion(), before + 1);

        test::Spillwayctl shell;
        shell.environment.insert("ROLTER_ADMIN_TOKEN", m_token);
        test::putFile(shell.home, "rolter.toml", "[queue]\nbackpressure = 'block'\n");
        VERIFY_RUN(shell.run({"policy", "apply", "rolter.toml", "--url", m_url.toString(), "--yes", "--wait", "30s"}),
                   0, m_unique.toStdString());
        QCOMPARE(gateway.configVersion(), before + 2);
    }
};

SPILLWAY_TEST(RealControlPlaneTest)

} // namespace spillway::interop

#include "real_control_plane_test.moc"

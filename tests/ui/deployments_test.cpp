#include "tests/support/canned_prometheus.h"
#include "tests/support/fake_keychain.h"
#include "tests/support/fake_rolter.h"
#include "tests/support/files.h"
#include "tests/ui/user.h"

#include <QDirIterator>
#include <QProcess>
#include <QSslConfiguration>
#include <QSslKey>
#include <QWindow>

namespace spillway::test {

class DeploymentsTest : public QObject {
    Q_OBJECT

    using Response = FakeRolter::Response;

    static void beginAdding(const User& user, const QString& name, const QString& address) {
        user.pick("Deployment", "Add deployment…");
        user.type("Name", name);
        user.type("Address", address);
    }

    static void add(const User& user, const QString& name, const FakeRolter& server) {
        beginAdding(user, name, server.url().toString());
        user.type("Token", server.token);
        user.click("Save");
        user.sees('\n' + name + '\n');
    }

    /// An account whose password is "horse" and whose code is 012345. Each sign-in gives the server's token of the day.
    static void offerTotp(FakeRolter& server) {
        server.on("POST /api/v1/auth/login", [](const FakeRolter::Request& login) {
            return login.json() == QJsonObject{{"email", "ada@example.test"}, {"password", "horse"}}
                       ? Response::json({{"mfa_required", true}, {"mfa_token", "challenge"}})
                       : Response::error(401, "invalid email or password", "invalid_credentials");
        });
        server.on("POST /api/v1/auth/mfa/verify", [&server](const FakeRolter::Request& verify) {
            return verify.json().value("code") == "012345"
                       ? Response::json({{"token", QString(server.token)}})
                       : Response::error(401, "invalid code", "invalid_credentials");
        });
    }

    /// For the whole suite: libsecret ends a process whose session bus goes away.
    std::optional<FakeKeychain> m_keychain;

private Q_SLOTS:
    void initTestCase() { qputenv("DBUS_SESSION_BUS_ADDRESS", m_keychain.emplace().address.toUtf8()); }

    void aLockedKeychainIsNamed() {
        const FakeRolter server;
        const QTemporaryDir data;
        ui::Launch launch = quickLaunch(data.path());
        launch.secrets = deployment::Secrets::Place::Keychain;
        {
            const User user(launch);
            add(user, "Live", server);
            user.sees("The token was not stored.");
        }
        const User user(launch);
        user.sees("The system keychain is locked");
        QVERIFY(user.workspace().remove(deployment::Deployment(user.workspace().current())));
        user.sees("No token of “Live” was deleted");
    }

    void aPrometheusIsTestedAndThenRead() {
        const FakeRolter server;
        FakeRolter prometheus;
        serveAsPrometheus(prometheus, "Basic " + QByteArray("ada:correct-horse").toBase64());
        const User user;
        beginAdding(user, "Live", server.url().toString());
        user.type("Token", server.token);
        user.click("Certificates, monitoring and release");
        user.type("Prometheus address", prometheus.url().toString());
        user.type("Label selector", "job=rolter");
        user.click("Save");
        QVERIFY(user.problem("Label selector").contains("Part 1"));
        user.type("Label selector", R"(job="rolter")");
        user.click("Test Prometheus");
        user.sees("needs a token, or a user name and a password");
        user.choose("Sign in to Prometheus with", "User name and password");
        user.type("Prometheus user", "ada");
        user.type("Prometheus password", "correct-horse");
        user.click("Test Prometheus");
        user.sees("It scrapes 1 gateway, every 5 s.");
        user.click("Save");
        const auto isRead = [&] {
            const monitor::Monitor* watcher = user.workspace().monitor();
            return watcher != nullptr && watcher->source().title() == "From Prometheus" &&
                   watcher->diagnosis().state == monitor::State::Idle;
        };
        user.waitFor(isRead, "a verdict from Prometheus");
        for (QDirIterator files(user.directory.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QVERIFY(!contentsOf(files.next()).contains("correct-horse"));
        }
    }

    void aGatewayThatNeverConfirmsIsNotShownAsLanded() {
        FakeRolter server;
        server.loseGatewaysAtSave({"a", "b", "c"}, "b", "c");
        const User user(server);
        user.sees("running on 3 of 3 gateways");
        user.type("Capacity", "16");
        user.save();
        user.sees("running on 1 of 3 gateways");
        QCOMPARE(user.sight().count("Gone without confirming the change"), 2);
    }

    void historyDoesNotWaitForAnAuditLogThatHangs() {
        FakeRolter server;
        server.on("GET /api/v1/audit-log", Response{.fault = Response::Fault::Silence});
        ui::Launch launch = quickLaunch({}, server);
        launch.timing.patience = std::chrono::milliseconds(10);
        const User user(launch);
        user.click("History");
        user.sees("still being read");
        QCOMPARE(user.rows("Versions").size(), 1);
    }

    void addsTestsAndOpensProduction() {
        FakeRolter server;
        server.change("queue_workers", 64);
        const User user;
        beginAdding(user, "<b>Live</b> & [*] EU", server.url().authority() + "/api/v1/");
        user.sees("Spillway will use " + server.url().toString());
        user.click("This is production");
        user.type("Token", "wrong");
        user.click("Test");
        user.sees("You are not signed in");
        user.type("Token", "Bearer " + server.token);
        user.click("Test");
        user.sees("Connected: Superadmin");
        user.click("Save");

        user.sees("PRODUCTION · <b>Live</b> & [*] EU · " + server.url().toString());
        QCOMPARE(user.value("Workers"), "64");
        QVERIFY(user.window().windowHandle()->title().startsWith("<b>Live</b> & [*] EU (production)"));
        user.sees("lasts until you quit");

        user.type("Max retries", "5\n");
        user.sees("This changes production: <b>Live</b>");
        user.press(Qt::Key_Return);
        QVERIFY(!user.hasDialog());
        QVERIFY(server.received(putPolicy).empty());
        user.save();
        QCOMPARE(server.policy.value("retry_max_retries"), 5);

        user.pick("Deployment", "Local sandbox");
        user.seesNo("PRODUCTION");
    }

    void remembersTheLastDeploymentButWritesNoToken() {
        const FakeRolter server;
        const QTemporaryDir data;
        add(User(quickLaunch(data.path())), "Staging", server);
        for (QDirIterator file(data.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            QVERIFY2(!contentsOf(file.next()).contains(server.token), qPrintable(file.filePath()));
        }

        const User user(quickLaunch(data.path()));
        user.sees("\nStaging\n");
        user.sees("You are not signed in");
        QVERIFY(!user.workspace().sandbox().endpoints());
        user.click("Sign in…");
        user.type("Token", server.token + '\n');
        QCOMPARE(user.value("Workers"), "8");

        user.pick("Deployment", "Sign in…");
        user.type("Token", "mistyped\n");
        user.sees("You are not signed in");
        user.click("Cancel");
        user.sees("\nSuperadmin\n");

        user.pick("Deployment", "Sign out");
        user.sees("You are not signed in");
    }

    void productionOpenedByItsAddressIsStillMarked() {
        const FakeRolter server;
        const QTemporaryDir data;
        const deployment::Deployment live{.name = "Live", .url = server.url(), .production = true};
        QVERIFY(deployment::Store::open(data.path()).value()->save(live));
        const User user(quickLaunch(data.path(), server));
        user.sees("PRODUCTION · Live");
        QCOMPARE(user.value("Workers"), "8");
    }

    void editsAndRemoves() {
        const FakeRolter server;
        const FakeRolter elsewhere;
        const User user;
        add(user, "Staging", server);
        user.type("Workers", "48");
        user.pick("Deployment", "Manage deployments…");
        user.click("Edit…");
        user.type("Name", "Test bed");
        user.click("Save");
        QCOMPARE(user.rows("Deployments").value(1), "Test bed | " + server.url().toString() + " | ");
        user.click("Close");
        QCOMPARE(user.value("Workers"), "48");

        user.pick("Deployment", "Manage deployments…");
        user.click("Add…");
        user.type("Name", "test BED");
        user.click("Save");
        QVERIFY(user.problem("Address").startsWith("Enter an address"));
        user.type("Address", elsewhere.url().toString());
        user.click("Save");
        user.sees("exists already");
        user.click("Cancel");

        user.click("Edit…");
        user.type("Address", elsewhere.url().toString());
        user.click("Test");
        user.sees("You are not signed in");
        for (const FakeRolter::Request& request : elsewhere.requests) {
            QVERIFY2(request.header("authorization").isEmpty(), "A kept token must not follow a changed address");
        }
        user.click("Cancel");

        user.click("Remove…");
        user.sees("Remove “Test bed”?");
        user.click("Remove");
        QCOMPARE(user.rows("Deployments").size(), 1);
        QVERIFY(!user.isEnabled("Remove…"));
        user.click("Close");
        user.sees("sandbox-gateway");
    }

    void anExpiredLoginAsksAgainAndKeepsTheDraft() {
        FakeRolter server;
        offerTotp(server);
        const User user;
        beginAdding(user, "Staging", server.url().toString());
        user.choose("Sign in with", "Email and password");
        user.type("Email", "ada@example.test");
        user.type("Password", "mule\n");
        user.sees("password is wrong");
        user.type("Password", "horse\n");
        user.type("One-time code", "012 345\n");
        user.sees("\nStaging\n");
        user.type("Workers", "48");

        server.token = "the-next-login";
        user.sees("Not signed in");
        user.click("Save changes");
        user.sees("Your sign-in has expired");
        QCOMPARE(user.value("Email"), "ada@example.test");
        user.type("Password", "horse\n");
        user.type("One-time code", "999999\n");
        user.sees("The code was not accepted");
        user.type("One-time code", "012345\n");
        user.sees("8 → 48");
        user.click("Save");
        user.sees("\nSaved\n");
        QCOMPARE(server.policy.value("queue_workers"), 48);
    }

    void eachKindOfServerHasItsOwnMessage_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("title");
        const auto row = [](const char* title, const Response& answer) {
            QTest::newRow(title) << answer.status << answer.contentType << answer.body << title;
        };
        row("This account has no access", Response::error(403, "insufficient role for this resource"));
        row("This address leads to a web page", Response::text(200, "<html></html>", "text/html"));
        row("The control plane has no database", Response::error(404, "no such endpoint: /api/v1/runtime-policy"));
    }

    void eachKindOfServerHasItsOwnMessage() {
        QFETCH(int, status);
        QFETCH(QByteArray, type);
        QFETCH(QByteArray, body);
        QFETCH(QString, title);
        FakeRolter server;
        server.on(getPolicy, Response::text(status, body, type));
        if (status == 404) {
            server.on("GET /readyz", Response::json({{"checks", QJsonObject{{"database", "not configured"}}}}));
        }
        const User user(server);
        user.sees(title);
        QVERIFY(!user.find("Workers") && user.isEnabled("Edit deployment…") && !user.isEnabled("Save changes"));
        server.restore(getPolicy);
        QCOMPARE(user.value("Workers"), "8");
    }

    void aGatewaysAddressIsRecognised() {
        const User user;
        user.sees("Up to date");
        beginAdding(user, "Wrong", user.workspace().sandbox().endpoints().value().gatewayUrl.toString());
        user.click("Test");
        user.sees("This is a gateway's address");
    }

    void consentToPlainHttpIsForOneAddress() {
        const QString consent = "Send my token or password to this address unencrypted";
        const User user;
        // Adding through the list opens nothing, so these addresses are never contacted.
        user.pick("Deployment", "Manage deployments…");
        user.click("Add…");
        user.type("Address", "https://rolter.invalid");
        QVERIFY(!user.find(consent));
        user.type("Address", "http://rolter.invalid");
        user.click(consent);
        user.type("Address", "http://other.invalid");
        QVERIFY(!user.control<QAbstractButton>(consent)->isChecked());
        user.click(consent);
        user.click("Save");
        const deployment::Deployment saved = user.workspace().deployments().back();
        QCOMPARE(saved.name, "other.invalid");
        QVERIFY(saved.allowPlainHttp);
    }

    void usesAPrivateAuthorityAndAClientCertificate() {
        const User user;
        const QString certificate = user.directory.filePath("self.pem");
        const QString key = user.directory.filePath("self.key");
        QProcess openssl;
        openssl.start("openssl", QString("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=test "
                                         "-addext subjectAltName=IP:127.0.0.1")
                                         .split(' ')
                                     << "-keyout" << key << "-out" << certificate);
        QVERIFY(openssl.waitForFinished() && openssl.exitCode() == 0);
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(contentsOf(certificate)));
        tls.setPrivateKey(QSslKey(contentsOf(key), QSsl::Ec));
        tls.setCaCertificates({tls.localCertificate()});
        tls.setPeerVerifyMode(QSslSocket::VerifyPeer);
        const FakeRolter server(tls);

        beginAdding(user, "Private", server.url().toString());
        user.type("Token", server.token);
        user.click("Test");
        user.sees("No secure connection");
        user.click("Certificates, monitoring and release");
        user.type("Private CA", certificate + ".absent");
        user.click("Test");
        QCOMPARE(user.problem("Private CA"), "There is no readable file at this path.");
        user.click("Browse: Private CA");
        user.chooseFile(certificate);
        user.type("Client certificate", certificate);
        user.type("Client key", key);
        user.click("Save");
        user.sees("Superadmin");
    }

    void saysBesideWorkersThatTheReleaseIgnoresItUnlessOverruled() {
        FakeRolter server;
        server.on("GET /gw/metrics", Response::text(200, "rolter_requests_total 0\nrolter_config_version 1\n"));
        const User user;
        user.sees("Up to date");
        user.seesNo("Workers has no effect");
        add(user, "Staging", server);
        user.sees("Workers has no effect on this deployment.");
        user.sees("turn the queue off");
        user.click("Admission queue");
        user.seesNo("Workers has no effect");
        user.click("Discard changes");

        user.click("Release…");
        user.sees("lack rolter_provider_inflight");
        user.choose("Release", "Rolter newer than 0.1.0: Workers is honoured");
        user.click("Apply");
        user.seesNo("Workers has no effect");
        user.sees("You chose this release, although");
        QCOMPARE(user.workspace().deployments().back().release, engine::Release::Documented);
    }
};

SPILLWAY_TEST(DeploymentsTest)

} // namespace spillway::test

#include "deployments_test.moc"

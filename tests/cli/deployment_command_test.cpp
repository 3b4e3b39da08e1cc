#include "deployment/history/store.h"
#include "deployment/history/twin_file.h"
#include "tests/support/fake_keychain.h"
#include "tests/support/fake_rolter.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>

namespace spillway::cli {

class DeploymentCommandTest : public QObject {
    Q_OBJECT

    using Response = test::FakeRolter::Response;

private Q_SLOTS:
    void deploymentsAreAddedEditedAndRemoved() {
        const test::Spillwayctl shell;
        const auto listed = [&] { return shell.run({"deployment", "list", "--json"}).json()["deployments"]; };
        VERIFY_RUN(shell.run({"deployment", "add", "--gateway", "localhost:4000", "Prod EU", "--url",
                              "localhost:4001/api/v1", "--production", "--allow-plain-http", "--release", "0.1.0"}),
                   0, "http://localhost:4001.");
        VERIFY_RUN(shell.run({"deployment", "add", "prod eu", "--url", "localhost:1"}), 2, "exists already");
        VERIFY_RUN(shell.run({"deployment", "list"}), 0, "PRODUCTION");
        QCOMPARE(listed()[0]["gateways"], QJsonArray{"http://localhost:4000/metrics"});

        VERIFY_RUN(
            shell.run({"deployment", "edit", "PROD EU", "--name", "old", "--production=false", "--url", "localhost:2"}),
            0, "old");
        const QJsonValue edited = listed()[0];
        QCOMPARE(edited["production"], false);
        QCOMPARE(edited["allow_plain_http"], false);
        QCOMPARE(edited["release"], "0.1.0");
        VERIFY_RUN(shell.run({"deployment", "edit", "old", "--success", "99.5%", "--p99", "8s"}), 0, "Saved");
        VERIFY_RUN(shell.run({"deployment", "edit", "old", "--success", "0.9"}), 2, "--success: Enter a share");
        QCOMPARE(listed()[0]["objective"]["p99_ms"], 8000);
        VERIFY_RUN(shell.run({"deployment", "edit", "old", "--p99", ""}), 0, "Saved");
        QVERIFY(listed()[0]["objective"]["success"] == 0.995 && listed()[0]["objective"]["p99_ms"].isNull());
        VERIFY_RUN(shell.run({"policy", "get", "--deployment", "new"}), 2, "These are saved: old");
        VERIFY_RUN(shell.run({"deployment", "remove", "old"}), 0, "Removed");
        QCOMPARE(listed(), QJsonArray());
    }

    void aSavedDeploymentUsesOnlyItsOwnTokenAndNoFileHoldsIt() {
        const test::FakeRolter server;
        test::Spillwayctl shell;
        shell.environment.insert("ROLTER_ADMIN_TOKEN", server.token);
        test::putFile(shell.home, "more.json", R"({"queue_capacity": 16})");
        VERIFY_RUN(shell.run({"deployment", "add", "prod", "--production", "--url", server.url().toString()}), 0,
                   "Saved");
        VERIFY_RUN(shell.run({"policy", "get", "--deployment", "prod"}), 3, "deployment login");
        QCOMPARE(server.requests.at(0).header("authorization"), "");

        VERIFY_RUN(shell.run({"deployment", "login", "prod"}, server.token), 1, "no system keychain");
        VERIFY_RUN(shell.run({"deployment", "test", "prod", "--secret-stdin"}, server.token + "\r\n"), 0, "Superadmin");
        VERIFY_RUN(shell.run({"policy", "apply", "more.json", "--url", server.url().toString()}), 2, "PRODUCTION");
        VERIFY_RUN(shell.run({"policy", "apply", "more.json", "--deployment", "prod", "--secret-stdin", "--yes"},
                             server.token),
                   0, "Saved to PRODUCTION prod");
        int files = 0;
        for (QDirIterator each(shell.home.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext(); ++files) {
            QVERIFY2(!test::contentsOf(each.next()).contains(server.token), qPrintable(each.filePath()));
        }
        QVERIFY(files > 1);
    }

    void aKeychainsFailureIsNeitherNoTokenNorSuccess() {
        using State = test::FakeKeychain::State;
        test::FakeKeychain keychain;
        test::FakeRolter server;
        test::Spillwayctl shell;
        shell.environment.insert("DBUS_SESSION_BUS_ADDRESS", keychain.address);
        const QStringList add{"deployment", "add", "a", "--url", server.url().toString()};
        const QStringList get{"policy", "get", "--deployment", "a"};
        for (const auto& [state, cause] :
             {std::pair(State::Locked, "keychain is locked"), std::pair(State::Broken, "keychain failed")}) {
            keychain.state = state;
            VERIFY_RUN(shell.run(add), 0, "Saved");
            VERIFY_RUN(shell.run(get), 3, cause);
            VERIFY_RUN(shell.run(get + QStringList{"--secret-stdin"}, server.token), 0, "not stored");
            VERIFY_RUN(shell.run({"deployment", "login", "a"}, server.token), 1, cause);
            VERIFY_RUN(shell.run({"deployment", "logout", "a"}), 1, cause);
            VERIFY_RUN(shell.run({"deployment", "edit", "a", "--email", "me@example.test"}), 1, "still there");
            VERIFY_RUN(shell.run({"deployment", "remove", "a"}), 1, "still there");
        }
        keychain.state = State::Empty;
        VERIFY_RUN(shell.run(add), 0, "Saved");
        VERIFY_RUN(shell.run(get), 3, "a sign-in. Run");
        VERIFY_RUN(shell.run({"deployment", "remove", "a"}), 0, "with its token");
    }

    void withoutAKeychainAnOpenDeploymentWorks() {
        test::FakeRolter server;
        const test::Spillwayctl shell;
        VERIFY_RUN(shell.run({"deployment", "add", "a", "--url", server.url().toString()}), 0, "Saved");
        VERIFY_RUN(shell.run({"policy", "get", "--deployment", "a"}), 3, "no system keychain");
        server.token.clear();
        const test::Run got = shell.run({"policy", "get", "--deployment", "a"});
        VERIFY_RUN(got, 0, "queue_workers");
        QCOMPARE(got.err, "");
        VERIFY_RUN(shell.run({"deployment", "logout", "a"}), 1, "no system keychain");
        VERIFY_RUN(shell.run({"deployment", "remove", "a"}), 0, "no system keychain");
    }

    void aTwinGoesWithItsAddress() {
        const test::Spillwayctl shell;
        const QString data = shell.home.filePath("data");
        VERIFY_RUN(shell.run({"deployment", "add", "a", "--url", "http://127.0.0.1:1", "--data-dir", data}), 0,
                   "Saved");
        const QString twin = twinPath(data, deployment::Store::open(data).value()->deployments().value().at(0));
        const auto keepTwin = [&] {
            return QDir().mkpath(QFileInfo(twin).path()) && QFile(twin).open(QFile::WriteOnly);
        };
        QVERIFY(keepTwin());
        VERIFY_RUN(shell.run({"deployment", "edit", "a", "--production", "--data-dir", data}), 0, "Saved");
        QVERIFY(QFile::exists(twin));
        VERIFY_RUN(shell.run({"deployment", "edit", "a", "--url", "http://127.0.0.1:2", "--data-dir", data}), 0,
                   "Saved");
        QVERIFY(!QFile::exists(twin));

        QVERIFY(QDir().mkpath(twin));
        VERIFY_RUN(shell.run({"deployment", "edit", "a", "--url", "http://127.0.0.1:3", "--data-dir", data}), 1,
                   "twin could not be deleted");
        QVERIFY(QDir().rmdir(twin) && keepTwin());
        VERIFY_RUN(shell.run({"deployment", "remove", "a", "--data-dir", data}), 0, "Removed");
        QVERIFY(!QFile::exists(twin));
    }

    void aQueryIsSentOrRefusedButNotLost() {
        test::FakeRolter server;
        server.token.clear();
        const test::Spillwayctl shell;
        const QString url = server.url().toString();
        VERIFY_RUN(shell.run({"deployment", "add", "a", "--url", url + "?tenant=a"}), 2, "cannot have a query");
        VERIFY_RUN(shell.run({"deployment", "add", "a", "--url", url + "/api/v1/ping?x=1", "--gateway",
                              url + "?target=gw-1:4000"}),
                   0, "without the query");
        const test::Run refused = shell.run({"deployment", "edit", "a", "--gateway", url + "/metrics?token=hunter2"});
        VERIFY_RUN(refused, 2, "could hold a secret");
        QVERIFY(refused.err.find("hunter2") == std::string::npos);
        VERIFY_RUN(shell.run({"deployment", "test", "a"}), 0, "Open mode");
        QCOMPARE(server.received("GET /metrics").at(0).target, "/metrics?target=gw-1:4000");
    }

    void aPasswordAndACodeComeFromStandardInputAndTheSignInIsEnded() {
        test::FakeRolter server;
        server.on("POST /api/v1/auth/login", Response::json({{"mfa_required", true}, {"mfa_token", "challenge"}}));
        server.on("POST /api/v1/auth/mfa/verify", Response::json({{"token", QString(server.token)}}));
        const test::Spillwayctl shell;
        VERIFY_RUN(
            shell.run({"deployment", "add", "a", "--email", "me@example.test", "--url", server.url().toString()}), 0,
            "Saved");
        const QStringList get{"policy", "get", "--deployment", "a", "--secret-stdin"};
        VERIFY_RUN(shell.run(get), 2, "No token or password");
        VERIFY_RUN(shell.run(get, "secret\n"), 2, "needs a code");
        VERIFY_RUN(shell.run(get, "secret\n123456\n"), 0, "queue_workers");
        QCOMPARE(server.received("POST /api/v1/auth/mfa/verify").at(0).json().value("code"), "123456");
        QCOMPARE(server.received("POST /api/v1/auth/logout").size(), 1);
    }
};

SPILLWAY_TEST(DeploymentCommandTest)

} // namespace spillway::cli

#include "deployment_command_test.moc"

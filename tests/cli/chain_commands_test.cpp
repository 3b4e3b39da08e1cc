#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>

namespace spillway::cli {

/// `tune`, `drill` and `capacity` with --chain.
class ChainCommandsTest : public QObject {
    Q_OBJECT

    /// A fifth of the calls fail. It names no release.
    static QString flakyScenario(const test::Spillwayctl& shell) {
        return test::putFile(shell.home, "flaky.yaml",
                             "duration: 60s\ntraffic: {model: m, method: GET, rate: 20, caller: {retries: 0}}\n"
                             "routes: {m: a}\nproviders: {a: {faults: {status: 503, share: 0.2}}}\n"
                             "objective: {success: 0.985}\n");
    }

    static QByteArray chainWith(const QByteArray& attempts) {
        return "\xEF\xBB\xBF# Ours\r\n[server.http.middlewares]\r\nagain.retry.Attempts   = " + attempts +
               " # few\r\nlogin.basic_auth.users = ['a:s3cret']\r\nout.service = {}\r\n\r\n"
               "[server.http.routers.app]\r\npath = '/*'\r\nmiddlewares = ['login', 'again', 'out']\r\n";
    }

private Q_SLOTS:
    void tuningChangesOnlyValuesInTheUsersOwnFile() {
        const test::Spillwayctl shell;
        const QString path = test::putFile(shell.home, "turna.toml", chainWith("1"));
        const QStringList tune{"tune", flakyScenario(shell), "--chain", "turna.toml"};
        const test::Run run = shell.run(tune + QStringList{"--out", "turna.toml", "--json", "--report", "r.html"});
        VERIFY_RUN(run, 0, "again.attempts");
        QCOMPARE(test::contentsOf(path), chainWith("2"));
        QCOMPARE(run.json()["changes"].toArray().size(), 1);
        QVERIFY(run.json()["policy"].isNull() && run.json()["saved"]["meets_objective"] == false);
        VERIFY_CONTAINS(run.json()["cautions"][0].toString().toStdString(), "basic_auth");
        const QByteArray report = test::contentsOf(shell.home.filePath("r.html"));
        QVERIFY(report.contains("Attempts (again)") && !report.contains("s3cret"));
        VERIFY_RUN(shell.run(tune), 0, "The chain already meets the objective.");
    }

    void tuningRefusesWhatWouldLoseAFile() {
        const test::Spillwayctl shell;
        test::putFile(shell.home, "turna.conf", chainWith("1"));
        test::putFile(shell.home, "other.toml", chainWith("5"));
        const QStringList tune{"tune", flakyScenario(shell), "--chain", "turna.conf"};
        VERIFY_RUN(shell.run(tune + QStringList{"--out", "other.toml"}), 2, "may hold edits");
        VERIFY_RUN(shell.run(tune + QStringList{"--report", "turna.conf", "--force"}), 2, "already reads");
        VERIFY_RUN(shell.run(tune + QStringList{"--out", "new.yaml"}), 2, "written in TOML");
        VERIFY_RUN(shell.run(tune + QStringList{"--lock", "again.tries"}), 2, "again.attempts");
        VERIFY_RUN(shell.run(tune + QStringList{"--router", "gone"}), 2, "no router “gone”");
        VERIFY_RUN(shell.run(tune + QStringList{"--sweep", "queue_workers"}), 2, "does not go with");
    }

    void drillsAndCapacityNeedNoRelease() {
        const test::Spillwayctl shell;
        test::putFile(shell.home, "few.toml", chainWith("1"));
        test::putFile(shell.home, "many.toml", chainWith("4"));
        const QStringList both{flakyScenario(shell), "--chain", "few.toml", "--chain", "many.toml", "--json"};
        const QJsonValue runs = shell.run(QStringList{"drill"} + both).json()["runs"];
        QCOMPARE(runs.toArray().size(), 2);
        QVERIFY(runs[0]["drills_passed"] == 0 && runs[1]["drills_passed"].toInt() > 0);
        const test::Run capacity = shell.run(QStringList{"capacity"} + both);
        VERIFY_RUN(capacity, 0, "basic_auth: Spillway lacks");
        QVERIFY(capacity.json()["headroom"].toDouble() > 1 && capacity.json()["workers_needed"].isNull());
    }
};

SPILLWAY_TEST(ChainCommandsTest)

} // namespace spillway::cli

#include "chain_commands_test.moc"

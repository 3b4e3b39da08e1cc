#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonObject>

#include <csignal>

namespace spillway::cli {

class RehearseCommandTest : public QObject {
    Q_OBJECT

    /// Twenty requests a second need ten workers.
    static QString busyScenario(const test::Spillwayctl& shell,
                                const QByteArray& more = "release: documented\nduration: 60s") {
        return test::putFile(shell.home, "busy.yaml",
                             "traffic: {model: m, rate: 20}\nroutes: {m: a}\nproviders: {a: {headers_after: 500ms}}\n"
                             "objective: {success: 0.99, p99: 2s}\n" +
                                 more);
    }

    static QString script(const test::Spillwayctl& shell, const QByteArray& lines) {
        const QString path = test::putFile(shell.home, "rolter", "#!/bin/sh\n" + lines);
        QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
        return path;
    }

private Q_SLOTS:
    void theExitStatusGatesAChange() {
        const test::Spillwayctl shell;
        const QString scenario = busyScenario(shell);
        const QString roomy = test::putFile(shell.home, "roomy.json", "{\"queue_workers\": 32}");
        VERIFY_RUN(shell.run({"rehearse", scenario}), 1,
                   "Defaults (simulated, documented release) misses the objective");
        VERIFY_RUN(shell.run({"rehearse", scenario, "--policy", roomy, "--baseline", "--seeds", "4"}), 0, ", better");
        VERIFY_RUN(shell.run({"rehearse", scenario, "--policy", roomy, "--release", "0.1.0"}), 1, "ignores Workers");

        const QJsonDocument json =
            shell.run({"rehearse", "--policy", roomy, scenario, "--seed", "010", "--json"}).json();
        QCOMPARE(json["seed"], 10);
        const QJsonValue run = json["runs"][0];
        QCOMPARE(run["policy"]["queue_workers"], 32);
        QCOMPARE(run["release"], "documented");
        QCOMPARE(run["outcomes"]["ok"], run["requests"]);
        QCOMPARE(run["upstream_calls"], run["succeeded"]);
        QCOMPARE(run["latency_ms"]["p99"], 500);
        QCOMPARE(run["queue_wait_ms"]["mean"], 0);
        QCOMPARE(run["meets_objective"], true);
    }

    void aRunTooShortForItsQueueDoesNotPassTheGate() {
        const test::Spillwayctl shell;
        const QString scenario = test::putFile(shell.home, "short.yaml",
                                               "release: documented\nduration: 1m\ntraffic: {model: m, rate: 10}\n"
                                               "routes: {m: a}\nproviders: {a: {headers_after: 1s}}\n"
                                               "objective: {success: 0.99}\n");
        VERIFY_RUN(shell.run({"rehearse", scenario}), 1, "is not shown to meet the objective. The backlog");
    }

    void aFigureThatIsMissingIsNull() {
        const test::Spillwayctl shell;
        const QString scenario = test::putFile(shell.home, "down.yaml",
                                               "release: documented\nduration: 10s\ntraffic: {model: m, rate: 0.2}\n"
                                               "routes: {m: a}\nproviders: {a: {faults: {status: 400}}}\n");
        const QJsonValue point =
            shell.run({"tune", scenario, "--sweep", "queue_enabled", "--json"}).json()["points"][0];
        QCOMPARE(point["success"], 0);
        QVERIFY(point["p99_ms"].isNull() && point["verdict"].isNull());
    }

    void aTunedPolicyPassesTheGate() {
        const test::Spillwayctl shell;
        const QString scenario = busyScenario(shell, "release: documented\nduration: 5m");
        QStringList tune{"tune", scenario, "--out", "tuned.json"};
        for (const char* field : {"retry_max_retries", "retry_base_ms", "retry_max_ms", "timeout_connect_s",
                                  "timeout_request_s", "queue_capacity", "queue_backpressure"}) {
            tune << "--lock" << field;
        }
        const QJsonDocument proposal = shell.run(tune + QStringList{"--json"}).json();
        QCOMPARE(proposal["changes"][0]["field"], "queue_workers");
        QCOMPARE(proposal["saved"]["meets_objective"], false);
        QCOMPARE(proposal["policy"],
                 QJsonDocument::fromJson(test::contentsOf(shell.home.filePath("tuned.json"))).object());
        VERIFY_RUN(shell.run({"rehearse", scenario, "--policy", "tuned.json"}), 0, "meets the objective");
        VERIFY_RUN(shell.run(tune + QStringList{"--lock", "queue_workers"}), 1, "a serves 16 requests/s");
        VERIFY_RUN(shell.run({"tune", scenario, "--lock", "workers"}), 2, "queue_workers");
    }

    void tuningAConfigChangesOnlyItsPolicy() {
        const test::Spillwayctl shell;
        const QByteArray config = "# Ours\n[[providers]]\nname = \"a\"\n\n[queue]\nworkers = 2 # few\n";
        const QString path = test::putFile(shell.home, "rolter.toml", config);
        QStringList tune{"tune", busyScenario(shell), "--out", "rolter.toml", "--json"};
        for (const char* field : {"retry_max_retries", "retry_base_ms", "retry_max_ms", "timeout_connect_s",
                                  "timeout_request_s", "queue_capacity", "queue_backpressure", "queue_enabled"}) {
            tune << "--lock" << field;
        }
        VERIFY_RUN(shell.run(tune), 2, "--force");
        QCOMPARE(test::contentsOf(path), config);

        const int workers =
            shell.run(tune + QStringList{"--policy", "./rolter.toml"}).json()["policy"]["queue_workers"].toInt();
        QVERIFY(workers >= 10);
        QVERIFY(test::contentsOf(path).startsWith(QByteArray(config).replace("2", QByteArray::number(workers))));
    }

    void outputsReplaceOnlyWhatTheyWrote() {
        const test::Spillwayctl shell;
        const QStringList rehearse{"rehearse", busyScenario(shell, "release: documented\nduration: 1s")};
        const QStringList all = rehearse + QStringList{"--report", "r.html", "--csv", "r.csv", "--timeline", "t.csv"};
        VERIFY_RUN(shell.run(all), 0, "meets");
        VERIFY_RUN(shell.run(all), 0, "meets");
        VERIFY_RUN(shell.run(rehearse + QStringList{"--csv", "t.csv"}), 2, "another kind");

        const QByteArray edited = test::contentsOf(shell.home.filePath("r.html")).replace("<h1>", "<h1>Ours: ");
        const QString report = test::putFile(shell.home, "r.html", edited);
        const test::Run refused = shell.run(all);
        VERIFY_RUN(refused, 2, "r.html may hold edits");
        QCOMPARE(refused.out, "");
        QCOMPARE(test::contentsOf(report), edited);
        VERIFY_RUN(shell.run(all + QStringList{"--force"}), 0, "meets");
        QVERIFY(!test::contentsOf(report).contains("Ours: "));

        QVERIFY(QFile::link("busy.yaml", shell.home.filePath("link")));
        VERIFY_RUN(shell.run(rehearse + QStringList{"--csv", "link", "--force"}), 2, "already reads");
        VERIFY_RUN(shell.run(rehearse + QStringList{"--csv", "one", "--timeline", "./one"}), 2, "already reads");
    }

    void helmValuesServeAsPolicyAndAsConfig() {
        const test::Spillwayctl shell;
        test::putFile(shell.home, "values.yaml", "config:\n  file: |\n    [queue]\n    workers = 32\n");
        const QString scenario = busyScenario(shell);
        VERIFY_RUN(shell.run({"rehearse", scenario, "--policy", "values.yaml"}), 0, "meets");
        VERIFY_RUN(shell.run({"gateway", "--check", "--config", "values.yaml"}), 0, "no [[routes]]");
        VERIFY_RUN(shell.run({"tune", scenario, "--policy", "values.yaml", "--out", "values.yaml"}), 2, "another kind");
    }

    void aScenarioMayShareValuesThroughAnchors() {
        const test::Spillwayctl shell;
        test::putFile(shell.home, "s.yaml",
                      "x-common: &usual {headers_after: 700ms}\nrelease: documented\nduration: 5s\ngateways: 2.0\n"
                      "traffic: {model: m, rate: 1}\nroutes: {m: a}\nproviders: {a: {<<: *usual, max_concurrency: 9}}");
        QCOMPARE(shell.run({"rehearse", "s.yaml", "--json"}).json()["runs"][0]["latency_ms"]["p99"], 700);
    }

    void aReleaseIsNeverGuessed() {
        test::Spillwayctl shell;
        const QString scenario = busyScenario(shell, "duration: 5s");
        VERIFY_RUN(shell.run({"rehearse", scenario}), 2, "--release documented or --release 0.1.0");

        const auto sandbox = shell.start({"sandbox", "--control-port", "0", "--gateway-port", "0"});
        const QJsonDocument ready = QJsonDocument::fromJson(sandbox->readLine());
        shell.environment.insert("ROLTER_ADMIN_TOKEN", ready["tokens"]["operator"].toString());
        const QString old = busyScenario(shell, "duration: 1s\nrelease: 0.1.0");
        VERIFY_RUN(shell.run({"rehearse", old, "--url", ready["control_url"].toString()}), 0,
                   "Saved (simulated, documented release)");
    }

    void wrongUsageRunsNothing() {
        const test::Spillwayctl shell;
        VERIFY_RUN(shell.run({"rehearse", busyScenario(shell), "--report", "./busy.yaml"}), 2, "already reads");
        VERIFY_RUN(shell.run({"rehearse", "steady-day", "--live", "--csv", "none/r.csv"}), 2, "no such folder");
        VERIFY_RUN(shell.run({"rehearse", "outage"}), 2, "provider-outage");
        VERIFY_RUN(shell.run({"rehearse", "steady-day", "--seeds", "0"}), 2, "--seeds");
        VERIFY_RUN(shell.run({"rehearse", "steady-day", "--speed", "2"}), 2, "--live");
        VERIFY_RUN(shell.run({"rehearse", "steady-day", "--live", "--speed", "5000"}), 2, "speed from");
        VERIFY_RUN(shell.run({"rehearse", "steady-day", "--policy",
                              test::putFile(shell.home, "p.json", "{\"queue_workers\": 0}")}),
                   1, "queue_workers");
    }

    void reportsKeepOutsideTextAsText() {
        const test::Spillwayctl shell;
        const QString scenario =
            busyScenario(shell, "release: documented\nduration: 20s\nname: <script>alert(1)</script>");
        test::putFile(shell.home, "=<b>.json", "{\"queue_workers\": 32}");
        VERIFY_RUN(shell.run({"rehearse", scenario, "--policy", "=<b>.json", "--report", "r.html", "--csv", "r.csv",
                              "--timeline", "t.csv"}),
                   0, "meets");
        const QByteArray html = test::contentsOf(shell.home.filePath("r.html"));
        QCOMPARE(html.count("role=\"img\""), 6);
        QVERIFY(html.contains("&#60;script") && !html.contains("<script") && !html.contains("<b>") &&
                !html.contains("http:"));
        VERIFY_CONTAINS(test::contentsOf(shell.home.filePath("r.csv")).toStdString(),
                        "\r\n\"'=<b>.json\",simulated,documented,1,true,");
        VERIFY_CONTAINS(test::contentsOf(shell.home.filePath("t.csv")).toStdString(), "documented,0,1,0.5,0,");
    }

    void aLiveRunPlaysTheSameRequests() {
        const test::Spillwayctl shell;
        const QString scenario = busyScenario(shell, "release: documented\nduration: 3s");
        const QJsonValue live = shell.run({"rehearse", scenario, "--json", "--live", "--speed", "4"}).json()["runs"][0];
        QCOMPARE(live["mode"], "live");
        QCOMPARE(live["outcomes"], shell.run({"rehearse", scenario, "--json"}).json()["runs"][0]["outcomes"]);
    }

    void aRunThatTheMachineCannotKeepUpWithSaysSo() {
        const test::Spillwayctl shell;
        const QString scenario = test::putFile(shell.home, "flood.yaml",
                                               "release: documented\nduration: 1s\ntraffic: {model: m, rate: 300, "
                                               "caller: {timeout: 24h}}\nroutes: {m: a}\nproviders: {a: }");
        const auto run = shell.start({"rehearse", scenario, "--json", "--live"});
        // Long enough for it to have begun, and then for most of its sends to be overdue.
        QTRY_VERIFY(QDir(QString("/proc/%1/fd").arg(run->process.processId())).count() > 16);
        kill(static_cast<pid_t>(run->process.processId()), SIGSTOP);
        QTest::qWait(700);
        kill(static_cast<pid_t>(run->process.processId()), SIGCONT);
        QCOMPARE(run->wait(), 3);
        QCOMPARE(QJsonDocument::fromJson(run->process.readAllStandardOutput())["runs"][0]["kept_up"], false);
    }

    void aRolterProgramGetsNoEnvironmentAndIsAlwaysStopped() {
        test::Spillwayctl shell;
        shell.environment.insert("ROLTER_SNAPSHOT_URL", "http://127.0.0.1:9/");
        const QString scenario = busyScenario(shell, "duration: 10m");
        const QByteArray home = shell.home.path().toUtf8();
        VERIFY_RUN(shell.run({"rehearse", scenario, "--live", "--rolter", "./missing"}), 3, "Cannot start");
        VERIFY_RUN(
            shell.run({"rehearse", scenario, "--live", "--rolter", script(shell, "echo no such command; exit 4")}), 3,
            "status 4. no such command");

        const QString program = script(shell, "/bin/cat /proc/$$/environ > " + home + "/environment\necho $$ > " +
                                                  home + "/pid\nexec /bin/sleep 100");
        for (const int stopSignal : {SIGINT, SIGKILL}) {
            QFile::remove(shell.home.filePath("pid"));
            const auto run = shell.start({"rehearse", scenario, "--live", "--rolter", program});
            QTRY_VERIFY(test::contentsOf(shell.home.filePath("pid")).endsWith('\n'));
            const QString commandLine = "/proc/" + test::contentsOf(shell.home.filePath("pid")).trimmed() + "/cmdline";
            kill(static_cast<pid_t>(run->process.processId()), stopSignal);
            run->wait();
            QTRY_COMPARE(test::contentsOf(commandLine), "");
        }
        QByteArrayList environment = test::contentsOf(shell.home.filePath("environment")).split('\0');
        std::ranges::sort(environment);
        QCOMPARE(environment.join(' '), " ROLTER_TELEMETRY_ENABLED=false ROLTER_UPDATE_CHECK=false");
    }
};

SPILLWAY_TEST(RehearseCommandTest)

} // namespace spillway::cli

#include "rehearse_command_test.moc"

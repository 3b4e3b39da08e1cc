#include "scenario/scenario_file.h"
#include "tests/sandbox/quick_options.h"
#include "tests/support/files.h"
#include "tests/support/played_traffic.h"
#include "tests/support/program.h"
#include "tests/support/steady_load.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace spillway::cli {

/// Advice, and `spillwayctl scenario`.
class TrafficCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void adviceGoesToStandardErrorAndChangesNoStatus() {
        test::Spillwayctl shell;
        const test::FakeRolter server;
        shell.environment.insert("ROLTER_ADMIN_TOKEN", server.token);
        test::putFile(shell.home, "off.json", "{\"timeout_request_s\": 0}");
        const test::Run alone = shell.run({"policy", "check", "off.json"});
        VERIFY_RUN(alone, 0, "valid");
        VERIFY_CONTAINS(alone.err, "Fix: timeout_request_s: 0 → 60");
        VERIFY_RUN(shell.run({"policy", "check", "off.json", "--watch", "1h"}), 2, "--watch");
        for (const char* command : {"check", "diff", "apply"}) {
            const test::Run run =
                shell.run({"policy", command, "off.json", "--json", "--yes", "--url", server.url().toString()});
            VERIFY_RUN(run, 0, "Fix: timeout_request_s: 0 → 60");
            // A save is told only of what it causes.
            QCOMPARE(run.err.find("Advice: Route “embed” has one target") == std::string::npos,
                     command == std::string_view("apply"));
            QCOMPARE(run.json()["advice"][0]["id"], "timeout_off");
            QCOMPARE(run.json()["advice"][0]["fix"][0]["to"], 60);
        }
        QCOMPARE(server.policy["timeout_request_s"], 0);
    }

    void theLogBecomesAScenarioFile() {
        test::Spillwayctl shell;
        test::FakeRolter server;
        shell.environment.insert("ROLTER_ADMIN_TOKEN", server.token);
        const QStringList command{"scenario", "--url", server.url().toString()};
        VERIFY_RUN(shell.run(command + QStringList{"--source", "log"}), 3, "no request log");
        VERIFY_RUN(shell.run(command), 3, "gateways' addresses");

        const test::PlayedTraffic played({.seconds = 60});
        played.serveLog(server);
        const test::Run run = shell.run(command + QStringList{"--out", "ours.yaml", "--json"});
        VERIFY_RUN(run, 0, "Measured:");
        QCOMPARE(run.json()["source"], "log");
        const auto scenario = lab::loadScenario(shell.home.filePath("ours.yaml").toStdString());
        QVERIFY(std::abs(scenario.value().twin.value().rate * 60 / static_cast<double>(played.requests.size()) - 1) <
                0.03);
        QVERIFY(lab::parseScenario(shell.run(command).out).value() == *scenario);
        const QJsonValue check = run.json()["check"];
        QVERIFY(check["matches"] == true && check["measured"]["success"] == 1 &&
                check["routes"][0]["model"] == "embed");

        const QStringList rehearse{"rehearse", "ours.yaml", "--json"};
        QCOMPARE(shell.run(rehearse).json()["runs"][0]["beyond_seen"], false);
        const test::Run busier = shell.run(rehearse + QStringList{"--scale", "1.5"});
        VERIFY_RUN(busier, 0, "beyond the load that was seen");
        QCOMPARE(busier.json()["runs"][0]["beyond_seen"], true);
        // The queue grows so slowly that it sheds nothing in the twin's first ten minutes.
        test::putFile(shell.home, "roomy.json", "{\"queue_capacity\": 2000}");
        VERIFY_RUN(shell.run(rehearse + QStringList{"--scale", "2.2", "--policy", "roomy.json"}), 1, "queue_full");
        VERIFY_RUN(shell.run(command + QStringList{"--from", "yesterday-ish"}), 2, "--from");

        const QStringList again = command + QStringList{"--out", "ours.yaml"};
        VERIFY_RUN(shell.run(again), 0, "Wrote");
        const QByteArray edited = test::contentsOf(shell.home.filePath("ours.yaml")) + "# Mine\n";
        const QString path = test::putFile(shell.home, "ours.yaml", edited);
        VERIFY_RUN(shell.run(again), 2, "--force");
        QCOMPARE(test::contentsOf(path), edited);
        VERIFY_RUN(shell.run(again + QStringList{"--force"}), 0, "Wrote");
    }

    void anOverloadedSandboxIsWatched() {
        test::Spillwayctl shell;
        sandbox::Options options = test::quickOptions(shell.home, "{\"queue_workers\": 2, \"queue_capacity\": 8}");
        options.providerDelay = std::chrono::milliseconds(100);
        const auto sandbox = sandbox::Sandbox::start(options).value();
        shell.environment.insert("ROLTER_ADMIN_TOKEN", sandbox->endpoints().tokens.operatorRole);
        const QString url = sandbox->endpoints().controlUrl.toString();
        const test::SteadyLoad load(sandbox->endpoints().gatewayUrl, 100);
        QTRY_VERIFY_WITH_TIMEOUT(load.shed() > 0, 20'000);

        test::putFile(shell.home, "same.json", "{\"queue_workers\": 2}");
        VERIFY_RUN(shell.run({"policy", "check", "same.json", "--url", url}), 0, "Too few workers");
        const test::Run run = shell.run({"scenario", "--url", url, "--watch", "2s"});
        QVERIFY2(run.err.find("without queue wait") != std::string::npos, run.err.c_str());
        // Requests took about 500 ms at the gateway.
        const double callMs = toMilliseconds(lab::parseScenario(run.out).value().traffic.at(0).size.firstToken.mean());
        QVERIFY2(callMs > 80 && callMs < 200, run.out.c_str());
    }
};

SPILLWAY_TEST(TrafficCommandsTest)

} // namespace spillway::cli

#include "traffic_commands_test.moc"

#include "tests/support/fake_rolter.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/web.h"

namespace spillway::cli {

class SandboxCommandTest : public QObject {
    Q_OBJECT

    static QStringList onFreePorts() { return {"sandbox", "--control-port", "0", "--gateway-port", "0"}; }

private Q_SLOTS:
    void anAcknowledgedSaveSurvivesAKill() {
        test::Spillwayctl shell;
        for (int round = 0; round < 3; ++round) {
            const auto sandbox = shell.start(onFreePorts());
            const QJsonDocument ready = QJsonDocument::fromJson(sandbox->readLine());
            const QString url = ready["control_url"].toString();
            shell.environment.insert("ROLTER_ADMIN_TOKEN", ready["tokens"]["viewer"].toString());
            VERIFY_RUN(shell.run({"policy", "get", "--url", url}), 3, "no access");

            const QString token = ready["tokens"]["operator"].toString();
            const test::WebAnswer log =
                test::send({.url = url + "/api/v1/audit-log?include_total=true", .token = token});
            QCOMPARE(log.json()["total"], round);
            test::WebCall write{.url = url + "/api/v1/runtime-policy", .token = token};
            QJsonObject stored = test::send(write).json().object();
            QCOMPARE(stored["queue_workers"], 8 + round);
            stored["queue_workers"] = 9 + round;
            write.method = "PUT";
            write.body = QJsonDocument(stored).toJson();
            QCOMPARE(test::send(write).status, 200);
            sandbox->process.kill();
        }
    }

    void aStopSignalLetsOpenRequestsFinish() {
        const test::Spillwayctl shell;
        const auto sandbox = shell.start(onFreePorts() << "--provider-delay" << "700ms");
        const QUrl gateway = QJsonDocument::fromJson(sandbox->readLine())["gateway_url"].toString();
        QTimer::singleShot(0, &sandbox->process, [&] {
            QTRY_VERIFY(
                test::send({gateway.resolved(QUrl("/metrics"))}).body.contains("\nrolter_inflight_requests 1\n"));
            sandbox->process.terminate();
        });
        QCOMPARE(test::send(test::chat(gateway)).status, 200);
        QCOMPARE(sandbox->wait(), 0);
        QCOMPARE(sandbox->process.readAllStandardOutput(), "");
    }

    void itPlaysAScenarioButNotAgainAfterAKill() {
        test::Spillwayctl shell;
        const auto get = [](const QJsonDocument& ready, const QString& path) {
            return test::send(
                {.url = ready["control_url"].toString() + path, .token = ready["tokens"]["superadmin"].toString()});
        };
        const auto playing = shell.start(onFreePorts() << "--play" << "demo");
        const QJsonDocument first = QJsonDocument::fromJson(playing->readLine());
        QVERIFY(get(first, "/api/v1/config").body.contains("summaries"));
        QTRY_VERIFY(!get(first, "/gw/metrics").body.contains("\nrolter_requests_total 0\n"));
        const int played = get(first, "/internal/snapshot").json()["version"].toInt();
        playing->process.kill();
        playing->process.waitForFinished();

        const auto idle = shell.start(onFreePorts());
        const QJsonDocument second = QJsonDocument::fromJson(idle->readLine());
        QVERIFY(!get(second, "/api/v1/config").body.contains("summaries"));
        QVERIFY(get(second, "/gw/metrics").body.contains("\nrolter_requests_total 0\n"));
        QVERIFY(get(second, "/internal/snapshot").json()["version"].toInt() > played);
    }

    void aScenarioThatCannotBePlayedIsRefusedBeforeItStarts() {
        test::Spillwayctl shell;
        VERIFY_RUN(shell.run(onFreePorts() << "--play" << "missing.yaml"), 2, "missing.yaml");
        test::putFile(shell.home, "flood.yaml",
                      "version: 1\nduration: 1m\ntraffic: [{model: m, rate: 5000}]\nroutes: {m: [p]}\n"
                      "providers: {p: {headers_after: 1s}}\n");
        VERIFY_RUN(shell.run(onFreePorts() << "--play" << "flood.yaml"), 2, "up to 200 requests a second");
    }

    void thePolicyCommandsWorkOnIt() {
        test::Spillwayctl shell;
        const auto sandbox = shell.start(onFreePorts());
        const QJsonDocument ready = QJsonDocument::fromJson(sandbox->readLine());
        const QString url = ready["control_url"].toString();
        shell.environment.insert("ROLTER_ADMIN_TOKEN", ready["tokens"]["superadmin"].toString());
        test::putFile(shell.home, "rolter.toml", "[queue]\nworkers = 3\n");
        VERIFY_RUN(shell.run({"policy", "apply", "rolter.toml", "--url", url, "--yes", "--wait", "30s"}), 0,
                   "sandbox-gateway  version 2");
        const QJsonValue versions =
            shell.run({"policy", "history", "--url", url, "--json", "--data-dir", "fresh"}).json()["versions"];
        QCOMPARE(versions[0]["actor"], "superadmin");
        VERIFY_RUN(
            shell.run({"policy", "revert", versions[1]["id"].toString(), "--url", url, "--yes", "--data-dir", "fresh"}),
            0, "3 → 8");
        VERIFY_RUN(shell.run({"policy", "get", "--url", ready["gateway_url"].toString()}), 3, "is a gateway");

        VERIFY_RUN(shell.run(onFreePorts()), 3, url.toStdString());
        VERIFY_RUN(shell.run({"sandbox", "--data-dir", "other", "--gateway-port", "0", "--control-port",
                              QString::number(QUrl(url).port())}),
                   3, QUrl(url).authority().toStdString());
        VERIFY_RUN(shell.run({"sandbox", "--gateway-port", "0", "--control-port", "65536"}), 2, "0 to 65535");
    }
};

SPILLWAY_TEST(SandboxCommandTest)

} // namespace spillway::cli

#include "sandbox_command_test.moc"

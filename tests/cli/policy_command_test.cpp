#include "tests/support/fake_rolter.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QNetworkProxyFactory>

namespace spillway::cli {

class PolicyCommandTest : public QObject {
    Q_OBJECT

    using Response = test::FakeRolter::Response;

    struct Shell : test::Spillwayctl {
        Shell() {
            environment.insert("ROLTER_ADMIN_TOKEN", server.token + '\n');
            test::putFile(home, "more.json", R"({"queue_workers": 16})");
        }

        /// Runs `policy WORDS --url SERVER`.
        test::Run policy(const QString& words) const {
            return run(("policy " + words + " --url " + server.url().toString()).split(' '));
        }

        test::FakeRolter server;
    };

private Q_SLOTS:
    void wrongUsageExitsWithTwo() {
        const Shell shell;
        VERIFY_RUN(shell.run({}), 2, "gateway, policy");
        VERIFY_RUN(shell.run({"policy", "aply"}), 2, "apply");
        VERIFY_RUN(shell.run({"policy", "get"}), 2, "--url URL or --deployment NAME");
        VERIFY_RUN(shell.policy("get --deployment prod"), 2, "either");
        VERIFY_RUN(shell.policy("get --token abc"), 2, "--token");
        VERIFY_RUN(shell.policy("apply"), 2, "FILE");
        VERIFY_RUN(shell.run({"policy", "get", "--url", "ftp://127.0.0.1"}), 2, "http://");
        VERIFY_RUN(shell.run({"policy", "apply", "--help"}), 0, "--expect");
        VERIFY_RUN(shell.run({"--version"}), 0, SPILLWAY_VERSION);
        QVERIFY(shell.server.requests.empty());
    }

    void checkNamesEveryProblemAtItsLine() {
        const Shell shell;
        test::putFile(
            shell.home, "bad.toml",
            "[retry]\nmax_retries = 11\n[queue]\nworkers = \"8\"\nbackpressure = \"block\"\nblock_timeout_ms = 0\n");
        test::putFile(shell.home, "cut.json", "{\"queue_workers\":");
        VERIFY_RUN(shell.run({"policy", "check", "more.json"}), 0, "valid");
        VERIFY_RUN(shell.run({"policy", "check", "cut.json"}), 2, "cut.json:1");
        VERIFY_RUN(shell.run({"policy", "check", "absent.json"}), 2, "absent.json");
        const test::Run bad = shell.run({"policy", "--json", "check", "bad.toml"});
        VERIFY_RUN(bad, 1, "bad.toml:2: retry.max_retries");
        QCOMPARE(bad.json()["problems"].toArray().size(), 3);
        QCOMPARE(bad.json()["problems"][2]["line"], 6);
    }

    void omittedFieldsComeFromTheServerWhenOneIsNamed() {
        Shell shell;
        shell.server.change("retry_base_ms", 1500);
        test::putFile(shell.home, "cap.json", R"({"retry_max_ms": 1000})");
        VERIFY_RUN(shell.run({"policy", "check", "cap.json"}), 0, "valid");
        for (const char* words : {"check cap.json", "diff cap.json", "apply cap.json --yes"}) {
            VERIFY_RUN(shell.policy(words), 1, "1500 ms");
        }
        QVERIFY(shell.server.received(test::putPolicy).empty());
    }

    void whatGetPrintsIsAPolicyFile() {
        Shell shell;
        shell.server.change("queue_backpressure", "drop");
        for (const char* words : {"get", "get --json", "get --toml"}) {
            const test::Run got = shell.policy(words);
            QCOMPARE(got.err, "");
            VERIFY_RUN(got, 0, "\"drop\"");
            test::putFile(shell.home, "got", QByteArray::fromStdString(got.out));
            VERIFY_RUN(shell.policy("apply got --expect got"), 0, "already holds");
        }
        QVERIFY(shell.server.received(test::putPolicy).empty());
    }

    void applyShowsTheChangeAndNeedsConsent() {
        Shell shell;
        shell.server.change("retry_max_retries", 7);
        QCOMPARE(shell.policy("diff more.json").out, "queue_workers: 8 → 16\n");
        VERIFY_RUN(shell.policy("apply more.json"), 2, "--yes");
        QVERIFY(shell.server.received(test::putPolicy).empty());

        const test::Run applied = shell.policy("apply more.json --yes --json");
        VERIFY_RUN(applied, 0, "Rolter 0.1.0 ignores Workers");
        QCOMPARE(applied.json()["changes"],
                 (QJsonArray{QJsonObject{{"field", "queue_workers"}, {"from", 8}, {"to", 16}}}));
        QCOMPARE(applied.json()["policy"], shell.server.policy);
        QCOMPARE(shell.server.policy["retry_max_retries"], 7);
    }

    void applyKeepsWhatTheFileDoesNotShow() {
        Shell shell;
        const QJsonObject unknown{{"after_ms", QJsonArray{1, 2}}};
        shell.server.change("hedging", unknown);
        shell.server.change("queue_block_ms", 999999);
        VERIFY_RUN(shell.policy("apply more.json -y"), 0, "Saved");
        QCOMPARE(shell.server.policy["hedging"], unknown);
        QCOMPARE(shell.server.policy["queue_block_ms"], 999999);
        test::putFile(shell.home, "block.json", R"({"queue_backpressure": "block"})");
        VERIFY_RUN(shell.policy("apply block.json -y"), 1, "queue_block_ms: Enter a whole number from 0 to 120000");
    }

    void expectStopsAWriteOverAnUnreviewedChange() {
        Shell shell;
        test::putFile(shell.home, "reviewed.json", QByteArray::fromStdString(shell.policy("get").out));
        shell.server.change("timeout_request_s", 30);
        VERIFY_RUN(shell.policy("apply more.json --expect reviewed.json --yes"), 1, "60 s → 30 s");
        VERIFY_RUN(
            shell.run({"policy", "apply", "more.json", "-y", "--expect", "", "--url", shell.server.url().toString()}),
            2, "read");
        QVERIFY(shell.server.received(test::putPolicy).empty());
    }

    void aServersFailureExitsWithThreeAndIsNeverResent() {
        Shell shell;
        shell.server.on(test::putPolicy, Response{.fault = Response::Fault::Close});
        VERIFY_RUN(shell.policy("apply more.json --yes"), 3, "Not saved");
        QCOMPARE(shell.server.received(test::putPolicy).size(), 1);
        shell.server.on(test::putPolicy, Response::error(400, "config error: queue_workers \x1B]0;title\x07"));
        VERIFY_RUN(shell.policy("apply more.json --yes"), 3, "queue_workers ?]0;title?");
        shell.environment.remove("ROLTER_ADMIN_TOKEN");
        const test::Run refused = shell.policy("get");
        VERIFY_RUN(refused, 3, "ROLTER_ADMIN_TOKEN");
        QCOMPARE(refused.out, "");
    }

    void waitFollowsTheRollout() {
        Shell shell;
        int looks = 0;
        shell.server.on("GET /api/v1/cluster/nodes", [&](const auto&) {
            const QJsonObject node{{"id", "gw-1"}, {"role", "gateway"}, {"live", true}, {"converged", ++looks > 5}};
            return Response{.body = QJsonDocument(QJsonArray{node}).toJson()};
        });
        VERIFY_RUN(shell.policy("apply more.json --yes --wait soon"), 2, "--wait");
        VERIFY_RUN(shell.policy("apply more.json --yes --wait 0"), 1, "running on 0 of 1 gateway");
        VERIFY_RUN(shell.policy("apply more.json --yes --wait 30s"), 0, "up to date");
        QCOMPARE(shell.server.received(test::putPolicy).size(), 1);
    }

    void aGatewayThatNeverConfirmsFailsTheWait() {
        Shell shell;
        for (const char* words : {"apply more.json", "revert local-1"}) {
            shell.server.loseGatewaysAtSave({"a", "b", "c"}, "b", "c");
            const test::Run run = shell.policy(words + QString(" --yes --wait 0 --json"));
            VERIFY_RUN(run, 1, "running on 1 of 3 gateways. Not confirmed by: b, c.");
            QCOMPARE(run.json()["converged"], false);
            QCOMPARE(run.json()["unconfirmed"], (QJsonArray{"b", "c"}));
        }
        // Running it again writes nothing, and is no greener.
        VERIFY_RUN(shell.policy("revert local-1 --yes --wait 0"), 1, "Not confirmed by: b.");
        // One that was silent before a save is not waited for.
        VERIFY_RUN(shell.policy("apply more.json --yes --wait 0"), 0, "silent");
    }

    void aSaveAsksEachOptionalEndpointThatHangsOnlyOnce() {
        Shell shell;
        shell.server.on("*", [&](const auto& request) {
            return request.target.endsWith("/runtime-policy") ? shell.server.usual(request)
                                                              : Response{.fault = Response::Fault::Silence};
        });
        VERIFY_RUN(shell.policy("apply more.json --yes --watch 0"), 0, "Saved");
        QCOMPARE(shell.server.received("GET /api/v1/rbac/effective").size(), 1);
        QCOMPARE(shell.server.received("GET /gw/metrics").size(), 1);
    }

    void anEchoedTokenIsNeitherPrintedNorStored() {
        Shell shell;
        const QString token = shell.server.token;
        shell.server.on("GET /api/v1/auth/me", Response::json({{"user", QJsonObject{{"email", token}}}}));
        shell.server.loseGatewaysAtSave({"gw-" + token}, {}, {});
        shell.server.policy["updated_at"] = token;
        std::string printed;
        for (const char* words : {"get --json", "apply more.json --yes --wait 0", "history --json"}) {
            const test::Run run = shell.policy(words + QString(" --data-dir ."));
            VERIFY_RUN(run, 0, "…");
            printed += run.out + run.err;
        }
        QVERIFY(printed.find(token.toStdString()) == std::string::npos);
        for (const char* file : {"spillway.sqlite", "spillway.sqlite-wal"}) {
            QVERIFY(!test::contentsOf(shell.home.filePath(file)).contains(shell.server.token));
        }
    }

    void anUnreadableRowIsNotPassedOver() {
        Shell shell;
        shell.server.on("GET /api/v1/audit-log",
                        Response::json({{"items", QJsonArray{7, QJsonObject{{"action", "runtime_policy.update"}}}}}));
        const test::Run history = shell.policy("history --json");
        VERIFY_RUN(history, 0, "2 rows of the audit log cannot be read");
        QCOMPARE(history.json()["complete"], false);
        shell.server.on("GET /api/v1/cluster/nodes",
                        Response{.body = R"([{"id":"a","role":"gateway","live":true,"converged":true},{"id":"b"}])"});
        VERIFY_RUN(shell.policy("apply more.json --yes --wait 0"), 1, "list of gateways cannot be read");
    }

    void revertGoesBackToAVersionOfTheLocalRecord() {
        Shell shell;
        VERIFY_RUN(shell.policy("apply more.json --yes"), 0, "Saved");
        VERIFY_RUN(shell.policy("history"), 0, "queue_workers: 8 → 16");
        VERIFY_RUN(shell.policy("history --csv"), 0, "saved_here,queue_workers,8,16,");
        const QString first = shell.policy("history --json").json()["versions"][1]["id"].toString();
        VERIFY_RUN(shell.policy("revert nothing --yes"), 2, "no version");
        VERIFY_RUN(shell.policy("revert " + first), 2, "queue_workers: 16 → 8");
        VERIFY_RUN(shell.policy("revert --yes " + first), 0, "Saved");
        QCOMPARE(shell.server.policy["queue_workers"], 8);
        shell.server.on("*", Response::text(502, ""));
        VERIFY_RUN(shell.policy("history"), 3, "queue_workers: 16 → 8");
    }

    void aDamagedLocalStoreDoesNotStopWorkOnAUrl() {
        const Shell shell;
        const QString path = test::putFile(shell.home, "spillway.sqlite", "something else");
        VERIFY_RUN(shell.policy("apply more.json --yes --data-dir ."), 0, "damaged");
        VERIFY_RUN(shell.run({"deployment", "list", "--data-dir", "."}), 2, "damaged");
        QCOMPARE(test::contentsOf(path), "something else");
    }

    void theSystemsProxyIsUsed() {
        Shell shell;
        // The server plays the proxy and the host behind it. Nothing is sent unless Qt is seen to choose that proxy.
        for (const char* name :
             {"XDG_CURRENT_DESKTOP", "DESKTOP_SESSION", "GNOME_DESKTOP_SESSION_ID", "KDE_FULL_SESSION", "no_proxy"}) {
            qunsetenv(name); // a desktop's own settings would outrank the variable
        }
        qputenv("http_proxy", shell.server.url().toEncoded());
        const auto proxies =
            QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(QUrl("http://rolter.invalid")));
        QCOMPARE(proxies.value(0).port(), shell.server.url().port());
        shell.server.on("GET http://rolter.invalid/api/v1/runtime-policy", Response::json(shell.server.policy));
        shell.environment.insert("http_proxy", shell.server.url().toString());
        VERIFY_RUN(shell.run({"policy", "get", "--url", "http://rolter.invalid"}), 2, "--allow-plain-http");
        QVERIFY(shell.server.requests.empty());
        VERIFY_RUN(shell.run({"policy", "get", "--url", "http://rolter.invalid", "--allow-plain-http"}), 0,
                   "queue_workers");
    }
};

SPILLWAY_TEST(PolicyCommandTest)

} // namespace spillway::cli

#include "policy_command_test.moc"

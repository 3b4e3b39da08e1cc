#include "deployment/client/deployment.h"
#include "tests/sandbox/quick_options.h"
#include "tests/support/canned_prometheus.h"
#include "tests/support/program.h"
#include "tests/support/steady_load.h"
#include "tests/support/suite.h"

namespace spillway::cli {

class StatusCommandTest : public QObject {
    Q_OBJECT

    using Response = test::FakeRolter::Response;

    struct Rig {
        Rig() { shell.environment.insert("ROLTER_ADMIN_TOKEN", rolter.token); }

        [[nodiscard]] test::Run status(const QStringList& more = {}) const {
            return shell.run(
                QStringList{"status", "--url", rolter.url().toString(), "--prometheus", prometheus.url().toString()} +
                more);
        }

        test::FakeRolter rolter;
        test::FakeRolter prometheus;
        test::Spillwayctl shell;
    };

private Q_SLOTS:
    void aGatewayIsReadDirectly() {
        test::Spillwayctl shell;
        const auto local = sandbox::Sandbox::start(test::quickOptions(shell.home));
        QVERIFY(local);
        const sandbox::Endpoints& endpoints = (*local)->endpoints();
        shell.environment.insert("ROLTER_ADMIN_TOKEN", endpoints.tokens.superadmin);
        const QStringList command{"status", "--url", endpoints.controlUrl.toString(), "--watch"};
        VERIFY_RUN(shell.run(command + QStringList{"0"}), 0, "Idle: No requests arrive.");
        VERIFY_RUN(shell.run(command + QStringList{"2h"}), 2, "--watch");

        const test::SteadyLoad load(endpoints.gatewayUrl, 20);
        const test::Run run = shell.run(command + QStringList{"1s", "--json"});
        VERIFY_RUN(run, 0, "healthy");
        QCOMPARE(run.json()["success"], 1);
        QCOMPARE(run.json()["routes"][0]["model"], "demo");
        QCOMPARE(run.json()["providers"][0]["state"], "serving");
        QCOMPARE(run.json()["causes"], QJsonArray());
    }

    void gatewaysThatCannotBeReadAreUnknown() {
        const Rig rig;
        const test::Run run = rig.shell.run({"status", "--url", rig.rolter.url().toString(), "--json"});
        VERIFY_RUN(run, 1, "does not relay");
        QCOMPARE(run.json()["state"], "unknown");
        QVERIFY(run.json()["success"].isNull());
    }

    void prometheusGetsItsOwnCredentialsAndNeverRolters() {
        Rig rig;
        test::serveAsPrometheus(rig.prometheus);
        VERIFY_RUN(rig.status(), 0, "Idle");
        test::serveAsPrometheus(rig.prometheus, "Bearer glc-0123456789");
        VERIFY_RUN(rig.status(), 1, "needs a token");
        rig.shell.environment.insert("PROMETHEUS_TOKEN", "glc-0123456789");
        VERIFY_RUN(rig.status(), 0, "Idle");
        test::serveAsPrometheus(rig.prometheus, "Basic " + QByteArray("ada:pä ss").toBase64());
        VERIFY_RUN(rig.status(), 1, "did not accept");
        rig.shell.environment.insert("PROMETHEUS_USER", "ada");
        rig.shell.environment.insert("PROMETHEUS_PASSWORD", "pä ss");
        VERIFY_RUN(rig.status(), 2, "not both");
        rig.shell.environment.remove("PROMETHEUS_TOKEN");
        VERIFY_RUN(rig.status(), 0, "Idle");
        for (const auto& request : rig.prometheus.requests) {
            QVERIFY(!request.header("authorization").contains(rig.rolter.token));
        }
        for (const auto& request : rig.rolter.requests) {
            QVERIFY(request.header("authorization").isEmpty() ||
                    request.header("authorization") == "Bearer " + rig.rolter.token);
        }
    }

    void leaveToUsePlainHttpIsNotRoltersToGive() {
        const deployment::Deployment target{.allowPlainHttp = true, .caFile = "ca.pem"};
        QVERIFY(!target.prometheusServer().allowPlainHttp);
        QCOMPARE(target.prometheusServer().caFile, "ca.pem");
    }

    void aRedirectIsNotFollowed() {
        Rig rig;
        const test::FakeRolter elsewhere;
        rig.prometheus.on("*",
                          Response{.status = 302, .headerLines = "Location: " + elsewhere.url().toEncoded() + "\r\n"});
        VERIFY_RUN(rig.status(), 1, "redirects");
        QVERIFY(elsewhere.requests.empty());
    }

    void aPartialAnswerIsNeverWell() {
        Rig rig;
        test::serveAsPrometheus(rig.prometheus, {}, {{"warnings", QJsonArray{"store eu-1 is down"}}});
        VERIFY_RUN(rig.status(), 1, "gateways may be missing. store eu-1 is down");
        test::serveAsPrometheus(rig.prometheus, {}, {{"isPartial", true}});
        VERIFY_RUN(rig.status(), 1, "Not known");
        test::serveAsPrometheus(rig.prometheus, {}, {{"warnings", QJsonArray{"PromQL info: no counter"}}});
        VERIFY_RUN(rig.status(), 0, "Idle");
    }

    void theControlPlaneMayBeDown() {
        Rig rig;
        test::serveAsPrometheus(rig.prometheus);
        rig.rolter.on(test::getPolicy, Response::text(503, ""));
        VERIFY_RUN(rig.status(), 0, "Going on without the policy.");
    }

    void aDeploymentKeepsItsPrometheusButNotItsSecret() {
        Rig rig;
        rig.rolter.token.clear();
        test::serveAsPrometheus(rig.prometheus);
        const auto settings = [&] {
            return rig.shell.run({"deployment", "list", "--json"}).json()["deployments"][0]["prometheus"];
        };
        VERIFY_RUN(rig.shell.run({"deployment", "add", "prod", "--url", rig.rolter.url().toString(), "--prometheus",
                                  rig.prometheus.url().toString() + "/graph?g0.expr=up", "--prometheus-selector",
                                  R"({ job = "rolter", })"}),
                   0, "Saved");
        QCOMPARE(settings()["url"], rig.prometheus.url().toString());
        QCOMPARE(settings()["selector"], R"(job="rolter")");
        VERIFY_RUN(rig.shell.run({"status", "--deployment", "prod"}), 0, "From Prometheus: 1 gateway");
        VERIFY_RUN(rig.shell.run({"deployment", "test", "prod"}), 0, "It scrapes 1 gateway, every 5 s.");

        const QStringList edit{"deployment", "edit", "prod"};
        VERIFY_RUN(rig.shell.run(edit + QStringList{"--prometheus-selector", "job=rolter"}), 2, "Part 1");
        VERIFY_RUN(rig.shell.run(edit + QStringList{"--prometheus", "https://ada:horse@localhost"}), 2,
                   "Leave the user");
        VERIFY_RUN(rig.shell.run(edit + QStringList{"--prometheus-user", "ada", "--prometheus-secret-stdin"},
                                 "correct-horse\n"),
                   1, "no system keychain");
        QCOMPARE(settings()["sign_in"], "password");
        VERIFY_RUN(rig.shell.run(edit + QStringList{"--prometheus", ""}), 0, "Saved");
        QVERIFY(settings().isNull());
    }

    void aSelectorHoldsNothingButMatchers() {
        QCOMPARE(deployment::parseSelector(" a=\"x,}\\\"\" , b_2 !~ 'y' ").value(), "a=\"x,}\\\"\",b_2!~'y'");
        QCOMPARE(deployment::parseSelector("{}").value(), "");
        for (const char* text :
             {"a=\"b\"} or up{c=\"d\"", R"(a="b" c="d")", "a=\"b", "a=\"b\\\"", "a=“b”", "up{a=\"b\"}",
              R"(__name__="up")", "a=\"b\" # c", "a=\"b\nc\"", ",", R"({a="b"}[5m])"}) {
            QVERIFY2(!deployment::parseSelector(text), text);
        }
    }
};

SPILLWAY_TEST(StatusCommandTest)

} // namespace spillway::cli

#include "status_command_test.moc"

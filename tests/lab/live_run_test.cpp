#include "base/json.h"
#include "tests/lab/played.h"
#include "tests/lab/scenarios.h"
#include "tests/support/suite.h"

namespace spillway::lab {
using namespace std::chrono_literals;
using policy::Field;
using test::played;

class LiveRunTest : public QObject {
    Q_OBJECT

    static std::string countsOf(const Run& run) {
        Figures counts{run.total};
        counts.latency = counts.firstToken = counts.queueWait = {};
        counts.routes.clear();
        counts.verdict.reset();
        return jsonText(toJson(counts, {}));
    }

    static Contender chainWith(const std::string& retry) {
        return {.name = "chain",
                .chain = "server:\n  http:\n    middlewares:\n      again: {retry: " + retry +
                         "}\n      backend: {service: {loadbalancer: {servers: [\"http://127.0.0.1:9\"]}}}\n"
                         "    routers:\n      api: {path: /*, middlewares: [again, backend]}\n"};
    }

private Q_SLOTS:
    void healthChecksRunAsInTheSimulatorThroughReloads() {
        for (const std::string fault : {"status: 503", "status: 503, share: 0.7", "effect: hang, from: 3s, to: 9s"}) {
            const Scenario scenario = test::scenarioOf(
                "duration: 16s\ntraffic: {model: m, rate: 3, caller: {retries: 0}}\nroutes: {m: [a, b]}\ncooldown: "
                "false\n"
                "health_checks: {every: 2s, timeout: 1s, down_after: 2}\nproviders: {a: {faults: {" +
                fault +
                "}}, b: }\n"
                "policy_changes: [{at: 0s, set: {retry_max_retries: 0}}, {at: 1s, set: {queue_workers: 9}}]");
            QCOMPARE(countsOf(played(scenario, {})), countsOf(test::simulated(scenario)));
        }
    }

    void eachFaultEndsAsInTheSimulator_data() {
        QTest::addColumn<QString>("provider");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* provider, const char* outcome) {
            QTest::newRow(provider) << provider << outcome;
        };
        row("headers_after: 300ms, body_for: 9s", "ok");
        row("faults: {status: 503}", "upstream_unavailable");
        row("faults: {status: 429, retry_after: 2s}", "upstream_rate_limited");
        row("faults: {status: 401, after: 200ms}", "upstream_auth_failed");
        row("faults: {status: 400}", "upstream_error");
        row("faults: {effect: hang}", "upstream_timeout");
        row("faults: {effect: refuse}", "upstream_unreachable");
        row("faults: {effect: refuse, to: 300ms}", "ok");
        row("faults: {effect: stall}", "upstream_unreachable");
        row("faults: {effect: reset}", "upstream_unreachable");
        row("body_for: 1s, faults: {effect: cut}", "stream_cut");
        row("headers_after: 1s, faults: {slowdown: 3}", "upstream_timeout");
    }

    void eachFaultEndsAsInTheSimulator() {
        QFETCH(QString, provider);
        QFETCH(QString, outcome);
        const Scenario scenario = test::burstAt({2, provider.toStdString()}, "{retries: 1, timeout: 8s}");
        const policy::Policy policy = test::policyWith({{Field::ConnectTimeout, 1}, {Field::HeaderTimeout, 2}});
        for (const engine::Release release : engine::releases) {
            const Run live = played(scenario, {"", policy, release});
            const Run simulated = test::simulated(scenario, policy, release);
            QCOMPARE(countsOf(live), countsOf(simulated));
            QCOMPARE(live.worstRequest(0s, 1s)->tries.back().spans.size(),
                     simulated.worstRequest(0s, 1s)->tries.back().spans.size());
            if (release == engine::Release::Documented) {
                QCOMPARE(key(live.worstRequest(0s, 1s)->tries.back().outcome), outcome.toStdString());
            }
        }
    }

    void aBusyRunDrawsTheSameArrivalsAndTimes() {
        Scenario scenario = test::scenarioOf("duration: 20s\ngateways: 2\ntraffic: {model: m, rate: 12, caller: "
                                             "{retries: 1, timeout: 2s}}\nroutes: {m: [a, b]}\n"
                                             "providers: {a: {headers_after: {mean: 500ms}, body_for: 1s}, b: "
                                             "{headers_after: {median: 400ms, p99: 2s}}}\n"
                                             "policy_changes: {at: 12s, set: {queue_workers: 4}}");
        const policy::Policy policy = test::policyWith({{Field::Workers, 1}, {Field::Capacity, 4}});
        const Run live = played(scenario, {"", policy});
        const Run simulated = test::simulated(scenario, policy);
        QVERIFY(simulated.total.abandonedCalls > 0 && simulated.total.shed() > 0);
        QCOMPARE(jsonText(toJson(live.total, scenario)), jsonText(toJson(simulated.total, scenario)));
    }

    void retryLayersMultiply() {
        const std::vector<std::string> down(3, "faults: {status: 503}");
        QCOMPARE(played(test::burstAt(down), {}).total.upstreamCalls, 3U);
        QCOMPARE(played(test::burstAt(down, "openai-sdk"), {}).total.upstreamCalls, 9U);
    }

    void theReportFlagsARetryBeforeItsHint() {
        const auto reportAfter = [](const std::string& hint) {
            const Scenario scenario = test::burstAt({"faults: {to: 500ms, status: 503, retry_after: " + hint + "}"},
                                                    "{retries: 0, idempotency_key: true}");
            const Run run = played(scenario, chainWith("{attempts: 2, respect_retry_after: true}"));
            return std::pair(run.total.latency.p50,
                             toHtml({scenario, {}, {run}}).find("Retry-After allowed them: 1.") != std::string::npos);
        };
        QCOMPARE(reportAfter("1s"), std::pair(Duration(1s), false));
        QCOMPARE(reportAfter("60s"), std::pair(Duration(2s), true));
    }

    void aTurnaFileIsRehearsedWithoutWhatSpillwayLacks() {
        const Contender turna{.name = "turna.toml",
                              .chain =
                                  "[server.http.middlewares]\nlogged.access_log = {}\nunder.add_prefix.prefix = '/x'\n"
                                  "pool.service = {}\n[server.http.routers.api]\npath = '/*'\n"
                                  "middlewares = ['logged', 'under', 'pool']\n"};
        const Run run = played(test::burstAt({"faults: {status: 503}"}), turna);
        QCOMPARE(run.total.upstreamCalls, 1U);
        VERIFY_CONTAINS(toHtml({test::burstAt({"faults: {status: 503}"}), {}, {run}}),
                        "access_log: Spillway lacks this Turna middleware. It is left out.");
    }

    void theReportListsRepeatsAsPossibleDuplicateWork() {
        const std::vector<std::string> closes{"faults: {effect: reset}"};
        QCOMPARE(played(test::burstAt(closes), chainWith("{attempts: 2}")).total.upstreamCalls, 1U);
        const Scenario keyed = test::burstAt(closes, "{retries: 0, idempotency_key: true}");
        const Run run = played(keyed, chainWith("{attempts: 2}"));
        QCOMPARE(run.total.upstreamCalls, 3U);
        QCOMPARE(run.worstRequest(0s, 1s)->tries[0].spans[0].place, "a");
        VERIFY_CONTAINS(toHtml({keyed, {}, {run}}), "<td>Possible duplicate work</td><td>2</td>");
    }
};

SPILLWAY_TEST(LiveRunTest)

} // namespace spillway::lab

#include "live_run_test.moc"

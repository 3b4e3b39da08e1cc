#include "base/json.h"
#include "lab/chain_plan.h"
#include "scenario/examples.h"
#include "tests/lab/chains.h"
#include "tests/lab/played.h"
#include "tests/scenario/any_scenario.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace spillway::lab {
using namespace std::chrono_literals;
using test::chainOf;

class ChainSimulationTest : public QObject {
    Q_OBJECT

    static std::string figuresOf(const Run& run, const Scenario& scenario) {
        return jsonText(toJson(run.total, scenario), 1) + jsonText(Json(run.total.providerCalls));
    }

    static Figures bothWays(const Scenario& scenario, const Contender& chain) {
        const Run simulated = test::throughChain(scenario, chain);
        [&] {
            const auto linesOf = [&](const Run& run) {
                return QString::fromStdString(figuresOf(run, scenario)).split('\n');
            };
            QCOMPARE(linesOf(test::played(scenario, chain)), linesOf(simulated));
        }();
        return simulated.total;
    }

    /// Every kind of request meets every kind of trouble.
    static Scenario roughDay() {
        return test::scenarioOf(R"(
duration: 24s
gateways: 2
traffic:
  - {model: pages, method: GET, rate: 4, caller: {retries: 0, timeout: 3s}}
  - {model: forms, rate: 2, stream: 0.5, caller: {retries: 1, timeout: 3s}}
  - {model: forms, rate: 4, caller: {retries: 2, timeout: 1300ms, idempotency_key: true}}
routes: {pages: [a, b], forms: [a, b]}
gateway_outages: {gateway: 2, from: 19s, to: 20s}
providers:
  a:
    headers_after: {median: 150ms, p99: 900ms}
    body_for: {mean: 80ms}
    faults:
      - {from: 2s, to: 6s, effect: hang, share: 0.8}
      - {from: 8s, to: 12s, status: 503, after: 7ms, retry_after: 1s}
      - {from: 14s, to: 17s, effect: refuse}
      - {from: 18s, effect: cut, share: 0.3}
  b:
    headers_after: {median: 200ms, p99: 1500ms}
    body_for: {mean: 50ms}
    faults:
      - {effect: reset, share: 0.15, after: 21ms}
      - {from: 9s, to: 12s, status: 502, after: 3ms}
      - {from: 20s, effect: silence, share: 0.3}
)");
    }

    static constexpr std::string_view rough =
        "retry: {retry: {attempts: 2, respect_retry_after: true}}, timeout: {timeout: {duration: 800ms}}, "
        "circuit_breaker: {circuit_breaker: {min_requests: 5, window: 3s, open_duration: 1100ms}}, "
        "idempotency: {idempotency: {lock_timeout: 1700ms}}";

private Q_SLOTS:
    void everyOrderInTheManualCountsAsOverSockets_data() {
        QTest::addColumn<QString>("order");
        QFile manual("docs/chains.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QRegularExpression row(R"(^\| `(\w+)`, `(\w+)` \|)", QRegularExpression::MultilineOption);
        const QString section = QString::fromUtf8(manual.readAll()).section("## Order", 1).section("\n## ", 0, 0);
        int orders = 0;
        for (const QRegularExpressionMatch& match : row.globalMatch(section)) {
            const QString order = match.captured(1) + ", " + match.captured(2);
            QTest::newRow(qPrintable(order)) << order;
            ++orders;
        }
        QVERIFY(orders >= 6);
        for (const char* all :
             {"circuit_breaker, retry, idempotency, timeout", "idempotency, timeout, retry, circuit_breaker"}) {
            QTest::newRow(all) << all;
        }
    }

    void everyOrderInTheManualCountsAsOverSockets() {
        QFETCH(QString, order);
        const Figures figures = bothWays(roughDay(), chainOf(order.toStdString(), rough));
        QVERIFY(figures.requests > 200 && figures.success() > 0.3 && figures.success() < 0.95);
        QVERIFY(figures.upstreamCalls != figures.requests && figures.ranTwice > 0U);
    }

    void aServiceChoosesAsOverSockets_data() {
        QTest::addColumn<QString>("service");
        for (const char* service :
             {"timeouts: {response_header: 600ms}, loadbalancer: {strategy: least_conn}",
              "loadbalancer: {strategy: random, passive_health_check: {max_fails: 2, fail_timeout: 1500ms}}",
              "loadbalancer: {strategy: first, health_check: {interval: 700ms, timeout: 300ms}}"}) {
            QTest::newRow(service) << service;
        }
    }

    void aServiceChoosesAsOverSockets() {
        QFETCH(QString, service);
        Scenario scenario = roughDay();
        // Which of several checks at one instant meets a fault of a share is up to the sockets.
        scenario.providers[0].faults[0].share = 1;
        scenario.providers[1].faults.erase(scenario.providers[1].faults.begin());
        bothWays(scenario, chainOf("retry", rough, service.toStdString()));
    }

    void successIsOneLessTheChanceThatEveryTryFails() {
        for (const double failing : {0.2, 0.5}) {
            const Scenario scenario = test::scenarioOf(
                "duration: 100s\ntraffic: {model: m, method: GET, rate: 500, caller: {retries: 0}}\nroutes: {m: a}\n"
                "providers: {a: {faults: {status: 503, share: " +
                std::to_string(failing) + "}}}");
            for (const int retries : {0, 1, 2, 4}) {
                const Figures figures =
                    test::throughChain(scenario,
                                       chainOf("r", "r: {retry: {attempts: " + std::to_string(retries) + "}}"))
                        .total;
                const double lost = std::pow(failing, retries + 1);
                const double error = std::sqrt(lost * (1 - lost) / static_cast<double>(figures.requests));
                QVERIFY(std::abs(figures.success() - (1 - lost)) < 4 * error);
                QVERIFY(std::abs(figures.callsPerRequest() - (1 - lost) / (1 - failing)) < 0.02);
            }
        }
    }

    void onlyAWriteThatWasTakenTwiceMayHaveRunTwice() {
        const auto ranTwice = [](const char* fault, Method method, bool keyed, const std::string& order) {
            Scenario scenario = test::burstAt({fault});
            scenario.traffic[0].method = method;
            scenario.traffic[0].caller.sendsIdempotencyKey = keyed;
            return bothWays(scenario, chainOf(order, rough)).ranTwice.value_or(99);
        };
        const char* resets = "faults: {effect: reset}";
        QCOMPARE(ranTwice(resets, Method::Post, true, "retry"), 1U);
        QCOMPARE(ranTwice(resets, Method::Post, true, "idempotency, retry"), 1U);
        QCOMPARE(ranTwice(resets, Method::Post, true, "retry, idempotency"), 0U);
        QCOMPARE(ranTwice(resets, Method::Post, false, "retry"), 0U);
        QCOMPARE(ranTwice(resets, Method::Get, false, "retry"), 0U);
        QCOMPARE(ranTwice("faults: {status: 503}", Method::Patch, true, "retry"), 0U);
        QCOMPARE(ranTwice("faults: {effect: refuse}", Method::Post, true, "retry"), 0U);
        QVERIFY(!test::simulated(test::burstAt({resets})).total.ranTwice);
    }

    void aCallerWhoLeavesFindsItsAnswerStored() {
        const Scenario scenario =
            test::burstAt({"headers_after: 3s"}, "{retries: 2, timeout: 2s, idempotency_key: true}");
        const Figures figures = bothWays(scenario, chainOf("idempotency", rough));
        QCOMPARE(std::tuple(figures.succeeded(), figures.tries, figures.upstreamCalls), std::tuple(1U, 3U, 1U));
    }

    void aRouteTakesTheRouterOfItsNameOrPath() {
        Contender file{.name = "file", .chain = R"(
server:
  http:
    middlewares:
      again: {retry: {attempts: 3}}
      short: {timeout: {duration: 9s, rules: [{prefix: /slow, duration: 1s}]}}
      strip: {strip_prefix: {prefix: /api}}
      pool: {service: {}}
    routers:
      plain: {path: /*, middlewares: [pool]}
      patient: {path: /api/*, middlewares: [again, strip, short, pool]}
      empty: {path: /none}
)"};
        const Scenario scenario = test::scenarioOf(R"(
duration: 1s
traffic:
  - {model: other, method: GET, bursts: {requests: 1}, caller: {retries: 0}}
  - {model: patient, method: GET, bursts: {requests: 1}, caller: {retries: 0}}
  - {model: /api/slow, method: GET, bursts: {requests: 1}, caller: {retries: 0}}
routes: {other: a, patient: b, /api/slow: c}
providers: {a: {faults: {status: 503}}, b: {faults: {status: 503}}, c: {headers_after: 2s}}
)");
        const Figures figures = bothWays(scenario, file);
        QCOMPARE(figures.providerCalls, std::vector<uint64_t>({1, 4, 4}));
        QCOMPARE(figures.ended(Outcome::UpstreamTimeout), 1U);
        file.router = "plain";
        QCOMPARE(test::throughChain(scenario, file).total.providerCalls, std::vector<uint64_t>({1, 1, 1}));
        file.router = "empty";
        VERIFY_CONTAINS(rehearse(scenario, {file}).error(), "file: The router “empty” has no service");
        file.router = "gone";
        VERIFY_CONTAINS(rehearse(scenario, {file}).error(), "no router “gone”");
    }

    void whatOnlyTurnaHasIsLeftOutHereAndRefusedByAGateway() {
        const Contender turna = chainOf("auth, retry", "auth: {basic_auth: {users: [x]}}, retry: {retry: {}}");
        QVERIFY(!gateway::parseChainConfig(turna.chain.value_or("")));
        const Run run = test::throughChain(test::burstAt({""}), turna);
        QCOMPARE(run.total.succeeded(), 1U);
        VERIFY_CONTAINS(run.notices.at(0), "basic_auth: Spillway lacks this Turna middleware. It is left out.");
    }

    void aNoticeCountsWhatIsNeverRetried() {
        const Scenario scenario = test::scenarioOf(
            "duration: 1s\nroutes: {m: a}\nproviders: {a: {}}\ntraffic:\n  - {model: m, rate: 3, method: GET}\n"
            "  - {model: m, rate: 4}\n  - {model: m, rate: 3, caller: {idempotency_key: true}}\n");
        const auto noticesUnder = [&](std::string_view retry) {
            return planChain(chainOf("r", retry), scenario).value().notices;
        };
        VERIFY_CONTAINS(noticesUnder("r: {retry: {}}").at(0), "never retries 40");
        VERIFY_CONTAINS(noticesUnder("r: {retry: {methods: POST}}").at(0), "never retries 30");
        QVERIFY(noticesUnder("r: {retry: {methods: [GET, POST]}}").empty());
    }

    void aWaterfallShowsTheTriesAndTheWaits() {
        Scenario scenario = test::burstAt({"faults: {effect: hang}", "headers_after: 100ms, body_for: 1s"});
        scenario.traffic[0].method = Method::Get;
        const Run run = test::throughChain(
            scenario, chainOf("retry, timeout", "retry: {retry: {}}, timeout: {timeout: {duration: 2s}}"));
        std::string shown;
        for (const engine::Span& span : run.worstRequest(0s, 1s)->tries.at(0).spans) {
            shown += std::string(span.place) + ':' + std::to_string(span.status) + ' ';
        }
        QCOMPARE(shown, "a:0 retry:0 b:200 b:0 ");
    }

    void anyScenarioEndsEveryRequestOnceAndRepeats() {
        QVERIFY(rc::check([] {
            Scenario scenario = test::anyScenario();
            scenario.traffic[0].caller.sendsIdempotencyKey = true;
            std::string order = "retry";
            for (int64_t left = test::anyOf(0, 4); left > 0; --left) {
                const std::string next =
                    *rc::gen::element<std::string>("retry", "timeout", "circuit_breaker", "idempotency");
                order.insert(test::anyOf(0, 1) > 0 ? 0 : order.size(), ',' + next + ',');
            }
            const Contender chain = chainOf('"' + order + '"', rough, "loadbalancer: {health_check: {interval: 1s}}");
            const Figures figures = test::throughChain(scenario, chain).total;
            RC_ASSERT(std::accumulate(figures.endings.begin(), figures.endings.end(), uint64_t{0}) == figures.requests);
            RC_ASSERT(figures.tries >= figures.requests && figures.ranTwice <= figures.requests);
            RC_ASSERT(figures.abandonedCalls <= figures.upstreamCalls);
            RC_ASSERT(test::throughChain(scenario, chain).total == figures);
        }));
    }

    void theWebExamplesTellAGoodChainFromAPoorOne() {
        for (const Example& example : examples()) {
            if (!example.isForChains()) {
                continue;
            }
            const std::string parts = "r: {retry: {}}, t: {timeout: {duration: 2s}}, i: {idempotency: {}}";
            const Figures good = test::throughChain(example.scenario(), chainOf("r, i, t", parts)).total;
            QVERIFY(good.meetsObjective());
            QCOMPARE(good.ranTwice, 0U);
            QVERIFY(!test::throughChain(example.scenario(), chainOf("t", parts)).total.meetsObjective());
            QVERIFY(test::throughChain(example.scenario(), chainOf("r, t", parts)).total.ranTwice > 0U);
        }
    }
};

SPILLWAY_TEST(ChainSimulationTest)

} // namespace spillway::lab

#include "chain_simulation_test.moc"

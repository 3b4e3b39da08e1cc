#include "gateway/chains/advice.h"
#include "gateway/file_gateway.h"
#include "tests/gateway/chain_rig.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <fstream>

namespace spillway::gateway {
using namespace std::chrono_literals;

class ChainConfigTest : public QObject {
    Q_OBJECT
    using Fake = test::FakeUpstream;

    static Parsed<ChainConfig> chainOf(const std::vector<std::string>& middlewares) {
        return parseChainConfig(test::ChainRig::yaml(middlewares, "loadbalancer: {servers: 'http://a'}"));
    }

    static std::string warnings(const std::vector<std::string>& middlewares) {
        return describe(warningsAbout(chainOf(middlewares).value()), "f");
    }

private Q_SLOTS:
    void aFileWithoutEntrypointsListensOnLoopback8080() {
        const ChainConfig config = parseChainConfig("server:\n"
                                                    "  http:\n"
                                                    "    middlewares:\n"
                                                    "      backend_retry:\n"
                                                    "        retry:\n"
                                                    "          attempts: 3\n"
                                                    "          initial_interval: 100ms\n"
                                                    "          max_interval: 2s\n"
                                                    "          respect_retry_after: true\n"
                                                    "      backend:\n"
                                                    "        service:\n"
                                                    "          loadbalancer:\n"
                                                    "            servers:\n"
                                                    "              - url: http://app-1:3000\n"
                                                    "              - url: http://app-2:3000\n"
                                                    "    routers:\n"
                                                    "      app:\n"
                                                    "        path: /*\n"
                                                    "        middlewares:\n"
                                                    "          - backend_retry\n"
                                                    "          - backend\n")
                                       .value();
        QCOMPARE(config.entrypoints, (std::vector<http::Address>{{"127.0.0.1", 8080}}));
        QCOMPARE(std::get<RetryConfig>(config.middlewares.at(0).settings).rule.maxRetries, 3);
        QCOMPARE(std::get<ServiceConfig>(config.middlewares.at(1).settings).servers.at(1).url.origin(),
                 "http://app-2:3000");
        QVERIFY(FileGateway::load("resources/examples/chain.yaml"));
    }

    void valuesAreReadAsPeopleTypeThem() {
        const auto retry = [](const std::string& settings) {
            return std::get<RetryConfig>(chainOf({"Retry: {" + settings + "}"}).value().middlewares.at(0).settings);
        };
        QCOMPARE(retry("methods: 'get, PUT', Max-Interval: 1m30s, statuses: '429, 500 - 501 504', attempts: '3'"),
                 retry("methods: [GET, PUT], max_interval: 90s, statuses: [429, 500, 501, 504], attempts: 3"));
        QCOMPARE(retry("maxBodySize: 1MB, statuses: [], initial_interval: 0"), RetryConfig());
        QCOMPARE(retry("max_body_size: -1"), RetryConfig());
    }

    void eachBadSettingStopsTheStart() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"retry: {attempts: -1}", "f:4: server.http.middlewares.m0.retry.attempts: Expected a whole number from 0"},
            {"retry: {statuses: [5xx]}", "“5xx” is not a status"},
            {"retry: {statuses: [504-502]}", "runs backwards"},
            {"retry: {max_interval: 5}", "needs a unit"},
            {"retry: {atempts: 1}", "Unknown key. The nearest known key is “attempts”."},
            {"retry: {attempt_header: Content-Length}", "must set itself"},
            {"retry: null", "Write “retry: {}”"},
            {"retry: {}, timeout: {duration: 1s}", "exactly one type"},
            {"retri: {}", "nearest known key is “retry”"},
            {"service: {tls: {ca_file: absent.pem}}", "f:4: server.http.middlewares.m0.service.tls.ca_file: Cannot "
                                                      "read certificates from absent.pem: No such file"},
            {"timeout: {}", "needs a duration or rules"},
            {"circuit_breaker: {failure_ratio: 1.5}", "from 0 to 1"},
            {"idempotency: {redis: {}}", "lacks this Turna setting"},
            {"idempotency: {scope: 'header:'}", "is none of"},
            {"service: {loadbalancer: {sticky: {cookie: {}}}}", "lacks this Turna setting"},
            {"service: {loadbalancer: {strategy: hash}}", "lacks this Turna setting"},
            {"service: {loadbalancer: {strategy: best}}", "Expected one of"},
            {"add_prefix: {prefix: '/a b'}", "Percent-encode"},
            {"headers: {custom_request_headers: {'a b': c}}", "no header name"},
            {"service: {loadbalancer: {servers: [{url: 'unix:///s'}]}}", "starts with http"}};
        for (const auto& [middleware, cause] : cases) {
            const auto config = chainOf({middleware});
            QVERIFY2(!config, middleware.c_str());
            VERIFY_CONTAINS(describe(config.error(), "f"), cause);
        }
    }

    void allErrorsComeAtOnce() {
        const auto config =
            parseChainConfig("server:\n  http:\n    middlewares:\n      again: {retry: {attempts: many}}\n"
                             "    routers:\n      r:\n        path: api*\n        entrypoints: web\n"
                             "        middlewares:\n          - agin\n        tls: {}\n");
        QCOMPARE(describe(config.error(), "f"),
                 "f:4: server.http.middlewares.again.retry.attempts: Expected a whole number from 0 to 100.\n"
                 "f:7: server.http.routers.r.path: A path starts with a slash, and has up to 1024 bytes.\n"
                 "f:8: server.http.routers.r.entrypoints: “web” is not declared.\n"
                 "f:10: server.http.routers.r.middlewares[0]: “agin” is not declared. Did you mean “again”?\n"
                 "f:11: server.http.routers.r.tls: Spillway lacks this Turna setting.");
    }

    void theOutlookIsWhatReallyHappens() {
        const std::vector<std::string> chain{"retry: {respect_retry_after: true}", "timeout: {duration: 1s}"};
        const RouterOutlook outlook = outlookOf(chainOf(chain).value()).at(0);
        QVERIFY(outlook.backoff.size() == 2 && outlook.backoff[1].shortest == 100ms &&
                outlook.backoff[1].longest == 200ms);
        QVERIFY(outlook.worstWait == 3300ms && outlook.worstWaitWithRetryAfter == 7s);
        test::ChainRig rig(chain, {Fake::hang()});
        rig.ask();
        QVERIFY(test::within(rig.elapsed(), 3s, *outlook.worstWait) && std::ssize(rig.a.hits) == outlook.maxCalls);
        QVERIFY(!outlookOf(chainOf({"retry: {}"}).value()).at(0).worstWait);
    }

    void surprisesAreWarnedOf() {
        VERIFY_CONTAINS(warnings({"retry: {}"}), "f:4: server.http.middlewares.m0: This never retries a POST");
        VERIFY_CONTAINS(warnings({"retry: {}"}), "hangs is never retried");
        VERIFY_CONTAINS(warnings({"retry: {}", "retry: {}"}), "up to 9 upstream calls");
        VERIFY_CONTAINS(warnings({"retry: {}", "circuit_breaker: {}"}), "breaker is inside the retry");
        VERIFY_CONTAINS(warnings({"idempotency: {}", "retry: {}"}), "idempotency is outside the retry");
        VERIFY_CONTAINS(warnings({"timeout: {duration: 40ms}", "retry: {}"}), "before the first backoff ends");
        VERIFY_CONTAINS(warnings({"service: {}"}), "never run");
        QCOMPARE(warnings({"circuit_breaker: {}", "idempotency: {}"}), "");
    }

    void aChangedFileReloadsAndABrokenOneDoesNot() {
        test::Network network;
        const Fake slow(network, {Fake::after(1min, Fake::answer(200, "old"))});
        const Fake quick(network, {Fake::answer(200, "new")});
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("chain.yml").toStdString();
        const auto write = [&](const std::vector<std::string>& middlewares, const Fake& upstream) {
            std::ofstream(file) << test::ChainRig::yaml(middlewares,
                                                        "loadbalancer: {servers: '" + upstream.url() + "'}");
            network.pass(1s);
        };
        write({}, slow);
        std::vector<std::string> reloads;
        const auto note = [&](const Parsed<Diagnostics>& outcome) {
            reloads.push_back(outcome ? "ok" : describe(outcome.error(), "f"));
        };
        const auto running = std::move(
            FileGateway::start(network.loop, {.file = file, .listen = http::Address(), .onReload = note}).value());
        test::Client client(network, running->gateway().addresses().at(0));
        client.send(test::request("GET", "/"));
        write({"retry: {}"}, quick);
        write({"retry: {attempts: -1}"}, slow);
        QCOMPARE(client.await().body, "old");
        QCOMPARE(client.ask(test::request("GET", "/")).body, "new");
        QCOMPARE(reloads.size(), 2U);
        VERIFY_CONTAINS(reloads[0] + reloads[1], "okf:4: server.http.middlewares.m0.retry.attempts");
        bool drained = false;
        running->drain([&] { drained = true; });
        QVERIFY(network.until([&] { return drained; }, 1s));
    }
};

SPILLWAY_TEST(ChainConfigTest)

} // namespace spillway::gateway

#include "chain_config_test.moc"

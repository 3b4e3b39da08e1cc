#include "gateway/file_gateway.h"
#include "tests/gateway/chain_rig.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <fstream>

namespace spillway::gateway {
using namespace std::chrono_literals;

/// Files written for Turna, and the middlewares that rewrite a request.
class ChainTurnaTest : public QObject {
    Q_OBJECT
    using Rig = test::ChainRig;
    using Fake = test::FakeUpstream;

    static constexpr const char* inToml = "# Turna\nlog_level = 'info'\n[server.http.middlewares.again.retry]\n"
                                          "attempts = '3'\nstatuses = [429, '502-504']\nmax_body_size = 2048\n"
                                          "[server.http.routers.app]\npath = '/*'\nmiddlewares = ['again']\n";

    static std::string fileWith(const std::string& middleware, const std::string& service = "") {
        return Rig::yaml({middleware}, "loadbalancer: {servers: 'http://a'}" + service);
    }

private Q_SLOTS:
    void keysThatChangeNothingLoad() {
        const auto config = parseChainConfig("log_level: info\nprint: up\nloads: []\nservices: []\nx-common: 1\n" +
                                             fileWith("strip_prefix: {prefix: /llm}",
                                                      ", insecure_skip_verify: false, h2c: false, proxy: '', retry: 0, "
                                                      "mirror: {}, prefixbalancer: {prefixes: []}") +
                                             "    tls: {store: {}}\n  tcp: {routers: {}}\n  load_value: ''\n");
        QVERIFY2(config, config ? "" : describe(config.error(), "f").c_str());
        QCOMPARE(describe(config->notices, "f"), "");
        // There is no certificate to check, and no other server to try.
        QVERIFY(parseChainConfig(fileWith("retry: {}", ", insecure_skip_verify: true, retry: 2")));
        VERIFY_CONTAINS(describe(parseChainConfig("log_levl: info\n" + fileWith("retry: {}")).error(), "f"),
                        "nearest known key is “log_level”");
    }

    void whatSpillwayLacksIsRefusedOnlyWhereARouterUsesIt() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"basic_auth: {users: [a]}",
             "f:4: server.http.middlewares.m0.basic_auth: Spillway lacks this Turna middleware."},
            {"service: {insecure_skip_verify: true, loadbalancer: {servers: 'https://a'}}",
             "f:4: server.http.middlewares.m0.service.insecure_skip_verify: Spillway lacks this Turna setting."}};
        for (const auto& [middleware, cause] : cases) {
            const std::string used = fileWith(middleware);
            QCOMPARE(describe(parseChainConfig(used).error(), "f"), cause);
            QCOMPARE(describe(parseChainConfig(used, Unsupported::LeftOut).value().leftOut, "f"),
                     cause + " It is left out.");
            ChainConfig unused = parseChainConfig(QByteArray(used.c_str()).replace("m0, ", "").toStdString()).value();
            unused.listenOn({});
            QCOMPARE(describe(unused.notices, "f"), cause + " It is left out.");
        }
    }

    void aRehearsalTakesOnlyRoutersThatStillReachAService() {
        const std::string site = "server:\n  http:\n    middlewares:\n      files: {folder: {}}\n"
                                 "      api: {service: {}}\n    routers:\n      site: {path: /*, middlewares: files}\n";
        QVERIFY(!parseChainConfig(site, Unsupported::LeftOut));
        const ChainConfig config =
            parseChainConfig(site + "      api: {path: /api/*, middlewares: api, tls: {}}\n", Unsupported::LeftOut)
                .value();
        QVERIFY(config.routers.size() == 1 && config.routers[0].name == "api" && config.leftOut.size() == 2);
    }

    void tomlAndJsonLoadAsChains() {
        const QTemporaryDir folder;
        const std::string json = "\xEF\xBB\xBF{\n\t\"server\": {\"http\": {\"middlewares\": {\"again\": {\"retry\": "
                                 "{\"attempts\": 3,\n\"statuses\": [429, \"502-504\"], \"max_body_size\": 2048}}},"
                                 "\n\"routers\": {\"app\": {\"path\": \"/*\", \"middlewares\": [\"again\"]}}}}}";
        const auto expected =
            parseChainConfig(fileWith("retry: {attempts: 3, statuses: '429, 502-504', max_body_size: 2KB}"));
        for (const auto& [name, text] : {std::pair("turna.toml", std::string(inToml)), std::pair("turna.json", json)}) {
            const std::filesystem::path file = folder.filePath(name).toStdString();
            std::ofstream(file) << text;
            QVERIFY(std::get<ChainConfig>(FileGateway::load(file).value()).middlewares.at(0).settings ==
                    expected->middlewares.at(0).settings);
        }
        VERIFY_CONTAINS(describe(parseChainConfig("[server.http\n").error(), "f"), "not valid TOML");
        VERIFY_CONTAINS(describe(parseChainConfig("{\"server\": ").error(), "f"), "not valid JSON");
        QVERIFY(parseChainConfig("{server: {http: {routers: {app: {path: /}}}}}"));
    }

    void aRunningFileCannotChangeItsKind() {
        test::Network network;
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("gateway.toml").toStdString();
        std::ofstream(file) << inToml;
        std::string refusal;
        const auto note = [&](const Parsed<Diagnostics>& outcome) { refusal = describe(outcome.error(), "f"); };
        const auto running =
            FileGateway::start(network.loop, {.file = file, .listen = http::Address(), .onReload = note});
        std::ofstream(file) << "[server]\nport = 4000\n";
        network.pass(1s);
        VERIFY_CONTAINS(refusal, "Restart");
    }

    void prefixesAreStrippedAndAdded() {
        const std::vector<std::array<std::string, 3>> cases{
            {"strip_prefix: {prefix: /llm}", "/llm/v1/chat?next=/llm//", "/v1/chat?next=/llm//"},
            {"strip_prefix: {prefix: /llm}", "/llm", "/"},
            {"strip_prefix: {prefix: /llm}", "/llms/", "/s/"},
            {"strip_prefix: {prefix: /llm}", "/other", "/other"},
            {"strip_prefix: {prefix: /llm/}", "/%6Clm//a%2Fb/./c", "/a%2Fb/c"},
            {"strip_prefix: {prefix: /llm, force_slash: false}", "/llm//a", "//a"},
            {"strip_prefix: {prefix: /b, prefixes: [/a, /a/b]}", "/a/b/c", "/b/c"},
            {"add_prefix: {prefix: /v1/}", "/chat/?a=1", "/v1/chat/?a=1"},
            {"add_prefix: {prefix: v1}", "/../%2e%2E/admin", "/v1/admin"}};
        for (const auto& [middleware, sent, received] : cases) {
            Rig rig({middleware}, {Fake::answer(200)});
            rig.get(sent);
            QCOMPARE(rig.a.hits.at(0).head.target, received);
        }
    }

    void eachTryIsRewrittenOnceAndLaterStagesSeeIt() {
        Rig rig({"retry: {}", "add_prefix: {prefix: /v1}", "headers: {append_request_headers: {X-Tag: b}}",
                 "timeout: {rules: [{prefix: /v1, duration: 1s}]}"},
                {Fake::hang(), Fake::answer(200)});
        QCOMPARE(rig.get("/chat", "X-Tag: a\r\n").status, 200);
        QCOMPARE(rig.a.hits.at(1).head.target, "/v1/chat");
        QCOMPARE(QByteArray::fromStdString(std::string(rig.a.hits.at(1).head.headers.lines())).count("X-Tag"), 2);
    }

    void headersAreSetAndRemovedBothWays() {
        Rig rig({"headers: {custom_request_headers: {X-Team: blue, cookie: '', X-Request-Id: fixed, Host: h}, "
                 "custom_response_headers: {X-Frame-Options: '', Server: edge, X-Max: 5}}"},
                {Fake::answer(200, "ok", "X-Frame-Options: deny\r\nX-Max: 1\r\nX-Kept: 1\r\n"), Fake::reset()});
        const test::Reply reply = rig.get("/", "x-team: red\r\nCookie: a\r\nConnection: X-Team\r\n");
        const http::Headers& sent = rig.a.hits.at(0).head.headers;
        QVERIFY(sent["x-team"] == "blue" && sent["cookie"].empty() && sent["x-request-id"] == "fixed");
        QVERIFY(reply.body == "ok" && reply.headers["x-frame-options"].empty() && reply.headers["x-kept"] == "1");
        QVERIFY(reply.headers["server"] == "edge" && reply.headers["x-max"] == "5");
        VERIFY_CONTAINS(describe(rig.gateway->config().notices, "f"), "Host: The gateway sets this header itself");
        const test::Reply failed = rig.ask("POST");
        QVERIFY(failed.status == 502 && failed.headers["x-max"] == "5" && failed.headers["server"] == "edge");
    }

    void aSharedUpstreamKeyDoesNotMergeCallers() {
        Rig rig({"headers: {custom_request_headers: {Authorization: shared}}", "idempotency: {}"}, {Fake::answer(201)});
        for (const char* caller : {"one", "two", "one"}) {
            rig.ask("POST", std::string(test::withKey) + "Authorization: " + caller + "\r\n");
        }
        QVERIFY(rig.a.hits.size() == 2 && rig.a.hits.at(1).head.headers["authorization"] == "shared");
    }
};

SPILLWAY_TEST(ChainTurnaTest)

} // namespace spillway::gateway

#include "chain_turna_test.moc"

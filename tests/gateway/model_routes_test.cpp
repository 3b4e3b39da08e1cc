#include "tests/gateway/model_rig.h"
#include "tests/support/suite.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <fmt/format.h>
#include <rapidcheck.h>

namespace spillway::gateway {
using namespace std::chrono_literals;

class ModelRoutesTest : public QObject {
    Q_OBJECT
    using Rig = test::ModelRig;
    using Fake = test::FakeUpstream;

private Q_SLOTS:
    void onlyTheModelAndTheListedHeadersChangeHands() {
        Rig rig({{Fake::answer(200, "hi", "Content-Type: text/x\r\nx-ratelimit-left: 3\r\nSet-Cookie: s\r\n")}});
        const std::string body =
            "{\"x\":{\"model\":\"demo\"}, \"y\":\"\\\"model\\\":\\\\\", \"model\" : \"d\\u0065mo\", \"n\":1.50}";
        const test::Reply reply = rig.connect().ask(test::request(
            "POST", "/v1/embeddings?secret=1",
            "Authorization: Bearer mine\r\nCookie: c\r\ntraceparent: t\r\nAnthropic-Beta: b\r\nx-request-id: r1\r\n",
            body));
        const Fake::Hit& hit = rig['a'].hits.at(0);
        QCOMPARE(hit.body, "{\"x\":{\"model\":\"demo\"}, \"y\":\"\\\"model\\\":\\\\\", \"model\" : \"m\", \"n\":1.50}");
        QCOMPARE(hit.head.target, "/v1/embeddings");
        QCOMPARE(
            hit.head.headers.lines(),
            "Content-Type: application/json\r\nAccept: */*\r\nHost: " + rig['a'].address().toString() +
                "\r\nAuthorization: Bearer key-a\r\ntraceparent: t\r\nAnthropic-Beta: b\r\nContent-Length: 67\r\n");
        QCOMPARE(reply.body, "hi");
        QCOMPARE(reply.headers["content-type"], "text/x");
        QCOMPARE(reply.headers["x-request-id"], "r1");
        QCOMPARE(reply.headers["x-rolter-provider"], "a");
        QCOMPARE(reply.headers["x-rolter-target"], "m");
        QCOMPARE(reply.headers["x-rolter-model"], "demo");
        QVERIFY(reply.headers["x-ratelimit-left"].empty() && reply.headers["set-cookie"].empty());
        QCOMPARE(rig.ask().headers["x-request-id"].size(), 36U);
        QCOMPARE(rig['a'].connections(), 1U);
        QCOMPARE(rig.metric(R"(rolter_target_requests_total{provider="a",target="m",outcome="ok"})"), 2);
    }

    void configuredHeadersGoUpstream() {
        Rig rig({{Fake::answer(200)}}, "client = {forwarded_headers = ['X-Team'], injected_headers = {X-Site = 'eu'}}");
        rig.ask("a", "x-team: red\r\nx-other: no\r\n");
        VERIFY_CONTAINS(rig['a'].hits.at(0).head.headers.lines(), "X-Site: eu\r\nx-team: red\r\nContent-Length");
        VERIFY_CONTAINS(
            rig.connect()
                .ask(test::request("POST", "/v1/embeddings", "", "{\"model\":\"fake-llm\",\"input\":[\"a\",\"b\"]}"))
                .body,
            "\"index\":1,");
    }

    void theModelIsFoundInAnyValidBody() {
        QVERIFY(rc::check([] {
            const auto noise = [] {
                return jsonString(*rc::gen::container<std::string>(rc::gen::elementOf(std::string("\"\\:{},[]m"))));
            };
            const std::string before =
                "{" + noise() + ":[{\"model\":" + noise() + "}],\"z\":" + noise() + ",\"model\": ";
            const std::string model = noise();
            http::Body body;
            RC_ASSERT(body.append(before + model + " ,\"stream\":true}", 0));
            const ModelField field = readModelField(body);
            RC_ASSERT(jsonString(field.model) == model);
            RC_ASSERT(field.streams);

            RC_ASSERT(field.written.data() == body.data() + before.size());
            RC_ASSERT(field.written.size() == model.size());
        }));
    }

    void badRequestsGetRoltersErrorsInItsOrder() {
        Rig rig({{Fake::answer(200)}},
                "virtual_keys = [{key = 'all'}, {key = 'few', models = ['a']}, {key = 'off', disabled = true}]");
        const auto post = [&](const std::string& body) {
            return rig.connect().ask(test::request("POST", "/v1/messages", "", body)).body;
        };
        QCOMPARE(post("{"), R"({"error":{"code":"invalid_json","message":"invalid json body","param":null,)"
                            R"("type":"invalid_request_error"}})");
        VERIFY_CONTAINS(post(R"({"model":"a","x":[1,]})"), "invalid_json");
        VERIFY_CONTAINS(post(""), "invalid_json");
        VERIFY_CONTAINS(post(std::string(5000, '[') + std::string(5000, ']')), "invalid_json");
        VERIFY_CONTAINS(post(R"({"model":1})"), "missing_required_parameter");
        VERIFY_CONTAINS(rig.ask("nope").body, R"("invalid_api_key","message":"missing api key")");
        QCOMPARE(rig.ask("a", "Authorization: Bearer off\r\n").status, 401);
        VERIFY_CONTAINS(rig.ask("demo", "x-api-key: few\r\n").body, "model_not_allowed");
        QCOMPARE(
            rig.ask("nope", "x-api-key: all\r\n").body,
            "{\"error\":{\"code\":\"model_not_found\",\"message\":\"no route for model 'nope'\",\"param\":\"model\","
            R"("type":"not_found_error"}})");
        VERIFY_CONTAINS(rig.connect().ask(test::request("POST", "/v1/messages", "Content-Length: 33554433\r\n")).body,
                        "request_too_large");
        QVERIFY(rig['a'].hits.empty());
        QCOMPARE(rig.metric("rolter_requests_total"), 9);
        QCOMPARE(rig.metric("rolter_auth_failures_total"), 2);
        QCOMPARE(rig.ask("a", "Authorization: Bearer few\r\n").status, 200);
        QCOMPARE(rig.connect().ask(test::request("GET", "/v1/models", "x-api-key: few\r\n")).body,
                 R"({"object":"list","data":[{"id":"a","object":"model","owned_by":"rolter"}]})");
        QCOMPARE(rig.connect().ask(test::request("GET", "/v1/models")).status, 401);
        QCOMPARE(rig.connect().ask(test::request("GET", "/healthz")).body, "ok");
        QCOMPARE(rig.connect().ask(test::request("GET", "/api/v1/ping")).status, 404);
    }

    void aKeyStopsWorkingWhenItExpiresOrIsRevoked() {
        Rig rig({{Fake::answer(200)}},
                "server = {require_auth = false}\n"
                "virtual_keys = [{key = 'old', expires_at = '2020-01-01T00:00:00Z'}, {key = 'twice'}, "
                "{key = 'twice', disabled = true}, {key = 'far', expires_at = '9999-12-31T23:59:59Z'}]");
        VERIFY_CONTAINS(rig.ask("a", "x-api-key: old\r\n").body, "invalid api key");
        QCOMPARE(rig.connect().ask(test::request("GET", "/v1/models", "x-api-key: old\r\n")).status, 401);
        QCOMPARE(rig.ask("a", "x-api-key: twice\r\n").status, 401);
        QCOMPARE(rig.ask("a").status, 401);
        QCOMPARE(rig.ask("a", "x-api-key: far\r\n").status, 200);
        rig.change([&](ModelConfig& config) {
            config.keys[0].expiresAt = std::chrono::floor<std::chrono::seconds>(rig.network.loop.date() + 5s);
        });
        QCOMPARE(rig.ask("a", "x-api-key: old\r\n").status, 200);
        rig.network.pass(5s);
        QCOMPARE(rig.ask("a", "x-api-key: old\r\n").status, 401);
    }

    void eachKindOfProviderIsCalledAtItsOwnPaths() {
        const std::vector<std::array<std::string, 5>> rows{
            {"ollama", "/x", "/x/v1/chat/completions", "/x/v1/models", "authorization"},
            {"openai", "/v1", "/v1/v1/chat/completions", "/v1/v1/models", "authorization"},
            {"tei", "", "/v1/chat/completions", "/health", "authorization"},
            {"gemini", "/v1beta/openai", "/v1beta/openai/chat/completions", "/v1beta/openai/models", "authorization"},
            {"gemini_native", "/v1beta", "/v1beta/openai/chat/completions", "/v1beta/openai/models", "authorization"},
            {"perplexity", "/", "/chat/completions", "/models", "authorization"},
            {"azure_openai", "/openai/v1", "/openai/v1/chat/completions", "/openai/v1/models", "api-key"},
            {"bedrock", "/v1", "/v1/chat/completions", "/foundation-models", "authorization"},
            {"vertex", "/p/endpoints/openapi", "/p/endpoints/openapi/chat/completions", "/p/publishers/google/models",
             "authorization"}};
        for (const auto& [kind, base, call, probe, credential] : rows) {
            Rig rig({{Fake::answer(200)}}, "health = {enabled = true}");
            const std::string toml =
                fmt::format("providers = [{{name = 'a', api_key = 'k', kind = '{}', api_base = '{}{}'}}]", kind,
                            rig['a'].url(), base);
            rig.change([&](ModelConfig& config) { config.providers = parseRolterToml(toml).value().providers; });
            rig.ask();
            rig.network.pass(1s);
            QCOMPARE(rig['a'].hits.at(0).head.target, call);
            QVERIFY(rig['a'].hits[0].head.headers[credential].ends_with('k'));
            QCOMPARE(rig['a'].hits.at(1).head.target, probe);
        }
    }

    void theLargestBodyPassesWhole() {
        Rig rig({{Fake::answer(200)}});
        std::string body = "{\"model\":\"a\",\"input\":\"";
        body.append(32 * mebibyte - body.size() - 2, 'x').append("\"}");
        QCOMPARE(rig.connect().ask(test::request("POST", "/v1/embeddings", "", body)).status, 200);
        QVERIFY(rig['a'].hits.at(0).body == body);
    }

    void providersAreAddressedDirectlyAndFakeLlmLocally() {
        Rig rig({{Fake::answer(200)}});
        rig.change([](ModelConfig& config) { config.providers[0].kind = ProviderConfig::Kind::Anthropic; });
        QCOMPARE(rig.ask("a/org/big").headers["x-rolter-target"], "org/big");
        VERIFY_CONTAINS(rig['a'].hits.at(0).body, R"("model":"org/big")");
        VERIFY_CONTAINS(rig['a'].hits[0].head.headers.lines(), "x-api-key: key-a\r\nanthropic-version: 2023-06-01");
        VERIFY_CONTAINS(rig.ask("fake-llm").body, "scripted answer");
        QCOMPARE(rig['a'].hits.size(), 1U);
    }

    void aGroupSpreadsCallsOverItsMembers() {
        Rig rig({{Fake::answer(200), Fake::answer(200)}, {Fake::answer(200)}});
        rig.change([](ModelConfig& config) { config.groups = {{.model = "rack", .targets = {{0}, {1, "fixed"}}}}; });
        QCOMPARE(rig.ask("rack/llama").headers["x-rolter-target"], "llama");
        QCOMPARE(rig.ask("rack/llama").headers["x-rolter-target"], "fixed");
        VERIFY_CONTAINS(rig['a'].hits.at(0).body, R"("model":"llama")");
        VERIFY_CONTAINS(rig['b'].hits.at(0).body, R"("model":"fixed")");
    }

    void aRequestOverTheRouteCapIsCountedAsBlocked() {
        Rig rig({{Fake::answer(200)}});
        rig.change([](ModelConfig& config) { config.engine.routes.back().concurrency = 0; });
        const auto reply = rig.ask();
        QVERIFY(reply.status == 429 && reply.headers["retry-after"] == "1");
        QCOMPARE(rig.metric("rolter_rate_limit_blocks_total"), 1);
        QCOMPARE(rig.metric("rolter_auth_failures_total"), 0);
    }

    void theBudgetBoundsRetriesAndTheLastAnswerIsRelayed() {
        Rig rig({{Fake::answer(500)},
                 {Fake::reset()},
                 {Fake::answer(504, "last", "Retry-After: 9\r\n")},
                 {Fake::answer(200)}});
        const test::Reply reply = rig.ask();
        QCOMPARE(reply.body, "last");
        QVERIFY(reply.headers["retry-after"].empty() && rig['d'].hits.empty());
        QCOMPARE(rig['c'].hits.at(0).body, rig['a'].hits.at(0).body);
        QVERIFY(rig['b'].hits[0].at < TimePoint(100ms) && reply.endedAt - rig['b'].hits[0].at < 200ms);
        QCOMPARE(rig.metric("rolter_retries_total"), 2);
        QCOMPARE(rig.metric("rolter_cooldowns_tripped_total"), 3);
        QCOMPARE(rig.lastRecord().trace.at(4).reason, engine::Reason::RetriesSpent);
        QCOMPARE(rig.ask().headers["x-rolter-provider"], "d");
    }

    void backoffGrowsFromTheBaseToTheCap() {
        Rig rig(std::vector(5, std::vector{Fake::answer(503)}),
                "retry = {max_retries = 4, base_backoff_ms = 100, max_backoff_ms = 300}\ncooldown = {base_secs = 0}");
        std::array<Duration, 4> longest{};
        for (int request = 0; request < 25; ++request) {
            rig.ask();
            for (size_t retry = 0; retry < longest.size(); ++retry) {
                const engine::Span wait = rig.lastRecord().trace.at(2 * retry + 1);
                longest.at(retry) = std::max(longest.at(retry), wait.end - wait.start);
            }
        }
        const std::array<Duration, 4> ceilings{100ms, 200ms, 300ms, 300ms};
        for (size_t retry = 0; retry < longest.size(); ++retry) {
            QVERIFY(longest.at(retry) < ceilings.at(retry) && longest.at(retry) > ceilings.at(retry) * 3 / 4);
        }
    }

    void whenTargetsRunOutTheGatewayAnswers() {
        Rig rig({{Fake::answer(429, "", "Retry-After: 7\r\n"), Fake::answer(500), Fake::answer(401)}});
        const test::Reply limited = rig.ask();
        VERIFY_CONTAINS(limited.body, "upstream_rate_limited");
        QCOMPARE(limited.headers["retry-after"], "7");
        VERIFY_CONTAINS(rig.ask().body, "upstream_unavailable");
        QCOMPARE(rig.ask().status, 502);
        rig.change([&](ModelConfig& config) {
            config.providers[0].url = {.address = closedPort(rig.network), .path = "/secret"};
        });
        const std::string refused = rig.ask().body;
        VERIFY_CONTAINS(refused, "upstream error: error sending request for url (http://127.0.0.1:");
        QVERIFY(refused.find("secret") == std::string::npos);
        QCOMPARE(rig.metric("rolter_upstream_connect_errors_total"), 1);
        QCOMPARE(rig.network.now(), TimePoint());
    }

    void aStalledErrorBodyDelaysTheRetryByHalfASecond() {
        Rig rig({{Fake::send("HTTP/1.1 500 X\r\nContent-Length: 9\r\n\r\n")}, {Fake::answer(200)}},
                "retry = {base_backoff_ms = 0}");
        QCOMPARE(rig.ask().endedAt, TimePoint(500ms));
    }

    void theHeaderTimeoutBoundsEachAttemptAndZeroTurnsItOff() {
        Rig rig({{Fake::after(50min, Fake::answer(200))}}, "timeouts = {request_secs = 1}");
        const test::Reply reply = rig.ask();
        QCOMPARE(reply.body, R"({"error":{"code":null,"message":"upstream error: upstream request timed out after 1s",)"
                             R"("param":null,"type":"overloaded_error"}})");
        QCOMPARE(reply.status, 502);
        QCOMPARE(rig['a'].hits[0].closedAt, TimePoint(1s));
        rig.change([](ModelConfig& config) { config.engine.policy[policy::Field::HeaderTimeout] = 0; });
        QCOMPARE(rig.ask().status, 200);
    }

    void theConnectTimeoutBoundsTheHandshakeAndZeroTurnsItOff() {
        Rig rig({{Fake::hang()}}, "timeouts = {connect_secs = 2, request_secs = 0}");
        // With its backlog full, a listener leaves further handshakes unanswered.
        QTcpServer full;
        full.setListenBacklogSize(0);
        QVERIFY(full.listen(QHostAddress::LocalHost));
        full.pauseAccepting();
        const test::Client filler(rig.network, {.port = full.serverPort()});
        rig.change([&](ModelConfig& config) { config.providers[0].url.address.port = full.serverPort(); });
        QCOMPARE(rig.ask().endedAt, TimePoint(2s));
        QCOMPARE(rig.lastRecord().trace.at(0).fault, engine::Fault::ConnectTimeout);
        rig.change([](ModelConfig& config) { config.engine.policy[policy::Field::ConnectTimeout] = 0; });
        QCOMPARE(rig.ask().status, 0);
    }

    void aStartedStreamIsNeverTimedAndHoldsNoWorker() {
        Rig rig({{Fake::send(Rig::streamHead)}}, "timeouts = {request_secs = 1}\nqueue = {workers = 1}");
        test::Client& first = rig.send();
        rig.network.pass(200ms);
        test::Client& second = rig.send();
        QCOMPARE(rig['a'].hits.size(), 2U);
        for (int event = 0; event < 30; ++event) {
            rig.network.pass(10min);
            for (const Fake::Hit& hit : rig['a'].hits) {
                hit.send(Rig::chunk("e") + (event == 29 ? Rig::chunk("") : ""));
            }
        }
        for (const test::Reply& reply : {first.await(), second.await()}) {
            QVERIFY(reply.complete);
            QCOMPARE(reply.body, std::string(30, 'e'));
        }
    }

    void eventsAreNeverBuffered() {
        Rig rig({{Fake::send(Rig::streamHead)}});
        const test::Client& client = rig.send();
        QCOMPARE(client.reply().status, 200);
        std::string sent;
        for (const char* piece : {"data: 1\n\n", ": comment\n\n", "data: \xC3", "\xA9\n\n", "data: [DONE]\n\n"}) {
            rig['a'].hits[0].send(Rig::chunk(piece));
            rig.network.settle();
            sent += piece;
            QCOMPARE(client.reply().body, sent);
        }
    }

    void aCutStreamNeverLooksComplete() {
        const std::string events = Rig::chunk("1") + Rig::chunk("2") + Rig::chunk("3") + Rig::chunk("4");
        Rig rig({{Fake::both(Fake::send(std::string(Rig::streamHead) + events), Fake::close())}, {Fake::answer(200)}});
        const test::Reply reply = rig.ask();
        QCOMPARE(reply.body, "1234");
        QVERIFY(!reply.complete && rig['b'].hits.empty());
        QCOMPARE(rig.lastRecord().ending, RequestRecord::Ending::Cut);
        QCOMPARE(rig.metric(R"(rolter_target_requests_total{provider="a",target="m",outcome="error"})"), 1);
        QVERIFY(!rig.connect().ask("POST /v1/rerank HTTP/1.0\r\nContent-Length: 13\r\n\r\n{\"model\":\"a\"}").complete);
    }

    void aSlowReaderHoldsTheUpstreamBack() {
        std::string huge;
        for (size_t line = 0; huge.size() < 64 * mebibyte; ++line) {
            huge.append(std::to_string(line)).append(1000, ' ');
        }
        Rig rig({{Fake::answer(200, huge)}, {Fake::answer(200)}});
        test::Client& slow = rig.connect();
        slow.stream().pause();
        slow.send(test::request("POST", "/v1/completions", "", R"({"model":"a"})"));
        rig.network.pass(2s);
        // What left the upstream fits the system's socket buffers; a gateway that buffered would have taken it all.
        const size_t stalledAt = rig['a'].hits.at(0).stream->backlog();
        QVERIFY(stalledAt > 16 * mebibyte);
        QCOMPARE(rig.ask("b").status, 200);
        QCOMPARE(rig['a'].hits[0].stream->backlog(), stalledAt);
        slow.stream().resume();
        QVERIFY(slow.await().body == huge);
    }

    void healthChecksSteerTraffic() {
        Rig rig({{Fake::answer(503)}, {Fake::answer(200)}}, "health = {enabled = true, path = '/up'}");
        rig.network.pass(1s);
        rig.change([](ModelConfig& config) { config.engine.policy[policy::Field::Workers] = 9; });
        rig.network.pass(20s);
        QCOMPARE(rig['a'].hits.size(), 3U);
        QCOMPARE(rig['a'].hits[2].head.target, "/up");
        QCOMPARE(rig.ask().status, 200);
        QCOMPARE(rig.lastRecord().trace.at(0).choice, engine::Reason::PickUnhealthy);
    }
};

SPILLWAY_TEST(ModelRoutesTest)

} // namespace spillway::gateway

#include "model_routes_test.moc"

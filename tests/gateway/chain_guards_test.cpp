#include "tests/gateway/chain_rig.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace spillway::gateway {
using namespace std::chrono_literals;

/// The circuit_breaker and idempotency middlewares, and all of them in any order.
class ChainGuardsTest : public QObject {
    Q_OBJECT
    using Rig = test::ChainRig;
    using Fake = test::FakeUpstream;

    static std::vector<int> statusesOf(Rig& rig, size_t count, std::string_view method = "GET",
                                       std::string_view headers = {}) {
        std::vector<int> statuses(count);
        std::ranges::generate(statuses, [&] { return rig.ask(method, headers).status; });
        return statuses;
    }

private Q_SLOTS:
    void theBreakerOpensOnItsRatio() {
        Rig rig({"circuit_breaker: {min_requests: 4}"}, {Fake::answer(503), Fake::answer(503), Fake::answer(200)});
        QCOMPARE(statusesOf(rig, 4), (std::vector{503, 503, 200, 200}));
        const test::Reply refused = rig.ask();
        QCOMPARE(refused.body, "{\"message\":\"circuit breaker is open\"}\n");
        QVERIFY(refused.status == 503 && refused.headers["retry-after"] == "30" && rig.a.hits.size() == 4);
    }

    void oldFailuresLeaveTheWindow() {
        Rig rig({"circuit_breaker: {min_requests: 2}"}, {Fake::answer(502)});
        rig.ask();
        rig.network.pass(10s);
        QCOMPARE(statusesOf(rig, 3), (std::vector{502, 502, 503}));
    }

    void halfOpenAdmitsOneProbe() {
        Rig rig({"circuit_breaker: {min_requests: 1, open_duration: 1s}"},
                {Fake::answer(502), Fake::hang(), Fake::after(300ms, Fake::answer(200)), Fake::answer(200)});
        rig.ask();
        rig.network.pass(1100ms);
        rig.send().leave();
        test::Client& probe = rig.send();
        const test::Reply other = rig.ask();
        QVERIFY(other.status == 503 && other.headers["retry-after"] == "1");
        QCOMPARE(probe.await().status, 200);
        QCOMPARE(statusesOf(rig, 2), (std::vector{200, 200}));
    }

    void aFailedProbeReopens() {
        Rig rig({"circuit_breaker: {min_requests: 1, open_duration: 1s, status_code: 429}"}, {Fake::answer(502)});
        rig.ask();
        rig.network.pass(1100ms);
        QCOMPARE(statusesOf(rig, 2), (std::vector{502, 429}));
        QCOMPARE(rig.a.hits.size(), 2U);
    }

    void slowBrokenAndTimedOutRequestsAreFailures() {
        Rig slow({"circuit_breaker: {min_requests: 1, slow_threshold: 100ms}"},
                 {Fake::after(250ms, Fake::answer(200))});
        QCOMPARE(statusesOf(slow, 2), (std::vector{200, 503}));
        Rig broken({"circuit_breaker: {min_requests: 1}"},
                   {Fake::both(Fake::send("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n"), Fake::close())});
        QCOMPARE(statusesOf(broken, 2), (std::vector{200, 503}));
        Rig expired({"timeout: {duration: 10ms}", "circuit_breaker: {min_requests: 1}", "retry: {}"},
                    {Fake::answer(502)});
        QCOMPARE(statusesOf(expired, 2), (std::vector{504, 503}));
        Rig lost({"circuit_breaker: {min_requests: 1, failure_statuses: [500]}", "retry: {}"}, {Fake::reset()});
        QCOMPARE(statusesOf(lost, 2), (std::vector{502, 503}));
    }

    void theOrderOfBreakerAndRetryDecidesWhatIsCounted() {
        Rig outside({"circuit_breaker: {min_requests: 2}", "retry: {}"}, {Fake::answer(502)});
        QCOMPARE(statusesOf(outside, 3), (std::vector{502, 502, 503}));
        QCOMPARE(outside.a.hits.size(), 6U);
        Rig inside({"retry: {}", "circuit_breaker: {min_requests: 2}"}, {Fake::answer(502)});
        VERIFY_CONTAINS(inside.ask().body, "circuit breaker is open");
        QCOMPARE(inside.a.hits.size(), 2U);
        QCOMPARE(inside.lastRecord().trace.back().choice, engine::Reason::BreakerOpen);
    }

    void aStoredResponseIsReplayedUntilItExpires() {
        Rig rig({"idempotency: {ttl: 1s}"},
                {Fake::answer(201, "a", "Set-Cookie: s\r\nX-Kept: 1\r\n"), Fake::answer(201, "b")});
        const test::Reply first = rig.ask("POST", test::withKey);
        QVERIFY(first.body == "a" && first.headers["set-cookie"] == "s" &&
                first.headers["idempotent-replayed"].empty());
        rig.network.pass(200ms);
        rig.load(Rig::yaml({"idempotency: {ttl: 2s}"}, "loadbalancer: {servers: '@a'}"));
        const test::Reply replay = rig.ask("POST", test::withKey);
        QVERIFY(replay.status == 201 && replay.body == "a" && replay.headers["idempotent-replayed"] == "true");
        QVERIFY(replay.headers["set-cookie"].empty() && replay.headers["x-kept"] == "1");
        rig.network.pass(1300ms);
        QCOMPARE(rig.ask("POST", test::withKey).body, "b");
    }

    void aRunningKeyRefusesCopiesAndOtherRequests() {
        Rig rig({"idempotency: {}"}, {Fake::after(500ms, Fake::answer(201))});
        test::Client& first = rig.send("POST", test::withKey, "x");
        const test::Reply copy = rig.ask("POST", test::withKey, "x");
        QVERIFY(copy.status == 409 && copy.headers["retry-after"] == "1");
        QCOMPARE(rig.ask("POST", test::withKey, "y").status, 422);
        QVERIFY(first.await().status == 201 && rig.a.hits.size() == 1);
    }

    void onlyListedStatusesAreStored() {
        Rig rig({"idempotency: {}"}, {Fake::answer(500), Fake::answer(429), Fake::answer(404), Fake::answer(200)});
        QCOMPARE(statusesOf(rig, 4, "POST", test::withKey), (std::vector{500, 429, 404, 404}));
        Rig storingFailures({"retry: {}", "idempotency: {statuses: 503}"}, {Fake::answer(503, "once")});
        QCOMPARE(storingFailures.ask("POST", test::withKey).body, "once");
        QCOMPARE(storingFailures.a.hits.size(), 1U);
    }

    void keysBelongToTheirScope() {
        Rig rig({"idempotency: {trusted_proxies: 127.0.0.0/8}"}, {Fake::answer(201)});
        for (const char* caller :
             {"Authorization: one", "Authorization: two", "X-Forwarded-For: 192.0.2.1", "X-Real-Ip: ::2"}) {
            QVERIFY(
                rig.ask("POST", std::string(test::withKey) + caller + "\r\n").headers["idempotent-replayed"].empty());
        }
        QCOMPARE(
            rig.connect().ask(test::request("POST", "/other", "Idempotency-Key: k\r\nAuthorization: one\r\n")).status,
            422);
        QCOMPARE(rig.a.hits.size(), 4U);
        Rig byCookie({"idempotency: {scope: 'cookie:id, query:user'}"}, {Fake::answer(201)});
        for (const char* cookies : {"x=1; id=1", "x=2; id=1", "id=2"}) {
            byCookie.ask("POST", std::string(test::withKey) + "Cookie: " + cookies + "\r\n");
        }
        QCOMPARE(byCookie.a.hits.size(), 2U);
    }

    void noCallerGetsAnothersAnswer() {
        for (const char* settings : {"idempotency: {}", "idempotency: {scope: 'header:Authorization'}"}) {
            Rig rig({settings}, {Fake::answer(201)});
            const auto isReplay = [&](const std::string& target, const std::string& headers) {
                const test::Reply reply =
                    rig.connect().ask(test::request("POST", target, std::string(test::withKey) + headers));
                return reply.status != 201 || !reply.headers["idempotent-replayed"].empty();
            };
            for (const std::string name :
                 {"Authorization", "Proxy-Authorization", "x-api-key", "Api-Key", "X-Goog-Api-Key", "Cookie",
                  "Ocp-Apim-Subscription-Key", "X-Amz-Security-Token", "CF-Access-Client-Secret", "Helicone-Auth",
                  "X_Acme_Password", "OpenAI-Project", "X-Forwarded-User", "X-Forwarded-For", "User-Agent",
                  "SSL-Client-S-DN", "X-Client-DN", "X-Caller-Id", "X-Device-Id"}) {
                QVERIFY2(!isReplay("/", name + ": one\r\n") && !isReplay("/", name + ": two\r\n"), name.c_str());
                QVERIFY2(isReplay("/", "X-Stainless-Retry-Count: 1\r\n" + name + ": one\r\n"), name.c_str());
            }
            QVERIFY(!isReplay("/?key=one", "") && !isReplay("/?key=two", "") && !isReplay("/?access%5Ftoken=two", ""));
            QVERIFY(!isReplay("/", "Cookie: one\r\nCookie: more\r\n"));
            QVERIFY(!isReplay("/", "") && isReplay("/", ""));
        }
    }

    void onlyAKeyOfItsOwnFollowsACallerToAnotherAddress() {
        Rig rig({"idempotency: {trusted_proxies: 127.0.0.0/8}"}, {Fake::answer(201)});
        for (const auto& [header, hits] : {std::pair("X-Api-Key: k", 1U), std::pair("Cookie: lang=en", 3U)}) {
            for (const char* address : {"192.0.2.1", "192.0.2.2"}) {
                rig.ask("POST", std::string(test::withKey) + header + "\r\nX-Forwarded-For: " + address + "\r\n");
            }
            QCOMPARE(rig.a.hits.size(), hits);
        }
    }

    void aRefusedCredentialIsNotStored() {
        Rig rig({"idempotency: {}"}, {Fake::answer(401), Fake::answer(403), Fake::answer(201), Fake::answer(500)});
        QCOMPARE(statusesOf(rig, 4, "POST", test::withKey), (std::vector{401, 403, 201, 201}));
    }

    void aKeyStaysLockedWhileItsCallRuns() {
        for (const bool callerLeaves : {false, true}) {
            Rig rig({"idempotency: {}"}, {Fake::after(10min, Fake::answer(201, "once"))});
            test::Client& first = rig.send("POST", test::withKey);
            if (callerLeaves) {
                first.leave();
            }
            for (int minute = 0; minute < 9; ++minute) {
                rig.network.pass(62s);
                QCOMPARE(rig.ask("POST", test::withKey).status, 409);
            }
            rig.network.pass(1min);
            QVERIFY(rig.ask("POST", test::withKey).body == "once" && rig.a.hits.size() == 1);
        }
    }

    void anAbandonedCallThatHangsIsGivenUp() {
        Rig rig({"idempotency: {}"}, {Fake::hang()});
        rig.send("POST", test::withKey).leave();
        rig.network.pass(1h + 1s);
        QVERIFY(rig.isIdle() && rig.ask("POST", test::withKey).status == 504 && rig.a.hits.size() == 1);
    }

    void aResponseTooLargeToStoreIsNotRunAgain() {
        const std::string half(2000, 'x');
        const Fake::Act large = Fake::both(Fake::send("HTTP/1.1 200 OK\r\nContent-Length: 4000\r\n\r\n" + half),
                                           Fake::after(1s, Fake::send(half)));
        for (const char* settings : {"idempotency: {max_body_size: 1KB}", "idempotency: {max_size: 2KB}"}) {
            Rig rig({"retry: {}", settings}, {large});
            test::Client& first = rig.send("POST", test::withKey);
            QCOMPARE(rig.ask("POST", test::withKey).status, 409);
            QCOMPARE(first.await().body, half + half);
            rig.send("POST", "Idempotency-Key: left\r\n").leave();
            rig.network.pass(1h);
            QCOMPARE(rig.ask("POST", test::withKey).status, 410);
            QCOMPARE(rig.ask("POST", "Idempotency-Key: left\r\n").status, 410);
            QVERIFY(rig.a.hits.size() == 2 && rig.isIdle());
        }
    }

    void badKeysAndLargeBodiesAreRefused() {
        Rig rig({"idempotency: {required: true}"}, {Fake::answer(200)});
        QCOMPARE(rig.ask("POST").status, 400);
        QCOMPARE(rig.ask("POST", "Idempotency-Key: " + std::string(256, 'k') + "\r\n").status, 400);
        QCOMPARE(rig.ask("POST", test::withKey, std::string(mebibyte + 1, 'x')).status, 413);
        QVERIFY(rig.ask("GET").status == 200 && rig.a.hits.size() == 1);
        QCOMPARE(rig.ask("POST", test::withKey, std::string(mebibyte, 'x')).status, 200);
    }

    void aKeyedRequestThatMayHaveRunIsNotSentAgain() {
        Rig rig({"retry: {}", "idempotency: {}"}, {Fake::reset(), Fake::answer(201)});
        QCOMPARE(statusesOf(rig, 2, "POST", test::withKey), (std::vector{502, 502}));
        QCOMPARE(rig.a.hits.size(), 1U);
        QCOMPARE(rig.lastRecord().trace.at(0).reason, engine::Reason::MayHaveRun);
        rig.network.pass(1min);
        QCOMPARE(rig.ask("POST", test::withKey).status, 201);

        const std::string timeout = "timeout: {duration: 1s}";
        for (const auto& order : {std::vector<std::string>{"retry: {}", timeout, "idempotency: {}"},
                                  std::vector<std::string>{"retry: {}", "idempotency: {}", timeout}}) {
            Rig hanging(order, {Fake::hang()});
            QCOMPARE(statusesOf(hanging, 2, "POST", test::withKey), (std::vector{504, 504}));
            QCOMPARE(hanging.a.hits.size(), 1U);
        }
    }

    void aFailureBeforeSendingOrAnUpstreams5xxFreesTheKey() {
        Rig rig({"retry: {attempts: 3}", "idempotency: {}"}, {Fake::answer(503), Fake::answer(201)},
                "loadbalancer: {servers: ['@closed', '@a']}");
        QCOMPARE(rig.ask("POST", test::withKey).status, 201);
        QCOMPARE(rig.a.hits.size(), 2U);
    }

    void aCallerThatLeavesDoesNotCancelAKeyedRequest() {
        Rig rig({"retry: {}", "idempotency: {}"}, {Fake::after(1s, Fake::answer(201, "paid"))});
        rig.send("POST", test::withKey, "x").leave();
        rig.network.pass(2s);
        QCOMPARE(rig.ask("POST", test::withKey, "x").body, "paid");
        QVERIFY(rig.a.hits.size() == 1 && rig.isIdle());
    }

    void replaysSayNothingToTheBreaker() {
        Rig rig({"circuit_breaker: {}", "retry: {}", "idempotency: {}"}, {Fake::reset(), Fake::answer(200)});
        QCOMPARE(statusesOf(rig, 12, "POST", test::withKey), std::vector(12, 502));
        QCOMPARE(rig.ask().status, 200);
    }

    void everyProbeMustPassAndGrpcCallersGetTheirOwnForm() {
        Rig rig({"circuit_breaker: {min_requests: 1, half_open_requests: 2, open_duration: 1s}"},
                {Fake::answer(502), Fake::answer(200), Fake::answer(502)});
        rig.ask();
        rig.network.pass(1s);
        QCOMPARE(statusesOf(rig, 3), (std::vector{200, 502, 503}));
        QCOMPARE(rig.ask("POST", "Content-Type: application/grpc\r\n").headers["grpc-status"], "14");
    }

    void doubtOutlastsTheTimeoutThatCausedIt() {
        Rig rig({"retry: {}", "timeout: {duration: 1m}", "idempotency: {}"}, {Fake::hang()});
        QCOMPARE(statusesOf(rig, 2, "POST", test::withKey), (std::vector{504, 504}));
        QCOMPARE(rig.a.hits.size(), 1U);
        Rig left({"idempotency: {}", "retry: {}"}, {Fake::reset()});
        left.send("POST", test::withKey).leave();
        left.network.pass(1s);
        QVERIFY(left.ask("POST", test::withKey).status == 502 && left.a.hits.size() == 1);
    }

    void aRetryWaitsForItsOwnResponseToBeStored() {
        Rig rig({"retry: {}", "idempotency: {statuses: 503}"},
                {Fake::both(Fake::send("HTTP/1.1 503 X\r\nContent-Length: 4\r\n\r\n"),
                            Fake::after(1s, Fake::send("late")))});
        QCOMPARE(rig.ask("POST", test::withKey).body, "late");
        const RequestRecord record = rig.lastRecord();
        const engine::Span wait = *std::ranges::find(record.trace, engine::Span::Kind::Backoff, &engine::Span::kind);
        QVERIFY(wait.end == rig.a.hits.front().at + 1s);
        rig.send("POST", "Idempotency-Key: other\r\n");
        test::Client& leaving = rig.send("POST", "Idempotency-Key: third\r\n");
        rig.network.pass(500ms);
        leaving.leave();
        QVERIFY(rig.network.until([&] { return rig.isIdle(); }, 5s) && rig.a.hits.size() == 3);
    }

    void aFullStoreEvictsResponsesButNeverLocks() {
        Rig rig({"idempotency: {max_size: 1KB}"}, {Fake::answer(201), Fake::hang()});
        for (const std::string key : {"done", "1", "2"}) {
            rig.send("POST", "Idempotency-Key: " + key + "\r\n");
        }
        QCOMPARE(rig.ask("POST", "Idempotency-Key: 3\r\n").status, 503);
        QCOMPARE(rig.ask("POST", "Idempotency-Key: 1\r\n").status, 409);
    }

    void anyOrderEndsEveryRequestOnce() {
        const std::vector<std::string> kinds{
            "retry: {}", "timeout: {duration: 700ms}", "idempotency: {lock_timeout: 5s}",
            "circuit_breaker: {min_requests: 3, open_duration: 200ms}", "idempotency: {statuses: 200-599}"};
        const std::vector<Fake::Act> acts{
            Fake::answer(200, "ok"),
            Fake::answer(503),
            Fake::reset(),
            Fake::after(2s, Fake::answer(200, "ok")),
            Fake::after(300ms, Fake::answer(502)),
            Fake::both(Fake::send("HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\no"), Fake::after(1s, Fake::close()))};
        QVERIFY(rc::check([&](uint64_t seed) {
            engine::Random random(seed);
            std::vector<std::string> chain(random() % 5);
            std::ranges::generate(chain, [&] { return kinds[random() % kinds.size()]; });
            std::vector<Fake::Act> script(30);
            std::ranges::generate(script, [&] { return acts[random() % acts.size()]; });
            Rig rig(chain, script);
            std::vector<test::Client*> staying;
            for (int request = 0; request < 4; ++request) {
                test::Client& client =
                    rig.send(random() % 2 == 0 ? "POST" : "PUT", random() % 2 == 0 ? test::withKey : "", "x");
                rig.network.pass(1ms * (random() % 600));
                if (random() % 3 == 0) {
                    client.leave();
                } else {
                    staying.push_back(&client);
                }
            }
            for (test::Client* client : staying) {
                const test::Reply reply = client->await();
                RC_ASSERT(reply.status != 0);
                RC_ASSERT((reply.status != 200 || reply.complete == (reply.body == "ok")));
            }
            RC_ASSERT(rig.network.until([&] { return rig.isIdle(); }, 2min));
            RC_ASSERT(rig.gateway->log().total() == 4U);
            for (const RequestRecord& record : rig.gateway->log().since(0)) {
                RC_ASSERT(std::ranges::count(record.trace, never, &engine::Span::end) == 0);
            }
        }));
    }
};

SPILLWAY_TEST(ChainGuardsTest)

} // namespace spillway::gateway

#include "chain_guards_test.moc"

#include "http/dates.h"
#include "tests/gateway/chain_rig.h"
#include "tests/support/suite.h"

namespace spillway::gateway {
using namespace std::chrono_literals;

/// The retry and timeout middlewares.
class ChainRetryTest : public QObject {
    Q_OBJECT
    using Rig = test::ChainRig;
    using Fake = test::FakeUpstream;
    using Reason = engine::Reason;

    static Fake::Act unavailable(const std::string& retryAfter) {
        return Fake::answer(503, "", "Retry-After: " + retryAfter + "\r\n");
    }

    /// The hits that one request causes.
    static size_t hitsOf(Rig& rig, std::string_view method, std::string_view headers = {}, std::string_view body = {}) {
        const size_t before = rig.a.hits.size();
        rig.ask(method, headers, body);
        return rig.a.hits.size() - before;
    }

private Q_SLOTS:
    void failedTriesAreDroppedAndNumbered() {
        Rig rig({"retry: {attempt_header: X-Try}"},
                {Fake::answer(502, "x", "X-Bad: 1\r\n"), Fake::answer(504), Fake::answer(200)});
        const test::Reply reply = rig.ask("GET", "X-Try: 9\r\n");
        QCOMPARE(reply.status, 200);
        QVERIFY(reply.body.empty() && reply.headers["x-bad"].empty() && reply.headers["x-try"].empty());
        QCOMPARE(rig.a.hits.at(0).head.headers["x-request-id"].size(), 26U);
        for (size_t hit = 0; hit < 3; ++hit) {
            QCOMPARE(rig.a.hits.at(hit).head.headers["x-try"], std::to_string(hit + 1));
            QCOMPARE(rig.a.hits[hit].head.headers["x-request-id"], rig.a.hits[0].head.headers["x-request-id"]);
        }
        QVERIFY(test::within(rig.a.gap(1), 50ms, 100ms) && test::within(rig.a.gap(2), 100ms, 200ms));
        QCOMPARE(rig.a.connections(), 1U);
        QCOMPARE(rig.lastRecord().trace.at(0).reason, Reason::RetryableStatus);
        QCOMPARE(rig.lastRecord().trace.at(1).reason, Reason::Backoff);
    }

    void theCallerGetsTheLastTry() {
        Rig rig({"retry: {}"}, {Fake::answer(503, "a"), Fake::answer(502, "b"), Fake::answer(504, "c")});
        const test::Reply reply = rig.ask();
        QVERIFY(reply.status == 504 && reply.body == "c");
        QCOMPARE(reply.endedAt, rig.a.hits.at(2).at);
        QCOMPARE(rig.lastRecord().trace.at(4).reason, Reason::RetriesSpent);
    }

    void zeroAttemptsIsInert() {
        Rig rig({"retry: {attempts: 0, attempt_header: X-Try}"}, {Fake::answer(503)});
        QCOMPARE(hitsOf(rig, "GET"), 1U);
        QVERIFY(rig.a.hits[0].head.headers["x-try"].empty());
    }

    void statusesReplaceTheDefault() {
        Rig rig({"retry: {attempts: 5, statuses: [429, 500-501]}"},
                {Fake::answer(429), Fake::answer(501), Fake::answer(503), Fake::answer(200)});
        QCOMPARE(rig.ask().status, 503);
        QCOMPARE(rig.a.hits.size(), 3U);
    }

    void transportFailuresAreAlwaysRetriedOnAnUntriedServer() {
        Rig rig({"retry: {statuses: [500]}"}, {},
                "loadbalancer: {strategy: first, servers: [{url: '@closed'}, {url: '@b'}]}");
        QCOMPARE(rig.ask().body, "b");
        QCOMPARE(rig.lastRecord().attempts(), 2);
    }

    void anUnreachableServerEndsIn502() {
        Rig rig({"retry: {}"}, {}, "loadbalancer: {servers: [{url: '@closed'}]}");
        const test::Reply reply = rig.ask();
        QCOMPARE(reply.status, 502);
        QCOMPARE(reply.headers["content-type"], "application/json; charset=UTF-8");
        QVERIFY(reply.body.starts_with("{\"message\":\"Bad Gateway\",\"error\":\"http://127.0.0.1:"));
        QVERIFY(reply.body.ends_with("refused\"}\n") && test::within(rig.elapsed(), 150ms, 300ms));
    }

    void postAndPatchNeedAKey() {
        Rig rig({"retry: {}"}, {Fake::answer(503)});
        QCOMPARE(hitsOf(rig, "POST"), 1U);
        QCOMPARE(describe(rig.lastRecord().trace.at(0).reason), "not retried: POST without Idempotency-Key");
        QCOMPARE(hitsOf(rig, "POST", "Idempotency-Key:\r\n"), 1U);
        QCOMPARE(hitsOf(rig, "PATCH", test::withKey), 3U);
        for (const char* method : {"GET", "OPTIONS", "TRACE", "PUT", "DELETE", "HEAD"}) {
            QCOMPARE(hitsOf(rig, method), 3U);
        }
    }

    void methodsReplaceTheDefault() {
        Rig rig({"retry: {methods: [post]}"}, {Fake::answer(503)});
        QCOMPARE(hitsOf(rig, "POST"), 3U);
        QCOMPARE(hitsOf(rig, "GET"), 1U);
    }

    void onlyBodiesOfKnownSmallSizeAreSentAgain() {
        Rig rig({"retry: {max_body_size: 8, attempt_header: X-Try}"}, {Fake::answer(503)});
        QCOMPARE(hitsOf(rig, "POST", test::withKey, "12345678"), 3U);
        QCOMPARE(rig.a.hits[2].body, "12345678");
        QCOMPARE(hitsOf(rig, "PUT", "", "123456789"), 1U);
        QCOMPARE(rig.a.hits[3].body, "123456789");
        QVERIFY(rig.a.hits[3].head.headers["x-try"].empty());
        QCOMPARE(rig.lastRecord().trace.at(0).reason, Reason::BodyTooLarge);
        QCOMPARE(hitsOf(rig, "PUT", "Idempotency-Key: k\r\nTransfer-Encoding: chunked\r\n", "2\r\nab\r\n0\r\n\r\n"),
                 1U);
        QCOMPARE(rig.a.hits[4].body, "ab");
        QCOMPARE(rig.lastRecord().status, 503);
    }

    void waitsDoubleUpToTheMaximum() {
        Rig rig({"retry: {attempts: 4, initial_interval: 200ms, max_interval: 500ms}"}, {Fake::answer(503)});
        rig.ask();
        QVERIFY(test::within(rig.a.gap(1), 100ms, 200ms) && test::within(rig.a.gap(2), 200ms, 400ms));
        QVERIFY(test::within(rig.a.gap(3), 250ms, 500ms) && test::within(rig.a.gap(4), 250ms, 500ms));
    }

    void retryAfterIsObeyedUpToTheMaximumWhenAsked() {
        const std::vector script{unavailable("1"), unavailable("60"), Fake::answer(200)};
        Rig heeding({"retry: {respect_retry_after: true}"}, script);
        QCOMPARE(heeding.ask().status, 200);
        QVERIFY(heeding.a.gap(1) == 1s && heeding.a.gap(2) == 2s);
        QCOMPARE(heeding.lastRecord().trace.at(3).reason, Reason::RetryAfterCapped);
        Rig ignoring({"retry: {}"}, script);
        ignoring.ask();
        QVERIFY(test::within(ignoring.a.gap(1), 50ms, 100ms) && test::within(ignoring.a.gap(2), 100ms, 200ms));
    }

    void retryAfterMayBeADateOrNonsense() {
        qputenv("TZ", "Asia/Kolkata");
        QLocale::setDefault(QLocale::German);
        Rig rig({"retry: {respect_retry_after: true, attempts: 6, initial_interval: 100ms, max_interval: 5s}"}, {});
        const auto second = std::chrono::ceil<std::chrono::seconds>(rig.network.loop.date());
        rig.network.pass(second - rig.network.loop.date());
        rig.a.acts = {unavailable(http::formatDate(second + 3s)),
                      unavailable(http::formatDate(second - 1h)),
                      unavailable("soon"),
                      unavailable("-1"),
                      unavailable(""),
                      unavailable("99999999999999999999"),
                      Fake::answer(200)};
        QCOMPARE(rig.ask().status, 200);
        QVERIFY(rig.a.gap(1) == 3s && rig.a.gap(2) == 0s && rig.a.gap(6) == 5s);
        QVERIFY(test::within(rig.a.gap(3), 200ms, 400ms) && test::within(rig.a.gap(4), 400ms, 800ms));
        QVERIFY(test::within(rig.a.gap(5), 800ms, 1600ms));
    }

    void theLastTrysHintsReachTheCaller() {
        Rig rig({"retry: {attempts: 1}"},
                {unavailable("1"),
                 Fake::answer(429, "slow", "Retry-After: 7\r\nretry-after-ms: 7000\r\nx-should-retry: true\r\n")});
        const test::Reply reply = rig.ask();
        QVERIFY(reply.status == 429 && reply.body == "slow" && !reply.headers.hasSeveral(http::Field::RetryAfter));
        VERIFY_CONTAINS(reply.headers.lines(), "Retry-After: 7\r\nretry-after-ms: 7000\r\nx-should-retry: true\r\n");
    }

    void aLostResponseRepeatsOnlyAKeyedPost() {
        Rig rig({"retry: {}"}, {Fake::close(), Fake::answer(200), Fake::close()});
        QCOMPARE(hitsOf(rig, "POST", "", "x"), 1U);
        rig.ask();
        QCOMPARE(hitsOf(rig, "POST", "", "x"), 1U);
        QCOMPARE(hitsOf(rig, "POST", test::withKey, "x"), 3U);
        QCOMPARE(rig.a.hits.back().head.headers["idempotency-key"], "k");
    }

    void aCallerThatLeavesEndsItsTries() {
        Rig waiting({"retry: {initial_interval: 1s}"}, {Fake::answer(503)});
        test::Client& inBackoff = waiting.send();
        waiting.network.pass(200ms);
        inBackoff.leave();
        waiting.network.pass(3s);
        QCOMPARE(waiting.a.hits.size(), 1U);

        Rig held({"retry: {}"}, {Fake::after(500ms, Fake::close())});
        test::Client& inAttempt = held.send();
        held.network.pass(100ms);
        inAttempt.leave();
        QCOMPARE(held.a.hits.at(0).closedAt, TimePoint(100ms));
        QCOMPARE(hitsOf(held, "GET"), 3U);
        QVERIFY(waiting.isIdle() && held.isIdle());
    }

    void aBrokenResponseIsNotRetriedButAStalledFailureIs() {
        Rig cut({"retry: {}"},
                {Fake::both(Fake::send("HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\n0123456789"), Fake::close())});
        const test::Reply reply = cut.ask();
        QVERIFY(reply.body == "0123456789" && !reply.complete && cut.a.hits.size() == 1);
        Rig stalled({"retry: {}"},
                    {Fake::send("HTTP/1.1 503 X\r\nContent-Length: 100\r\n\r\nhalf"), Fake::answer(200, "ok")});
        QCOMPARE(stalled.ask().body, "ok");
    }

    void webSocketsAreNeitherRetriedNorTimed() {
        Rig rig({"retry: {}", "timeout: {duration: 200ms}"},
                {Fake::answer(503), Fake::send("HTTP/1.1 101 Switching\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                                               "Sec-WebSocket-Accept: x\r\n\r\nhello")});
        constexpr std::string_view upgrade = "Upgrade: WebSocket\r\nConnection: keep-alive, Upgrade\r\n";
        QCOMPARE(hitsOf(rig, "GET", upgrade), 1U);
        test::Client& client = rig.send("GET", upgrade);
        QCOMPARE(client.reply().headers["sec-websocket-accept"], "x");
        QCOMPARE(client.reply().headers["upgrade"], "websocket");
        rig.network.pass(1h);
        const std::string frames(3 * mebibyte, 'w');
        QVERIFY(client.send(frames).reply().body == "hello" + frames);
        client.leave();
        QVERIFY(rig.a.hits.at(1).closedAt != never && rig.isIdle());
    }

    void aPlainRequestIsNeverTurnedIntoATunnel() {
        Rig rig({"retry: {}"}, {Fake::send("HTTP/1.1 101 Switching\r\nUpgrade: websocket\r\n\r\nframes")});
        QCOMPARE(rig.ask().status, 502);
        QVERIFY(rig.isIdle());
    }

    void aTimeoutInsideBoundsEachTry() {
        Rig once({"retry: {statuses: [500]}", "timeout: {duration: 200ms}"}, {Fake::hang(), Fake::answer(200)});
        QCOMPARE(once.ask().status, 200);
        QVERIFY(test::within(once.elapsed(), 250ms, 300ms) && once.a.hits.at(0).closedAt == TimePoint(200ms));
        Rig always({"retry: {}", "timeout: {duration: 200ms}"}, {Fake::hang()});
        const test::Reply reply = always.ask();
        QVERIFY(reply.status == 504 && reply.body == "{\"message\":\"request timeout\"}\n");
        QVERIFY(test::within(always.elapsed(), 750ms, 900ms) && always.a.hits.size() == 3);
        const test::Reply grpc = always.ask("POST", "Content-Type: application/grpc-web\r\n");
        QVERIFY(grpc.status == 200 && grpc.headers["grpc-status"] == "4");
    }

    void aTimeoutOutsideBoundsThemAll() {
        Rig rig({"timeout: {duration: 300ms}", "retry: {initial_interval: 1s}"}, {Fake::answer(503)});
        QCOMPARE(rig.ask().status, 504);
        QVERIFY(rig.elapsed() == 300ms && rig.a.hits.size() == 1);
        QCOMPARE(rig.ask("PUT", "Content-Length: 5\r\n", "12").status, 504);
        rig.network.pass(1min);
        QVERIFY(rig.a.hits.size() == 1 && rig.isIdle());
    }

    void aTimeoutCoversTheBody() {
        Rig rig({"timeout: {duration: 300ms}"},
                {Fake::send("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n")});
        const test::Reply reply = rig.ask();
        QVERIFY(reply.status == 200 && reply.body == "a" && !reply.complete && rig.elapsed() == 300ms);
    }

    void aRuleExemptsItsPaths() {
        Rig rig({"timeout: {duration: 100ms, rules: [{prefix: /ev, duration: 0}]}"},
                {Fake::after(400ms, Fake::answer(200))});
        QCOMPARE(rig.get("/events").status, 200);
        QCOMPARE(rig.get("/x").status, 504);
    }
};

SPILLWAY_TEST(ChainRetryTest)

} // namespace spillway::gateway

#include "chain_retry_test.moc"

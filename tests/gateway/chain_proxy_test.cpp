#include "tests/gateway/chain_rig.h"
#include "tests/support/suite.h"

namespace spillway::gateway {
using namespace std::chrono_literals;

/// Routers, the service middleware, and the chain as an HTTP proxy.
class ChainProxyTest : public QObject {
    Q_OBJECT
    using Rig = test::ChainRig;
    using Fake = test::FakeUpstream;

    static std::string bodiesOf(Rig& rig, int count, std::string_view headers = {}) {
        std::string bodies;
        for (int request = 0; request < count; ++request) {
            bodies += rig.ask("GET", headers).body;
        }
        return bodies;
    }

private Q_SLOTS:
    void weightsAndForwardingHeaders() {
        Rig rig({}, {Fake::answer(200, "a")});
        rig.load("server: {http: {middlewares: {s: {service: {loadbalancer: {servers: [{url: '@a', weight: 3}, {url: "
                 "'@b'}]}}}},"
                 " routers: {r: {host: t.test, path: /*, middlewares: s}}}}");
        QCOMPARE(bodiesOf(rig, 4, "Host: t.test\r\nX-Forwarded-For: 192.0.2.7\r\n"), "aaba");
        const http::Headers& seen = rig.a.hits.at(0).head.headers;
        QCOMPARE(seen["host"], "t.test");
        QCOMPARE(seen["x-forwarded-for"], "192.0.2.7, 127.0.0.1");
        QCOMPARE(seen["x-real-ip"], "192.0.2.7");
        QCOMPARE(seen["x-forwarded-proto"], "http");
        QCOMPARE(rig.ask("GET", "Host: other.test\r\n").status, 403);
    }

    void passiveChecksEjectForAWhile() {
        Rig rig({}, {Fake::answer(500, "a")},
                "loadbalancer: {servers: ['@a', '@b'], passive_health_check: {max_fails: 1, fail_statuses: [500]}}");
        QCOMPARE(bodiesOf(rig, 4), "abbb");
        rig.network.pass(10s);
        QCOMPARE(bodiesOf(rig, 3), "bab");
    }

    void activeChecksSteerUntilAllAreDown() {
        Rig rig(
            {}, {Fake::answer(500, "a")},
            "loadbalancer: {servers: ['@a/base', '@b'], health_check: {path: /up, host: probe.test, interval: 1s}}");
        rig.network.settle();
        QCOMPARE(rig.a.hits.at(0).head.target + rig.a.hits[0].head.host, "/base/upprobe.test");
        QCOMPARE(bodiesOf(rig, 2), "bb");
        rig.b.acts = {Fake::answer(500, "b")};
        rig.network.pass(1s);
        QCOMPARE(bodiesOf(rig, 2), "ab");
        rig.a.acts = {Fake::answer(200, "a")};
        rig.network.pass(1s);
        QCOMPARE(bodiesOf(rig, 2), "aa");
    }

    void leastConnAvoidsTheBusyServer() {
        Rig rig({}, {Fake::hang()}, "loadbalancer: {strategy: least_conn, servers: '@a,@b'}");
        rig.send();
        QCOMPARE(bodiesOf(rig, 3), "bbb");
    }

    void theServicesOwnTimeoutAndAnEmptyListAreErrors() {
        Rig slow({}, {Fake::hang()}, "loadbalancer: {servers: '@a'}, timeouts: {response_header: 2s}");
        QVERIFY(slow.ask().status == 502 && slow.elapsed() == 2s);
        QCOMPARE(Rig({}, {}, "loadbalancer: {}").ask().body, "{\"message\":\"no available upstream\"}\n");
    }

    void routersMatchByHostThenPath() {
        Rig rig({}, {});
        rig.load("server:\n http:\n  routers:\n   any: {path: /*}\n   rest: {path: /v1/*}\n   id: {path: '/v1/{id}'}\n"
                 "   deep: {path: [/v1/*/end, '/files/{all...}']}\n   only: {host: [H.test, '::1'], path: /only}\n"
                 "   sub: {host: '*.test', path: /*}\n   subsub: {host: '*.h.test', path: /*}\n");
        const auto router = [&](const char* path, const std::string& host = "localhost") {
            const int status = rig.get(path, "Host: " + host + "\r\n").status;
            return status == 204 ? std::string(rig.lastRecord().route) : std::to_string(status);
        };
        QCOMPARE(router("/v1/7?q=/"), "id");
        QCOMPARE(router("/v%31/7/x"), "rest");
        QCOMPARE(router("/v1/"), "rest");
        QCOMPARE(router("/v1"), "any");
        QCOMPARE(router("/v1/7/end"), "deep");
        QCOMPARE(router("/files/a/b"), "deep");
        QCOMPARE(router("/z", "h.test:80"), "404");
        QCOMPARE(router("/only", "h.TEST"), "only");
        QCOMPARE(router("/only", "[::1]:80"), "only");
        QCOMPARE(router("/", "a.b.test"), "sub");
        QCOMPARE(router("/", "a.b.h.test"), "subsub");
    }

    void entrypointsHaveTheirOwnRouters() {
        Rig rig({}, {});
        rig.load("server:\n entrypoints: {one: {address: ':1'}, two: {address: ':2'}}\n"
                 " http: {routers: {r: {path: /*, entrypoints: two, pre_middlewares: {server_info: false}}}}");
        QCOMPARE(rig.ask().status, 404);
        const test::Reply reply =
            test::Client(rig.network, rig.gateway->addresses().at(1)).ask(test::request("GET", "/"));
        QVERIFY(reply.status == 204 && reply.headers["server"].empty());
    }

    void hopByHopFieldsStayBehindAndAllElsePasses() {
        Rig rig(
            {},
            {Fake::send("HTTP/1.1 103 Hints\r\nLink: x\r\n\r\nHTTP/1.1 302 Moved\r\nConnection: X-Hop\r\nX-Hop: 1\r\n"
                        "Keep-Alive: 5\r\nSet-Cookie: a\r\nSet-Cookie: b\r\nServer: theirs\r\n"
                        "Transfer-Encoding: chunked\r\n\r\n1\r\nx\r\n0\r\nSum: 2\r\n\r\n")},
            "loadbalancer: {servers: '@a/base/?k=v'}, pass_host_header: false");
        const test::Reply reply = rig.connect().ask(test::request(
            "PROPFIND", "/a%2Fb//c?q=%20",
            "Connection: x-mine\r\nX-Mine: 1\r\nTE: gzip\r\nX-Request-Id: r\r\nTransfer-Encoding: chunked\r\n",
            "1\r\ny\r\n0\r\nSum: 1\r\nHost: sneaked\r\n\r\n"));
        const Fake::Hit& hit = rig.a.hits.at(0);
        QCOMPARE(hit.head.method + hit.head.target + hit.body, "PROPFIND/base/a%2Fb//c?k=v&q=%20y");
        QCOMPARE(hit.head.headers.lines(),
                 "Host: " + rig.a.address().toString() +
                     "\r\nX-Request-Id: r\r\nX-Forwarded-For: 127.0.0.1\r\nX-Real-Ip: 127.0.0.1\r\n"
                     "X-Forwarded-Proto: http\r\nVia: 1.1 spillway\r\nTransfer-Encoding: chunked\r\n");
        QCOMPARE(hit.trailers.lines(), "Sum: 1\r\n");
        QVERIFY(reply.status == 302 && reply.body == "x" && reply.interim == std::vector{103});
        QVERIFY(reply.headers.lines().starts_with(
            "Server: spillway/" SPILLWAY_VERSION
            "\r\nSet-Cookie: a\r\nSet-Cookie: b\r\nTransfer-Encoding: chunked\r\nDate: "));
        QCOMPARE(reply.trailers["sum"], "2");
    }

    void headAndMaxForwards() {
        Rig rig({}, {Fake::send("HTTP/1.1 200 OK\r\nContent-Length: 7\r\n\r\n"), Fake::answer(200, "next")});
        test::Client& client = rig.connect();
        client.expectNoBody();
        QCOMPARE(client.ask(test::request("HEAD", "/")).headers["content-length"], "7");
        QCOMPARE(client.ask(test::request("OPTIONS", "*", "Max-Forwards: 2\r\n")).body, "next");
        QCOMPARE(rig.a.hits.at(1).head.headers["max-forwards"], "1");
        QCOMPARE(client.ask(test::request("OPTIONS", "/", "Max-Forwards: 0\r\n")).status, 204);
    }

    void staleConnectionsCostNoRequest() {
        for (const Fake::Act& drop : {Fake::close(), Fake::reset()}) {
            Rig rig({}, {Fake::both(Fake::answer(200), Fake::after(20ms, drop))});
            for (int request = 0; request < 50; ++request) {
                QCOMPARE((request % 2 == 0 ? rig.ask() : rig.ask("POST", "", "x")).status, 200);
                rig.network.pass(60ms);
            }
            QCOMPARE(rig.a.hits.size(), 50U);
        }
    }

    void aCloseThatCrossesAStreamedPostCostsNothing() {
        Rig rig({}, {Fake::answer(200)});
        test::Client& client = rig.connect();
        client.ask(test::request("GET", "/"));
        client.stream().write({test::request("POST", "/", "Content-Length: 4\r\n", "ab")});
        rig.network.loop.finishEvent();
        rig.a.hits.at(0).stream->close();
        rig.network.settle();
        QCOMPARE(client.ask("cd").status, 200);
        QCOMPARE(rig.a.hits.at(1).body, "abcd");
    }

    void expectContinueIsAnsweredOnce() {
        const std::string body(64 * kibibyte, 'x');
        for (const char* method : {"POST", "PUT"}) {
            Rig rig({"retry: {}"}, {Fake::send("HTTP/1.1 100 Continue\r\n\r\n" + Fake::response(200))});
            test::Client& client = rig.send(method, "Expect: 100-continue\r\nContent-Length: 65536\r\n");
            QCOMPARE(client.reply().interim, std::vector{100});
            const test::Reply reply = client.ask(body);
            QVERIFY(reply.status == 200 && reply.interim.size() == 1 && rig.a.hits.at(0).body == body);
        }
    }

    void anUpstreamThatStopsReadingEndsTheUpload() {
        Rig rig({}, {});
        rig.a.deaf = true;
        QCOMPARE(rig.ask("PUT", "", std::string(32 * mebibyte, 'x')).status, 502);
        QVERIFY(test::within(rig.elapsed(), 1min, 3min) && rig.isIdle());
    }

    void aServiceThatPointsAtItsOwnGatewayIsCaught() {
        Rig rig({}, {});
        rig.load(Rig::yaml({}, "loadbalancer: {servers: '" + rig.gateway->url() + "'}"));
        QCOMPARE(rig.ask().status, 508);
    }

    void aStalledHandshakeTimesOut() {
        Rig rig({}, {});
        rig.a.deaf = true;
        rig.load(Rig::yaml({}, "timeouts: {tls_handshake: 3s}, loadbalancer: {servers: 'https://" +
                                   rig.a.address().toString() + "'}"));
        QVERIFY(rig.ask().status == 502 && rig.elapsed() == 3s);
    }

    void bothDirectionsFeelBackPressure() {
        const std::string huge(48 * mebibyte, 'x');
        Rig rig({"retry: {}"}, {Fake::answer(200, huge)});
        test::Client& reader = rig.connect();
        reader.stream().pause();
        reader.send(test::request("GET", "/"));
        QVERIFY(rig.a.hits.at(0).stream->backlog() > 8 * mebibyte);
        rig.a.deaf = true;
        test::Client& writer = rig.send("PUT", "", huge);
        QVERIFY(writer.stream().backlog() > 8 * mebibyte);
        reader.stream().resume();
        QVERIFY(reader.await().body == huge);
        rig.a.acts = {Fake::answer(200)};
        rig.a.listen();
        QVERIFY(writer.await().status == 200 && rig.a.hits.at(1).body == huge);
    }
};

SPILLWAY_TEST(ChainProxyTest)

} // namespace spillway::gateway

#include "chain_proxy_test.moc"

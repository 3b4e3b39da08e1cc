#include "tests/support/descriptors.h"
#include "tests/support/network.h"
#include "tests/support/suite.h"

namespace spillway::http {
using namespace std::chrono_literals;

class HttpServerTest : public QObject {
    Q_OBJECT

    /// Echoes bodies up to 1 MiB. /ignore answers without reading, /hold never answers, /flood never stops.
    struct Rig final : Service, Exchange::Listener {
        void handle(Exchange& exchange) override {
            const std::string_view path = exchange.request().path();
            if (path == "/ignore") {
                exchange.respond(200, "text/plain", "ignored");
            } else if (path == "/hold" || path == "/flood") {
                held = &exchange;
                exchange.listen(*this);
                if (path == "/flood") {
                    exchange.startHead(200);
                    exchange.endHead(std::nullopt);
                    onDrained();
                }
            } else {
                exchange.collectBody(mebibyte, [&exchange](const Body& body) {
                    exchange.respond(200, "text/plain", exchange.request().target + std::string(body.view()));
                });
            }
        }
        void onGone() override { held = nullptr; }
        void onDrained() override {
            while (!held->isCongested()) {
                held->write(std::string(32 * kibibyte, 'x'));
            }
        }
        [[nodiscard]] bool servesHost(std::string_view host) const override { return host == "named.test"; }
        test::Client connect() { return {network, server->address()}; }

        test::Network network;
        Exchange* held = nullptr;
        std::unique_ptr<Server> server = std::move(Server::listen(network.loop, {}, *this).value());
    };

private Q_SLOTS:
    void pipelinedRequestsAreAnsweredInOrder() {
        Rig rig;
        test::Client client = rig.connect();
        client.send(
            test::request("POST", "/a", "", "1") + "\r\n" + test::request("POST", "/ignore", "", "skipped") +
            test::request("POST", "http://localhost/b?c", "Transfer-Encoding: chunked\r\n", "1\r\n2\r\n0\r\n\r\n"));
        QCOMPARE(client.await().body, "/a1");
        QCOMPARE(client.await().body, "ignored");
        QCOMPARE(client.await().body, "/b?c2");
        client.expectNoBody();
        QCOMPARE(client.ask(test::request("HEAD", "/abc")).headers[Field::ContentLength], "4");
        QCOMPARE(client.ask("GET /old HTTP/1.0\r\n\r\n").body, "/old");
        QCOMPARE(client.end, Stream::End::Closed);
    }

    void anEndlessChunkLineIsRefused() {
        Rig rig;
        test::Client client = rig.connect();
        const test::Reply reply = client.ask(
            "POST / HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n1;" + std::string(70'000, 'x'));
        // Newer Beast has a lower limit of its own, beyond which the line is malformed.
        QVERIFY(reply.status == 431 || reply.status == 400);
        QCOMPARE(client.end, Stream::End::Closed);
    }

    void badRequestsAreRefusedAtOnce_data() {
        QTest::addColumn<QByteArray>("wire");
        QTest::addColumn<int>("status");
        const auto row = [](const char* name, const std::string& wire, int status) {
            QTest::newRow(name) << QByteArray::fromStdString(wire) << status;
        };
        const auto post = [](const std::string& headers, std::string_view body = {}) {
            return test::request("POST", "/", headers, body);
        };
        row("length and chunked", post("Content-Length: 1\r\nTransfer-Encoding: chunked\r\n"), 400);
        row("unknown coding and length", post("Transfer-Encoding: xchunked\r\nContent-Length: 1\r\n"), 400);
        row("chunked not last", post("Transfer-Encoding: chunked, gzip\r\n"), 400);
        row("gzip coding", post("Transfer-Encoding: gzip, chunked\r\n"), 501);
        row("chunked in 1.0", "POST / HTTP/1.0\r\nTransfer-Encoding: chunked\r\n\r\n", 400);
        row("two lengths", post("Content-Length: 1\r\nContent-Length: 2\r\n"), 400);
        row("signed length", post("Content-Length: +1\r\n"), 400);
        row("space before colon", post("Content-Length : 1\r\n"), 400);
        row("bad chunk", post("Transfer-Encoding: chunked\r\n", "zz\r\n"), 400);
        row("no host", "GET / HTTP/1.1\r\n\r\n", 400);
        row("two hosts", post("Host: localhost\r\nHost: localhost\r\n"), 400);
        row("bare line feeds", "GET / HTTP/1.1\nHost: localhost\n\n", 400);
        row("TLS", "\x16\x03\x01\x02", 400);
        row("huge header", post("X: " + std::string(70'000, 'x') + "\r\n"), 431);
        row("many headers", post(QByteArray("X: 123456\r\n").repeated(7000).toStdString()), 431);
        row("declared too large", post("Content-Length: 1048577\r\nExpect: 100-continue\r\n"), 413);
        row("sent too large", post("", std::string(3 * mebibyte, 'x')), 413);
        row("chunks too large", post("Transfer-Encoding: chunked\r\n", "200000\r\n" + std::string(2 * mebibyte, 'x')),
            413);
        row("expectation", post("Expect: miracles\r\n"), 417);
        row("foreign host", post("Host: rebound.test\r\n"), 403);
        row("foreign origin", post("Origin: https://page.test\r\n"), 403);
        row("null origin", post("Origin: null\r\n"), 403);
        row("cross-site image", post("Sec-Fetch-Site: cross-site\r\n"), 403);
    }

    void badRequestsAreRefusedAtOnce() {
        QFETCH(const QByteArray, wire);
        QFETCH(const int, status);
        Rig rig;
        test::Client client = rig.connect();
        const test::Reply reply = client.ask(wire.toStdString());
        QCOMPARE(reply.status, status);
        QVERIFY(reply.complete && reply.interim.empty());
        QCOMPARE(client.end, Stream::End::Closed);
        QCOMPARE(rig.network.now(), TimePoint());
        QCOMPARE(rig.connect().ask(test::request("GET", "/next")).body, "/next");
    }

    void whatIsWithinTheLimitsIsServed() {
        Rig rig;
        QCOMPARE(rig.connect().ask(test::request("GET", "/", "X: " + std::string(65'000, 'x') + "\r\n")).status, 200);
        QCOMPARE(rig.connect().ask(test::request("PUT", "/", "", std::string(mebibyte, 'x'))).body.size(),
                 mebibyte + 1);
        QCOMPARE(
            rig.connect().ask(test::request("GET", "/", "Host: named.test:80\r\nOrigin: http://[::1]:3\r\n")).status,
            200);
    }

    void stalledSendersAreRefused() {
        Rig rig;
        QCOMPARE(rig.connect().ask("GET / HTTP/1.1\r\nHo").status, 408);
        QCOMPARE(rig.network.now(), TimePoint(10s));
        QCOMPARE(rig.connect().ask(test::request("PUT", "/", "Content-Length: 9\r\n", "1")).status, 408);
        test::Client dripping = rig.connect();
        dripping.send(test::request("PUT", "/", "Content-Length: 9000\r\n"));
        for (int second = 0; second < 11; ++second) {
            dripping.send("x");
            rig.network.pass(1s);
        }
        QCOMPARE(dripping.reply().status, 408);
        const test::Client silent = rig.connect();
        rig.network.pass(10s);
        QCOMPARE(rig.server->connectionCount(), 0U);
    }

    void aReaderThatTakesNothingIsDropped() {
        Rig rig;
        test::Client client = rig.connect();
        client.stream().pause();
        client.send(test::request("GET", "/flood"));
        rig.network.pass(100s);
        QVERIFY(rig.held != nullptr);
        rig.network.pass(300s);
        QVERIFY(rig.held == nullptr);
    }

    void continueComesOnce() {
        Rig rig;
        test::Client client = rig.connect();
        client.send(test::request("PUT", "/", "Expect: 100-continue\r\nContent-Length: 2\r\n"));
        QCOMPARE(client.reply().interim, std::vector{100});
        QCOMPARE(client.ask("ab").body, "/ab");
    }

    void drainingFinishesOpenRequestsFirst() {
        Rig rig;
        const test::Client idle = rig.connect();
        test::Client busy = rig.connect();
        busy.send(test::request("GET", "/hold"));
        bool drained = false;
        rig.server->drain([&] { drained = true; });
        rig.network.pass(1h);
        QVERIFY(idle.end && !drained);
        rig.held->respond(200, "", "late");
        QCOMPARE(busy.await().headers[Field::Connection], "close");
        QVERIFY(drained);
    }

    void withoutDescriptorsItRefusesAndThenServesAgain() {
        Rig rig;
        // One is left for the client, and none for the server.
        const test::Reply refused = test::withDescriptorsLeft(1, [&] { return rig.connect().await(); });
        VERIFY_CONTAINS(refused.body, "no file descriptor left");
        QCOMPARE(rig.connect().ask(test::request("GET", "/")).status, 200);
    }

    void everyLoopbackNameCanBeListenedOn() {
        Rig rig;
        for (const char* name : {"localhost", "LOCALHOST", "gateway.localhost"}) {
            QCOMPARE(Server::listen(rig.network.loop, {name, 0}, rig).value()->address().host, "127.0.0.1");
        }
    }

    void aTakenPortIsNamed() {
        Rig rig;
        const ListenError error = Server::listen(rig.network.loop, rig.server->address(), rig).error();
        QVERIFY(error.portTaken);
        VERIFY_CONTAINS(error.message, rig.server->address().toString());
    }
};

SPILLWAY_TEST(HttpServerTest)

} // namespace spillway::http

#include "server_test.moc"

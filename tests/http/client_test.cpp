#include "http/fetch.h"
#include "tests/support/descriptors.h"
#include "tests/support/network.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QProcess>
#include <QSslKey>
#include <QSslServer>
#include <QTemporaryDir>

#include <netinet/in.h>
#include <netinet/tcp.h>

namespace spillway::http {
using namespace std::chrono_literals;

class HttpClientTest : public QObject {
    Q_OBJECT
    using Fake = test::FakeUpstream;

    struct Rig {
        explicit Rig(std::vector<Fake::Act> acts) : server(network, std::move(acts)) {}

        void start(Request request = {.method = "POST", .body = "work"}) {
            outcome.reset();
            fetch.start(upstream, std::move(request), 1min,
                        [this](Fetch::Outcome result) { outcome = std::move(result); });
        }
        /// The body, or what went wrong.
        std::string finish() {
            network.until([this] { return outcome.has_value(); });
            return *outcome ? (*outcome)->body : "error: " + outcome->error().detail;
        }
        std::string call() {
            start();
            return finish();
        }

        test::Network network;
        Fake server;
        std::shared_ptr<Upstream> upstream = std::make_shared<Upstream>(network.loop, Url{.address = server.address()});
        Fetch fetch{network.loop};
        std::optional<Fetch::Outcome> outcome;
    };

    /// Answers each request with `body`, under a new certificate for localhost.
    struct TlsServer {
        explicit TlsServer(const std::string& body) {
            QProcess::execute("openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                                          "-nodes", "-subj", "/CN=test", "-addext", "subjectAltName=DNS:localhost",
                                          "-keyout", folder.filePath("key.pem"), "-out", certificate()});
            QFile key(folder.filePath("key.pem"));
            QVERIFY(key.open(QIODevice::ReadOnly));
            QSslConfiguration configuration;
            configuration.setLocalCertificateChain(QSslCertificate::fromPath(certificate()));
            configuration.setPrivateKey(QSslKey(&key, QSsl::Ec));
            configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
            server.setSslConfiguration(configuration);
            connect(&server, &QTcpServer::pendingConnectionAvailable, [this, body] {
                QTcpSocket* socket = server.nextPendingConnection();
                connect(socket, &QIODevice::readyRead, [socket, body] {
                    if (socket->readAll().endsWith('!')) {
                        socket->write(QByteArray::fromStdString(Fake::response(200, body)));
                    }
                });
            });
            server.listen(QHostAddress::LocalHost);
        }
        [[nodiscard]] QString certificate() const { return folder.filePath("certificate.pem"); }

        QTemporaryDir folder;
        QSslServer server;
    };

private Q_SLOTS:
    void anUpstreamThatVanishesIsFoundByKeepalive() {
        Rig rig({Fake::answer(200, "ok")});
        QCOMPARE(rig.call(), "ok");
        std::vector<int> settings;
        for (int descriptor = 0; descriptor < 1024; ++descriptor) {
            sockaddr_in peer{};
            socklen_t size = sizeof peer;
            if (getpeername(descriptor, reinterpret_cast<sockaddr*>(&peer), &size) != 0 || peer.sin_family != AF_INET ||
                ntohs(peer.sin_port) != rig.server.address().port) {
                continue;
            }
            for (const auto& [level, option] : {std::pair<int, int>{SOL_SOCKET, SO_KEEPALIVE},
                                                {IPPROTO_TCP, TCP_KEEPIDLE},
                                                {IPPROTO_TCP, TCP_KEEPINTVL},
                                                {IPPROTO_TCP, TCP_KEEPCNT}}) {
                size = sizeof(int);
                getsockopt(descriptor, level, option, &settings.emplace_back(), &size);
            }
        }
        QCOMPARE(settings, (std::vector{1, 15, 15, 3}));
    }

    void everyFramingIsRead() {
        Rig rig({Fake::send("HTTP/1.1 103 Early\r\n\r\nHTTP/1.1 200 OK\r\nContent-Length: 1\r\n\r\na"),
                 Fake::send("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\nb\r\n0\r\n\r\n"),
                 Fake::send("HTTP/1.1 204 None\r\nContent-Length: 5\r\n\r\n"),
                 Fake::both(Fake::send("HTTP/1.0 200 OK\r\n\r\nc"), Fake::close())});
        for (const char* body : {"a", "b", "", "c"}) {
            QCOMPARE(rig.call(), body);
        }
        QCOMPARE(rig.server.connections(), 1U);
        QCOMPARE(rig.upstream->idleCount(), 0U);
    }

    void brokenResponsesAreErrors() {
        for (const char* wire : {"SSH-2.0-x\r\n\r\n", "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nshort",
                                 "HTTP/1.1 200 OK\r\nContent-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n",
                                 "HTTP/1.1 200 OK\r\nTransfer-Encoding: gzip\r\n\r\nx"}) {
            VERIFY_CONTAINS(Rig({Fake::both(Fake::send(wire), Fake::close())}).call(), "error");
        }
        VERIFY_CONTAINS(Rig({Fake::both(Fake::send("HTTP/1.1 200 OK\r\n\r\nx"), Fake::reset())}).call(), "error");
    }

    void aProtocolSwitchThatNobodyAskedForFailsAtOnce() {
        Rig rig({Fake::send("HTTP/1.1 101 Switching\r\nUpgrade: websocket\r\n\r\nframes"), Fake::answer(200, "next")});
        QCOMPARE(rig.call(), "error: unexpected protocol switch");
        QCOMPARE(rig.call(), "next");
    }

    void surplusBytesNeverAnswerTheNextRequest() {
        Rig rig(
            {Fake::send(Fake::response(200, "first") + Fake::response(200, "forged")), Fake::answer(200, "second")});
        QCOMPARE(rig.call(), "first");
        QCOMPARE(rig.call(), "second");
    }

    void aCloseThatCrossesTheRequestCostsNothing() {
        Rig rig({Fake::answer(200, "ok")});
        rig.call();
        rig.server.hits[0].stream->close();
        QCOMPARE(rig.call(), "ok");
        QCOMPARE(rig.server.hits.size(), 2U);
    }

    void aRequestThatWasReadIsNeverSentAgain() {
        for (const Fake::Act& drop : {Fake::close(), Fake::reset()}) {
            Rig rig({Fake::answer(200), drop});
            rig.call();
            VERIFY_CONTAINS(rig.call(), "error");
            QCOMPARE(rig.server.hits.size(), 2U);
        }
    }

    void withoutDescriptorsACallFailsAtOnceAndTheNextWorks() {
        Rig rig({Fake::answer(200)});
        VERIFY_CONTAINS(test::withDescriptorsLeft(0, [&] { return rig.call(); }), "Too many open files");
        QCOMPARE(rig.network.loop.now(), TimePoint());
        rig.call();
        QCOMPARE(rig.outcome->value().status, 200);
    }

    void idleConnectionsExpire() {
        Rig rig({Fake::answer(200)});
        rig.call();
        rig.network.pass(2min);
        QCOMPARE(rig.server.hits[0].closedAt, TimePoint(90s));
    }

    void httpsIsVerifiedAndPooled() {
        const std::string large(3 * mebibyte, 'y');
        const TlsServer tls(large);
        Rig rig({});
        const auto call = [&](const char* host, const std::vector<std::string>& authorities) {
            const Url url{.secure = true, .address = {host, tls.server.serverPort()}};
            if (rig.upstream->url() != url || authorities.empty()) {
                rig.upstream = std::make_shared<Upstream>(
                    rig.network.loop, url, Upstream::Options{.tls = TlsContext::create(authorities).value()});
            }
            rig.start({.method = "POST", .body = large + '!'});
            const bool ended = QTest::qWaitFor([&] { return !rig.network.loop.poll() && rig.outcome; }, 60'000);
            return ended ? rig.finish() : "no answer";
        };
        const std::vector trusted{tls.certificate().toStdString()};
        QVERIFY(call("localhost", trusted) == large);
        QVERIFY(call("localhost", trusted) == large);
        QCOMPARE(rig.upstream->counters().connections, 1U);
        VERIFY_CONTAINS(call("127.0.0.1", trusted), "IP address mismatch");
        VERIFY_CONTAINS(call("localhost", {}), "self-signed certificate");
        QCOMPARE(rig.outcome->error().kind, CallError::Kind::Unreachable);
        VERIFY_CONTAINS(TlsContext::create({"missing.pem"}).error(), "missing.pem");
    }
};

SPILLWAY_TEST(HttpClientTest)

} // namespace spillway::http

#include "client_test.moc"

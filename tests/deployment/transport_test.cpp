#include "deployment/client/sign_in.h"
#include "tests/support/fake_rolter.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QNetworkProxy>
#include <QProcess>
#include <QScopeGuard>
#include <QSslConfiguration>
#include <QSslKey>

namespace spillway::deployment {

class TransportTest : public QObject {
    Q_OBJECT

    using Kind = Error::Kind;
    using Response = test::FakeRolter::Response;

    /// Makes NAME.pem and NAME.key, signed by "ca" unless it is that.
    [[nodiscard]] bool certify(const QString& name, const QString& host = "IP:127.0.0.1") const {
        QString arguments = QString("req -x509 -newkey %2 -noenc -days 2 -subj /CN=%1 "
                                    "-keyout %1.key -out %1.pem")
                                .arg(name, name == "client" ? "rsa:2048" : "ec -pkeyopt ec_paramgen_curve:P-256");
        if (name != "ca") {
            arguments += " -CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE -addext subjectAltName=" + host;
        }
        QProcess openssl;
        openssl.setWorkingDirectory(m_files.path());
        openssl.start("openssl", arguments.split(' '));
        return openssl.waitForFinished() && openssl.exitCode() == 0;
    }

    [[nodiscard]] QSslConfiguration serverTls(const QString& name,
                                              QSslSocket::PeerVerifyMode clients = QSslSocket::VerifyNone) const {
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(test::contentsOf(m_files.filePath(name + ".pem"))));
        tls.setPrivateKey(QSslKey(test::contentsOf(m_files.filePath(name + ".key")), QSsl::Ec));
        tls.setCaCertificates({QSslCertificate(test::contentsOf(m_files.filePath("ca.pem")))});
        tls.setPeerVerifyMode(clients);
        return tls;
    }

    QTemporaryDir m_files;

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(certify("ca") && certify("server") && certify("client") && certify("other", "DNS:other.invalid"));
    }

    void aPrivateAuthorityMustBeNamed() {
        test::FakeRolter server(serverTls("server"));
        Deployment target = Deployment::at(server.url());
        VERIFY_ERROR(test::ApiClient(target, server.token).read(), Kind::Tls, "CA file");
        QVERIFY(server.requests.empty());
        target.caFile = m_files.filePath("ca.pem");
        VERIFY_OK(test::ApiClient(target, server.token).save(policy::Field::Workers, 2));

        server.on(test::putPolicy, Response{.fault = Response::Fault::Close});
        VERIFY_ERROR(test::ApiClient(target, server.token).save(policy::Field::Workers, 3), Kind::OutcomeUnknown,
                     "closed");
        QCOMPARE(server.received(test::putPolicy).size(), 2);

        const test::FakeRolter misnamed(serverTls("other"));
        target.url = misnamed.url();
        VERIFY_ERROR(test::ApiClient(target, server.token).read(), Kind::Tls, "host name");
    }

    void aClientCertificateIsPresented() {
        const test::FakeRolter server(serverTls("server", QSslSocket::VerifyPeer));
        Deployment target = Deployment::at(server.url());
        target.caFile = m_files.filePath("ca.pem");
        QVERIFY(!test::ApiClient(target, server.token).read());
        target.certificateFile = m_files.filePath("client.pem");
        VERIFY_ERROR(test::ApiClient(target, server.token).read(), Kind::BadSettings,
                     "client.pem holds no RSA or EC private key");
        target.keyFile = m_files.filePath("client.key");
        VERIFY_OK(test::ApiClient(target, server.token).read());
        target.caFile = m_files.filePath("absent.pem");
        VERIFY_ERROR(test::ApiClient(target, server.token).read(), Kind::BadSettings, "absent.pem");
    }

    void httpsToAPlainPortSaysSo() {
        const test::FakeRolter server;
        QUrl url = server.url();
        url.setScheme("https");
        VERIFY_ERROR(test::ApiClient(Deployment::at(url), server.token).read(), Kind::Tls, "plain http://");
    }

    void aRedirectIsReportedAndNotFollowed() {
        const test::FakeRolter elsewhere;
        test::FakeRolter server;
        for (const int status : {301, 302, 303, 307, 308}) {
            server.on("*", Response{.status = status,
                                    .headerLines = "Location: " + elsewhere.url().toEncoded() +
                                                   "/api/v1/runtime-policy?key=secret\r\n"});
            const auto read = test::ApiClient(server).read();
            VERIFY_ERROR(read, Kind::Redirected, elsewhere.url().toString());
            QCOMPARE(read.error().suggestion, elsewhere.url());
            QVERIFY(!read.error().message.contains("secret"));
        }
        QVERIFY(elsewhere.requests.empty());
    }

    void anEchoedSecretIsConcealedInEverySpelling() {
        test::FakeRolter server;
        server.token = "Kq7+Zebra/42=Lion&Moose9Otter";
        const QByteArray& token = server.token;
        const QByteArray everyByte = '%' + token.toHex('%');
        for (const QByteArray& echo : {token, token.toLower(), token.left(24), token.toPercentEncoding(),
                                       token.toPercentEncoding().toPercentEncoding(), everyByte, token.toHex(),
                                       token.toBase64(), ("Bearer " + token).toBase64(QByteArray::Base64UrlEncoding),
                                       QByteArray(token).replace("/", "\\/").replace("&", "&amp;")}) {
            for (const Response& response :
                 {Response::error(400, "got " + echo), Response::text(500, "got " + echo),
                  Response{.status = 302, .headerLines = "Location: /" + echo + "/api/v1/x\r\n"}}) {
                server.on(test::getPolicy, response);
                const Error error = test::ApiClient(server).read().error();
                const QString shown = error.message + error.suggestion.toString();
                QVERIFY2(shown.contains("…") &&
                             !shown.contains(QString(echo.mid(echo.size() / 2 - 3, 6)), Qt::CaseInsensitive) &&
                             !shown.contains("Zebra"),
                         qPrintable(shown));
            }
        }
        test::ApiClient client(server);
        server.on("POST /api/v1/auth/login", [](const auto& login) { return Response::text(422, login.body); });
        VERIFY_ERROR(
            await<SignInStep>([&](const auto& reply) { signInWithPassword(client.connection, "me", "p\"wö", reply); }),
            Kind::Refused, R"("password":"…")");
    }

    void endpointsThatHangHoldUpNeitherASaveNorTheWatch() {
        test::FakeRolter server;
        server.on("*", [&](const auto& request) {
            return request.target.endsWith("/runtime-policy") ? server.usual(request)
                                                              : Response{.fault = Response::Fault::Silence};
        });
        test::ApiClient client(server);
        int ended = 0;
        for (int count = 0; count < 8; ++count) {
            client.connection.readAccess({this, [&](const auto&) { ++ended; }});
        }
        client.connection.setWatching(true);
        VERIFY_OK(client.save(policy::Field::Workers, 2));
        for (const int workers : {3, 4}) {
            server.change("queue_workers", workers);
            QTRY_COMPARE(client.connection.policy()->values.workers(), workers);
        }
        QCOMPARE(ended, 0);
    }

    void secretsCrossPlainHttpOnlyWhereAllowed() {
        // The other host is played by a proxy on loopback, so nothing can leave this machine.
        test::FakeRolter proxy;
        proxy.on("*", [&](test::FakeRolter::Request request) {
            request.target.replace("http://rolter.invalid", "");
            return proxy.usual(request);
        });
        QNetworkProxy::setApplicationProxy(
            {QNetworkProxy::HttpProxy, "127.0.0.1", static_cast<quint16>(proxy.url().port())});
        const auto restore = qScopeGuard([] { QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy); });
        Deployment target = Deployment::at(QUrl("http://rolter.invalid"));
        test::ApiClient careful(target, proxy.token);
        VERIFY_ERROR(careful.read(), Kind::PlainHttp, "were not sent");
        VERIFY_ERROR(await<SignInStep>(
                         [&](const auto& reply) { signInWithPassword(careful.connection, "me", "secret", reply); }),
                     Kind::PlainHttp, "were not sent");
        for (const test::FakeRolter::Request& request : proxy.requests) {
            QVERIFY(request.header("authorization").isEmpty() && request.body.isEmpty());
        }
        target.allowPlainHttp = true;
        VERIFY_OK(test::ApiClient(target, proxy.token).read());
        proxy.on("*", Response{.status = 407, .headerLines = "Proxy-Authenticate: Basic\r\n"});
        VERIFY_ERROR(test::ApiClient(target, proxy.token).read(), Kind::Proxy, "proxy settings");
    }

    void anEndlessAnswerIsCutOff() {
        test::FakeRolter server;
        server.on(test::getPolicy, Response{.body = QByteArray(33 << 20, ' ')});
        VERIFY_ERROR(test::ApiClient(server).read(), Kind::NotRolter, "larger than 32 MiB");
    }
};

SPILLWAY_TEST(TransportTest)

} // namespace spillway::deployment

#include "transport_test.moc"

#include "deployment/client/api.h"

#include "base/amounts.h"
#include "base/units.h"
#include "deployment/client/failures.h"
#include "deployment/client/tls.h"
#include "deployment/client/wording.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QTimer>

namespace spillway::deployment {
namespace {

constexpr qint64 maxAnswerBytes = 32 * mebibyte;

/// Qt sends a request again when its connection closes without an answer, but it must rewind the body first.
/// This body cannot be rewound once any of it has been taken.
class SingleUseBody : public QIODevice {
public:
    explicit SingleUseBody(QByteArray bytes) : m_rest(std::move(bytes)) { open(ReadOnly | Unbuffered); }

    [[nodiscard]] bool wasTaken() const { return m_taken; }
    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return m_rest.size(); }
    bool reset() override { return !m_taken; }

protected:
    qint64 readData(char* into, qint64 room) override {
        if (m_rest.isEmpty()) {
            return -1;
        }
        const qint64 count = std::min<qint64>(room, m_rest.size());
        std::copy_n(m_rest.constData(), count, into);
        m_rest.remove(0, count);
        m_taken = m_taken || count > 0;
        return count;
    }

    qint64 writeData(const char* /*bytes*/, qint64 /*count*/) override { return -1; }

private:
    QByteArray m_rest;
    bool m_taken = false;
};

/// What was learnt while a request ran.
struct Progress {
    std::optional<Error> stoppedBy;
    QList<QSslError> certificateFaults;
};

QUrl originOf(const QUrl& url) {
    return url.adjusted(QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

QNetworkRequest networkRequest(const Request& request) {
    QNetworkRequest made(request.url);
    made.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    made.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    // Cookies ignore ports, so a session cookie would reach a gateway on the same host.
    made.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    made.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    // Samples compress so well that Qt would take them for a bomb. watch() limits the size.
    made.setDecompressedSafetyCheckThreshold(maxAnswerBytes);
    made.setHeader(QNetworkRequest::UserAgentHeader, "Spillway/" SPILLWAY_VERSION);
    made.setRawHeader("Accept", "application/json, text/plain");
    made.setRawHeader("Cache-Control", "no-cache");
    if (!request.body.isEmpty()) {
        made.setHeader(QNetworkRequest::ContentTypeHeader, request.contentType);
        made.setHeader(QNetworkRequest::ContentLengthHeader, request.body.size());
    }
    if (!request.ifMatch.isEmpty()) {
        made.setRawHeader("If-Match", request.ifMatch);
    }
    return made;
}

Outcome<Answer> outcomeOf(QNetworkReply& sent, const Progress& progress) {
    if (progress.stoppedBy) {
        return tl::unexpected(*progress.stoppedBy);
    }
    const int status = sent.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    // Qt reports an error status as an error too; the codes below this one are the network's and the proxy's.
    const bool answered =
        sent.error() == QNetworkReply::NoError || (status >= 400 && sent.error() >= QNetworkReply::ContentAccessDenied);
    if (status == 0 || !answered) {
        return tl::unexpected(transportFailure(sent, progress.certificateFaults));
    }
    if (status >= 300 && status < 400) {
        return tl::unexpected(redirectFailure(sent.url(), status, sent.rawHeader("Location")));
    }
    return Answer{.status = status,
                  .contentType = sent.rawHeader("Content-Type"),
                  .etag = sent.rawHeader("ETag"),
                  .retryAfter = sent.rawHeader("Retry-After"),
                  .body = sent.readAll()};
}

void watch(QNetworkReply* sent, std::chrono::milliseconds timeout, const std::shared_ptr<Progress>& progress) {
    const auto stop = [sent, progress](Error::Kind kind, const QString& message) {
        progress->stoppedBy = Error{.kind = kind, .message = message};
        sent->abort();
    };
    // Qt's own transfer timeout measures silence, so a trickle would never end.
    QTimer::singleShot(timeout, Qt::PreciseTimer, sent, [=] {
        stop(Error::Kind::TimedOut,
             Tr::tr(
                 "%1 did not answer within %2. Check the address, your network or VPN, and that the server is running.")
                 .arg(sent->url().authority(), QString::fromStdString(localSpan(timeout))));
    });
    QObject::connect(sent, &QNetworkReply::readyRead, sent, [=] {
        if (sent->bytesAvailable() > maxAnswerBytes) {
            stop(Error::Kind::NotRolter,
                 Tr::tr("The answer from %1 is larger than %2, so it is not Rolter's.")
                     .arg(sent->url().authority(), QString::fromStdString(formatSize(maxAnswerBytes))));
        }
    });
    QObject::connect(sent, &QNetworkReply::sslErrors, sent,
                     [progress](const QList<QSslError>& faults) { progress->certificateFaults = faults; });
}

} // namespace

Api::Api(Deployment deployment, std::chrono::milliseconds timeout, QObject* parent)
    : QObject(parent), m_deployment(std::move(deployment)), m_timeout(timeout) {}

Api::~Api() = default;

void Api::setToken(const QString& token) {
    m_token = token;
    keepSecret(token);
}

void Api::setBasicAuth(const QString& user, const QString& password) {
    m_scheme = "Basic";
    setToken((user + ':' + password).toUtf8().toBase64());
    keepSecret(password);
}

void Api::keepSecret(const QString& secret) {
    if (!secret.isEmpty()) {
        m_concealed.push_back(conceal(secret));
    }
}

QUrl Api::endpoint(const QString& path) const {
    return page(m_viaGateway ? path : "/api/v1" + path);
}

QUrl Api::page(const QString& path) const {
    return {m_deployment.url.toString(QUrl::FullyEncoded | QUrl::StripTrailingSlash) + path};
}

QUrl Api::relayedMetrics() const {
    return m_viaGateway ? m_deployment.url.resolved(QUrl("metrics")) : page("/gw/metrics");
}

Outcome<> Api::admit(const Request& request) {
    const bool carriesSecret = request.credential == Request::Credential::InBody ||
                               (request.credential == Request::Credential::Token && hasToken());
    if (carriesSecret && crossesPlainHttp(request.url) && !m_deployment.allowPlainHttp) {
        return failed(
            Error::Kind::PlainHttp,
            tr("Your credentials were not sent, because %1 uses plain HTTP, which anyone on the way can read. "
               "Use an https:// address, or allow plain HTTP for this deployment.")
                .arg(request.url.authority()));
    }
    if (request.url.scheme() == "https" && !m_tls) {
        const Result<QSslConfiguration> tls = tlsConfiguration(m_deployment);
        if (!tls) {
            return failed(Error::Kind::BadSettings, QString::fromStdString(tls.error()));
        }
        m_tls = std::make_unique<QSslConfiguration>(*tls);
    }
    return {};
}

void Api::exchange(const Request& request, const Reply<Answer>& reply) {
    if (const Outcome<> admitted = admit(request); !admitted) {
        QTimer::singleShot(0, this, [reply, error = admitted.error()] { reply.fail(error); });
        return;
    }
    QNetworkRequest outgoing = networkRequest(request);
    if (request.url.scheme() == "https") {
        outgoing.setSslConfiguration(*m_tls);
    }
    if (request.credential == Request::Credential::Token && hasToken() &&
        originOf(request.url) == originOf(m_deployment.url)) {
        outgoing.setRawHeader("Authorization", m_scheme + ' ' + m_token.toLatin1());
    }
    QNetworkAccessManager*& network = m_lanes[request.lane];
    if (network == nullptr) {
        network = new QNetworkAccessManager(this);
    }
    SingleUseBody* body = request.body.isEmpty() ? nullptr : new SingleUseBody(request.body);
    QNetworkReply* sent =
        request.method == "GET" ? network->get(outgoing) : network->sendCustomRequest(outgoing, request.method, body);
    if (body != nullptr) {
        body->setParent(sent);
    }
    const auto progress = std::make_shared<Progress>();
    watch(sent, request.timeout.value_or(m_timeout), progress);
    // Queued, so that a receiver may destroy this object without pulling the reply from under Qt.
    connect(
        sent, &QNetworkReply::finished, this,
        [sent, body, progress, reply] {
            sent->deleteLater();
            reply(outcomeOf(*sent, *progress).map_error([&](Error error) {
                error.mayHaveArrived = body == nullptr || body->wasTaken();
                return error;
            }));
        },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void Api::call(const Request& request, const Reply<Answer>& reply) {
    exchange(request, reply.after<Answer>(this, [this, request, reply](const Answer& answer) {
        const QString doubled = page("/api/v1").toString(QUrl::FullyEncoded);
        const QString asked = request.url.toString(QUrl::FullyEncoded);
        // A gateway's /admin puts /api/v1 in front by itself, and so nothing has received this request.
        if (answer.status == 404 && answer.body.contains("no such endpoint: /api/v1/api/v1/") &&
            m_deployment.url.fileName() == "admin" && asked.startsWith(doubled)) {
            m_viaGateway = true;
            Request corrected = request;
            corrected.url = endpoint(asked.mid(doubled.size()));
            if (corrected.url != request.url) {
                call(corrected, reply);
                return;
            }
        }
        if (std::optional<Error> error = answerFailure(request.url, answer, m_token)) {
            reply.fail(*error);
        } else {
            reply(answer);
        }
    }));
}

} // namespace spillway::deployment

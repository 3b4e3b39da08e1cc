#include "deployment/client/failures.h"

#include "deployment/client/wording.h"

#include <QNetworkReply>
#include <QRegularExpression>
#include <QSslError>

namespace spillway::deployment {
namespace {

bool isWebPage(const Answer& answer) {
    return answer.contentType.startsWith("text/html") || answer.body.left(100).trimmed().startsWith('<');
}

/// Rolter names the field in `field`, as the first word, or in backquotes when it is missing.
std::optional<policy::Field> namedField(const JsonView& error, const QString& said) {
    for (const QString& key : {error["field"].text(), said.section(' ', 0, 0), said.section('`', 1, 1)}) {
        if (const auto field = policy::fieldWithKey(key.toStdString())) {
            return field;
        }
    }
    return said.contains("unknown variant") ? std::optional(policy::Field::Backpressure) : std::nullopt;
}

Error serverFailure(const QString& host, int status, const JsonView& error, const QString& said) {
    if (said.startsWith("store error") || error["code"] == "store_timeout") {
        return {
            Error::Kind::DatabaseDown,
            Tr::tr(
                "The control plane at %1 is running, but its database does not answer (%2). Try again once it is back.")
                .arg(host, said)};
    }
    if (said.startsWith("control plane unreachable")) {
        return {Error::Kind::Unreachable, Tr::tr("The gateway at %1 cannot reach its control plane.").arg(host)};
    }
    if (!error.isObject() && status >= 502 && status <= 504) {
        return {Error::Kind::ServerFailed,
                Tr::tr("A proxy at %1 answered %2: the server behind it is down or too slow.")
                    .arg(host, QString::number(status))};
    }
    return {Error::Kind::ServerFailed, Tr::tr("The server at %1 failed: %2.").arg(host, said)};
}

Error credentialFailure(const QString& host, const JsonView& error, const QString& token) {
    if (error["code"] == "invalid_credentials") {
        return {Error::Kind::SignInNeeded, Tr::tr("The email or the password is wrong. Letter case matters in both.")};
    }
    if (token.isEmpty()) {
        return {Error::Kind::SignInNeeded, Tr::tr("%1 needs an admin token or a sign-in.").arg(host)};
    }
    return {Error::Kind::SignInNeeded,
            token.startsWith("rolter_sess_")
                ? Tr::tr("Your sign-in to %1 has expired. Sign in again.").arg(host)
                : Tr::tr("%1 did not accept the token. It may have been mistyped or replaced.").arg(host)};
}

Error accessFailure(const JsonView& error, const QString& said) {
    if (error["code"] == "password_login_disabled") {
        return {Error::Kind::Forbidden,
                Tr::tr("This deployment has turned off signing in with a password. Use an admin token.")};
    }
    if (said.startsWith("insufficient role")) {
        return {Error::Kind::Forbidden,
                Tr::tr("Your role has no access. The runtime policy needs a superadmin or an operator; being an "
                       "organisation's admin is not enough.")};
    }
    return {Error::Kind::Forbidden, Tr::tr("The server denied access: %1.").arg(said)};
}

Error statusFailure(const QUrl& url, const Answer& answer, const QString& token) {
    const QString host = url.authority();
    const bool page = isWebPage(answer);
    const JsonView error = answer.json()["error"];
    QString said = error.isObject() ? error["message"].text() : QString::fromUtf8(answer.body.left(4096));
    said = withoutAnySecret(said.left(4096));
    said = page || said.isEmpty() ? QString("HTTP %1").arg(answer.status) : outsideText(said.remove("config error: "));
    if (answer.status >= 500) {
        return serverFailure(host, answer.status, error, said);
    }
    if (page && answer.status != 429) {
        return {Error::Kind::WebPage,
                Tr::tr("%1 answered with a web page (%2) instead of Rolter's API. Check the address, and whether a "
                       "sign-in proxy stands in front of it.")
                    .arg(host, said)};
    }
    switch (answer.status) {
    case 401:
        return credentialFailure(host, error, token);
    case 403:
        return accessFailure(error, said);
    case 404:
        return {error.isObject() ? Error::Kind::Missing : Error::Kind::NotRolter,
                Tr::tr("The server at %1 has no %2. Check the address.").arg(host, url.path())};
    case 409:
    case 412:
        return {Error::Kind::Changed,
                Tr::tr("Someone else changed the policy just now, so nothing was written. Review the change again.")};
    case 429:
        return {Error::Kind::Throttled,
                answer.retryAfter.toInt() > 0
                    ? Tr::tr("Too many attempts. Try again in %L1 s.").arg(answer.retryAfter.toInt())
                    : Tr::tr("Too many attempts. Try again later.")};
    default:
        return {Error::Kind::Refused, Tr::tr("The server refused: %1.").arg(said), namedField(error, said)};
    }
}

} // namespace

Error transportFailure(const QNetworkReply& sent, const QList<QSslError>& certificateFaults) {
    const QString host = sent.url().authority();
    const QString cause = outsideText(withoutAnySecret(sent.errorString()));
    if (!certificateFaults.isEmpty()) {
        return {Error::Kind::Tls,
                Tr::tr("The certificate of %1 is not trusted: %2. If your organisation has its own authority, give "
                       "this deployment its CA file.")
                    .arg(host, certificateFaults.first().errorString())};
    }
    if (sent.error() == QNetworkReply::SslHandshakeFailedError || cause.contains("SSL routines")) {
        return {Error::Kind::Tls,
                Tr::tr("No secure connection to %1 could be made (%2). The server may want a client certificate, or "
                       "speak only plain http://.")
                    .arg(host, cause)};
    }
    if (sent.error() >= QNetworkReply::ProxyConnectionRefusedError &&
        sent.error() <= QNetworkReply::UnknownProxyError) {
        return {Error::Kind::Proxy,
                Tr::tr("The system's proxy did not connect to %1: %2. Check your proxy settings.").arg(host, cause)};
    }
    switch (sent.error()) {
    case QNetworkReply::ConnectionRefusedError:
        return {Error::Kind::Unreachable,
                Tr::tr("Nothing is listening at %1. Check the port, and that the server is running.").arg(host)};
    case QNetworkReply::HostNotFoundError:
        return {
            Error::Kind::Unreachable,
            Tr::tr("The name %1 is not known. Check its spelling, and your network or VPN.").arg(sent.url().host())};
    case QNetworkReply::RemoteHostClosedError:
    case QNetworkReply::ContentReSendError:
        return {Error::Kind::Unreachable, Tr::tr("%1 closed the connection without a whole answer.").arg(host)};
    default:
        return {Error::Kind::Unreachable, Tr::tr("Cannot reach %1: %2.").arg(host, cause)};
    }
}

Error redirectFailure(const QUrl& url, int status, const QByteArray& location) {
    // Concealed first, since parsing could split a secret or spell it anew.
    const QUrl given(withoutAnySecret(QString::fromUtf8(location.left(4096))));
    const QUrl target = url.resolved(given).adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
    const bool sameEndpoint = target != url && target.path().contains("/api/v1/");
    const QUrl base = sameEndpoint ? parseBaseUrl(target.toString()).value_or(QUrl()) : QUrl();
    // A sign-in proxy puts its own session in the path, so the long words there are not shown either.
    static const QRegularExpression opaque(R"(;.*|[\w%+=~-]{24,})");
    const QUrl named = base.isEmpty() ? target : base;
    const QString shown = given.isValid() ? named.adjusted(QUrl::RemovePath).toString() +
                                                named.path(QUrl::PrettyDecoded).replace(opaque, "…")
                                          : "…";
    return {.kind = Error::Kind::Redirected,
            .message = Tr::tr("%1 redirects to %2. Spillway never takes credentials along a redirect: if you trust "
                              "that address and it is the control plane's, use it instead.")
                           .arg(url.authority(), outsideText(shown)),
            .suggestion = shown.contains(u'…') ? QUrl() : base,
            .status = status};
}

std::optional<Error> answerFailure(const QUrl& url, const Answer& answer, const QString& token) {
    if (answer.status < 300 && !isWebPage(answer)) {
        return std::nullopt;
    }
    Error error = statusFailure(url, answer, token);
    error.status = answer.status;
    error.mayHaveArrived = true;
    return error;
}

} // namespace spillway::deployment

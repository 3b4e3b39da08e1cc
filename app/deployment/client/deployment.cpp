#include "deployment/client/deployment.h"

#include "base/json.h"
#include "base/translate.h"
#include "deployment/client/wording.h"

#include <QCryptographicHash>
#include <QHostAddress>
#include <QRegularExpression>

#include <algorithm>

namespace spillway::deployment {
namespace {

constexpr const char* sandboxId = "sandbox";

bool isThisMachine(const QUrl& url) {
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

QString unwrapped(const QString& text) {
    static const QRegularExpression wrapping(R"(^[\s"'<“‘\x{200B}\x{FEFF}]+|[\s"'>”’\x{200B}]+$)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    return QString(text).remove(wrapping);
}

/// The address with a scheme and a host to dial.
Result<QUrl> parseAddress(const QString& text) {
    const QString typed = unwrapped(text);
    static const QRegularExpression scheme("^[^/?#]*://");
    const bool hasScheme = typed.contains(scheme);
    QUrl url(hasScheme || typed.startsWith("//") ? typed : "//" + typed);
    if (!url.userInfo().isEmpty()) {
        return failure(translate("Deployment", "Leave the user name and password out of the address."));
    }
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0) {
        return failure(
            translate("Deployment", "Enter an address such as https://rolter.example.com or localhost:4001."));
    }
    if (!hasScheme && (url.host() == "http" || url.host() == "https")) {
        return failure(translate("Deployment", "The address must start with http:// or https://."));
    }
    // A server's log names the wildcard that it listens on.
    if (url.host() == "0.0.0.0" || url.host() == "::") {
        url.setHost(url.host() == "::" ? "::1" : "127.0.0.1");
    }
    if (!hasScheme) {
        const bool plain =
            (isThisMachine(url) && url.port() != 443) || url.port() == 80 || url.port() == 4000 || url.port() == 4001;
        url.setScheme(plain ? "http" : "https");
    }
    if (url.scheme() != "http" && url.scheme() != "https") {
        return failure(translate("Deployment", "The address must start with http:// or https://."));
    }
    if (url.port() == (url.scheme() == "http" ? 80 : 443)) {
        url.setPort(-1);
    }
    return url;
}

/// Addresses are stored and shown, and no rule can tell every secret, so only what plainly picks a page passes.
bool picksAPage(const QString& parameter) {
    static const QRegularExpression selector(
        R"(^(target|instance|gateway|gw|node|pod|host|port|job|module|service|namespace|cluster|region|zone|env|tenant|)"
        R"(shard|replica|id|name|format|(name|match|collect)\[\])=[\w.,:/\[\]{}="~*|+ -]*$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression keyLike(R"([a-zA-Z0-9]{20}|\bsk-|([0-9a-f]{4}-){3})");
    const QString plain = QUrl::fromPercentEncoding(parameter.toUtf8());
    return plain.contains(selector) && !plain.contains(keyLike);
}

Json objectiveJson(const objective::Objective& objective) {
    const auto milliseconds = [](std::optional<Duration> time) { return time ? Json(toMilliseconds(*time)) : Json(); };
    return {{"success", objective.success},
            {"p99_ms", milliseconds(objective.p99)},
            {"first_token_p99_ms", milliseconds(objective.firstTokenP99)}};
}

objective::Objective objectiveFromJson(const JsonView& stored) {
    const auto time = [](const JsonView& value) {
        const std::chrono::duration<double, std::milli> span(std::min(value.number().value_or(0), 1e12));
        return span.count() > 0 ? std::optional(std::chrono::round<Duration>(span)) : std::nullopt;
    };
    const std::optional<double> success = stored["success"].number();
    return {.success = success > 0 && success <= 1 ? success : std::nullopt,
            .p99 = time(stored["p99_ms"]),
            .firstTokenP99 = time(stored["first_token_p99_ms"])};
}

} // namespace

Deployment Deployment::sandbox(const QUrl& controlUrl) {
    return {.id = sandboxId, .name = Tr::tr("Local sandbox"), .url = controlUrl};
}

Deployment Deployment::at(const QUrl& url) {
    return {.id = url.toString(), .name = url.authority() + url.path(), .url = url};
}

bool Deployment::isSandbox() const {
    return id == sandboxId;
}

QString Deployment::fileStem() const {
    return QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha256).toHex().left(32);
}

Deployment Deployment::prometheusServer() const {
    return {.id = id + " prometheus",
            .name = name,
            .url = prometheus.url,
            .allowPlainHttp = prometheus.allowPlainHttp,
            .caFile = caFile,
            .certificateFile = certificateFile,
            .keyFile = keyFile};
}

Json toJson(const Deployment& deployment) {
    return {{"name", deployment.name},
            {"url", deployment.url.toString(QUrl::FullyEncoded)},
            {"production", deployment.production},
            {"sign_in", deployment.signIn == Deployment::SignIn::Password ? "password" : "token"},
            {"email", deployment.email},
            {"allow_plain_http", deployment.allowPlainHttp},
            {"ca_file", deployment.caFile},
            {"certificate_file", deployment.certificateFile},
            {"key_file", deployment.keyFile},
            {"release", deployment.release ? engine::name(*deployment.release) : ""},
            {"objective", objectiveJson(deployment.objective)},
            {"prometheus", deployment.hasPrometheus() ? toJson(deployment.prometheus) : Json()},
            {"gateways", QUrl::toStringList(deployment.gateways, QUrl::FullyEncoded)}};
}

Deployment deploymentFromJson(const QString& id, const JsonView& settings) {
    QList<QUrl> gateways;
    for (const JsonView& gateway : settings["gateways"].items()) {
        gateways << gateway.text();
    }
    return {.id = id,
            .name = settings["name"].text(),
            .url = settings["url"].text(),
            .production = settings["production"].boolean(),
            .signIn = settings["sign_in"] == "password" ? Deployment::SignIn::Password : Deployment::SignIn::Token,
            .email = settings["email"].text(),
            .allowPlainHttp = settings["allow_plain_http"].boolean(),
            .caFile = settings["ca_file"].text(),
            .certificateFile = settings["certificate_file"].text(),
            .keyFile = settings["key_file"].text(),
            .gateways = gateways,
            .release = engine::releaseNamed(settings["release"].text().toStdString()),
            .objective = objectiveFromJson(settings["objective"]),
            .prometheus = prometheusFromJson(settings["prometheus"])};
}

Result<QUrl> parseBaseUrl(const QString& text) {
    static const QRegularExpression apiPath(
        "(/api/v1(/.*)?|/api|/v1|/runtime-policy|/healthz|/readyz|/internal/snapshot|"
        "/gw/metrics|/index.html)?/?$");
    static const QRegularExpression slashes("/{2,}");
    return parseAddress(text).and_then([](QUrl url) -> Result<QUrl> {
        url.setPath(url.path(QUrl::FullyEncoded).replace(slashes, "/"), QUrl::TolerantMode);
        const QString path = url.adjusted(QUrl::NormalizePathSegments).path(QUrl::FullyEncoded);
        // The query of a pasted API call goes with that call. Any other was meant for every request.
        if (!url.query().isEmpty() && !path.contains("/api/v1/")) {
            return failure(translate(
                "Deployment", "A control plane's address cannot have a query. Leave out the “?” and what follows it."));
        }
        url.setPath(path.left(path.indexOf(apiPath)), QUrl::TolerantMode);
        return url.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment);
    });
}

Result<QUrl> parseMetricsUrl(const QString& text) {
    static const QRegularExpression root("(^|/+|/+v1/?|/+metrics/?)$");
    return parseAddress(text).and_then([](QUrl url) -> Result<QUrl> {
        if (url.hasFragment()) {
            return failure(
                translate("Deployment", "A server never sees what follows “#”. Leave it out, or write “#” as %23."));
        }
        if (!std::ranges::all_of(url.query(QUrl::FullyEncoded).split('&', Qt::SkipEmptyParts), picksAPage)) {
            return failure(
                translate("Deployment",
                          "This query could hold a secret, and addresses are stored in a plain file. A gateway's query "
                          "may only pick a page, as target=, instance= or format= do. Let a proxy add anything else."));
        }
        const QString path = url.path(QUrl::FullyEncoded);
        if (const qsizetype end = path.indexOf(root); end >= 0) {
            url.setPath(path.left(end) + "/metrics", QUrl::TolerantMode);
        }
        return url;
    });
}

Result<QUrl> parsePrometheusUrl(const QString& text) {
    static const QRegularExpression page("(/api/v1(/.*)?|/classic/graph|/graph|/query|/targets|/alerts|/vmui)?/*$");
    return parseAddress(text).and_then([](QUrl url) -> Result<QUrl> {
        const QString path = url.path(QUrl::FullyEncoded);
        const QRegularExpressionMatch end = page.match(path);
        // The query of a pasted page goes with that page. Any other was meant for every request.
        if (url.hasQuery() && end.captured(1).isEmpty()) {
            return failure(translate("Deployment", "A Prometheus address cannot have a query. Leave out the “?” and "
                                                   "what follows it."));
        }
        url.setPath(path.left(end.capturedStart()), QUrl::TolerantMode);
        return url.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment);
    });
}

bool crossesPlainHttp(const QUrl& url) {
    return url.scheme() != "https" && !isThisMachine(url);
}

Result<QString> parseToken(const QString& text) {
    static const QRegularExpression scheme("^(authorization:\\s*)?bearer\\s+",
                                           QRegularExpression::CaseInsensitiveOption);
    QString token = unwrapped(text).remove(scheme);
    if (std::ranges::any_of(token, [](QChar letter) { return letter < u' ' || letter > u'~'; })) {
        return failure(
            translate("Deployment", "The token holds a line break or a character that no token has. Copy it again."));
    }
    return token;
}

} // namespace spillway::deployment

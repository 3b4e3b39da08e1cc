#pragma once

#include "base/result.h"
#include "deployment/client/prometheus_settings.h"
#include "engine/release.h"
#include "objective/objective.h"
#include "storage/json_view.h"

#include <QList>
#include <QString>
#include <QUrl>

#include <optional>

namespace spillway::deployment {

/// How to reach one Rolter control plane. It holds no secret.
struct Deployment {
    enum class SignIn { Token, Password };

    /// Names its draft and its secret. Store::save() gives a new deployment one.
    QString id;
    QString name;
    /// From parseBaseUrl().
    QUrl url;
    bool production = false;
    SignIn signIn = SignIn::Token;
    QString email;
    /// Lets a token or password cross plain HTTP to a host that is not this machine.
    bool allowPlainHttp = false;
    /// PEM files. The authorities are trusted beside the system's. The key may be in the certificate's file.
    QString caFile;
    QString certificateFile;
    QString keyFile;
    /// Each gateway's metrics page, from parseMetricsUrl(). With none, the control plane's /gw/metrics is read.
    QList<QUrl> gateways;
    /// Overrules the release check.
    std::optional<engine::Release> release;
    /// What Monitor judges it by.
    objective::Objective objective;
    /// If it has an address, Monitor reads it in place of the gateways.
    PrometheusSettings prometheus;

    /// The local sandbox, whose draft and history stay the same whatever its port.
    static Deployment sandbox(const QUrl& controlUrl);
    /// A deployment that is not saved, as --url names one.
    static Deployment at(const QUrl& url);

    [[nodiscard]] bool isSandbox() const;
    /// Names its files in the data folder. The id cannot, since that of an unsaved one is its address.
    [[nodiscard]] QString fileStem() const;
    [[nodiscard]] bool hasPrometheus() const { return !prometheus.url.isEmpty(); }
    /// Its Prometheus as an Api and Secrets see it: a server with these certificates, and a secret of its own.
    [[nodiscard]] Deployment prometheusServer() const;

    bool operator==(const Deployment&) const = default;
};

/// Every setting but the id.
Json toJson(const Deployment& deployment);
Deployment deploymentFromJson(const QString& id, const JsonView& settings);

/// A control plane's address however it was typed or pasted: with or without a scheme, slashes or an API path.
/// No scheme means HTTPS, except on this machine and on Rolter's own ports, which speak plain HTTP.
Result<QUrl> parseBaseUrl(const QString& text);

/// A gateway's metrics page, from that page's address or from the gateway's. A query is kept or refused.
Result<QUrl> parseMetricsUrl(const QString& text);

/// A Prometheus's address, from that of its API or of one of its pages too.
Result<QUrl> parsePrometheusUrl(const QString& text);

/// True if what is sent to this address leaves the machine unencrypted.
bool crossesPlainHttp(const QUrl& url);

/// A token as it was pasted, without blanks, quotes or "Bearer" around it.
Result<QString> parseToken(const QString& text);

} // namespace spillway::deployment

#pragma once

#include "base/result.h"
#include "storage/json_view.h"

#include <QString>
#include <QUrl>

namespace spillway::deployment {

/// How to reach a Prometheus that scrapes a deployment's gateways. It holds no secret.
struct PrometheusSettings {
    enum class SignIn { None, Token, Password };

    /// From parsePrometheusUrl(). Empty if there is none.
    QUrl url;
    /// From parseSelector().
    QString selector;
    SignIn signIn = SignIn::None;
    QString user;
    /// Consent to plain HTTP is given for one address.
    bool allowPlainHttp = false;

    [[nodiscard]] bool hasSecret() const { return signIn != SignIn::None; }
    /// A secret that was kept for those settings holds for these.
    [[nodiscard]] bool hasAccountOf(const PrometheusSettings& other) const {
        return url == other.url && signIn == other.signIn && user == other.user;
    }

    bool operator==(const PrometheusSettings&) const = default;
};

Json toJson(const PrometheusSettings& settings);
PrometheusSettings prometheusFromJson(const JsonView& stored);

/// Label matchers such as job="rolter",namespace=~"prod.*", with or without braces. The result has none, and holds
/// nothing but matchers, so it is safe inside a query.
Result<QString> parseSelector(const QString& text);

} // namespace spillway::deployment

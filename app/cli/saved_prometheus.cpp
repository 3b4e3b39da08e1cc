#include "cli/saved_prometheus.h"

#include "deployment/client/await.h"
#include "monitor/sources/prometheus/client.h"

namespace spillway::cli {

Result<> applyPrometheusOptions(const DeploymentOptions& options, deployment::PrometheusSettings& settings) {
    using SignIn = deployment::PrometheusSettings::SignIn;
    if (Result<> applied = options.target.prometheus.applyTo(settings); !applied) {
        return applied;
    }
    if (options.prometheusUser) {
        const QString user = QString::fromStdString(*options.prometheusUser).trimmed();
        if (!user.isEmpty() && user != settings.user && !options.prometheusSecretFromStdin) {
            return failure(Tr::tr("--prometheus-user needs a password. Add --prometheus-secret-stdin.").toStdString());
        }
        settings.user = user;
        settings.signIn = user.isEmpty() ? SignIn::None : SignIn::Password;
    }
    if (options.prometheusSecretFromStdin) {
        if (settings.url.isEmpty()) {
            return failure(Tr::tr("%1 needs a Prometheus. Name it with --prometheus URL.")
                               .arg("--prometheus-secret-stdin")
                               .toStdString());
        }
        settings.signIn = settings.user.isEmpty() ? SignIn::Token : SignIn::Password;
    }
    return {};
}

OrExit<QString> askPrometheusSecret(const deployment::Deployment& target) {
    const QString& user = target.prometheus.user;
    const QString address = target.prometheus.url.toString();
    const QString typed =
        ask(user.isEmpty() ? Tr::tr("Token for %1:").arg(address) : Tr::tr("Password of %1 at %2:").arg(user, address),
            Echo::Off)
            .value_or(QString());
    const Result<QString> secret = user.isEmpty() ? deployment::parseToken(typed) : typed;
    if (!secret) {
        return tl::unexpected(stop(Exit::BadInput, secret.error()));
    }
    if (secret->isEmpty()) {
        return tl::unexpected(stop(Exit::BadInput, Tr::tr("No token or password was given on standard input.")));
    }
    return *secret;
}

bool keepPrometheusSecret(const deployment::Deployment& target, const QString& secret) {
    deployment::Secrets secrets;
    const auto kept =
        deployment::await([&](const auto& reply) { secrets.write(target.prometheusServer(), secret, reply); });
    if (!kept) {
        note(Tr::tr("%1 Give each command --prometheus URL, with the credentials in its environment.")
                 .arg(kept.error().message));
    }
    return kept.has_value();
}

deployment::Outcome<QString> testPrometheus(deployment::Connection& connection) {
    namespace prometheus = monitor::prometheus;
    if (!connection.deployment().hasPrometheus()) {
        return QString();
    }
    prometheus::Client client(connection.deployment(), connection.secrets(), connection.givenPrometheusSecret());
    return deployment::await<prometheus::Census>([&](const auto& reply) { client.findGateways(reply); })
        .map([](const prometheus::Census& census) { return describe(census); });
}

} // namespace spillway::cli

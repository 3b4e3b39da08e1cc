#pragma once

#include "deployment/client/api.h"
#include "deployment/client/background.h"
#include "monitor/sources/prometheus/census.h"

namespace spillway::deployment {
class Secrets;
}

namespace spillway::monitor::prometheus {

/// Asks a deployment's Prometheus, under that deployment's transport rules. It never holds Rolter's token.
class Client : public QObject {
    Q_OBJECT

public:
    /// Without a `secret`, the one in `secrets` is used, if the settings call for one. Those may be null.
    Client(const deployment::Deployment& deployment, deployment::Secrets* secrets, std::optional<QString> secret,
           QObject* parent = nullptr);

    /// Sends the queries one after another. `digest` gets their answers on another thread, so it must own what it uses.
    template <typename T, typename Digest>
    void ask(std::vector<Query> queries, Digest digest, const deployment::Reply<T>& reply) {
        fetch(std::move(queries), {},
              reply.template after<Bodies>(this, [this, digest = std::move(digest), reply](const Bodies& bodies) {
                  const auto work = [bodies, digest, host = host()] { return parse(bodies, host).map(digest); };
                  deployment::inBackground(this, work, reply);
              }));
    }

    /// Of the time `span` up to `at`, or up to the server's present. Nothing if no gateway was scraped then.
    void takeCensus(std::optional<WallTime> at, std::chrono::milliseconds span,
                    const deployment::Reply<std::optional<Census>>& reply);
    /// Of the present. It fails if there is no gateway.
    void findGateways(const deployment::Reply<Census>& reply);

    [[nodiscard]] QString host() const { return m_api.deployment().url.authority(); }

private:
    using Bodies = QByteArrayList;

    void fetch(std::vector<Query> queries, const Bodies& bodies, const deployment::Reply<Bodies>& reply);
    void signIn(const deployment::Reply<>& reply);
    [[nodiscard]] deployment::Request requestFor(const Query& query) const;
    [[nodiscard]] deployment::Outcome<QByteArray> bodyOf(const deployment::Outcome<deployment::Answer>& answer) const;
    static deployment::Outcome<std::vector<Answer>> parse(const Bodies& bodies, const QString& host);

    deployment::PrometheusSettings m_settings;
    deployment::Api m_api;
    deployment::Secrets* m_secrets;
    std::optional<QString> m_secret;
    bool m_isSignedIn = false;
};

/// Translated: what a test of the settings found.
QString describe(const Census& census);

} // namespace spillway::monitor::prometheus

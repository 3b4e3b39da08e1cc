#pragma once

#include "gateway/models/config.h"
#include "gateway/models/metrics.h"

#include <unordered_map>

namespace spillway::gateway {

/// One configuration, made ready for the hot path: connection pools, and every header that can be written ahead.
/// A request keeps the one that it arrived under.
class Routing {
public:
    struct Provider {
        std::shared_ptr<http::Upstream> upstream;
        http::Headers headers; ///< Host and the credential.
        std::string apiRoot;   ///< What takes the place of a request's /v1.
        std::string probePath;
        bool isAnthropic = false;
        metrics::Histogram* queueWaits = nullptr;
    };

    struct Target {
        const Provider* provider = nullptr;
        std::string quotedModel;   ///< What replaces the body's model; empty to leave the body alone.
        std::string responseLines; ///< The x-rolter-* headers.
        metrics::TargetCounts* counts = nullptr;
    };

    struct Route {
        size_t index = 0; ///< In engineConfig().routes.
        std::string_view model;
        std::string_view tracedModel; ///< See engine::lastingName().
        std::vector<Target> targets;
        std::string requestLines;
        /// For a provider that is addressed as slug/model, the length of "slug/". Otherwise 0.
        size_t slugPrefix = 0;
        metrics::RouteCounts* counts = nullptr;
    };

    /// Providers that have not changed since `previous` keep their connections.
    static Result<std::shared_ptr<Routing>> build(http::EventLoop& loop, ModelConfig config, ModelMetrics& metrics,
                                                  const Routing* previous);

    [[nodiscard]] const ModelConfig& config() const { return m_config; }
    /// The configured routes, then one for each provider and group that can be addressed directly.
    [[nodiscard]] const engine::Config& engineConfig() const { return m_engineConfig; }
    [[nodiscard]] const std::vector<Provider>& providers() const { return m_providers; }

    [[nodiscard]] const Route* findRoute(std::string_view model) const;
    [[nodiscard]] const ClientKey* findKey(std::string_view key) const;

private:
    Result<> addProvider(http::EventLoop& loop, size_t index, ModelMetrics& metrics, const Routing* previous);
    [[nodiscard]] std::shared_ptr<http::Upstream> poolFor(const ProviderConfig& wanted) const;
    Route makeRoute(size_t index, ModelMetrics& metrics) const;

    ModelConfig m_config;
    engine::Config m_engineConfig;
    std::vector<Provider> m_providers;
    std::unordered_map<std::string_view, Route> m_routes;
    std::unordered_map<std::string_view, Route> m_directRoutes;
    std::unordered_map<std::string_view, const ClientKey*> m_keys;
};

} // namespace spillway::gateway

#include "gateway/models/routing.h"

namespace spillway::gateway {
namespace {

void addCredential(const ProviderConfig& provider, http::Headers& headers) {
    if (provider.kind == ProviderKind::Anthropic) {
        headers.add("x-api-key", provider.apiKey);
    } else if (provider.kind == ProviderKind::Azure) {
        headers.add("api-key", provider.apiKey);
    } else {
        headers.add("Authorization", "Bearer " + provider.apiKey);
    }
}

} // namespace

Result<std::shared_ptr<Routing>> Routing::build(http::EventLoop& loop, ModelConfig config, ModelMetrics& metrics,
                                                const Routing* previous) {
    auto routing = std::make_shared<Routing>();
    const ModelConfig& kept = routing->m_config = std::move(config);
    std::vector<engine::RouteConfig>& routes = (routing->m_engineConfig = kept.engine).routes;
    for (size_t index = 0; index < kept.providers.size(); ++index) {
        if (const Result<> added = routing->addProvider(loop, index, metrics, previous); !added) {
            return failure(added.error());
        }
    }
    for (size_t index = 0; index < routes.size(); ++index) {
        routing->m_routes.emplace(kept.engine.routes[index].model, routing->makeRoute(index, metrics));
    }
    const auto addDirect = [&](const std::string& slug, engine::RouteConfig direct) {
        if (slug.empty() || routing->m_directRoutes.contains(slug)) {
            return;
        }
        // One name for all its models, so that callers cannot grow the metrics without bound.
        direct.model = slug + "/*";
        routes.push_back(std::move(direct));
        Route route = routing->makeRoute(routes.size() - 1, metrics);
        route.slugPrefix = slug.size() + 1;
        routing->m_directRoutes.emplace(slug, std::move(route));
    };
    for (size_t index = 0; index < kept.providers.size(); ++index) {
        addDirect(kept.providers[index].slug, {.targets = {{.provider = index}}});
    }
    for (const engine::RouteConfig& group : kept.groups) {
        addDirect(group.model, group);
    }
    for (const ClientKey& key : kept.keys) {
        routing->m_keys.emplace(key.key, &key);
    }
    return routing;
}

const Routing::Route* Routing::findRoute(std::string_view model) const {
    if (const auto route = m_routes.find(model); route != m_routes.end()) {
        return &route->second;
    }
    const auto direct = m_directRoutes.find(model.substr(0, model.find('/')));
    return direct != m_directRoutes.end() && model.size() > direct->second.slugPrefix ? &direct->second : nullptr;
}

const ClientKey* Routing::findKey(std::string_view key) const {
    const auto found = m_keys.find(key);
    return found != m_keys.end() ? found->second : nullptr;
}

Result<> Routing::addProvider(http::EventLoop& loop, size_t index, ModelMetrics& metrics, const Routing* previous) {
    const ProviderConfig& config = m_config.providers[index];
    Provider provider{.upstream = previous != nullptr ? previous->poolFor(config) : nullptr,
                      .headers = {{"Host", config.url.authority()}},
                      .apiRoot = apiRoot(config.kind, config.url.path),
                      .probePath = m_config.healthPath == "/" ? probePath(config.kind, config.url.path)
                                                              : config.url.path + m_config.healthPath,
                      .isAnthropic = config.kind == ProviderKind::Anthropic,
                      .queueWaits = &metrics.counts.queues[m_config.engine.providers[index]].waits};
    if (!provider.upstream) {
        http::Upstream::Options options{.counters = metrics.connections};
        if (config.url.secure) {
            const auto tls = http::TlsContext::create(config.caFiles);
            if (!tls) {
                return failure(tls.error());
            }
            options.tls = *tls;
        }
        provider.upstream = std::make_shared<http::Upstream>(loop, config.url, options);
    }
    if (!config.apiKey.empty()) {
        addCredential(config, provider.headers);
    }
    m_providers.push_back(std::move(provider));
    return {};
}

std::shared_ptr<http::Upstream> Routing::poolFor(const ProviderConfig& wanted) const {
    for (size_t index = 0; index < m_providers.size(); ++index) {
        if (m_config.providers[index].url == wanted.url && m_config.providers[index].caFiles == wanted.caFiles) {
            return m_providers[index].upstream;
        }
    }
    return nullptr;
}

Routing::Route Routing::makeRoute(size_t index, ModelMetrics& metrics) const {
    const engine::RouteConfig& config = m_engineConfig.routes[index];
    const bool isDirect = index >= m_config.engine.routes.size();
    Route route{.index = index,
                .model = config.model,
                .tracedModel = engine::lastingName(config.model),
                .counts = &metrics.counts.routes[config.model]};
    if (!isDirect && index < m_config.routeHeaders.size()) {
        route.requestLines = m_config.routeHeaders[index].lines();
    }
    for (const engine::TargetConfig& target : config.targets) {
        const std::string& provider = m_engineConfig.providers[target.provider];
        const std::string& model = target.upstreamModel.empty() ? config.model : target.upstreamModel;
        http::Headers headers{{"x-rolter-provider", provider}, {"x-rolter-cache", "MISS"}};
        if (!isDirect || model != config.model) {
            headers.add("x-rolter-target", model);
        }
        if (!isDirect) {
            headers.add("x-rolter-model", config.model);
        }
        route.targets.push_back({.provider = &m_providers[target.provider],
                                 .quotedModel = model != config.model ? jsonString(model) : "",
                                 .responseLines = std::string(headers.lines()),
                                 .counts = &metrics.counts.targets[{provider, model}]});
    }
    return route;
}

} // namespace spillway::gateway

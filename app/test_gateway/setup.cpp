#include "test_gateway/setup.h"

#include "base/strings.h"
#include "base/translate.h"

#include <cstdlib>

namespace spillway::lab {
namespace {

constexpr const char* policyModel = "demo";
constexpr const char* chatPath = "/v1/chat/completions";

/// A path that the pattern matches. An open end becomes that of a chat call.
std::string pathMatching(std::string_view pattern) {
    std::string path;
    const std::vector<std::string_view> segments = split(pattern, "/");
    for (const std::string_view& segment : segments) {
        if (&segment == &segments.back() && (segment == "*" || segment.ends_with("...}"))) {
            return path + (path.ends_with("/v1") ? "/chat/completions" : chatPath);
        }
        path.append("/").append(segment == "*" || segment.starts_with('{') ? "1" : segment);
    }
    return pattern.ends_with('/') ? path + '/' : path;
}

Destination destinationOf(const gateway::RouterConfig& router) {
    const std::string host = router.hosts.empty() ? "" : router.hosts.front();
    return {.name = router.name,
            .model = policyModel,
            .path = pathMatching(router.paths.empty() ? "/" : router.paths.front()),
            .host = host.starts_with('*') ? "test" + host.substr(1) : host,
            .entrypoint = router.entrypoints.empty() ? 0 : router.entrypoints.front()};
}

gateway::ProviderConfig providerConfigOf(const PolicyProvider& provider) {
    using Config = gateway::ProviderConfig;
    Config config{.kind = provider.isAnthropic ? Config::Kind::Anthropic : Config::Kind::OpenAi,
                  .url = http::parseUrl(provider.url).value_or(http::Url())};
    // People copy the SDKs' base URL, which has the /v1 that the gateway adds.
    config.url.path.resize(config.url.path.size() - (config.url.path.ends_with("/v1") ? 3 : 0));
    if (!provider.keyVariable.empty()) {
        config.apiKey = keyFromEnvironment(provider.keyVariable).value_or("");
        config.keySource = Config::KeySource::Environment;
    }
    return config;
}

std::string keyProblemOf(const gateway::ProviderConfig& provider) {
    using Source = gateway::ProviderConfig::KeySource;
    if (provider.keySource == Source::File) {
        return translate("TestGateway", "The key in the file is not sent. Name its variable with api_key_env.");
    }
    if (provider.keySource == Source::Environment && provider.apiKey.empty()) {
        return translate("TestGateway", "Its key's environment variable is not set, so no key is sent.");
    }
    return {};
}

} // namespace

std::vector<SetupUpstream> upstreamsOf(const GatewaySetup& setup) {
    std::vector<SetupUpstream> upstreams;
    if (const auto* models = std::get_if<gateway::ModelConfig>(&setup.config)) {
        for (size_t index = 0; const gateway::ProviderConfig& provider : models->providers) {
            upstreams.push_back({models->engine.providers[index++],
                                 provider.url == http::Url() ? "" : provider.url.origin(), keyProblemOf(provider)});
        }
        return upstreams;
    }
    UpstreamNames seen;
    for (const gateway::MiddlewareConfig& middleware : std::get<gateway::ChainConfig>(setup.config).middlewares) {
        if (const auto* service = std::get_if<gateway::ServiceConfig>(&middleware.settings)) {
            for (const gateway::ServiceConfig::Server& server : service->servers) {
                if (seen.insert(server.url.authority()).second) {
                    upstreams.push_back({server.url.authority(), server.url.origin()});
                }
            }
        }
    }
    return upstreams;
}

std::vector<Destination> destinationsOf(const GatewaySetup& setup) {
    std::vector<Destination> destinations;
    if (const auto* chains = std::get_if<gateway::ChainConfig>(&setup.config)) {
        std::ranges::transform(chains->routers, std::back_inserter(destinations), destinationOf);
        return destinations;
    }
    const auto& models = std::get<gateway::ModelConfig>(setup.config);
    for (const engine::RouteConfig& route : models.engine.routes) {
        const bool isAnthropic = std::ranges::any_of(route.targets, [&](const engine::TargetConfig& target) {
            return models.providers[target.provider].kind == gateway::ProviderConfig::Kind::Anthropic;
        });
        destinations.push_back({route.model, route.model, isAnthropic ? "/v1/messages" : chatPath});
    }
    return destinations;
}

UpstreamNames realUpstreamsBehind(const GatewaySetup& setup, std::string_view model) {
    UpstreamNames names;
    if (const auto* models = std::get_if<gateway::ModelConfig>(&setup.config)) {
        const auto route = std::ranges::find(models->engine.routes, model, &engine::RouteConfig::model);
        for (size_t index = 0; route != models->engine.routes.end() && index < route->targets.size(); ++index) {
            names.insert(models->engine.providers[route->targets[index].provider]);
        }
    }
    if (names.empty()) {
        for (const SetupUpstream& upstream : upstreamsOf(setup)) {
            names.insert(upstream.name);
        }
    }
    std::erase_if(names, [&](const std::string& name) { return !setup.real.contains(name); });
    return names;
}

GatewaySetup setupForPolicy(const policy::Policy& policy, engine::Release release,
                            const std::vector<PolicyProvider>& providers) {
    gateway::ModelConfig config{.engine = {.release = release, .policy = policy}};
    engine::RouteConfig route{.model = policyModel};
    for (const PolicyProvider& provider : providers) {
        route.targets.push_back({config.addProvider(provider.name, providerConfigOf(provider)), provider.model});
    }
    config.engine.routes.push_back(std::move(route));
    return {std::move(config)};
}

Result<std::string> keyFromEnvironment(const std::string& name) {
    const auto inName = [](char letter) {
        return letter == '_' || (letter >= '0' && letter <= '9') ||
               (lowerAscii(letter) >= 'a' && lowerAscii(letter) <= 'z');
    };
    const char* value = std::ranges::all_of(name, inName) ? std::getenv(name.c_str()) : nullptr;
    if (value == nullptr || trimmed(value).empty()) {
        return failure(translate("TestGateway", "The key's environment variable was not set when Spillway started. "
                                                "Give its name, such as OPENAI_API_KEY, never the key itself."));
    }
    return std::string(trimmed(value));
}

} // namespace spillway::lab

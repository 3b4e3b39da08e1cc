#include "gateway/models/config.h"

#include "base/strings.h"
#include "base/translate.h"
#include "engine/balancer.h"
#include "gateway/ca_files.h"
#include "gateway/models/left_out.h"
#include "policy/policy_file.h"
#include "policy/rolter_document.h"

#include <cstdlib>
#include <map>
#include <numeric>
#include <utility>

namespace spillway::gateway {
namespace {

constexpr int64_t maxConfigNumber = INT32_MAX;

std::string slugOf(std::string_view name) {
    std::string spaced = lowered(name);
    std::ranges::replace_if(spaced, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, ' ');
    std::string slug;
    for (const std::string_view word : split(spaced, " ")) {
        slug.append(slug.empty() ? "" : "-").append(word);
    }
    return slug;
}

std::vector<std::string> textsOf(const Reader& list) {
    std::vector<std::string> texts;
    for (const Reader& item : list.items()) {
        texts.push_back(item.text().value_or(""));
    }
    return texts;
}

void readSeconds(const Reader& value, int64_t min, Duration& into) {
    if (const auto seconds = value.integer(min, maxConfigNumber)) {
        into = std::chrono::seconds(*seconds);
    }
}

void readCount(const Reader& value, int& into) {
    into = static_cast<int>(value.integer(0, maxConfigNumber).value_or(into));
}

/// Reads the keys that model routes use. As in Rolter, unknown keys are ignored.
class ModelConfigReader {
public:
    ModelConfig read(Reader root, bool keyRequiredByDefault) {
        readPolicy(root);
        readSteering(root);
        m_caFiles = readCaFiles(root["tls"]["ca_bundles"]);
        for (const Reader& provider : servedEntries(root["providers"])) {
            readProvider(provider);
        }
        readHeaders(root["client"]["injected_headers"], m_injectedHeaders);
        for (const Reader& name : root["client"]["forwarded_headers"].items()) {
            if (const auto text = name.text(); text && name.accept(http::customHeaderName(*text))) {
                m_config.forwardedHeaders.push_back(*text);
            }
        }
        for (const char* section : {"routes", "models"}) {
            for (const Reader& route : servedEntries(root[section])) {
                readRoute(route);
            }
        }
        for (const Reader& group : servedEntries(root["provider_groups"])) {
            readGroup(group);
        }
        readKeys(root["virtual_keys"]);
        readServer(root["server"], keyRequiredByDefault);
        // require_auth only decides about a gateway without keys.
        m_config.requiresKey |= !root["virtual_keys"].items().empty() || !root["db_virtual_keys"].items().empty();
        m_config.anthropicVersion =
            root["compatibility"]["anthropic_version"].text().value_or(m_config.anthropicVersion);
        noteWhatIsIgnored(ConfigPart::Root, root);
        noteUnexpandedVariables(root, m_config.notices);
        sortByLine(m_config.notices);
        return std::move(m_config);
    }

private:
    void notice(const Reader& place, std::string message) {
        m_config.notices.push_back(place.note(std::move(message)));
    }

    /// Call it after reading the map.
    void noteWhatIsIgnored(ConfigPart part, const Reader& map) {
        noteLeftOutFeatures(part, map, m_config.notices);
        for (const Reader& entry : map.unknownEntries()) {
            if (const auto meant = map.nearestKey(entry.key(), entry.key() == "retries" ? 3 : 1)) {
                notice(entry, translate("ModelConfig", "Ignored, as Rolter would. Did you mean “{0}”?").with(*meant));
            }
        }
    }

    /// A plain list, or the readonly tier of a table. The default tier only seeds a control plane's database.
    std::vector<Reader> servedEntries(Reader section) {
        if (!section.isMap()) {
            return section.items();
        }
        if (const Reader seeds = section["default"]; !seeds.items().empty()) {
            notice(seeds, translate("ModelConfig", "Not served: a gateway reads only the readonly entries."));
        }
        std::vector<Reader> served = section["readonly"].items();
        section.rejectUnknownKeys();
        return served;
    }

    /// Rolter does not hold a file to the API's ranges, so only what cannot run is an error.
    void readPolicy(Reader& root) {
        const policy::PolicyFile file = policy::readSections(root);
        const policy::Policy& policy = m_config.engine.policy = policy::Policy().with(file.patch);
        m_config.notices = file.notices;
        for (const policy::Problem& problem : policy::enabledProblems(policy)) {
            const policy::FieldSpec& field = spec(problem.field);
            const Reader place = root[tomlSection(field.panel)][field.tomlKey];
            if (policy[field.field] < field.min || problem.rule == policy::Rule::BlockWithoutWait) {
                place.fail(describe(problem, policy));
            } else {
                notice(place, translate("ModelConfig", "Used as written, but the management API would refuse it. {0}")
                                  .with(describe(problem, policy)));
            }
        }
    }

    void readSteering(Reader& root) {
        engine::Config& engine = m_config.engine;
        Reader cooldown = root["cooldown"];
        readSeconds(cooldown["base_secs"], 0, engine.cooldown.base);
        readSeconds(cooldown["max_secs"], 0, engine.cooldown.max);
        Reader breaker = root["breaker"];
        engine.breaker.enabled = breaker["enabled"].boolean().value_or(false);
        readCount(breaker["failure_threshold"], engine.breaker.failureThreshold);
        readSeconds(breaker["open_secs"], 0, engine.breaker.openFor);
        Reader health = root["health"];
        engine.healthCheck.enabled = health["enabled"].boolean().value_or(false);
        readSeconds(health["interval_secs"], 1, engine.healthCheck.interval);
        readSeconds(health["timeout_secs"], 1, engine.healthCheck.timeout);
        readCount(health["consecutive_failure_threshold"], engine.healthCheck.downAfter);
        readCount(health["recovery_success_threshold"], engine.healthCheck.upAfter);
        readCount(health["probe_concurrency"], engine.healthCheck.concurrency);
        engine.healthCheck.concurrency = std::max(engine.healthCheck.concurrency, 1);
        m_config.healthPath = health["path"].text().value_or(m_config.healthPath);
        if (!m_config.healthPath.starts_with('/') ||
            std::ranges::any_of(m_config.healthPath, [](uint8_t c) { return c <= ' '; })) {
            notice(health["path"],
                   translate("ModelConfig", "Ignored, because a path starts with / and has no spaces."));
            m_config.healthPath = "/";
        }
    }

    void readServer(Reader server, bool keyRequiredByDefault) {
        if (const auto host = server["host"].text(); host && http::isLoopback(*host)) {
            m_config.address.host = *host;
        }
        m_config.address.port =
            static_cast<uint16_t>(server["port"].integer(0, UINT16_MAX).value_or(m_config.address.port));
        m_config.metricsPath = server["metrics_path"].text().value_or(m_config.metricsPath);
        if (const auto limit = server["max_body_bytes"].integer(1, gibibyte)) {
            m_config.maxBodyBytes = static_cast<size_t>(*limit);
        }
        m_config.requiresKey = server["require_auth"].boolean().value_or(keyRequiredByDefault);
    }

    void readProvider(Reader entry) {
        const std::string name = entry["name"].required().text().value_or("");
        ProviderConfig provider{.slug = entry["slug"].text().value_or(slugOf(name)),
                                .caFiles =
                                    entry["ca_bundles"].present() ? readCaFiles(entry["ca_bundles"]) : m_caFiles};
        readApiKey(entry, provider);
        if (const auto base = entry["api_base"].required().text()) {
            provider.url = entry["api_base"].accept(http::parseUrl(*base)).value_or(http::Url());
        }
        if (!provider.url.query.empty()) {
            entry["api_base"].fail(
                translate("ModelConfig", "The API's path is added to this URL, so it cannot have a query."));
        }
        readKind(entry, provider);
        noteWhatIsIgnored(ConfigPart::Provider, entry);
        if (!m_providerPlaces.emplace(name, m_config.addProvider(name, std::move(provider))).second) {
            entry["name"].fail(translate("ModelConfig", "Another provider has this name."));
        }
    }

    void readKind(Reader& entry, ProviderConfig& provider) {
        const auto kind = providerKindNamed(entry["kind"].required().text().value_or("openai"));
        const bool endsInV1 = provider.url.path.ends_with("/v1");
        provider.kind = kind.value_or(endsInV1 ? ProviderKind::Hosted : ProviderKind::OpenAi);
        if (!kind) {
            notice(entry["kind"],
                   translate(
                       "ModelConfig",
                       "Rolter 0.1.0 has no such kind and would not start. Here it is treated as openai_compatible."));
        } else if (kind == ProviderKind::Anthropic) {
            notice(entry["kind"], translate("ModelConfig", "This gateway leaves out dialect translation, so call this "
                                                           "provider's routes through /v1/messages."));
        } else if (kind == ProviderKind::GeminiNative) {
            notice(entry["kind"], translate("ModelConfig", "This gateway leaves out dialect translation, so calls go "
                                                           "to Google's OpenAI-compatible API, at …/openai."));
        }
        if (apiRoot(provider.kind, provider.url.path).ends_with("/v1/v1") && endsInV1) {
            notice(entry["api_base"], translate("ModelConfig", "Calls will go to …/v1/v1/…, as in Rolter. Remove the "
                                                               "/v1 from the end of this URL."));
        }
    }

    void readApiKey(Reader& entry, ProviderConfig& provider) {
        std::vector<Reader> keys = entry["api_keys"].items();
        if (keys.size() > 1) {
            notice(entry["api_keys"],
                   translate("ModelConfig", "Only the first is used, because this gateway leaves out key rotation."));
        }
        const Reader inlineKey = entry["api_key"];
        const Reader keyVariable = entry["api_key_env"];
        if (const auto key = (keys.empty() ? inlineKey : keys.front()["key"]).text()) {
            provider.apiKey = *key;
            provider.keySource = ProviderConfig::KeySource::File;
            return;
        }
        const Reader variable = keys.empty() ? keyVariable : keys.front()["env"];
        const auto name = variable.text();
        const char* value = name ? std::getenv(name->c_str()) : "";
        if (value == nullptr) {
            // The name is not repeated: people paste the key itself here.
            notice(variable, translate("ModelConfig", "This environment variable is not set, so no key is sent."));
        }
        provider.keySource = name ? ProviderConfig::KeySource::Environment : ProviderConfig::KeySource::None;
        provider.apiKey = trimmed(value != nullptr ? value : "");
    }

    void readRoute(Reader entry) {
        engine::RouteConfig route{.model = entry["model"].required().text().value_or(""),
                                  .strategy = readStrategy(entry["strategy"])};
        if (!m_models.insert(route.model).second) {
            entry["model"].fail(translate("ModelConfig", "Another route has this model."));
        }
        route.targets = readTargets(entry["targets"]);
        readVariants(entry["variants"], route);
        if (route.targets.empty() || route.targets.size() > engine::maxTargets) {
            const int64_t most = engine::maxTargets;
            entry["targets"].fail(translate("ModelConfig", "A route needs from 1 to %Ln targets.", nullptr, most));
        }
        Reader limits = entry["advanced"]["limits"];
        if (const auto retries = limits["retries"].integer(0, maxConfigNumber)) {
            route.maxRetries = static_cast<int>(*retries);
        }
        if (limits["timeout_secs"].present()) {
            readSeconds(limits["timeout_secs"], 0, route.headerTimeout.emplace());
        }
        if (const auto cap = limits["concurrency"].integer(0, maxConfigNumber); cap > 0) {
            route.concurrency = cap;
        }
        http::Headers& headers = m_config.routeHeaders.emplace_back();
        readHeaders(entry["advanced"]["headers"], headers);
        for (const http::Header injected : m_injectedHeaders) {
            if (headers[injected.name].empty()) {
                headers.add(injected.name, injected.value);
            }
        }
        noteWhatIsIgnored(ConfigPart::Route, entry);
        m_config.engine.routes.push_back(std::move(route));
    }

    /// A route with variants calls only their targets.
    void readVariants(const Reader& list, engine::RouteConfig& route) {
        std::vector<Reader> variants = list.items();
        if (variants.empty()) {
            return;
        }
        const bool weighs =
            std::exchange(route.strategy, engine::RouteStrategy::Weighted) == engine::RouteStrategy::Weighted;
        const auto weightOf = [&](const engine::TargetConfig& target) {
            return weighs ? static_cast<double>(std::max<int64_t>(target.weight, 1)) : 1;
        };
        route.targets.clear();
        for (Reader& variant : variants) {
            const int64_t weight = variant["weight"].integer(0, maxConfigNumber).value_or(1);
            std::vector<engine::TargetConfig> targets = readTargets(variant["targets"]);
            const double whole = std::transform_reduce(targets.begin(), targets.end(), 0.0, std::plus(), weightOf);
            for (engine::TargetConfig& target : targets) {
                target.weight = engine::weightAmongVariants(weight, weightOf(target) / whole);
                route.targets.push_back(std::move(target));
            }
        }
        notice(list, translate("ModelConfig", "Approximated by one weighted route over the variants' targets, without "
                                              "their params."));
    }

    void readGroup(Reader entry) {
        const std::string name = entry["name"].required().text().value_or("");
        engine::RouteConfig group{.model = entry["slug"].text().value_or(slugOf(name)),
                                  .strategy = readStrategy(entry["strategy"]),
                                  .targets = readTargets(entry["members"])};
        if (group.targets.size() > engine::maxTargets) {
            const int64_t most = engine::maxTargets;
            entry["members"].fail(translate("ModelConfig", "A route needs from 1 to %Ln targets.", nullptr, most));
        } else if (!group.targets.empty()) {
            m_config.groups.push_back(std::move(group));
        }
    }

    std::vector<engine::TargetConfig> readTargets(const Reader& list) {
        std::vector<engine::TargetConfig> targets;
        for (const Reader& target : list.items()) {
            targets.push_back(readTarget(target));
        }
        return targets;
    }

    engine::RouteStrategy readStrategy(const Reader& value) {
        const std::string name = foldedName(value.text().value_or("round_robin"));
        if (name == "weighted") {
            return engine::RouteStrategy::Weighted;
        }
        if (name == "random") {
            return engine::RouteStrategy::Random;
        }
        if (name != "roundrobin") {
            notice(value, translate("ModelConfig", "The strategy “{0}” is approximated by round_robin.")
                              .with(printable(value.node().text)));
        }
        return engine::RouteStrategy::RoundRobin;
    }

    engine::TargetConfig readTarget(Reader entry) {
        engine::TargetConfig target{.upstreamModel = entry["model"].text().value_or(""),
                                    .weight = entry["weight"].integer(0, maxConfigNumber).value_or(1)};
        if (const auto name = entry["provider"].required().text()) {
            if (const auto place = m_providerPlaces.find(*name); place != m_providerPlaces.end()) {
                target.provider = place->second;
            } else {
                entry["provider"].fail(translate("ModelConfig", "No provider is named “{0}”.").with(printable(*name)));
            }
        }
        noteWhatIsIgnored(ConfigPart::Target, entry);
        return target;
    }

    void readKeys(const Reader& list) {
        std::map<std::string, size_t> places;
        for (Reader& entry : list.items()) {
            ClientKey key{.key = entry["key"].required().text().value_or(""),
                          .models = textsOf(entry["models"]),
                          .expiresAt = readExpiry(entry["expires_at"])};
            if (entry["disabled"].boolean().value_or(false)) {
                key.expiresAt = http::FarDate::min();
            }
            // Of a key that is listed twice the last entry counts, so that one may revoke it.
            const size_t place = places.emplace(key.key, places.size()).first->second;
            m_config.keys.resize(places.size());
            m_config.keys[place] = std::move(key);
            noteWhatIsIgnored(ConfigPart::Key, entry);
        }
    }

    static http::FarDate readExpiry(const Reader& value) {
        const auto text = value.text();
        const auto date = text ? http::parseRfc3339(*text) : http::FarDate::max();
        if (!date) {
            value.fail(
                translate("ModelConfig", "Expected a date and time with its offset, such as 2027-01-31T18:00:00Z."));
        }
        return date.value_or(http::FarDate::min());
    }

    static void readHeaders(const Reader& map, http::Headers& headers) {
        for (const Reader& entry : map.entries()) {
            if (entry.accept(http::customHeaderName(entry.key()))) {
                headers.add(entry.key(), entry.text().value_or(""));
            }
        }
    }

    ModelConfig m_config;
    std::map<std::string, size_t> m_providerPlaces;
    std::set<std::string> m_models;
    std::vector<std::string> m_caFiles;
    http::Headers m_injectedHeaders;
};

} // namespace

size_t ModelConfig::addProvider(std::string name, ProviderConfig provider) {
    engine.providers.push_back(std::move(name));
    providers.push_back(std::move(provider));
    return providers.size() - 1;
}

Parsed<ModelConfig> parseRolterToml(std::string_view text) {
    return policy::parseRolterDocument(text).and_then([](const Node& document) {
        Diagnostics problems;
        ModelConfig config = ModelConfigReader().read({document, problems, Reader::Keys::Exact}, false);
        if (config.engine.routes.empty()) {
            config.notices.push_back({.message = translate("ModelConfig", "The file has no [[routes]].")});
        }
        return unlessProblems(std::move(config), std::move(problems));
    });
}

Parsed<Snapshot> parseSnapshot(std::string_view json) {
    return parseJson(json).and_then([](const Node& document) {
        Diagnostics problems;
        Reader root(document, problems, Reader::Keys::Exact);
        Snapshot snapshot{.version = root["version"].required().integer(0, INT64_MAX).value_or(0),
                          .config = ModelConfigReader().read(root["config"].required(), true)};
        return unlessProblems(std::move(snapshot), std::move(problems));
    });
}

} // namespace spillway::gateway

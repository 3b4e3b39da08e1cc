#include "lab/live/rolter_config.h"

#include "base/json.h"
#include "policy/policy_file.h"

namespace spillway::lab {
namespace {

int64_t configSeconds(Duration time) {
    return time / std::chrono::seconds(1);
}

Json routeConfig(const Route& route) {
    Json targets = Json::array();
    for (const Target& target : route.targets) {
        targets.push_back({{"provider", target.provider}, {"weight", target.weight}});
    }
    Json limits = Json::object();
    if (route.retries) {
        limits["retries"] = *route.retries;
    }
    if (route.concurrency) {
        limits["concurrency"] = *route.concurrency;
    }
    if (route.timeout) {
        limits["timeout_secs"] = configSeconds(*route.timeout);
    }
    return {{"model", route.model},
            {"strategy", strategyWords.at(static_cast<size_t>(route.strategy))},
            {"targets", targets},
            {"advanced", {{"limits", limits}}}};
}

} // namespace

Json rolterConfig(const Scenario& scenario, const policy::Policy& policy, const std::vector<http::Url>& providers) {
    Json root{{"server", {{"require_auth", false}}}};
    root["cooldown"] = {{"base_secs", configSeconds(scenario.cooldown.base)},
                        {"max_secs", configSeconds(scenario.cooldown.max)}};
    root["breaker"] = {{"enabled", scenario.breaker.enabled},
                       {"failure_threshold", scenario.breaker.failureThreshold},
                       {"open_secs", configSeconds(scenario.breaker.openFor)}};
    root["health"] = {{"enabled", scenario.healthChecks.enabled},
                      {"interval_secs", configSeconds(scenario.healthChecks.interval)},
                      {"timeout_secs", configSeconds(scenario.healthChecks.timeout)},
                      {"consecutive_failure_threshold", scenario.healthChecks.downAfter},
                      {"recovery_success_threshold", scenario.healthChecks.upAfter}};
    for (const policy::FieldSpec& field : policy::fields) {
        if (policy.isEnabled(field.field)) {
            root[policy::tomlSection(field.panel)][field.tomlKey] = toJsonValue(field.field, policy[field.field]);
        }
    }
    for (size_t index = 0; index < providers.size(); ++index) {
        root["providers"].push_back({{"name", scenario.providers[index].name},
                                     {"kind", "openai_compatible"},
                                     {"api_base", providers[index].origin()}});
    }
    for (const Route& route : scenario.routes) {
        root["routes"].push_back(routeConfig(route));
    }
    return root;
}

} // namespace spillway::lab

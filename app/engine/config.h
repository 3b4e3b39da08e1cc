#pragma once

#include "engine/release.h"
#include "engine/retry.h"
#include "engine/target_health.h"
#include "policy/policy.h"

#include <string>
#include <vector>

namespace spillway::engine {

/// Rolter's names. Only Weighted looks at the weights.
enum class RouteStrategy { RoundRobin, Weighted, Random };

struct TargetConfig {
    size_t provider = 0;       ///< Position in Config::providers.
    std::string upstreamModel; ///< Empty keeps the caller's.
    int64_t weight = 1;

    bool operator==(const TargetConfig&) const = default;
};

struct RouteConfig {
    std::string model;
    RouteStrategy strategy = RouteStrategy::RoundRobin;
    std::vector<TargetConfig> targets; ///< From 1 to maxTargets.
    /// These replace the policy's values, in releases that honour them.
    std::optional<int> maxRetries;
    std::optional<Duration> headerTimeout;
    /// The most requests that may be open, to the end of their bodies, in releases that honour it.
    std::optional<int64_t> concurrency;

    bool operator==(const RouteConfig&) const = default;
};

/// All that the decisions of model routes depend on.
struct Config {
    Release release = Release::Documented;
    policy::Policy policy;
    CooldownSettings cooldown;
    BreakerSettings breaker;
    HealthCheckSettings healthCheck;
    std::vector<std::string> providers;
    std::vector<RouteConfig> routes;

    bool operator==(const Config&) const = default;
};

/// A route's variants are played as one weighted route. This is the weight there of a target that has `share` of the
/// traffic of its variant.
int64_t weightAmongVariants(int64_t variantWeight, double share);

/// The retry rule of model routes under a policy, before any route's override.
RetryRule retryRuleOf(const policy::Policy& policy, Release release);

/// The calls that a provider really gets at a time while the queue is on.
int64_t effectiveWorkers(const policy::Policy& policy, Release release);

} // namespace spillway::engine

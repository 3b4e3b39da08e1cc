#pragma once

#include "tuner/trials.h"

namespace spillway::lab {

/// What gives way first as traffic grows.
struct Limit {
    /// NotTraffic means that the objective is missed even with every limit lifted.
    enum class Kind { None, NotTraffic, Workers, OpenCalls, Requests, Tokens, Slowdown, RouteCap };

    Kind kind = Kind::None;
    /// The provider's, or the model of a capped route.
    std::string name;

    bool operator==(const Limit&) const = default;
};

/// As in JSON, such as "workers".
std::string_view key(Limit::Kind kind);

/// Of a trial that misses its objective. It lifts the fullest limits one at a time, and names the one that helps most.
Result<Limit> limitOf(const Trial& missed, const Job& job);

/// What a provider must allow for the peak of some traffic, with room for chance.
struct Quota {
    std::string provider;
    int64_t requestsPerMinute = 0;
    /// 0 if the scenario gives no tokens.
    int64_t inputTokensPerMinute = 0;
    int64_t outputTokensPerMinute = 0;
    int64_t openCalls = 0;
    /// Those of its limits that are lower today.
    std::vector<Limit::Kind> lacks;
};

/// In the order of the providers. `margin` multiplies them.
std::vector<Quota> quotasOf(const Scenario& scenario, double margin = 1);
/// Translated, such as "600 requests a minute from “primary”".
std::string describeLack(const Quota& quota);
/// With each limit that is lower raised to its quota.
Scenario withQuotas(Scenario scenario, const std::vector<Quota>& quotas);

} // namespace spillway::lab

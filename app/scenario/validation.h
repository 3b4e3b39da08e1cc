#pragma once

#include "scenario/scenario.h"

namespace spillway::lab {

inline constexpr Duration longestScenario = std::chrono::hours(24 * 366);
inline constexpr double maxRate = 1e6;
inline constexpr double maxScenarioRequests = 1e10;
inline constexpr int64_t maxGateways = 256;
inline constexpr size_t maxProviders = 256;
inline constexpr size_t maxRoutes = 2000;

/// Everything that is wrong, at most one message for each field. A diagnostic's key is the field's path in a file, so
/// a form can put the message under its control: "duration", "traffic[0].rate" (a steady rate),
/// "traffic[0].rate[1].at", "traffic[0].caller.timeout", "routes.chat.targets[1].weight",
/// "providers.primary.headers_after.p99", "providers.primary.faults[0].to", "policy_changes[0].set.queue_workers",
/// "objective.success". A bad name is at "routes.NAME" or "providers.NAME".
Diagnostics problemsOf(const Scenario& scenario);

} // namespace spillway::lab

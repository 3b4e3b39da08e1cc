#pragma once

#include "cli/policy_advice.h"
#include "guard/guard.h"

// What the policy commands do about --reason, --guard and --revert.
namespace spillway::cli {

OrExit<guard::Plan> planOf(const PolicyOptions& options);

/// Writes what the twin expects of the change to standard error, or that there is no twin.
std::optional<guard::Forecast> printForecast(const Observation& seen, const deployment::Review& review);

/// Says so if the guard has found a watch that was cut short.
void noteAbandonedWatch(const guard::Guard& guard);

/// Runs until the guard is done, or the command is told to stop. It says on standard error how things stand.
void awaitVerdict(guard::Guard& guard);

} // namespace spillway::cli

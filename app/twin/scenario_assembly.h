#pragma once

#include "twin/traffic_scenario.h"

// What scenarios from metrics and from the request log have in common.
namespace spillway::deployment {

/// Fails if the deployment's routes are not known.
Result<> checkRoutesKnown(const Observation& seen);

/// Notes requests for models that no route in the config serves, if there were any.
void noteUnrouted(TrafficScenario& built, double unrouted, double all);

/// Completes a scenario that has only its traffic: routes, providers, gateways, safeguards, callers, objective and
/// notes.
Result<TrafficScenario> assembleScenario(TrafficScenario built, const Observation& seen,
                                         const std::map<QString, ProviderLoad>& loads);

/// Such as "250 ms" or "15 min".
QString describeSpan(Duration span);
/// Such as "12%".
QString describeShare(double share);

} // namespace spillway::deployment

#pragma once

#include "scenario/scenario.h"
#include "twin/observation.h"
#include "twin/traffic_log.h"

namespace spillway::deployment {

/// A deployment's own traffic, ready to rehearse. It holds names and numbers only.
struct TrafficScenario {
    /// Valid, with both lists among its notes.
    lab::Scenario scenario;
    /// Translated sentences.
    QStringList measured;
    QStringList assumed;
};

/// Rates and times from the gateways' metrics. It fails, saying what to do, if they show no traffic.
Result<TrafficScenario> scenarioFromMetrics(const Observation& seen);

/// Each arrival, and the times, from the request log.
Result<TrafficScenario> scenarioFromLog(const Observation& seen, const TrafficLog& log);

} // namespace spillway::deployment

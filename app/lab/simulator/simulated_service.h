#pragma once

#include "gateway/chains/attempt.h"
#include "lab/results/recorder.h"
#include "lab/simulator/simulated_provider.h"

namespace spillway::lab {

/// What simulated services call. It outlives them and their stages.
struct SimulatedUpstreams {
    const Scenario& scenario;
    uint64_t seed;
    Recorder& recorder;
    std::vector<SimulatedProvider> providers;
    /// Calls whose headers have not come.
    int64_t unsettled = 0;
};

/// A service whose servers are the scenario's providers at those positions. It takes only a ChainTry.
std::shared_ptr<gateway::Middleware> makeSimulatedService(const gateway::ServiceConfig& config,
                                                          const gateway::MiddlewareOrigin& origin,
                                                          const std::vector<size_t>& providers,
                                                          SimulatedUpstreams& upstreams);

} // namespace spillway::lab

#pragma once

#include "deployment/client/connection.h"
#include "monitor/readings/fleet_reader.h"
#include "monitor/readings/setup.h"

namespace spillway::monitor {

/// What a control plane has told of its deployment. Any thread may work on it.
struct DeploymentFacts {
    deployment::Fleet fleet;
    deployment::ReleaseCheck release;
    std::optional<policy::Policy> policy;
    /// Nothing where the release does not tell.
    std::optional<std::vector<deployment::TrippedBreaker>> tripped;
    objective::Objective objective;
};

/// With every name as these gateways' metrics spell it.
Setup setupOf(const DeploymentFacts& facts, std::span<const Gateway> gateways);

} // namespace spillway::monitor

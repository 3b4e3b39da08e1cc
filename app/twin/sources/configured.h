#pragma once

#include "advice/advice.h"
#include "deployment/history/version.h"
#include "monitor/sources/deployment_setup.h"
#include "twin/evidence.h"

namespace spillway::twin {

/// What a deployment's control plane and this machine's record say of it. Any thread may work on it.
struct Configured {
    std::string name;
    monitor::DeploymentFacts facts;
    /// Newest first.
    std::vector<deployment::Version> versions;

    static Configured of(deployment::Connection& connection);

    /// Live and not draining; at least one.
    [[nodiscard]] int64_t gateways() const;
    [[nodiscard]] Evidence evidence(monitor::Readings readings, std::vector<monitor::Gateway> read) const;
};

/// What advice rests on: the config and, if there is a twin, its providers' loads.
policy::Facts adviceFacts(const deployment::Fleet& fleet, engine::Release release,
                          const std::optional<lab::Scenario>& twin);

} // namespace spillway::twin

#pragma once

#include "metrics/counts.h"
#include "objective/objective.h"
#include "policy/policy.h"

#include <vector>

namespace spillway::monitor {

/// What is known of a deployment beside its metrics. Any of it may be missing: the metrics show routes and providers
/// that the account cannot see in the config.
struct Setup {
    /// From best to worst.
    enum class Breaker { Closed, HalfOpen, Open };

    struct Target {
        /// As the metrics spell it.
        metrics::TargetName name;
        /// It is used only after another has failed.
        bool isStandby = false;
        /// Nothing where the release does not tell.
        std::optional<Breaker> breaker;
    };

    /// By model.
    std::map<std::string, std::vector<Target>> routes;
    std::optional<policy::Policy> policy;
    /// Otherwise each gateway sends a provider one call at a time while the queue is on.
    bool honoursWorkers = true;
    /// The calls that one gateway really sends a provider at a time. Nothing with the queue off, or if not known.
    std::optional<int64_t> workers;
    /// As the control plane counts them.
    int liveGateways = 0;
    objective::Objective objective;
};

} // namespace spillway::monitor

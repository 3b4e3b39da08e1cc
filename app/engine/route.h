#pragma once

#include "engine/admission_queue.h"
#include "engine/balancer.h"
#include "engine/config.h"

#include <map>
#include <memory>

namespace spillway::engine {

/// A provider's queue and counts. It lives as long as the engine, through every reconfiguration.
struct Provider {
    std::string_view name;
    std::string_view tracedName; ///< See lastingName().
    /// Null while the queue is off. Requests in an older queue keep that one alive until it has drained.
    std::shared_ptr<AdmissionQueue> queue;
    /// The counts below included requests of an older queue when this one was made.
    bool hasOlderRequests = false;
    Health health;
    int probePause = 0; ///< In sweeps. It doubles with each 429 to a probe.
    int sweepsToSitOut = 0;

    int64_t depth = 0;   ///< Requests buffered or blocked.
    int64_t calling = 0; ///< Calls awaiting headers.
    uint64_t calls = 0;
    uint64_t rejections = 0;
    uint64_t timeouts = 0;
};

/// What a route remembers about one target, across reconfigurations.
struct TargetMemory {
    Cooldown cooldown;
    Breaker breaker;
};

/// What a route remembers across reconfigurations.
struct RouteMemory {
    /// Requests that count against its cap.
    int64_t open = 0;
    /// By position and provider.
    std::map<std::pair<size_t, const Provider*>, TargetMemory> targets;
};

struct Target {
    Provider* provider;
    /// Found when a request first considers the target.
    TargetMemory* memory = nullptr;
};

/// A route as one configuration has it. A request keeps the one that it arrived at.
struct Route {
    std::vector<Target> targets;
    Balancer balancer;
    RouteMemory* memory;
    std::optional<int64_t> cap;
    RetryRule retry;
    std::optional<Duration> headerTimeout;
};

} // namespace spillway::engine

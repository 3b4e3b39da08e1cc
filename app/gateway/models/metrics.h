#pragma once

#include "engine/engine.h"
#include "gateway/metrics_page.h"
#include "http/client.h"

namespace spillway::gateway {

/// What the gateway counts beside the engine. Entries stay where they are, so routes point straight at them.
struct ModelMetrics {
    struct OfModel {
        Histogram latency;
        Histogram firstByte;
    };
    struct OfTarget {
        uint64_t ok = 0;
        uint64_t errors = 0;
    };

    uint64_t requests = 0;
    uint64_t upstreamErrors = 0;
    uint64_t clientDisconnects = 0;
    uint64_t cutResponses = 0;
    uint64_t missingKeys = 0;
    uint64_t invalidKeys = 0;
    int64_t configVersion = 0;
    uint64_t reloads = 0;
    uint64_t reloadFailures = 0;
    std::shared_ptr<http::Upstream::Counters> connections = std::make_shared<http::Upstream::Counters>();
    std::map<std::string, OfModel> models;
    /// By provider and upstream model.
    std::map<std::pair<std::string, std::string>, OfTarget> targets;
    std::map<std::string, Histogram> queueWaits;

    /// The /metrics page, under Rolter's names.
    [[nodiscard]] std::string page(const engine::Engine& engine) const;
};

} // namespace spillway::gateway

#pragma once

#include "http/client.h"
#include "metrics/tally.h"

namespace spillway::gateway {

/// What the gateway counts beside the engine. Entries stay where they are, so routes point straight at them.
struct ModelMetrics {
    metrics::Counts counts;
    uint64_t cutResponses = 0;
    uint64_t missingKeys = 0;
    uint64_t invalidKeys = 0;
    int64_t configVersion = 0;
    uint64_t reloadFailures = 0;
    std::shared_ptr<http::Upstream::Counters> connections = std::make_shared<http::Upstream::Counters>();

    /// The /metrics page, under Rolter's names.
    [[nodiscard]] std::string page(const engine::Engine& engine) const;
};

} // namespace spillway::gateway

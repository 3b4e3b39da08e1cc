#pragma once

#include "gateway/chains/config.h"

namespace spillway::gateway {

/// What a router's chain can do to one request that is retried as often as allowed.
struct RouterOutlook {
    struct Wait {
        Duration shortest;
        Duration longest;
    };

    std::string router;
    /// Before each retry of the outermost retry middleware.
    std::vector<Wait> backoff;
    /// Upstream calls.
    int64_t maxCalls = 0;
    /// The longest wait for a response head; nothing if no timeout bounds it.
    std::optional<Duration> worstWait;
    /// The same if every failure carries a long Retry-After.
    std::optional<Duration> worstWaitWithRetryAfter;
};

/// In the order of config.routers.
std::vector<RouterOutlook> outlookOf(const ChainConfig& config);

/// Orders and settings that are legal but surprise, each at its line.
Diagnostics warningsAbout(const ChainConfig& config);

} // namespace spillway::gateway

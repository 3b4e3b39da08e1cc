#pragma once

#include "engine/random.h"
#include "engine/status_set.h"
#include "engine/trace.h"

namespace spillway::engine {

/// Exponential backoff with jitter. Retries are numbered from 1.
struct Backoff {
    Duration base{};
    Duration cap{};
    /// The share of the ceiling that is always waited: 0 in model routes, 0.5 in chains.
    double floorShare = 0;
    /// Waits are rounded down to this.
    Duration grain{1};

    /// min(base × 2^(retry−1), cap)
    [[nodiscard]] Duration ceiling(int retry) const;
    [[nodiscard]] Duration floor(int retry) const { return wait(retry, 0); }

    /// The wait for a uniform draw in [0, 1).
    [[nodiscard]] Duration wait(int retry, double draw) const;

    bool operator==(const Backoff&) const = default;
};

/// When to try again and after how long. Model routes and chains differ only in these parameters.
struct RetryRule {
    enum class Hints { Ignored, On429, Always };

    int maxRetries = 0;
    Backoff backoff;
    /// An attempt without a response is retryable whatever this holds.
    StatusSet statuses;
    /// On which responses Retry-After replaces the backoff, and its longest wait.
    Hints hints = Hints::Ignored;
    Duration hintCap{};

    [[nodiscard]] bool isRetryable(const CallResult& result) const {
        return !result.responded() || statuses.contains(result.status);
    }
    bool operator==(const RetryRule&) const = default;
};

struct RetryDecision {
    bool retry = false;
    Reason reason = Reason::None;
    Duration wait{};
    Reason waitReason = Reason::None;
};

/// What follows attempt number `attempt`. An `obstacle` is a reason, known to the caller, that rules a retry out.
RetryDecision decideRetry(const RetryRule& rule, int attempt, const CallResult& result, Reason obstacle,
                          Random& random);

} // namespace spillway::engine

#pragma once

#include "engine/balancer.h"
#include "scenario/scenario.h"

namespace spillway::lab {

/// What a policy allows at worst, by arithmetic alone. A wait of nothing has no bound, because the timeout is off.
struct WorstCase {
    /// The longest wait before retry 1, 2, and so on.
    std::vector<Duration> backoff;
    /// Upstream calls for one send: one more than the retries, but no more than the targets.
    int calls = 1;
    /// With the caller's own retries.
    int callsWithCaller = 1;
    /// Time in attempts and backoff for one send, apart from the queue.
    std::optional<Duration> wait;
    /// The same if each provider answers 429 at the last moment, with a long Retry-After.
    std::optional<Duration> waitWithRetryAfter;
    /// Of one attempt, from behind a full queue. Zero while the queue is off.
    std::optional<Duration> queueWait;
    /// Translated, if attempts, backoff and queues together can outlast the caller's timeout. Otherwise empty.
    std::string warning;
};

/// For a route with that many targets; by default, with enough for every retry. A bound must hold for whichever release
/// runs, so without one each figure is the largest of all.
WorstCase worstCaseOf(const policy::Policy& policy, std::optional<engine::Release> release,
                      size_t targets = engine::maxTargets, const Caller& caller = {});

} // namespace spillway::lab

#pragma once

#include "engine/engine.h"
#include "metrics/counts.h"

// How a release counts the requests of its model routes, for the embedded gateway and the simulator alike.
namespace spillway::metrics {

/// How a request left the gateway.
struct Ending {
    enum class Kind {
        Succeeded,
        RelayedError,
        Cut,         ///< The provider broke off in mid-body.
        Refused,     ///< With `refusal`.
        LeftEarly,   ///< The caller, before any response.
        LeftMidBody, ///< The caller.
    };

    Kind kind = Kind::Succeeded;
    engine::Refusal refusal = engine::Refusal::NoResponse;
    Duration latency{};
    /// Nothing if no body was relayed.
    std::optional<Duration> firstByte;
};

/// An attempt that failed, and whose answer is not relayed.
inline void countFailedAttempt(const engine::Profile& profile, TargetCounts& target) {
    target.errors += profile.hasFullMetrics ? 1 : 0;
}

/// `target` is that of the last attempt.
void countEnding(const engine::Profile& profile, const Ending& ending, Counts& counts, RouteCounts& route,
                 TargetCounts& target);

/// `counted` with all that the engine counts itself, and without what the release does not show.
Counts shownCounts(const engine::Profile& profile, Counts counted, const engine::Engine& engine);

} // namespace spillway::metrics

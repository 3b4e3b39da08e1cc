#pragma once

#include "twin/fit/replay.h"

namespace spillway::twin {

/// Figures as the gateway counts them, in which a caller's retry is a new request.
struct CheckedFigures {
    double requests = 0;
    /// Of the requests that ended or joined a growing backlog.
    std::optional<double> success;
    /// Of all that were timed, estimated from the buckets.
    std::optional<Duration> p95;
};

/// What was measured, beside the twin's replay under the policy that was in force.
struct Comparison {
    struct Pair {
        CheckedFigures measured;
        CheckedFigures simulated;
    };

    /// Empty for the whole.
    std::string model;
    Pair total;
    /// One for each of the check's times.
    std::vector<Pair> overTime;
    bool matches = true;
};

struct Check {
    monitor::WallTime from;
    /// When each reading ends.
    std::vector<monitor::WallTime> times;
    Comparison whole;
    std::vector<Comparison> routes;
    /// Translated sentences that say where the two differ by more than chance and tolerance. They quote names.
    std::vector<std::string> mismatches;

    [[nodiscard]] bool matches() const { return mismatches.empty(); }
};

/// Translated: one line with the measured figures beside the simulated ones.
std::string describe(const Comparison& comparison);

/// Success may differ by this much beyond chance, and the p95 by this part of itself.
inline constexpr double successTolerance = 0.02;
inline constexpr double latencyTolerance = 0.15;

/// `seeds` are replays of one model.
Check check(const Course& course, const Evidence& evidence, const std::vector<Played>& seeds);

} // namespace spillway::twin

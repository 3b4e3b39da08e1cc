#pragma once

#include "twin/fit/course.h"

namespace spillway::twin {

/// Times are in seconds. A value of 0 switches its part off, and the search then leaves it alone.
struct RouteModel {
    /// Only their shapes count.
    lab::Timing firstTokenShape;
    lab::Timing restShape;
    double firstToken = 1;
    double firstTokenSpread = 1;
    double rest = 0;
    double restSpread = 1;
    double stream = 1;
    double patience = 0;
    /// Multiplies its share of the arrivals in phases where that is a guess.
    double share = 1;
    /// None of its requests succeeded, so its times are made up.
    bool isUntimed = false;

    [[nodiscard]] lab::Timing firstTokenTimes() const;
    [[nodiscard]] lab::Timing restTimes() const;
    void setFirstToken(lab::Timing times);
    void setRest(lab::Timing times);
    bool operator==(const RouteModel&) const = default;
};

struct ProviderModel {
    /// Each has one value for every phase, or one for all.
    std::vector<double> errors{0};
    std::vector<double> hangs{0};
    std::vector<double> slowdown{1};
    /// What an error is.
    lab::Fault error;
    double pace = 1;
    double concurrency = 0;
    double callsPerSecond = 0;
    /// The calls a second of a limit that is not in force, but could cause its errors.
    double possibleRate = 0;
    /// So many seconds of those calls may come at once.
    double rateWindow = 0;
    /// The phase from which on those limits hold.
    size_t limitsFrom = 0;
    /// The phase from which a single slowdown holds.
    size_t slowFrom = 0;
    double slowsAbove = 0;
    /// A change falls within a reading, and may take a while to show. This is the exponential of the readings by which
    /// this provider's faults come after the start of their phases.
    double onset = 1;

    /// Whether its faults are not the same in all phases.
    [[nodiscard]] bool changes() const;
};

inline double inPhase(const std::vector<double>& values, size_t phase) {
    return values[std::min(phase, values.size() - 1)];
}

/// One explanation of a course: all the unknowns, in the order of its deployment's routes and providers.
struct Model {
    std::vector<RouteModel> routes;
    std::vector<ProviderModel> providers;
    /// For how long things had been as in the first phase before the first reading.
    double warmUp = 10;
    /// Otherwise any warm-up that is long enough will do.
    bool startsBacklogged = false;
    static constexpr double longestWarmUp = 300;

    /// The warm-up that a replay needs. A rate limit's first allowance must be spent by then.
    [[nodiscard]] double leadIn() const;
    /// Each route's share of the arrivals.
    [[nodiscard]] std::vector<double> mixIn(const Phase& phase) const;

    /// A scenario without arrivals, in which the phases from `firstPhase` on follow each other. That one ends as if it
    /// had begun at `start`, and the last one never does.
    [[nodiscard]] lab::Scenario scenario(const Course& course, size_t firstPhase, Duration start) const;
};

} // namespace spillway::twin

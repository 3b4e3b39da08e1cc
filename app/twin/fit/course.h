#pragma once

#include "monitor/diagnosis/breakdown.h"
#include "twin/evidence.h"

namespace spillway::twin {

/// Readings in which nothing changed by more than chance.
struct Phase {
    /// Positions among the course's readings; `end` is past its last.
    size_t begin = 0;
    size_t end = 0;
    monitor::Reading all;
    monitor::Breakdown figures;
    /// Each route's share of the arrivals, in the order of the deployment's routes.
    std::vector<double> mix;
};

/// The evidence as the fit works on it: readings of equal length without a gap, divided into phases.
struct Course {
    monitor::Readings readings;
    Duration period{};
    std::vector<Phase> phases;
    /// All phases as one.
    Phase whole;
    /// The routes that had traffic, their providers, and the gateways that were read.
    lab::Scenario deployment;
    /// Routes whose targets were taken from the metrics' labels, or made up.
    std::vector<std::string> hiddenRoutes;
    /// In each reading, those that went to a route and not to the cache.
    std::vector<double> arrivals;

    /// After which the policy ends a wait.
    std::vector<Duration> timers;

    /// They come at a steady pace, as from a load generator, and so queue less than random ones do.
    bool isPaced = false;

    /// It fails, saying what to do, if the evidence shows no traffic.
    static Result<Course> of(const Evidence& evidence);

    [[nodiscard]] Duration timeOf(size_t reading) const { return period * static_cast<int64_t>(reading); }
    [[nodiscard]] Duration length() const { return timeOf(readings.size()); }
    /// Nothing for a time outside the course.
    [[nodiscard]] std::optional<size_t> phaseAt(Duration time) const;
    /// Requests a second between those two readings.
    [[nodiscard]] double rate(size_t begin, size_t end) const;
};

/// How many times as much the counts vary as those of requests that come at random.
double dispersionOf(std::span<const double> counts);

} // namespace spillway::twin

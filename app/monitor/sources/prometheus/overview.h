#pragma once

#include "monitor/sources/prometheus/census.h"

// A long range in a few hundred steps, summed over the gateways by Prometheus.
//
// increase() is of no use for this. It extrapolates, and misses the first count of a new series, so that arrivals and
// endings would not add up and the difference would pass for lost requests. Here all the series of a gateway are taken
// from the same two scrapes, and a gateway for which that cannot be done is left out of the step as a whole.
namespace spillway::monitor::prometheus {

struct Steps {
    /// The end of the first step, and of the last.
    WallTime first;
    WallTime last;
    std::chrono::seconds length;

    /// They cover the range. They are no shorter than `resolution`, and number at most a few hundred.
    static Steps over(const Census& census, WallTime from, WallTime to, std::chrono::milliseconds resolution);
};

std::vector<Query> overviewQueries(const Census& census, const Steps& steps);

/// One for each step in which some gateway can be counted.
Readings overviewIn(const Steps& steps, std::span<const Answer> answers);

} // namespace spillway::monitor::prometheus

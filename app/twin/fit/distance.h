#pragma once

#include "twin/fit/replay.h"

namespace spillway::twin {

/// How far one figure of a replay lies from the measured one, in deviations.
struct Deviation {
    enum class Of { Whole, Route, Provider };

    double size = 0;
    Of subject = Of::Whole;
    /// Its position among the routes or the providers.
    size_t owner = 0;
    /// Nothing if it is of all.
    std::optional<size_t> phase;
};

/// Every replay of a course gives the same figures in the same order.
std::vector<Deviation> deviationsOf(const Played& played, const Course& course, const Evidence& evidence,
                                    const LoggedTimes& logged);

/// How far the seeds lie from the way a provider's successes and failures move between readings, which tells a limit
/// from a steady share of bad luck. It is twice the negative logarithm of the readings' likelihood, given the seeds'
/// scatter.
double distanceOverTime(const std::vector<Played>& seeds, const Course& course, const std::string& provider);

/// Of a route's requests, those that are timed and ended with a provider's error.
double quickErrorsOf(const Phase& phase, const std::string& model);
/// How quickly an error comes is not modelled, so both lose that share of their quickest.
std::pair<metrics::Histogram, metrics::Histogram> withoutErrors(const metrics::Histogram& measured,
                                                                const metrics::Histogram& simulated, double errors);

/// Summed over its upstream models.
metrics::TargetCounts countsOfProvider(const metrics::Counts& counts, const std::string& provider);

} // namespace spillway::twin

#pragma once

#include "twin/fit/replay.h"

namespace spillway::twin {

/// How far a replay lies from the readings in one phase, in squared deviations, by what the figures are about.
struct PhaseDistance {
    double whole = 0;
    std::vector<double> routes;
    std::vector<double> providers;
};

struct Distance {
    std::vector<PhaseDistance> phases;

    static Distance of(const Shown& shown, const Course& course, const Evidence& evidence);
    [[nodiscard]] double total() const;
};

/// The same for how a provider's successes and failures move from one reading to the next, which tells a limit from a
/// steady share of bad luck. It is twice the negative logarithm of the readings' likelihood, given the seeds' scatter.
double distanceOverTime(const std::vector<Shown>& seeds, const Course& course, const std::string& provider);

/// Summed over its upstream models.
metrics::TargetCounts countsOfProvider(const metrics::Counts& counts, const std::string& provider);

} // namespace spillway::twin

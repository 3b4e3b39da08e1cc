#pragma once

#include "twin/retry_loop.h"
#include "twin/twin.h"

namespace spillway::twin {

/// Gives the scenario its arrivals and its duration. They leave out the tries that the callers' own retries add back.
/// Returns whether they come in bursts, as they were seen to.
bool addArrivals(lab::Scenario& scenario, const Course& course, const Evidence& evidence, const Model& model,
                 const RetryLoop& loop, Purpose purpose);

/// To three digits, which is more than was measured.
double rounded(double value);

} // namespace spillway::twin

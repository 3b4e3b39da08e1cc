#pragma once

#include "twin/fit/model.h"

// Whether callers retry. A gateway sees each retry as a new request, so only their timing can give them away.
namespace spillway::twin {

/// How often the callers of one route retry, and how that is known.
struct RouteRetries {
    enum class Basis { Assumed, Measured, Told };

    int count = 0;
    Basis basis = Basis::Assumed;
};

/// In the order of the course's routes. Callers that neither the user nor their timing gives away are taken not to
/// retry.
std::vector<RouteRetries> retriesOf(const Course& course, const Evidence& evidence, const Model& model);

/// How many arrivals one request of that route made in the phase, if its caller retries so often.
double triesPerRequest(const Course& course, const Phase& phase, size_t route, const Model& model, int retries);

} // namespace spillway::twin

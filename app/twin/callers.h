#pragma once

#include "twin/fit/model.h"

// Whether callers retry. A gateway sees each retry as a new request, so only their timing can give them away.
namespace spillway::twin {

/// The SDKs' retries if arrivals follow failures as those would, and else nothing.
std::optional<int> detectRetries(const Course& course, const Evidence& evidence, const Model& model);

/// How many arrivals one request of that route made in the phase, if its caller retries so often.
double triesPerRequest(const Course& course, const Phase& phase, size_t route, const Model& model, int retries);

} // namespace spillway::twin

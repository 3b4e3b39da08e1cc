#pragma once

#include "twin/fit/model.h"

// How a route's calls and times are shared among its providers.
namespace spillway::twin {

/// Of a route's first attempts while all is well.
double dueShare(const lab::Route& route, const std::string& provider);

/// Over a route's first attempts while all is well.
double meanPace(const lab::Route& route, const std::vector<lab::Provider>& providers);

/// The metrics time only routes, so their providers differ only where busy workers or the log show it beyond chance.
void guessPaces(Model& model, const Course& course, const Evidence& evidence);

} // namespace spillway::twin

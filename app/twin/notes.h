#pragma once

#include "twin/callers.h"
#include "twin/fit/fit.h"
#include "twin/twin.h"

namespace spillway::twin {

/// What the twin's scenario rests on.
struct Basis {
    const Course& course;
    const Evidence& evidence;
    const Fit& fit;
    Purpose purpose;
    const std::vector<RouteRetries>& retries;
    bool isBursty;
};

/// Says what was measured and what assumed, in the twin's lists and in its scenario's notes.
void addNotes(Twin& twin, const Basis& basis);

} // namespace spillway::twin

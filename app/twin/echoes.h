#pragma once

#include "twin/evidence.h"

namespace spillway::twin {

/// Most callers who retry leave the SDKs at their default, which settles a close call.
inline constexpr double oddsForTheDefault = 4;

/// What a log with exact stamps says of one route's callers.
struct Echoes {
    /// The likeliest count, if they retry at all.
    int retries = lab::Caller().retries;
    /// The logarithm of how many times likelier that makes the log than no retries do. It is 0 with too few failures.
    double support = 0;
};

/// By how many of the route's failures are followed by an arrival after just the waits that the SDKs make.
Echoes echoesIn(const std::vector<LoggedTry>& log, std::string_view model);

} // namespace spillway::twin

#pragma once

#include "twin/fit/model.h"

namespace spillway::twin {

/// What kinds of trouble a first guess allows for.
struct Allowance {
    /// Providers may differ from one phase to the next.
    bool change = false;
    /// Calls that were waited for in vain hung, rather than queued or took long.
    bool hangs = false;
    /// So did the calls that failed, and a timeout ended them.
    bool failuresHang = false;
    /// Only some of a route's requests stream. Otherwise all do or none.
    bool mixedStreams = true;
};

/// Where the search starts: the measured figures, taken nearly as they are.
Model firstGuess(const Course& course, const Evidence& evidence, Allowance allowance);

} // namespace spillway::twin

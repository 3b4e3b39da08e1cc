#pragma once

#include "twin/fit/search.h"

namespace spillway::twin {

struct Fit {
    Model model;
    /// Providers whose failures a limit and a steady share explain about equally well.
    std::vector<std::string> undecided;
};

/// Tries the explanations that the readings leave open, and gives the plainest of those that fit best.
Result<Fit> fit(const Course& course, const Evidence& evidence, const Replay& replay, const lab::Job& job);

} // namespace spillway::twin

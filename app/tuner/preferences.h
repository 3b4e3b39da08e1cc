#pragma once

#include "tuner/tuner.h"

namespace spillway::lab {

/// About what one changed field costs.
inline constexpr double costOfAField = 0.1;

/// Halving the bad requests is worth 0.7 and one point of them 1, down to about one in a thousand.
double costOfBadRequests(double share);

/// All that the tuner weighs, as one number: the objective, bad requests, upstream calls and the size of the change.
/// `scenarios` are those that the candidate was judged on.
double costOf(const Candidate& candidate, const std::vector<Scenario>& scenarios, const policy::Policy& saved);

} // namespace spillway::lab

#pragma once

#include "tuner/judge.h"
#include "tuner/ranking.h"
#include "tuner/search_space.h"

namespace spillway::lab {

struct Refinement {
    policy::Policy best;
    uint64_t simulatedRequests = 0;
};

/// The yardstick is the best that operators do without a tuner: Rolter's defaults, or as many workers as requests a
/// second. If `settled` does not halve its bad requests, this looks for a policy that does, on as many requests as it
/// takes to see them. `settled` stands if none is found. `leads` are further policies to start from.
Result<Refinement> halveTheYardstick(const SearchSpace& space, const std::vector<Scenario>& scenarios,
                                     const policy::Policy& settled, Policies leads, const Job& job);

} // namespace spillway::lab

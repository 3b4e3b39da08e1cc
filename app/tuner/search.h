#pragma once

#include "tuner/search_space.h"

namespace spillway::lab {

struct Finding {
    policy::Policy best;
    /// Of the best, on the search's own seeds. Lower is better, and costs of one task can be compared.
    double cost = 0;
    /// Everything that was tried, with the figures of the search's first stage.
    std::vector<Candidate> tried;
    uint64_t simulatedRequests = 0;
};

/// Descends from first guesses on few requests, settles among the best on more of them, on other seeds, and goes on if
/// that does not halve the yardstick's bad requests.
Result<Finding> search(const SearchSpace& space, const Job& job);

} // namespace spillway::lab

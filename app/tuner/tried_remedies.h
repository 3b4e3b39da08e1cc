#pragma once

#include "tuner/search_space.h"
#include "tuner/tuner.h"

namespace spillway::lab {

/// The changes beyond the policy that help a proposal that misses, the best first. `trials` has one of the proposal
/// for each scenario. They are for the scenario that misses most, since the scenarios need not be of one deployment.
Result<std::vector<TriedRemedy>> triedRemedies(const SearchSpace& space, const std::vector<Trial>& trials,
                                               const Proposal& proposal, const Job& job);

} // namespace spillway::lab

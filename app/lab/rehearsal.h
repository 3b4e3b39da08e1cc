#pragma once

#include "lab/job.h"
#include "lab/results/run.h"

namespace spillway::lab {

/// Simulates each contender on the same arrivals and the same random streams, on all cores. It blocks until done, and
/// the same arguments always give the same result. A sustained twin is made longer until it settles.
/// A twin is also run under the other explanations that it cannot rule out.
Result<Rehearsal> rehearse(const Scenario& scenario, const std::vector<Contender>& contenders, Seeds seeds = {},
                           const Job& job = {});

/// The most requests that preview() simulates.
inline constexpr double previewRequests = 25'000;

/// One seed, fast enough to follow typing. A larger scenario is condensed: the result holds the scenario that was run,
/// and its runs have a notice.
Result<Rehearsal> preview(const Scenario& scenario, const std::vector<Contender>& contenders, const Job& job = {});

/// Why these cannot be rehearsed, if anything.
Result<> checkRehearsal(const Scenario& scenario, const std::vector<Contender>& contenders, Seeds seeds);

} // namespace spillway::lab

#pragma once

#include "lab/chain_plan.h"
#include "lab/job.h"
#include "lab/results/recorder.h"

namespace spillway::lab {

/// Drives the middlewares that serve sockets through one seed of the plan's scenario in virtual time, on this thread.
Result<Recording> simulate(const Scenario& scenario, const ChainPlan& plan, uint64_t seed, Recorder::Detail detail,
                           const Job& job = {});

} // namespace spillway::lab

#pragma once

#include "lab/job.h"
#include "lab/results/recorder.h"
#include "lab/simulator/meter.h"

namespace spillway::lab {

/// A run that has more requests open at once fails, which bounds its memory.
inline constexpr size_t maxOpenRequests = 1'000'000;

/// Drives the engine through one seed of a valid scenario in virtual time, on this thread.
Result<Recording> simulate(const Scenario& scenario, const policy::Policy& policy, engine::Release release,
                           uint64_t seed, Recorder::Detail detail, const Job& job = {}, const Metering& metering = {});

} // namespace spillway::lab

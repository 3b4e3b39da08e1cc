#pragma once

#include "lab/job.h"
#include "lab/results/recorder.h"
#include "lab/simulator/meter.h"

namespace spillway::lab {

/// A run that has more requests open at once fails, which bounds its memory.
inline constexpr size_t maxOpenRequests = 1'000'000;

/// A run calls lookUpFromRun() after so many events.
inline constexpr uint64_t eventsBetweenLooks = 1U << 15U;
/// Reports progress. It fails if the job is cancelled, or too many requests are open.
Result<> lookUpFromRun(const Scenario& scenario, TimePoint now, size_t openRequests, const Job& job);

/// Drives the engine through one seed of a valid scenario in virtual time, on this thread.
Result<Recording> simulate(const Scenario& scenario, const policy::Policy& policy, engine::Release release,
                           uint64_t seed, Recorder::Detail detail, const Job& job = {}, const Metering& metering = {});

/// The same for a policy or a chain.
Result<Recording> simulate(const Scenario& scenario, const Contender& contender, uint64_t seed, Recorder::Detail detail,
                           const Job& job = {});

} // namespace spillway::lab

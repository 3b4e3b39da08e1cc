#pragma once

#include "lab/tuner/tuner.h"

namespace spillway::lab {

/// The calls that one gateway has open at its busiest provider at the peak, if all providers are healthy.
double workersAtPeak(const Scenario& scenario);

/// The most requests a second that one route gets.
double peakRate(const Scenario& scenario);

/// Translated: why the nearest policy misses the objective in the task's scenario at that position.
Result<std::string> bottleneckOf(const TuningTask& task, size_t scenario, const Candidate& nearest, const Job& job);

} // namespace spillway::lab

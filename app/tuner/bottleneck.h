#pragma once

#include "tuner/tuner.h"

namespace spillway::lab {

/// Translated: why the nearest policy misses the objective in the task's scenario at that position.
Result<std::string> bottleneckOf(const TuningTask& task, size_t scenario, const Candidate& nearest, const Job& job);

} // namespace spillway::lab

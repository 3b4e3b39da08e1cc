#pragma once

#include "scenario/scenario.h"

namespace spillway::bench {

/// A random deployment with random traffic and trouble, of a few thousand requests. One number gives one scenario.
lab::Scenario generatedScenario(uint64_t number);

} // namespace spillway::bench

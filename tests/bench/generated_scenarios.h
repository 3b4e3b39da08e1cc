#pragma once

#include "tuner/tuner.h"

// Random deployments whose routes have very different call times. One number gives one of them.
namespace spillway::bench {

/// With random traffic and trouble, and a random saved policy.
lab::TuningTask generatedTask(uint64_t number);

/// With steady traffic.
lab::Scenario generatedTwin(uint64_t number, size_t providers, size_t routes);

} // namespace spillway::bench

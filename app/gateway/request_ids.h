#pragma once

#include "engine/random.h"

#include <array>
#include <chrono>

namespace spillway::gateway {

/// A seed that differs from run to run.
uint64_t freshSeed();

/// A version 4 UUID. Request ids are unique, but not secret.
std::array<char, 36> makeUuid(engine::Random& random);

std::array<char, 26> makeUlid(engine::Random& random, std::chrono::system_clock::time_point now);

} // namespace spillway::gateway

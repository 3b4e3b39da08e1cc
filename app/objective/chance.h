#pragma once

#include <cstdint>

namespace spillway::objective {

/// The chance that at least `failed` of `requests` fail if each succeeds with that share: an exact binomial tail.
double chanceOfFailures(uint64_t failed, uint64_t requests, double success);

} // namespace spillway::objective

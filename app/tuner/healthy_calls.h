#pragma once

#include "scenario/scenario.h"

namespace spillway::lab {

/// Without its faults and limits.
Provider unhindered(const Provider& provider);

/// For each route, the shortest header timeout that is well above its slowest healthy calls: half as much again as
/// the time in which its slowest target begins all but one answer in a thousand. It is at least 2 s.
std::vector<std::chrono::seconds> shortestSafeTimeouts(const Scenario& scenario);

} // namespace spillway::lab

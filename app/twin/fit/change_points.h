#pragma once

#include "monitor/readings/reading.h"

namespace spillway::twin {

/// Divides readings where arrivals, losses, retries, the backlog or latency change by more than they vary. It gives
/// the position past each phase's last reading.
std::vector<size_t> phaseEnds(monitor::ReadingsView readings);

} // namespace spillway::twin

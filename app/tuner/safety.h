#pragma once

#include "lab/results/figures.h"

// What a careful operator asks of any change, whatever is changed.
namespace spillway::lab {

/// The scenario with a quarter more traffic, with calls a quarter slower, with both, and with a quarter less of both.
std::vector<Scenario> aQuarterOff(const Scenario& scenario);

/// 0 unless some route ends up worse, and more the worse it does. Both are of the same requests. A route is worse if
/// it fails more often, beyond chance, or if it is a quarter slower without failing less. Under a chain, it is
/// also harm if more requests may have run twice.
double harmOf(const Figures& before, const Figures& after);

/// Clearly fewer requests fail or are late, or a backlog no longer grows. A verdict alone can turn on luck.
bool isClearlyBetter(const Figures& before, const Figures& after);

/// The most that is used of anything that the objective allows, where 1 is all of it.
double strainOf(const Figures& figures, const Scenario& scenario);

} // namespace spillway::lab

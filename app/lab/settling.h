#pragma once

#include "lab/results/run.h"

// What a forecast from a twin needs beyond a plain run.
namespace spillway::lab {

/// A longer one to run instead, if the scenario is sustained and some run's figures were still moving at its end.
/// Nothing once it is too long to make longer.
std::optional<Scenario> longerUntilSettled(const Rehearsal& rehearsal);

/// A translated sentence if the run goes beyond the load that its twin saw.
std::optional<std::string> beyondSeenLoad(const Figures& figures, size_t seeds, const Scenario& scenario);

} // namespace spillway::lab

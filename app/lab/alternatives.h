#pragma once

#include "lab/results/run.h"

// What a twin could not learn, as other scenarios that fit the same readings.
namespace spillway::lab {

/// The share of tries that are new requests, if that share of them fails and a retry does so as often as any.
double newShareByChance(double failing, int retries);

/// Whether it could change what the run says. None can unless the scenario is a twin.
bool bearsOn(Alternative::Kind kind, const Run& run, const Scenario& scenario);
Scenario scenarioUnder(Alternative::Kind kind, Scenario twin);

/// For answers that have no room for alternatives.
Scenario withoutGuessedRetries(Scenario scenario);
/// A translated sentence if that changes the scenario.
std::optional<std::string> noticeOnGuessedRetries(const Scenario& scenario);

/// Adds the figures of a run of that scenarioUnder(), or why it could not be played. If they miss the objective, the
/// run no longer passes.
void addAlternative(Run& run, Alternative::Kind kind, const Result<Figures>& figures, const TwinRecord& twin);

} // namespace spillway::lab

#pragma once

#include "scenario/scenario.h"

#include <span>

// What the window and the command line both say about releases.
namespace spillway::lab {

/// The one that an option names, or else the deployment's, or else the one that the scenarios agree on. No guess.
Result<engine::Release> releaseFor(std::optional<engine::Release> option, std::optional<engine::Release> deployment,
                                   std::span<const Scenario> scenarios);

/// Translated: why releaseFor() fails when nothing names one.
std::string unknownRelease();

/// Translated, if the release gives the policy fewer workers than it asks for. Otherwise empty.
std::string workersNotice(const policy::Policy& policy, engine::Release release);

} // namespace spillway::lab

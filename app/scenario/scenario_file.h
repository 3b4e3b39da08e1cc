#pragma once

#include "scenario/scenario.h"

namespace spillway::lab {

inline constexpr int64_t scenarioVersion = 1;

/// Reads and validates a scenario, and loads its traces, whose paths start from `folder`.
Parsed<Scenario> parseScenario(std::string_view yaml, const std::filesystem::path& folder = {});
Parsed<Scenario> loadScenario(const std::filesystem::path& file);

/// The text of a file in `folder`, the same in every locale. parseScenario() reads it back to an equal scenario.
std::string toYaml(const Scenario& scenario, const std::filesystem::path& folder = {});

} // namespace spillway::lab

#pragma once

#include "scenario/scenario.h"

namespace spillway::lab {

/// A file of resources/examples/scenarios, built into the programs.
struct Example {
    std::string_view id; ///< The file's name without .yaml, such as "provider-outage".
    std::string_view yaml;

    /// Ordinary web traffic, made for middleware chains. It names no release.
    [[nodiscard]] bool isForChains() const { return id == "server-hangs" || id == "rolling-deploy"; }
    /// With its name and description translated.
    [[nodiscard]] Scenario scenario() const;
};

/// Steady day, traffic spike, provider outage, slow provider, rate-limited provider, retry storm; then those for
/// chains.
const std::vector<Example>& examples();

/// Null if there is none of that id.
const Example* exampleWithId(std::string_view id);

} // namespace spillway::lab

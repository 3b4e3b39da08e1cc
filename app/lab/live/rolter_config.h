#pragma once

#include "http/address.h"
#include "scenario/scenario.h"

namespace spillway::lab {

enum class ConfigSyntax { Toml, Json };

/// The scenario's deployment as a rolter.toml or as a snapshot's config, with its providers at these URLs.
std::string rolterConfig(const Scenario& scenario, const policy::Policy& policy,
                         const std::vector<http::Url>& providers, ConfigSyntax syntax);

} // namespace spillway::lab

#pragma once

#include "base/json_fwd.h"
#include "http/address.h"
#include "scenario/scenario.h"

namespace spillway::lab {

/// The scenario's deployment for a rolter.toml or a snapshot, with its providers at these URLs.
Json rolterConfig(const Scenario& scenario, const policy::Policy& policy, const std::vector<http::Url>& providers);

} // namespace spillway::lab

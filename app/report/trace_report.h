#pragma once

#include "base/json_fwd.h"
#include "scenario/scenario.h"

#include <span>

namespace spillway::lab {

/// How each trace of these scenarios was read, a paragraph each.
std::vector<std::string> describeTraces(std::span<const Scenario> scenarios);
/// The same for programs. Each choice has the name of its key in a scenario, and is null where it did not apply.
Json tracesJson(std::span<const Scenario> scenarios);

} // namespace spillway::lab

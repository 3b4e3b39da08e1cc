#pragma once

#include "base/result.h"
#include "base/time.h"

#include <optional>
#include <string_view>

// The parts of an objective as a user types them. An empty text means that there is no such part.
namespace spillway::objective {

/// A share of 1 from "99.5%". The sign is needed, since "1" could mean either.
Result<std::optional<double>> parseSuccess(std::string_view text);

/// From "8s" or "250 ms".
Result<std::optional<Duration>> parseLatency(std::string_view text);

} // namespace spillway::objective

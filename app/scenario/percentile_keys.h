#pragma once

#include "base/reader.h"
#include "scenario/timing.h"

// Measured times as files and the form spell them, such as {p50: 400ms, p99.9: 3s}.
namespace spillway::lab {

/// Such as "p99.9".
std::string percentileKey(double share);
/// In the order of their shares.
std::vector<Timing::Point> readPercentiles(const Reader& map);

/// Without the braces.
std::string percentilesText(const std::vector<Timing::Point>& points);
/// None unless the text has two or more, and nothing else.
std::vector<Timing::Point> parsePercentiles(std::string_view text);

} // namespace spillway::lab

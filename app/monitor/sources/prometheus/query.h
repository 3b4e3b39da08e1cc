#pragma once

#include "monitor/readings/reading.h"

#include <string>

namespace spillway::monitor::prometheus {

struct Query {
    std::string text;
    /// Without it, the server's present.
    std::optional<WallTime> at;
    /// If set, it is evaluated at each `step` from here to `at`.
    std::optional<WallTime> from;
    std::chrono::milliseconds step{};
};

/// Rolter's count of requests, which every gateway has from its start.
inline constexpr std::string_view requestsSeries = "rolter_requests_total";

/// Patterns that between them match each series that Counts is made of, in parts of about the same size.
std::vector<std::string> counterPatterns();

/// Picks the series whose whole name matches `pattern`. `selector` is from parseSelector().
std::string select(std::string_view pattern, std::string_view selector);

/// A matcher for exactly these values, whatever characters they hold.
std::string oneOf(std::string_view label, std::span<const std::string> values);

/// Such as "90s", rounded up.
std::string spanText(std::chrono::milliseconds span);

} // namespace spillway::monitor::prometheus

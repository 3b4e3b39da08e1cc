#pragma once

#include "base/time.h"

#include <optional>
#include <string>
#include <string_view>

namespace spillway::http {

using Date = std::chrono::system_clock::time_point;

/// Such as "Sun, 06 Nov 1994 08:49:37 GMT", whatever the locale and zone.
std::string formatDate(Date date);

/// Wide enough for the year 9999, which Date is not.
using FarDate = std::chrono::sys_time<std::chrono::milliseconds>;

/// Such as "2027-01-31T18:00:00.5+01:00". The offset is required.
std::optional<FarDate> parseRfc3339(std::string_view text);

/// A Retry-After value in whole seconds. One beyond a year reads as a year.
std::optional<Duration> parseDelaySeconds(std::string_view value);

/// A Retry-After value in whole seconds or in any of HTTP's three date forms. A past date gives zero.
std::optional<Duration> parseRetryAfter(std::string_view value, Date now);

} // namespace spillway::http

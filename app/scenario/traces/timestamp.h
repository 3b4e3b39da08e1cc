#pragma once

#include "scenario/traces/trace_options.h"

namespace spillway::lab {

/// Time since 1970 of a date with its time of day, as logs and spreadsheets write it. Without a zone it is UTC.
/// Without `order`, a date whose day and month could be swapped gives nothing.
std::optional<Duration> parseTimestamp(std::string_view text, std::optional<DateOrder> order = {});

/// Time since midnight of "18:17:03.98" or "6:17:03 PM". It needs the seconds, since "18:17" could be minutes.
std::optional<Duration> parseTimeOfDay(std::string_view text);

} // namespace spillway::lab

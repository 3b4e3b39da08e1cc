#pragma once

#include "scenario/traces/trace_table.h"

namespace spillway::lab {

/// What the names and the first rows of a table say about how to read it.
struct TraceLayout {
    /// The public trace whose names it has, where that bears on the unit of its times.
    enum class Origin { Unknown, Mooncake, BurstGpt };

    TraceFormat format = TraceFormat::Csv;
    char groupingMark = ',';
    RoleColumns columns;
    /// Of the first column of each role.
    std::array<std::string, TraceColumn::RoleCount> names;
    std::array<std::optional<Duration>, TraceColumn::RoleCount> units;
    std::optional<RateUnit> rateUnit;
    Origin origin = Origin::Unknown;
    bool isRequestLog = false;
    bool isStampedAtEnd = false;

    [[nodiscard]] bool has(size_t role) const { return !columns[role].empty(); }
};

/// The metric of which k6 writes one row for each request, among many others.
inline constexpr std::string_view k6RequestMetric = "http_reqs";

Result<TraceLayout> layoutOf(const TraceTable& table, const TraceOptions& options);

} // namespace spillway::lab

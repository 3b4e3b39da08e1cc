#pragma once

#include "base/result.h"
#include "base/time.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace spillway::lab {

/// What a column of a trace can hold. Those from Body on are found by name only.
struct TraceColumn {
    enum Role : size_t {
        Time,
        Day,
        Rate,
        Input,
        Output,
        Model,
        Status,
        Latency,
        FirstToken,
        Weight,
        CacheHit,
        Body,
        Series,
        Metric,
        Lifecycle,
        RoleCount
    };
    /// The scenario's key for each role that the user can choose.
    static constexpr std::array<std::string_view, Body> keys{
        "time_column",          "date_column",   "rate_column",     "input_tokens_column",
        "output_tokens_column", "model_column",  "status_column",   "latency_column",
        "first_token_column",   "weight_column", "cache_hit_column"};
    /// In place of a name: no column has this role.
    static constexpr std::string_view none = "none";

    /// Translated, such as "Input tokens".
    static std::string label(size_t role);
};

enum class TraceFormat { Csv, Json, AccessLog };
enum class DateOrder { DayFirst, MonthFirst };
/// What the numbers of a table of rates count: requests in that time, in the row's own stretch, or since the start.
enum class RateUnit { Second, Minute, Hour, Row, Total };

/// As in files, in the order of their enums.
inline constexpr std::array<std::string_view, 3> traceFormatWords{"csv", "json", "access_log"};
inline constexpr std::array<std::string_view, 2> dateOrderWords{"day_first", "month_first"};
inline constexpr std::array<std::string_view, 5> rateUnitWords{"s", "min", "h", "row", "total"};

/// The user's choices of how to read a trace. What is empty here, the reader finds out or asks for.
struct TraceOptions {
    std::optional<TraceFormat> format;
    std::array<std::string, TraceColumn::Body> columns;
    /// Of times that are bare numbers.
    std::optional<Duration> timeUnit;
    /// Rows with the same time are spread over this.
    std::optional<Duration> timeStep;
    std::optional<DateOrder> dateOrder;
    std::optional<RateUnit> rateUnit;
    /// Of recorded times that are bare numbers.
    std::optional<Duration> latencyUnit;
    /// Keeps only the rows of this model.
    std::string onlyModel;

    /// The scenario's keys for all of the above.
    static std::vector<std::string_view> keys();
    /// The choice as a file spells it, or empty.
    [[nodiscard]] std::string text(std::string_view key) const;
    /// Empty text takes the choice back.
    Result<> set(std::string_view key, std::string_view text);

    bool operator==(const TraceOptions&) const = default;
};

/// "ms" for one millisecond, and "10ms" for ten.
std::string spellTimeUnit(Duration unit);

} // namespace spillway::lab

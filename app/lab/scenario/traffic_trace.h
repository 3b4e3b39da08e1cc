#pragma once

#include "base/document.h"

#include <filesystem>
#include <memory>
#include <optional>

namespace spillway::lab {

/// One recorded request. It holds no prompt, key or name.
struct TraceRow {
    static constexpr int32_t unknown = -1;

    Duration at{}; ///< From the earliest row.
    int32_t inputTokens = unknown;
    int32_t outputTokens = unknown;
    /// From a request log. The time to the first token includes any wait in the gateway's queue.
    int32_t firstTokenMs = unknown;
    int32_t bodyMs = unknown;

    bool operator==(const TraceRow&) const = default;
};
using TraceRows = std::vector<TraceRow>;

inline constexpr size_t maxTraceRows = 50'000'000;
inline constexpr size_t maxTraceBytes = 2 * gibibyte;
/// A scenario's own file can hold this many; more need a file of their own.
inline constexpr size_t maxHeldRows = 40'000;

/// What a trace file does not say by itself.
struct TraceOptions {
    /// Empty looks for the usual names.
    std::string timeColumn;
    /// Of times that are bare numbers. Without it, the format or the column's name decides.
    std::optional<Duration> timeUnit;
    /// Keeps only the rows of this model. Empty keeps all.
    std::string onlyModel;

    bool operator==(const TraceOptions&) const = default;
};

struct ParsedTrace {
    TraceRows rows; ///< In order of time, the first at 0. Never empty.
    /// Rolter's log, whose rows already include the callers' retries.
    bool isRequestLog = false;
};

/// Reads CSV with a time column (Azure, BurstGPT, an export of Rolter's log), JSON Lines (Mooncake) or the JSON pages
/// of Rolter's request log. A row with a sample_weight stands for that many requests, and cache hits are left out.
Parsed<ParsedTrace> parseTrace(std::string_view text, const TraceOptions& options = {});
Parsed<ParsedTrace> loadTrace(const std::filesystem::path& file, const TraceOptions& options = {});

/// CSV that parseTrace() reads back to the same rows.
std::string toCsv(const TraceRows& rows);

/// Recorded arrivals as a scenario's traffic.
struct TrafficTrace {
    /// Empty if the scenario holds the rows itself.
    std::filesystem::path file;
    TraceOptions options;
    /// Rows that recorded their times take those, instead of the provider's.
    bool usesRecordedTimes = false;
    /// In order of time. Null until the file is loaded.
    std::shared_ptr<const TraceRows> rows;

    bool operator==(const TrafficTrace& other) const;
};

} // namespace spillway::lab

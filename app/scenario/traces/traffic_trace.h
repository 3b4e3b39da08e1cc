#pragma once

#include "base/document.h"
#include "scenario/traces/trace_options.h"

#include <filesystem>
#include <memory>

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

/// Poisson arrivals at this many a second, from `at` until the next step.
struct RateStep {
    Duration at{};
    double rate = 0;

    bool operator==(const RateStep&) const = default;
};
using RateSteps = std::vector<RateStep>;

inline constexpr size_t maxTraceRows = 50'000'000;
inline constexpr size_t maxTraceBytes = 2 * gibibyte;
/// A scenario's own file can hold this many; more need a file of their own.
inline constexpr size_t maxHeldRows = 40'000;

/// How a trace was read, and what came of it.
struct TraceReading {
    /// How many requests lack something.
    struct Missing {
        int64_t all = 0;
        /// Of those, the ones that also lack the recorded time which would make it needless.
        int64_t untimed = 0;
    };

    /// Every choice, whether the user or the reader made it. Those that did not apply are empty.
    TraceOptions choices;
    /// Of the file, with those that were left out.
    int64_t rows = 0;
    double requests = 0;
    Duration span{};
    /// Requests in the busiest second, or the highest step.
    double peakRate = 0;
    Missing inputTokens;
    Missing outputTokens;
    int64_t withFirstToken = 0;
    int64_t withBody = 0;
    /// Why its recorded times cannot be used. That matters only to a scenario that asks for them.
    std::string timesProblem;
    /// Rolter's log, whose rows already include the callers' retries.
    bool isRequestLog = false;

    [[nodiscard]] double meanRate() const { return span > Duration::zero() ? requests / toSeconds(span) : 0; }
    /// Fills in the figures.
    void measure(const TraceRows& requestRows, const RateSteps& steps);
    /// Translated sentences: the figures, then the choices.
    [[nodiscard]] std::string summary() const;
    [[nodiscard]] std::string details() const;
};

/// It has either rows or steps, in order of time.
struct ParsedTrace {
    TraceRows rows;
    /// Of a table of rates. The last is 0, and marks the end.
    RateSteps steps;
    TraceReading reading;
};

/// The first rows of a trace, as text.
struct TraceSample {
    TraceFormat format = TraceFormat::Csv;
    std::vector<std::string> columns;
    /// Each has a cell for every column.
    std::vector<std::vector<std::string>> rows;
};

/// Reads CSV, JSON or an access log, whose rows are requests or rates. Where two readings are plausible it refuses,
/// and names the options that decide. `sample` is filled even then.
Parsed<ParsedTrace> parseTrace(std::string_view text, const TraceOptions& options = {}, TraceSample* sample = nullptr);
Parsed<ParsedTrace> loadTrace(const std::filesystem::path& file, const TraceOptions& options = {},
                              TraceSample* sample = nullptr);

/// Recorded arrivals as a scenario's traffic.
struct TrafficTrace {
    /// Empty if the scenario holds the rows itself.
    std::filesystem::path file;
    TraceOptions options;
    /// Rows that recorded their times take those, instead of the provider's.
    bool usesRecordedTimes = false;
    /// In order of time. Null until the file is loaded, and empty for a table of rates.
    std::shared_ptr<const TraceRows> rows;
    /// Null unless it is a table of rates.
    std::shared_ptr<const RateSteps> steps;
    /// Null if the rows were not read from text.
    std::shared_ptr<const TraceReading> read;

    void adopt(ParsedTrace parsed);
    /// These need it loaded. The length ends with the second of the last row, or at the last step.
    [[nodiscard]] Duration length() const;
    [[nodiscard]] TraceReading reading() const;
    /// The file's name without its folder, and the reading, for people.
    [[nodiscard]] std::string description() const;
    /// CSV that parseTrace() reads back to the same rows or steps.
    [[nodiscard]] std::string toCsv() const;

    bool operator==(const TrafficTrace& other) const;
};

} // namespace spillway::lab

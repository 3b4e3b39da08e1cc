#include "lab/scenario/trace_builder.h"

#include "base/strings.h"
#include "base/translate.h"

#include <cmath>

namespace spillway::lab {
namespace {

using namespace std::chrono_literals;

/// For each role its folded names, the likeliest first.
constexpr std::array<std::string_view, TraceBuilder::RoleCount> roleNames{
    "timestamp @timestamp ts time datetime arrival arrivaltime arrivedat requesttime starttime start createdat created "
    "at t offset epoch unixtime seconds date",
    "date day",
    "model",
    "contexttokens requesttokens inputlength prompttokens inputtokens",
    "generatedtokens responsetokens outputlength completiontokens outputtokens",
    "status",
    "latencyms",
    "ttftms firsttokenms",
    "bodyms",
    "cachehit",
    "sampleweight",
};

struct ColumnName {
    std::string folded;
    std::optional<Duration> unit;
    std::string withoutUnit;
};

/// Sets a unit apart, as in "time_ms" or "Time (seconds)".
ColumnName analyseName(std::string_view name) {
    ColumnName column{.folded = foldedName(trimmed(name))};
    const auto words = split(name, " _-()[]");
    if (const auto unit = words.size() > 1 ? parseDuration("1" + std::string(words.back())) : failure("");
        unit || (words.size() > 1 && equalsIgnoringCase(words.back(), "utc"))) {
        column.unit = unit ? std::optional(*unit) : std::nullopt;
        std::for_each(words.begin(), words.end() - 1,
                      [&](std::string_view word) { column.withoutUnit += lowered(word); });
    }
    return column;
}

/// Seconds, unless the number is a recent Unix time in a finer unit.
Duration unitByMagnitude(double number) {
    for (const Duration unit : {1'000'000ns, 1000ns, 1ns}) {
        if (const double seconds = number * toSeconds(unit); seconds > 1e9 && seconds < 5e9) {
            return unit;
        }
    }
    return 1s;
}

/// Digits in groups of three, as a spreadsheet saves them: "4,808", "4.808" or "4 808".
std::optional<double> parseGrouped(std::string_view text) {
    for (const std::string_view separator : {",", ".", " ", "'", "\u00A0", "\u202F"}) {
        std::string digits(text);
        size_t groups = 0;
        for (size_t back = 3 + separator.size(); digits.size() > back; back += 3, ++groups) {
            if (digits.compare(digits.size() - back, separator.size(), separator) != 0) {
                break;
            }
            digits.erase(digits.size() - back, separator.size());
        }
        if (const auto number = parseNumber<uint32_t>(digits);
            number && groups > 0 && digits.size() <= 3 * groups + 3 && digits[0] != '0') {
            return *number;
        }
    }
    return std::nullopt;
}

bool saysNothing(std::string_view cell) {
    constexpr std::array<std::string_view, 8> words{"", "-", "na", "n/a", "#n/a", "nan", "null", "\\N"};
    return std::ranges::any_of(words, [&](std::string_view word) { return equalsIgnoringCase(word, cell); });
}

} // namespace

std::optional<TraceBuilder> TraceBuilder::forColumns(const std::vector<std::string>& names, const TraceOptions& options,
                                                     bool decimalComma) {
    std::vector<ColumnName> columns;
    std::ranges::transform(names, std::back_inserter(columns), analyseName);
    const auto find = [&](const std::vector<std::string_view>& wanted, bool withUnit = false) -> std::optional<size_t> {
        for (const std::string_view name : wanted) {
            const auto found = std::ranges::find_if(columns, [&](const ColumnName& column) {
                return column.folded == name || (withUnit && column.withoutUnit == name);
            });
            if (found != columns.end()) {
                return found - columns.begin();
            }
        }
        return std::nullopt;
    };
    TraceBuilder builder;
    for (size_t role = 0; role < RoleCount; ++role) {
        builder.m_columns[role] = find(split(roleNames[role], " "), role == Time);
    }
    if (!options.timeColumn.empty()) {
        builder.m_columns[Time] = find({foldedName(options.timeColumn)});
    }
    if (!builder.m_columns[Time]) {
        return std::nullopt;
    }
    const ColumnName& time = columns[*builder.m_columns[Time]];
    builder.m_names = names;
    builder.m_onlyModel = options.onlyModel;
    builder.m_decimalComma = decimalComma;
    builder.m_unit = options.timeUnit ? options.timeUnit : time.unit;
    if (const bool isMooncake = find({"inputlength"}) && time.folded == "timestamp"; isMooncake && !builder.m_unit) {
        builder.m_unit = 1ms;
    }
    builder.m_trace.isRequestLog = time.folded == "ts" && builder.m_columns[Latency];
    // Release 0.1.0 stamps a row when it is stored. Later ones stamp the arrival, and have these columns.
    builder.m_isStampedAtEnd = builder.m_trace.isRequestLog && !find({"attempts", "outcome", "sampleweight"});
    return builder;
}

std::string TraceBuilder::noTimeColumn(const TraceOptions& options) {
    if (!options.timeColumn.empty()) {
        return translate("Trace file", "No column is named “{0}”.").with(printable(options.timeColumn));
    }
    return translate(
        "Trace file",
        "No column is named timestamp, time or ts. Add a header row, or name the column with time_column.");
}

Result<> TraceBuilder::add(const Cells& cells) {
    if (!m_onlyModel.empty() && !m_columns[Model]) {
        return failure(translate("Trace file", "There is no column named model, which only_model needs."));
    }
    const Result<Duration> time = timeOf(cells);
    if (!time) {
        return failure(time.error());
    }
    std::array<int32_t, RoleCount> counts{};
    for (const Role role : {Input, Output, Latency, FirstToken, Body}) {
        const Result<int32_t> count = countOf(cells, role);
        if (!count) {
            return failure(count.error());
        }
        counts[role] = *count;
    }
    const auto weight = cells[Weight].empty() ? 1.0 : numberOf(cells[Weight]);
    if (!weight || *weight < 0) {
        return failure(translate("Trace file", "“{0}” is not a sample weight.").with(printable(cells[Weight])));
    }
    const bool wasCached = cells[CacheHit] == "1" || equalsIgnoringCase(cells[CacheHit], "true");
    if (wasCached || (!m_onlyModel.empty() && !equalsIgnoringCase(cells[Model], m_onlyModel))) {
        return {};
    }
    if (m_requests += std::max(*weight, 1.0); m_requests > maxTraceRows) {
        return failure(translate("Trace file", "A trace can have %Ln requests at most.", nullptr, maxTraceRows));
    }
    TraceRow row{.at = *time - std::chrono::milliseconds(m_isStampedAtEnd ? std::max(counts[Latency], 0) : 0),
                 .inputTokens = counts[Input],
                 .outputTokens = counts[Output]};
    if (cells[Status].empty() || cells[Status].starts_with('2')) {
        row.firstTokenMs = counts[FirstToken];
        const bool hasBoth = counts[FirstToken] >= 0 && counts[Latency] >= counts[FirstToken];
        row.bodyMs = hasBoth ? counts[Latency] - counts[FirstToken] : counts[Body];
    }
    if (m_columns[Weight]) {
        m_weighted.push_back({row, *weight});
    } else {
        m_trace.rows.push_back(row);
    }
    return {};
}

Parsed<ParsedTrace> TraceBuilder::finish() {
    if (!m_ambiguousTime.empty() && !m_hasDecimalPoints) {
        return rejected(0, translate("Trace file",
                                     "The point in the time “{0}” could group thousands or start decimals. "
                                     "Save the times without grouping, or the file with commas between cells.")
                               .with(m_ambiguousTime));
    }
    expandWeighted();
    TraceRows& rows = m_trace.rows;
    if (rows.empty()) {
        return rejected(
            0, m_onlyModel.empty()
                   ? translate("Trace file", "The trace has no requests.")
                   : translate("Trace file", "The trace has no requests for “{0}”.").with(printable(m_onlyModel)));
    }
    if (!std::ranges::is_sorted(rows, {}, &TraceRow::at)) {
        std::ranges::stable_sort(rows, {}, &TraceRow::at);
    }
    const Duration first = rows.front().at;
    for (TraceRow& row : rows) {
        row.at -= first;
    }
    return std::move(m_trace);
}

Result<Duration> TraceBuilder::timeOf(const Cells& cells) {
    const std::string& text = cells[Time];
    std::optional<Duration> time = parseTimestamp(text);
    if (!time && !cells[Day].empty() && text.find(':') != std::string::npos) {
        time = parseTimestamp(cells[Day] + ' ' + text);
    }
    const bool isDate = time.has_value();
    if (const auto number = isDate ? std::nullopt : numberOf(text)) {
        if (m_decimalComma && !m_hasDecimalPoints && text.find('.') != std::string::npos) {
            m_hasDecimalPoints = !parseGrouped(text);
            m_ambiguousTime = text;
        }
        m_unit = m_unit.value_or(unitByMagnitude(*number));
        const double nanoseconds = *number * static_cast<double>(m_unit->count());
        time = std::abs(nanoseconds) < 4.5e18 ? std::optional(Duration(std::llround(nanoseconds))) : std::nullopt;
    }
    if (!time) {
        return failure(translate("Trace file", "“{0}” in the column {1} is not a time, or its day and month could be "
                                               "swapped. Write a plain number, or a date with "
                                               "the year first, such as 2026-11-16 18:17:03.98.")
                           .with(printable(text), printable(m_names[*m_columns[Time]])));
    }
    if (std::exchange(m_hasDates, isDate) == !isDate) {
        return failure(
            translate("Trace file", "The times change between dates and numbers at “{0}”.").with(printable(text)));
    }
    return *time;
}

std::optional<double> TraceBuilder::numberOf(std::string_view text) const {
    std::optional<double> number = parseNumber<double>(text);
    if (!number && m_decimalComma) {
        std::string pointed(text);
        std::ranges::replace(pointed, ',', '.');
        number = parseNumber<double>(pointed);
    }
    return number && std::isfinite(*number) ? number : std::nullopt;
}

Result<int32_t> TraceBuilder::countOf(const Cells& cells, Role role) const {
    const std::string& text = cells[role];
    if (text.empty()) {
        return TraceRow::unknown;
    }
    if (const auto whole = parseNumber<int32_t>(text); whole >= 0) {
        return *whole;
    }
    // Tokens have no fractions, so "4.808" is a grouped number there. In milliseconds it is a fraction.
    const bool countsTokens = role == Input || role == Output;
    std::optional<double> number = countsTokens ? parseGrouped(text) : numberOf(text);
    if (!number) {
        number = countsTokens ? numberOf(text) : parseGrouped(text);
    }
    if (number >= 0 && number < 2e9) {
        return static_cast<int32_t>(std::lround(*number));
    }
    if (saysNothing(text)) {
        return TraceRow::unknown;
    }
    return failure(translate("Trace file", "“{0}” in the column {1} is not a number from 0 up.")
                       .with(printable(text), printable(m_names[*m_columns[role]])));
}

void TraceBuilder::expandWeighted() {
    std::ranges::stable_sort(m_weighted, {}, [](const Weighted& each) { return each.row.at; });
    double owed = 0.5;
    for (size_t index = 0; index < m_weighted.size(); ++index) {
        const auto& [row, weight] = m_weighted[index];
        // The requests that were not logged fill the time to the next row, or they would be a burst.
        const Duration gap = index + 1 < m_weighted.size() ? m_weighted[index + 1].row.at - row.at : Duration();
        const auto copies = static_cast<int64_t>(owed += weight);
        owed -= static_cast<double>(copies);
        for (int64_t copy = 0; copy < copies; ++copy) {
            m_trace.rows.emplace_back(row).at += gap / copies * copy;
        }
    }
}

} // namespace spillway::lab

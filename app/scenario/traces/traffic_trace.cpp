#include "scenario/traces/traffic_trace.h"

#include "base/files.h"
#include "base/strings.h"
#include "base/translate.h"
#include "scenario/traces/trace_builder.h"

#include <cmath>

namespace spillway::lab {
namespace {

constexpr std::string_view ownTraceHeader = "time_s,input_tokens,output_tokens,first_token_ms,body_ms";

Parsed<std::unique_ptr<TraceTable>> openTraceTable(std::string_view text, const TraceOptions& options) {
    std::string_view content = trimmed(text);
    while (isRemark(content)) {
        takeLine(content);
        content = trimmed(content);
    }
    const bool isJson = content.starts_with('{') || content.starts_with('[');
    const TraceFormat seeming = isJson ? TraceFormat::Json : TraceFormat::Csv;
    switch (options.format.value_or(isAccessLog(content) ? TraceFormat::AccessLog : seeming)) {
    case TraceFormat::Json:
        return openJsonTable(text);
    case TraceFormat::AccessLog:
        return openAccessLog(text);
    case TraceFormat::Csv:
        break;
    }
    return openCsvTable(text, options);
}

/// Dates such as 03/04/2026 are read both ways. Often only one way works, or both give the same gaps.
Parsed<ParsedTrace> readEitherDateOrder(TraceTable& table, const TraceLayout& layout, TraceOptions options,
                                        const std::string& date) {
    options.dateOrder = DateOrder::DayFirst;
    Parsed<ParsedTrace> dayFirst = TraceBuilder(layout, options).read(table);
    options.dateOrder = DateOrder::MonthFirst;
    Parsed<ParsedTrace> monthFirst = TraceBuilder(layout, options).read(table);
    if (!dayFirst || !monthFirst) {
        const bool getsFurther = !monthFirst && !dayFirst && dayFirst.error()[0].line > monthFirst.error()[0].line;
        return dayFirst || getsFurther ? std::move(dayFirst) : std::move(monthFirst);
    }
    if (dayFirst->rows == monthFirst->rows && dayFirst->steps == monthFirst->steps) {
        dayFirst->reading.choices.dateOrder.reset();
        return dayFirst;
    }
    return rejected(0, translate("Trace file", "The day and the month of “{0}” could be swapped. Set date_order to "
                                               "day_first or month_first.")
                           .with(printable(date)));
}

Parsed<ParsedTrace> readTraceTable(TraceTable& table, const TraceOptions& options) {
    const Result<TraceLayout> layout = layoutOf(table, options);
    if (!layout) {
        return rejected(table.headerLine, layout.error());
    }
    TraceBuilder builder(*layout, options);
    Parsed<ParsedTrace> parsed = builder.read(table);
    return builder.swappableDate().empty() ? std::move(parsed)
                                           : readEitherDateOrder(table, *layout, options, builder.swappableDate());
}

/// What toCsv() wrote may start late, so that the traces of one recording stay in step.
void restoreLateStart(std::string_view text, TraceRows& rows) {
    takeLine(text);
    const double start = parseNumber<double>(text.substr(0, text.find(','))).value_or(0);
    if (start > 0 && start < toSeconds(std::chrono::years(1))) {
        for (TraceRow& row : rows) {
            row.at += Duration(std::llround(start * 1e9));
        }
    }
}

} // namespace

Parsed<ParsedTrace> parseTrace(std::string_view text, const TraceOptions& options, TraceSample* sample) {
    const std::string_view start = text.substr(0, kibibyte);
    if (std::ranges::count(start, '\0') > 1) {
        return rejected(0, translate("Trace file", "This is not UTF-8 text. Unpack it, or save it as CSV in UTF-8."));
    }
    const auto table = openTraceTable(text, options);
    if (!table) {
        return tl::unexpected(table.error());
    }
    if (sample) {
        *sample = (*table)->sample;
    }
    if ((*table)->sample.rows.empty()) {
        return rejected(0, translate("Trace file", "The trace has no requests."));
    }
    const bool isOwn = text.starts_with(ownTraceHeader);
    TraceOptions chosen = options;
    if (isOwn && !chosen.timeStep) {
        chosen.timeStep = Duration::zero();
    }
    Parsed<ParsedTrace> parsed = readTraceTable(**table, chosen);
    if (parsed) {
        if (isOwn) {
            restoreLateStart(text, parsed->rows);
        }
        parsed->reading.measure(parsed->rows, parsed->steps);
    }
    return parsed;
}

Parsed<ParsedTrace> loadTrace(const std::filesystem::path& file, const TraceOptions& options, TraceSample* sample) {
    const Result<std::string> text = readFile(file, maxTraceBytes);
    return text ? parseTrace(*text, options, sample) : rejected(0, text.error());
}

void TrafficTrace::adopt(ParsedTrace parsed) {
    rows = std::make_shared<TraceRows>(std::move(parsed.rows));
    steps = parsed.steps.empty() ? nullptr : std::make_shared<RateSteps>(std::move(parsed.steps));
    read = std::make_shared<TraceReading>(std::move(parsed.reading));
}

std::string TrafficTrace::toCsv() const {
    if (steps) {
        std::string text = "time_s,requests_per_second";
        for (const RateStep& step : *steps) {
            text += fmt::format("\n{},{}", toSeconds(step.at), step.rate);
        }
        return text;
    }
    std::string text(ownTraceHeader);
    for (const TraceRow& row : rows ? std::span(*rows) : std::span<const TraceRow>()) {
        text += fmt::format("\n{}", toSeconds(row.at));
        for (const int32_t count : {row.inputTokens, row.outputTokens, row.firstTokenMs, row.bodyMs}) {
            text += count >= 0 ? ',' + std::to_string(count) : ",";
        }
    }
    return text;
}

bool TrafficTrace::operator==(const TrafficTrace& other) const {
    const auto isSame = [](const auto& mine, const auto& theirs) {
        return mine == theirs || (mine && theirs && *mine == *theirs);
    };
    return file == other.file && options == other.options && usesRecordedTimes == other.usesRecordedTimes &&
           isSame(rows, other.rows) && isSame(steps, other.steps);
}

} // namespace spillway::lab

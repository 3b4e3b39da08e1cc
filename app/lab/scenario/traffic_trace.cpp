#include "lab/scenario/traffic_trace.h"

#include "base/files.h"
#include "base/strings.h"
#include "base/translate.h"
#include "lab/scenario/trace_builder.h"

#include <cmath>

namespace spillway::lab {
namespace {

constexpr std::string_view ownTraceHeader = "time_s,input_tokens,output_tokens,first_token_ms,body_ms";

/// What toCsv() wrote may start late, so that the traces of one recording stay in step.
Parsed<ParsedTrace> parseOwnTrace(std::string_view text, const TraceOptions& options) {
    Parsed<ParsedTrace> parsed = parseCsvTrace(text, options);
    takeLine(text);
    const double start = parseNumber<double>(text.substr(0, text.find(','))).value_or(0);
    if (parsed && start > 0 && start < toSeconds(std::chrono::years(1))) {
        for (TraceRow& row : parsed->rows) {
            row.at += Duration(std::llround(start * 1e9));
        }
    }
    return parsed;
}

} // namespace

std::string_view takeLine(std::string_view& text) {
    auto end = static_cast<size_t>(std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; }) -
                                   text.begin());
    end += text.substr(end).starts_with("\r\n") ? 2 : 1;
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(line.size());
    return line;
}

Parsed<ParsedTrace> parseTrace(std::string_view text, const TraceOptions& options) {
    if (text.substr(0, kibibyte).find('\0') != std::string_view::npos) {
        return rejected(0, translate("Trace file", "This is not UTF-8 text. Unpack it, or save it as CSV in UTF-8."));
    }
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    const std::string_view content = trimmed(text);
    if (content.empty()) {
        return TraceBuilder().finish();
    }
    if (text.starts_with(ownTraceHeader)) {
        return parseOwnTrace(text, options);
    }
    return content.starts_with('{') || content.starts_with('[') ? parseJsonTrace(text, options)
                                                                : parseCsvTrace(text, options);
}

Parsed<ParsedTrace> loadTrace(const std::filesystem::path& file, const TraceOptions& options) {
    const Result<std::string> text = readFile(file, maxTraceBytes);
    return text ? parseTrace(*text, options) : rejected(0, text.error());
}

std::string toCsv(const TraceRows& rows) {
    std::string text(ownTraceHeader);
    for (const TraceRow& row : rows) {
        text += fmt::format("\n{}", toSeconds(row.at));
        for (const int32_t count : {row.inputTokens, row.outputTokens, row.firstTokenMs, row.bodyMs}) {
            text += count >= 0 ? ',' + std::to_string(count) : ",";
        }
    }
    return text;
}

bool TrafficTrace::operator==(const TrafficTrace& other) const {
    return file == other.file && options == other.options && usesRecordedTimes == other.usesRecordedTimes &&
           (rows == other.rows || (rows && other.rows && *rows == *other.rows));
}

} // namespace spillway::lab

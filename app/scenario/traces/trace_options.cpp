#include "scenario/traces/trace_options.h"

#include "base/strings.h"
#include "base/translate.h"
#include "base/units.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace spillway::lab {
namespace {

using OptionWords = std::span<const std::string_view>;

/// Calls `visit(key, option)` for each, with the words of an enum or the least of a duration after them.
template <typename Options, typename Visit>
void forEachOption(Options& options, Visit visit) {
    visit("format", options.format, OptionWords(traceFormatWords));
    for (size_t role = 0; role < TraceColumn::keys.size(); ++role) {
        visit(TraceColumn::keys[role], options.columns[role]);
    }
    visit("time_unit", options.timeUnit, Duration(1));
    visit("time_step", options.timeStep, Duration(0));
    visit("date_order", options.dateOrder, OptionWords(dateOrderWords));
    visit("rate_unit", options.rateUnit, OptionWords(rateUnitWords));
    visit("latency_unit", options.latencyUnit, Duration(1));
    visit("only_model", options.onlyModel);
}

std::string spellOption(const std::string& option) {
    return option;
}

std::string spellOption(std::optional<Duration> option, Duration least) {
    const auto spell = least > Duration::zero() ? spellTimeUnit : formatDuration;
    return option ? spell(*option) : "";
}

template <typename Enum>
std::string spellOption(std::optional<Enum> option, OptionWords words) {
    return std::string(option ? words[static_cast<size_t>(*option)] : "");
}

Result<> readOption(std::string_view text, std::string& option) {
    option = text;
    return {};
}

/// A unit as "ms", or a length such as "10ms".
Result<> readOption(std::string_view text, std::optional<Duration>& option, Duration least) {
    option.reset();
    if (text.empty()) {
        return {};
    }
    const bool isWord = text.find_first_of("0123456789") == std::string_view::npos;
    const Result<Duration> unit = parseDuration("1" + std::string(text));
    const Result<Duration> length = isWord && unit ? unit : parseDuration(text);
    if (!length) {
        return failure(length.error());
    }
    if (*length < least) {
        return failure(translate("Trace file", "A unit cannot be zero."));
    }
    option = *length;
    return {};
}

template <typename Enum>
Result<> readOption(std::string_view text, std::optional<Enum>& option, OptionWords words) {
    const auto found = std::ranges::find(words, foldedName(text), foldedName);
    option = found != words.end() ? std::optional(static_cast<Enum>(found - words.begin())) : std::nullopt;
    if (!option && !text.empty()) {
        return failure(translate("Trace file", "Choose one of: {0}.").with(fmt::format("{}", fmt::join(words, ", "))));
    }
    return {};
}

} // namespace

std::string TraceColumn::label(size_t role) {
    const std::array<Message, Body> labels{
        translate("Trace column", "Time"),          translate("Trace column", "Date"),
        translate("Trace column", "Rate"),          translate("Trace column", "Input tokens"),
        translate("Trace column", "Output tokens"), translate("Trace column", "Model"),
        translate("Trace column", "Status"),        translate("Trace column", "Latency"),
        translate("Trace column", "First token"),   translate("Trace column", "Sample weight"),
        translate("Trace column", "Cache hit")};
    return labels.at(role);
}

std::vector<std::string_view> TraceOptions::keys() {
    std::vector<std::string_view> all;
    const TraceOptions options;
    forEachOption(options, [&](std::string_view key, const auto&...) { all.push_back(key); });
    return all;
}

std::string TraceOptions::text(std::string_view key) const {
    std::string spelled;
    forEachOption(*this, [&](std::string_view each, const auto&... option) {
        if (each == key) {
            spelled = spellOption(option...);
        }
    });
    return spelled;
}

Result<> TraceOptions::set(std::string_view key, std::string_view text) {
    Result<> result;
    forEachOption(*this, [&](std::string_view each, auto& option, auto... bounds) {
        if (each == key) {
            result = readOption(trimmed(text), option, bounds...);
        }
    });
    return result;
}

std::string spellTimeUnit(Duration unit) {
    const std::string length = unit == std::chrono::days(1) ? "1d" : formatDuration(unit);
    const bool isOne = length.starts_with('1') && length.find_first_of("0123456789", 1) == std::string::npos;
    return length == "1m" ? "min" : length.substr(isOne ? 1 : 0);
}

} // namespace spillway::lab

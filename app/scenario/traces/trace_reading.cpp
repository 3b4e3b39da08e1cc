#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"
#include "scenario/traces/traffic_trace.h"

#include <cmath>
#include <utility>

namespace spillway::lab {
namespace {

Duration lengthOfTrace(const TraceRows& rows, const RateSteps* steps) {
    if (steps && !steps->empty()) {
        return steps->back().at;
    }
    return std::chrono::floor<std::chrono::seconds>(rows.empty() ? Duration() : rows.back().at) +
           std::chrono::seconds(1);
}

void countMissing(TraceReading::Missing& missing, int32_t tokens, int32_t recordedMs) {
    missing.all += tokens < 0 ? 1 : 0;
    missing.untimed += tokens < 0 && recordedMs < 0 ? 1 : 0;
}

std::string describeRateUnit(RateUnit unit) {
    const std::array units{
        translate("Trace reading", "requests a second"), translate("Trace reading", "requests a minute"),
        translate("Trace reading", "requests an hour"), translate("Trace reading", "requests in each row"),
        translate("Trace reading", "a running total")};
    return units.at(static_cast<size_t>(unit));
}

/// What a column's cells were taken to be, or empty.
std::string unitOfColumn(const TraceOptions& choices, size_t role) {
    switch (role) {
    case TraceColumn::Time:
        if (choices.dateOrder) {
            return choices.dateOrder == DateOrder::DayFirst ? translate("Trace reading", "dates, day first")
                                                            : translate("Trace reading", "dates, month first");
        }
        return choices.timeUnit ? spellTimeUnit(*choices.timeUnit) : translate("Trace reading", "clock time");
    case TraceColumn::Rate:
        return choices.rateUnit ? describeRateUnit(*choices.rateUnit) : "";
    case TraceColumn::Latency:
        return choices.latencyUnit ? spellTimeUnit(*choices.latencyUnit) : "";
    default:
        return {};
    }
}

} // namespace

void TraceReading::measure(const TraceRows& requestRows, const RateSteps& steps) {
    span = lengthOfTrace(requestRows, &steps);
    requests = static_cast<double>(requestRows.size());
    for (size_t index = 0; index + 1 < steps.size(); ++index) {
        requests += steps[index].rate * toSeconds(steps[index + 1].at - steps[index].at);
        peakRate = std::max(peakRate, steps[index].rate);
    }
    if (!steps.empty()) {
        const auto all = static_cast<int64_t>(std::ceil(requests));
        inputTokens = outputTokens = {all, all};
    }
    std::chrono::seconds second{};
    double inSecond = 0;
    for (const TraceRow& row : requestRows) {
        const auto now = std::chrono::floor<std::chrono::seconds>(row.at);
        inSecond = std::exchange(second, now) == now ? inSecond + 1 : 1;
        peakRate = std::max(peakRate, inSecond);
        countMissing(inputTokens, row.inputTokens, row.firstTokenMs);
        countMissing(outputTokens, row.outputTokens, row.bodyMs);
        withFirstToken += row.firstTokenMs >= 0 ? 1 : 0;
        withBody += row.bodyMs >= 0 ? 1 : 0;
    }
}

std::string TraceReading::summary() const {
    const int64_t count = std::llround(std::min(requests, 2e9));
    return translate("Trace reading", "%Ln request(s) in {0}: {1} a second on average, {2} at the peak.", nullptr,
                     count)
        .with(localSpan(span), localRounded(meanRate()), localRounded(peakRate));
}

std::string TraceReading::details() const {
    if (!choices.format) {
        return {};
    }
    const std::array<std::string, 3> formats{"CSV", "JSON", translate("Trace reading", "Access log")};
    std::string text = translate("Trace reading", "{0}, %Ln row(s).", nullptr, rows)
                           .with(formats.at(static_cast<size_t>(*choices.format)));
    for (size_t role = 0; role < choices.columns.size(); ++role) {
        if (!choices.columns[role].empty()) {
            const std::string unit = unitOfColumn(choices, role);
            text += ' ' + translate("Trace reading", "{0}: “{1}”{2}.")
                              .with(TraceColumn::label(role), printable(choices.columns[role]),
                                    unit.empty() ? "" : " (" + unit + ')');
        }
    }
    if (choices.columns[TraceColumn::Input].empty() && choices.columns[TraceColumn::Output].empty()) {
        text += ' ' + translate("Trace reading", "No token counts.");
    }
    if (!choices.onlyModel.empty()) {
        text += ' ' + translate("Trace reading", "Only rows of “{0}”.").with(printable(choices.onlyModel));
    }
    if (choices.timeStep > Duration::zero()) {
        text += ' ' + translate("Trace reading", "Rows with the same time are spread over {0}.")
                          .with(localSpan(*choices.timeStep));
    }
    return text;
}

Duration TrafficTrace::length() const {
    return lengthOfTrace(*rows, steps.get());
}

TraceReading TrafficTrace::reading() const {
    if (read) {
        return *read;
    }
    TraceReading measured{.rows = std::ssize(*rows)};
    measured.measure(*rows, steps ? *steps : RateSteps());
    return measured;
}

std::string TrafficTrace::description() const {
    const TraceReading all = reading();
    const std::string name =
        file.empty() ? translate("Trace reading", "Trace in the scenario") : printable(file.filename().string());
    // Of rows in Spillway's own form, there was nothing to choose.
    const bool isOwn = file.empty() && all.choices.columns[TraceColumn::Time] == "time_s";
    return std::string(trimmed(fmt::format("{}: {} {}", name, all.summary(), isOwn ? "" : all.details())));
}

} // namespace spillway::lab

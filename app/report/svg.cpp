#include "report/svg.h"

#include "base/amounts.h"
#include "base/translate.h"
#include "engine/status_rules.h"

#include <algorithm>
#include <cmath>

namespace spillway::lab {
namespace {

constexpr size_t lineStyles = 6;

/// The least of 1, 2 or 5 times a power of ten that is not below `value`.
double roundStep(double value) {
    const double power = std::pow(10, std::floor(std::log10(value)));
    const std::array multiples{1.0, 2.0, 5.0, 10.0};
    return power *
           *std::find_if(multiples.begin(), multiples.end() - 1, [&](double each) { return each * power >= value; });
}

/// Where times and values lie in a chart.
struct ChartFrame {
    static constexpr double left = 56;
    static constexpr double right = 520;
    static constexpr double top = 10;
    static constexpr double bottom = 170;

    double seconds;
    double highest;

    [[nodiscard]] double x(Duration time) const { return left + (right - left) * toSeconds(time) / seconds; }
    [[nodiscard]] double y(double value) const { return bottom - (bottom - top) * value / highest; }
};

std::string svgText(double x, double y, std::string_view anchor, std::string_view text) {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor, escapedHtml(text));
}

std::string svgBox(std::string_view style, double x, double y, double width, double height, std::string_view tip) {
    return fmt::format(
        R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><title>{}</title></rect>)", style, x,
        y, std::max(width, 1.5), height, escapedHtml(tip));
}

std::string axesSvg(const ChartFrame& frame, Unit unit) {
    std::string svg;
    for (const double value : {0.0, frame.highest / 2, frame.highest}) {
        svg += fmt::format(R"(<path class="grid" d="M{} {:.1f}H{}"/>)", ChartFrame::left, frame.y(value),
                           ChartFrame::right);
        svg += svgText(ChartFrame::left - 6, frame.y(value) + 4, "end", formatValue(value, unit));
    }
    const double hoursOrMinutes = frame.seconds >= 4 * 3600 ? 3600 : 60;
    const double scale = frame.seconds >= 240 ? hoursOrMinutes : 1;
    const Duration step = scaled(std::chrono::seconds(1), roundStep(frame.seconds / scale / 6) * scale);
    for (Duration at{}; toSeconds(at) <= frame.seconds; at += step) {
        svg += svgText(frame.x(at), ChartFrame::bottom + 16, "middle", localSpan(at));
    }
    return svg;
}

std::string lineSvg(const ChartFrame& frame, Curve curve, const Run& run, size_t index) {
    std::string path;
    bool penDown = false;
    for (const Slice& slice : run.timeline) {
        const auto value = valueOf(curve, slice);
        if (value) {
            path += fmt::format("{}{:.1f} {:.1f}{}", penDown ? 'L' : 'M', frame.x(slice.from + slice.length / 2),
                                frame.y(*value), penDown ? "" : "h0");
        }
        penDown = value.has_value();
    }
    return fmt::format(R"(<path class="line run{}" d="{}"/>)", index % lineStyles, path);
}

std::string hoverSvg(const ChartFrame& frame, Curve curve, const std::vector<Run>& runs) {
    std::string svg;
    for (size_t index = 0; !runs.empty() && index < runs.front().timeline.size(); ++index) {
        const Slice& slice = runs.front().timeline[index];
        std::string tip = localSpan(slice.from);
        for (const Run& run : runs) {
            if (const auto value = index < run.timeline.size() ? valueOf(curve, run.timeline[index]) : std::nullopt) {
                tip += fmt::format("\n{}: {}", run.contender.label(), formatValue(value, unitOf(curve)));
            }
        }
        const double x = frame.x(slice.from);
        svg += svgBox("hover", x, ChartFrame::top, frame.x(slice.from + slice.length) - x,
                      ChartFrame::bottom - ChartFrame::top, tip);
    }
    return svg;
}

/// In UTF-8.
bool startsLetter(char byte) {
    return (byte & 0xC0) != 0x80;
}

struct WaterfallBar {
    std::string_view style;
    std::string name;
    TimePoint start;
    TimePoint end;
    std::string remark;
};

WaterfallBar barOf(const engine::Span& span) {
    const std::string place(span.place);
    const std::string reason = describe(span.reason);
    switch (span.kind) {
    case engine::Span::Kind::Queue:
        return {"queue", translate("Report", "queue of {0}").with(place), span.start, span.end, reason};
    case engine::Span::Kind::Backoff:
        return {"wait", translate("Report", "backoff"), span.start, span.end, reason};
    case engine::Span::Kind::Body:
        return {"good", translate("Report", "body"), span.start, span.end, reason};
    case engine::Span::Kind::Attempt:
    case engine::Span::Kind::LocalAnswer:
        break;
    }
    const std::string result = span.status != 0 ? std::to_string(span.status) : describe(span.fault);
    return {engine::isSuccess(span.status) ? "good" : "bad", place, span.start, span.end,
            result + (result.empty() || reason.empty() ? "" : ", ") + reason};
}

} // namespace

std::string escapedHtml(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view("&<>\"'").find(letter) != std::string_view::npos) {
            escaped += fmt::format("&#{};", static_cast<int>(letter));
        } else {
            escaped += letter;
        }
    }
    return escaped;
}

std::string chartSvg(Curve curve, const Rehearsal& rehearsal) {
    double highest = 0;
    for (const Run& run : rehearsal.runs) {
        for (const Slice& slice : run.timeline) {
            highest = std::max(highest, valueOf(curve, slice).value_or(0));
        }
    }
    const ChartFrame frame{toSeconds(rehearsal.scenario.length()),
                           curve == Curve::Success || highest == 0 ? 1 : 2 * roundStep(highest / 2)};
    std::string svg =
        fmt::format(R"(<svg viewBox="0 0 540 192" role="img" aria-label="{}">)", escapedHtml(label(curve)));
    double labelledUpTo = 0;
    for (const Incident& incident : incidentsOf(rehearsal.scenario)) {
        const double x = frame.x(incident.from);
        const bool isChange = incident.kind == Incident::Kind::PolicyChange;
        svg += svgBox(isChange ? "wait" : "incident", x, ChartFrame::top, frame.x(incident.to) - x,
                      ChartFrame::bottom - ChartFrame::top, incident.label);
        if (x >= labelledUpTo) {
            svg += svgText(x + 4, ChartFrame::bottom - 5, "start", incident.label);
            labelledUpTo = x + 6.5 * static_cast<double>(std::ranges::count_if(incident.label, startsLetter));
        }
    }
    svg += axesSvg(frame, unitOf(curve));
    for (size_t index = 0; index < rehearsal.runs.size(); ++index) {
        svg += lineSvg(frame, curve, rehearsal.runs[index], index);
    }
    return svg + hoverSvg(frame, curve, rehearsal.runs) + "</svg>";
}

std::string waterfallSvg(const Waterfall& waterfall) {
    std::vector<WaterfallBar> bars;
    for (size_t index = 0; index < waterfall.tries.size(); ++index) {
        const Waterfall::Try& sent = waterfall.tries[index];
        bars.push_back(
            {"send", translate("Report", "Send {0}").with(index + 1), sent.start, sent.end, label(sent.outcome)});
        std::ranges::transform(sent.spans, std::back_inserter(bars), barOf);
    }
    constexpr double rowHeight = 20;
    const double total = std::max(toSeconds(waterfall.latency()), 1e-6);
    const auto x = [&](TimePoint time) { return 170 + 480 * toSeconds(time - waterfall.tries.front().start) / total; };
    std::string svg = fmt::format(R"(<svg viewBox="0 0 1100 {}">)", rowHeight * static_cast<double>(bars.size()));
    double y = 0;
    for (const WaterfallBar& bar : bars) {
        const std::string took = formatValue(toSeconds(bar.end - bar.start), Unit::Seconds);
        svg += svgText(bar.style == "send" ? 0 : 12, y + 13, "start", bar.name);
        svg += svgBox(bar.style, x(bar.start), y + 3, x(bar.end) - x(bar.start), rowHeight - 7, took);
        svg += svgText(x(bar.end) + 8, y + 13, "start", bar.remark.empty() ? took : took + " · " + bar.remark);
        y += rowHeight;
    }
    return svg + "</svg>";
}

std::string legendSvg(size_t run) {
    return fmt::format(R"(<svg class="key" viewBox="0 0 28 10"><path class="line run{}" d="M1 5H27"/></svg>)",
                       run % lineStyles);
}

} // namespace spillway::lab

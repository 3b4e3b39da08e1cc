#include "ui/screens/monitor/monitor_charts.h"

#include "ui/widgets/numbers.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace spillway::ui {

using deployment::Figure;
using deployment::Point;

namespace {

ValueScale scaleOf(Figure figure) {
    if (figure == Figure::ConfigVersion) {
        return {.format = formatExact, .startsAtZero = false};
    }
    if (figure >= Figure::LatencyP50) {
        return {
            .format =
                [figure](double value) { return value == 0 ? formatWhole(0) : deployment::describe(figure, value); },
            .leastTop = 10};
    }
    if (figure >= Figure::InFlight) {
        return ValueScale::count();
    }
    return {.format = [](double value) { return MonitorCharts::tr("%1/s").arg(formatRounded(value)); }, .leastTop = 1};
}

/// Why a slice's figures are not the whole truth, if they are not.
QString caveatOf(const Point& point) {
    if (point.restarted) {
        return MonitorCharts::tr("restart");
    }
    if (!point[Figure::Requests]) {
        return MonitorCharts::tr("not read");
    }
    if (point.partial) {
        return MonitorCharts::tr("a gateway is missing");
    }
    return point.averaged ? MonitorCharts::tr("averaged over a failed read") : QString();
}

std::vector<Span> caveatSpans(const std::vector<Point>& points, double from) {
    std::vector<Span> spans;
    for (const Point& point : points) {
        const Interval slice{std::exchange(from, toAxisTime(point.time)), toAxisTime(point.time)};
        const QString caveat = caveatOf(point);
        if (!spans.empty() && spans.back().label == caveat && spans.back().interval.to == slice.from) {
            spans.back().interval.to = slice.to;
        } else if (!caveat.isEmpty()) {
            spans.push_back(
                {slice, caveat, point[Figure::Requests] || point.restarted ? Tone::Warning : Tone::Neutral});
        }
    }
    return spans;
}

Series seriesOf(Figure figure, const std::vector<Point>& points) {
    Series series{.name = deployment::label(figure), .stepped = figure == Figure::ConfigVersion};
    for (const Point& point : points) {
        series.points.emplace_back(toAxisTime(point.time),
                                   point[figure].value_or(std::numeric_limits<double>::quiet_NaN()));
    }
    const auto has = [&](Figure wanted) {
        return std::ranges::any_of(points, [wanted](const Point& point) { return point[wanted].has_value(); });
    };
    // Latency is absent whenever no request ended, which says nothing about the gateway.
    if (figure < Figure::LatencyP50 && has(Figure::Requests) && !has(figure)) {
        series.name = MonitorCharts::tr("%1 (not reported)").arg(series.name);
    }
    return series;
}

} // namespace

double toAxisTime(deployment::WallTime time) {
    return std::chrono::duration<double>(time.time_since_epoch()).count();
}

deployment::WallTime fromAxisTime(double time) {
    return deployment::WallTime(std::chrono::milliseconds(std::llround(time * 1000)));
}

MonitorCharts::MonitorCharts(TimeAxis* axis) {
    const auto add = [&](const QString& title, std::vector<std::pair<Figure, Color>> figures) {
        m_charts.push_back({new ChartCard(title, axis, scaleOf(figures.front().first)), std::move(figures)});
        return m_charts.back().card;
    };
    QVBoxLayout* layout = makeColumn();
    setLayout(layout);
    layout->addLayout(makeEvenRow(
        {add(tr("Traffic"),
             {{Figure::Requests, Color::Accent}, {Figure::Succeeded, Color::Good}, {Figure::Retries, Color::Violet}}),
         add(tr("Latency"), {{Figure::LatencyP99, Color::Accent},
                             {Figure::LatencyP95, Color::Violet},
                             {Figure::LatencyP50, Color::Teal}})}));
    layout->addLayout(
        makeEvenRow({add(tr("We shed"), {{Figure::Rejections, Color::Warning}, {Figure::QueueTimeouts, Color::Violet}}),
                     add(tr("The provider failed"), {{Figure::ProviderErrors, Color::Bad},
                                                     {Figure::NoResponse, Color::Violet},
                                                     {Figure::NoTarget, Color::Warning}})}));
    layout->addLayout(makeEvenRow({add(tr("Queue and workers"), {{Figure::QueueDepth, Color::Accent},
                                                                 {Figure::BusyWorkers, Color::Teal},
                                                                 {Figure::InFlight, Color::Muted}}),
                                   add(tr("Config version"), {{Figure::ConfigVersion, Color::Accent}})}));
}

void MonitorCharts::plot(const std::vector<Point>& points, double from, std::vector<Marker> markers) {
    // Each series of a chart has its own dashes, so that colour is not all that tells them apart.
    constexpr std::array lines{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    const ChartData common{.spans = caveatSpans(points, from), .markers = std::move(markers)};
    for (const Chart& chart : m_charts) {
        ChartData data = common;
        for (const auto& [figure, colour] : chart.figures) {
            Series series = seriesOf(figure, points);
            series.color = colour;
            series.line = lines.at(data.series.size());
            data.series.push_back(std::move(series));
        }
        chart.card->setData(std::move(data));
    }
}

} // namespace spillway::ui

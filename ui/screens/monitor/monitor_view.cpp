#include "ui/screens/monitor/monitor_view.h"

#include <QDateTime>

#include <algorithm>
#include <cmath>
#include <limits>

namespace spillway::ui {

using monitor::Timeline;

namespace {

/// Until there is this much, the charts have room to spare on the left.
constexpr double leastSecondsShown = 60;

Interval intervalOf(const Timeline::Slice& slice) {
    return {toAxisTime(slice.from), toAxisTime(slice.to)};
}

/// Joins it to the span before if that says the same and ends within `bridge`.
void addSpan(std::vector<Span>& spans, const Span& span, double bridge = 0) {
    if (!spans.empty() && spans.back().label == span.label && span.interval.from <= spans.back().interval.to + bridge) {
        spans.back().interval = {std::min(spans.back().interval.from, span.interval.from),
                                 std::max(spans.back().interval.to, span.interval.to)};
    } else {
        spans.push_back(span);
    }
}

} // namespace

double toAxisTime(monitor::WallTime time) {
    return std::chrono::duration<double>(time.time_since_epoch()).count();
}

monitor::WallTime fromAxisTime(double time) {
    return monitor::WallTime(std::chrono::milliseconds(std::llround(time * 1000)));
}

QDateTime toDateTime(monitor::WallTime time) {
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

MonitorView::MonitorView(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_axis(new TimeAxis(TimeAxis::Kind::Clock, this)) {
    m_zoomRest.setSingleShot(true);
    m_zoomRest.setInterval(150);
    connect(m_axis, &TimeAxis::zoomed, &m_zoomRest, qOverload<>(&QTimer::start));
    connect(&m_zoomRest, &QTimer::timeout, this, &MonitorView::load);
}

void MonitorView::setRange(const Range& range) {
    m_range = range;
    m_timeline = {};
    m_axis->resetZoom();
    m_axis->setExtent(wholeRange());
    reload();
}

void MonitorView::reload() {
    m_failure.clear();
    m_recordStart = {};
    load();
    Q_EMIT changed();
}

void MonitorView::reset() {
    m_reading.reset();
    m_slicing.cancel();
    m_axis->resetZoom();
    m_zoomRest.stop();
    m_status = std::make_shared<monitor::Status>();
    m_timeline = {};
    m_failure.clear();
    m_askedUntil = m_recordStart = {};
    m_isLoading = false;
    // The next source may not reach as far.
    m_range = m_range.end || m_range.length > std::chrono::hours(24) ? Range() : m_range;
}

bool MonitorView::follow() {
    const monitor::Monitor* monitor = m_workspace.monitor();
    if (!monitor || monitor->status() == m_status) {
        return false;
    }
    m_status = monitor->status();
    const bool awaitsFirst = m_timeline.slices.empty() && m_failure.isEmpty();
    const bool hasMovedOn =
        !showsThePast() && (awaitsFirst || std::chrono::abs(m_status->present.now - m_askedUntil) >= m_resolution / 4);
    if (m_askedUntil == monitor::WallTime() || m_judgedBy != m_status->setup.objective ||
        (hasMovedOn && !m_isLoading)) {
        load();
    }
    Q_EMIT changed();
    return true;
}

Interval MonitorView::wholeRange() const {
    const monitor::WallTime end = m_range.end.value_or(m_status->present.now);
    return {toAxisTime(end - m_range.length), toAxisTime(end)};
}

void MonitorView::load() {
    m_zoomRest.stop();
    const monitor::Monitor* monitor = m_workspace.monitor();
    if (!monitor) {
        return;
    }
    m_status = monitor->status();
    const monitor::Present& present = m_status->present;
    // It lies ahead if the clock was set back.
    m_recordStart = m_recordStart < present.now ? m_recordStart : monitor::WallTime();
    const Interval asked = m_axis->isZoomed() ? m_axis->shown() : wholeRange();
    const monitor::WallTime from = std::max(fromAxisTime(asked.from), m_recordStart);
    m_askedUntil = fromAxisTime(asked.to);
    m_resolution = monitor::resolutionFor(m_askedUntil - from, present.period);
    m_judgedBy = m_status->setup.objective;
    m_isLoading = true;
    m_slicing.cancel();
    m_reading = std::make_unique<QObject>();
    if (!present.readings.empty() && present.readings.front()->from <= from) {
        slice(present.readings, asked);
        return;
    }
    monitor->source().read(from, m_askedUntil, m_resolution,
                           {m_reading.get(), [this, asked](const deployment::Outcome<monitor::Readings>& readings) {
                                if (readings) {
                                    slice(*readings, asked);
                                    return;
                                }
                                m_failure = readings.error().message;
                                m_isLoading = false;
                                Q_EMIT changed();
                            }});
}

void MonitorView::slice(monitor::Readings readings, Interval asked) {
    m_slicing.run(
        [readings = std::move(readings), asked, resolution = m_resolution, status = m_status](const std::stop_token&) {
            const monitor::ReadingsView part =
                monitor::within(readings, fromAxisTime(asked.from), fromAxisTime(asked.to));
            // Reads come a little early or late, so slots of their own length would hold now two and now none.
            const bool isFinest = resolution <= status->present.period;
            return Timeline::of(isFinest ? monitor::Readings(part.begin(), part.end())
                                         : monitor::coarsened(part, resolution),
                                status->diagnosis.usual, status->setup);
        },
        [this, asked, isWhole = !m_axis->isZoomed()](Timeline timeline) {
            m_timeline = std::move(timeline);
            m_isLoading = false;
            m_failure.clear();
            if (isWhole) {
                const double first = m_timeline.slices.empty() ? asked.to : toAxisTime(m_timeline.slices.front().from);
                const double from = std::max(asked.from, std::min(first, asked.to - leastSecondsShown));
                m_axis->setExtent({m_range.end ? asked.from : from, asked.to});
            }
            Q_EMIT changed();
            if (isWhole && !showsThePast() && !m_timeline.slices.empty() && m_recordStart == monitor::WallTime()) {
                m_recordStart = m_timeline.slices.front().from;
                if (monitor::resolutionFor(m_askedUntil - m_recordStart, m_status->present.period) < m_resolution) {
                    load();
                }
            }
        });
}

ChartData MonitorView::backdrop() const {
    ChartData data{.markers = m_saves,
                   .emptyText = m_isLoading && m_timeline.slices.empty() ? tr("Reading…") : QString()};
    std::erase_if(data.markers, [&](const Marker& save) { return !m_axis->extent().contains(save.time); });
    const QString missed = tr("objective missed");
    const auto& since = m_status->diagnosis.since;
    std::optional<double> readUntil;
    for (const Timeline::Slice& slice : m_timeline.slices) {
        const Interval interval = intervalOf(slice);
        if (readUntil && interval.from > *readUntil) {
            addSpan(data.spans,
                    {{*readUntil, interval.from}, slice.hasRestart ? tr("restart") : tr("not read"), Tone::Neutral});
        }
        readUntil = interval.to;
        if (slice.missesObjective || (since && slice.to > *since)) {
            // One slice in between may hold too few requests to show it.
            addSpan(data.spans, {interval, missed, Tone::Bad}, slice.ledger.lost() > 0 ? 1.5 * interval.length() : 0);
        } else if (slice.hasRestart || slice.partial) {
            addSpan(data.spans,
                    {interval, slice.hasRestart ? tr("restart") : tr("a gateway is missing"), Tone::Warning});
        }
    }
    const double end = toAxisTime(m_askedUntil);
    if (readUntil && end - *readUntil > 1.5 * toSeconds(m_resolution)) {
        addSpan(data.spans, {{*readUntil, end}, tr("not read"), Tone::Neutral});
    }
    return data;
}

Series MonitorView::line(const QString& name, Color color,
                         const std::function<std::optional<double>(size_t)>& valueOf) const {
    constexpr double gap = std::numeric_limits<double>::quiet_NaN();
    Series series{.name = name, .color = color};
    for (size_t index = 0; index < m_timeline.slices.size(); ++index) {
        const Interval interval = intervalOf(m_timeline.slices[index]);
        if (index > 0 && interval.from > series.points.back().x()) {
            series.points.emplace_back(interval.from, gap);
        }
        series.points.emplace_back(interval.to, valueOf(index).value_or(gap));
    }
    return series;
}

} // namespace spillway::ui

#include "ui/charts/plot.h"

#include "ui/charts/painting.h"
#include "ui/widgets/numbers.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <limits>

namespace spillway::ui {

ValueScale ValueScale::count() {
    return {.format = formatRounded, .leastTop = 2};
}

ValueScale ValueScale::share() {
    return {.format = formatPercent, .leastTop = 1};
}

ValueScale ValueScale::seconds() {
    return {.format = [](double value) { return formatSpan(std::chrono::duration<double>(value)); },
            .ceiling = roundSpanCeiling};
}

QPen seriesPen(const Series& series) {
    return {color(series.color), 1.7, series.line, Qt::FlatCap, Qt::RoundJoin};
}

Plot::Plot(const ChartData& data, const ValueScale& scale, const TimeAxis& axis, QSizeF size, const QFont& font)
    : m_data(data), m_scale(scale), m_axis(axis), m_size(size), m_font(chartFont(font)) {
    double lowest = std::numeric_limits<double>::infinity();
    double highest = 0;
    for (const Series& series : data.series) {
        m_lines.push_back(reduceToBuckets(series.points, axis.shown(), static_cast<int>(size.width())));
        for (const QPointF& point : pointsAround(series.points, axis.shown())) {
            if (std::isfinite(point.y())) {
                lowest = std::min(lowest, point.y());
                highest = std::max(highest, point.y());
            }
        }
    }
    m_top = scale.leastTop > 0 && highest <= scale.leastTop ? scale.leastTop : scale.ceiling(highest);
    if (!scale.startsAtZero) {
        m_bottom = std::max(std::floor(std::min(lowest, highest)) - 1, 0.0);
        m_top = m_bottom + 2 * std::max(std::ceil((highest - m_bottom) / 2), 1.0);
    }

    // A least width keeps the time axes of stacked charts in line.
    const QFontMetricsF metrics(m_font);
    const double labels = std::max({36.0, metrics.horizontalAdvance(scale.format(m_top)),
                                    metrics.horizontalAdvance(scale.format((m_bottom + m_top) / 2))});
    m_area = QRectF(QPointF(), size)
                 .adjusted(std::ceil(labels) + labelGap, textPixels(data.markers.empty() ? 8 : 22), -2,
                           -metrics.height() - labelGap);
}

double Plot::xOf(double time) const {
    return m_area.left() + (time - m_axis.shown().from) / m_axis.shown().length() * m_area.width();
}

double Plot::timeOf(double x) const {
    return m_axis.shown().from + (x - m_area.left()) / m_area.width() * m_axis.shown().length();
}

double Plot::yOf(double value) const {
    return m_area.bottom() - std::clamp((value - m_bottom) / (m_top - m_bottom), 0.0, 1.0) * m_area.height();
}

void Plot::paint(QPainter& painter) const {
    painter.save();
    painter.setFont(m_font);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Span& span : m_data.spans) {
        painter.fillRect(shadeOf(span), toneBackground(span.tone));
    }
    paintAxes(painter);
    painter.setClipRect(m_area.adjusted(0, -m_area.top(), 2, 2));
    paintMarkers(painter);
    for (size_t index = 0; index < m_lines.size(); ++index) {
        for (const auto& line : m_lines[index]) {
            paintLine(painter, m_data.series[index], line);
        }
    }
    paintSpanLabels(painter);
    if (std::ranges::all_of(m_lines, [](const auto& lines) { return lines.empty(); })) {
        painter.setPen(color(Color::Muted));
        painter.drawText(m_area.adjusted(12, 0, -12, -m_area.height() / 2), Qt::AlignCenter | Qt::TextWordWrap,
                         m_data.emptyText.isEmpty() ? TimeAxis::tr("No data in this range") : m_data.emptyText);
    }
    painter.restore();
}

QRectF Plot::shadeOf(const Span& span) const {
    const double left = xOf(span.interval.from);
    return QRectF(left, m_area.top(), std::max(xOf(span.interval.to) - left, 1.0), m_area.height()) & m_area;
}

/// How many of the lines' pieces a label at this place would hide.
size_t Plot::piecesUnder(const QRectF& place) const {
    size_t count = 0;
    for (const Series& series : m_data.series) {
        const auto points = pointsAround(series.points, {timeOf(place.left()), timeOf(place.right())});
        for (size_t index = 0; index < points.size(); ++index) {
            const double from = yOf(points[index > 0 ? index - 1 : 0].y());
            const double to = yOf(points[index].y());
            count += std::min(from, to) < place.bottom() + 2 && std::max(from, to) > place.top() - 2 ? 1 : 0;
        }
    }
    return count;
}

void Plot::paintSpanLabels(QPainter& painter) const {
    const QFontMetricsF metrics(m_font);
    double freeFrom = m_area.left();
    for (const Span& span : m_data.spans) {
        const QRectF shade = shadeOf(span);
        if (shade.width() <= 30 || shade.left() < freeFrom) {
            continue;
        }
        // A short label may reach a little past its shade.
        const QRectF room = shade.adjusted(4, 3, 60, -3) & m_area;
        const QString text = metrics.elidedText(span.label, Qt::ElideRight, room.width());
        const QRectF top(room.topLeft(), metrics.size(Qt::TextSingleLine, text));
        const double slack = room.height() - top.height();
        const QRectF place = std::ranges::min({top.translated(0, slack), top, top.translated(0, slack * 0.7)}, {},
                                              [this](const QRectF& each) { return piecesUnder(each); });
        painter.fillRect(place, toneBackground(span.tone));
        painter.setPen(color(Color::Muted));
        painter.drawText(place.topLeft() + QPointF(0, metrics.ascent()), text);
        freeFrom = place.right();
    }
}

/// As many as have room for their labels.
std::vector<TimeAxis::Tick> Plot::fittingTicks() const {
    const QFontMetricsF metrics(m_font);
    for (int most = static_cast<int>(m_area.width() / 40) + 1;; --most) {
        std::vector<TimeAxis::Tick> ticks = m_axis.ticks(std::min(most, 12));
        const auto fits = [&](const TimeAxis::Tick& tick) {
            return metrics.horizontalAdvance(tick.text) + 2 * labelGap <= xOf(ticks[1].time) - xOf(ticks[0].time);
        };
        if (most <= 2 || ticks.size() < 2 || std::ranges::all_of(ticks, fits)) {
            return ticks;
        }
    }
}

void Plot::paintAxes(QPainter& painter) const {
    for (const double value : {m_bottom, (m_bottom + m_top) / 2, m_top}) {
        paintGridLine(painter, m_area, yOf(value), m_scale.format(value));
    }
    const QFontMetricsF metrics(m_font);
    for (const TimeAxis::Tick& tick : fittingTicks()) {
        const double width = metrics.horizontalAdvance(tick.text);
        const double left = xOf(tick.time) - width / 2;
        if (left >= 0 && left + width <= m_size.width()) {
            painter.drawText(QPointF(left, m_area.bottom() + labelGap + metrics.ascent() - 1), tick.text);
        }
    }
}

void Plot::paintLine(QPainter& painter, const Series& series, const std::vector<QPointF>& line) const {
    QPolygonF path;
    QPolygonF offTheTop;
    for (const QPointF& point : line) {
        const QPointF place(xOf(point.x()), yOf(point.y()));
        if (series.stepped && !path.isEmpty()) {
            path.append({place.x(), path.last().y()});
        }
        path.append(place);
        if (std::isinf(point.y()) && (offTheTop.isEmpty() || place.x() - offTheTop.last().x() > 9)) {
            offTheTop.append(place);
        }
    }
    double travel = 0;
    for (qsizetype index = 1; index < path.size(); ++index) {
        travel += std::abs(path[index].y() - path[index - 1].y());
    }
    painter.setPen(seriesPen(series));
    if (travel > 6 * m_area.width()) {
        // One stroke this jagged takes thirty times as long as its pieces, and its dashes would be lost in the noise.
        // A thinner line stands in for them.
        painter.setPen(QPen(color(series.color), series.line == Qt::SolidLine ? 1.7 : 0.8));
        for (qsizetype index = 1; index < path.size(); ++index) {
            painter.drawLine(path[index - 1], path[index]);
        }
    } else {
        painter.drawPolyline(path);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color(series.color));
    if (path.size() == 1) {
        painter.drawEllipse(path.first(), 2, 2);
    }
    for (const QPointF& place : std::as_const(offTheTop)) {
        painter.drawPolygon(QPolygonF({{0, -7}, {3.5, -2}, {-3.5, -2}}).translated(place));
    }
}

void Plot::paintMarkers(QPainter& painter) const {
    // From the latest back, since its label matters most where two would overlap.
    std::vector<Marker> markers = m_data.markers;
    std::ranges::sort(markers, std::greater(), &Marker::time);
    double freeUntil = m_area.right();
    for (const Marker& marker : markers) {
        if (!m_axis.shown().contains(marker.time)) {
            continue;
        }
        const double x = crisp(xOf(marker.time));
        painter.setPen(QPen(toneColor(marker.tone), 1, Qt::DotLine));
        // It stops short of a later label, and the labels stand above the arrowheads of values off the top.
        painter.drawLine(QLineF(x, x <= freeUntil ? 2 : m_area.top(), x, m_area.bottom()));
        const double width = painter.fontMetrics().horizontalAdvance(marker.label);
        const double left = x + 4 + width <= m_area.right() ? x + 4 : x - 4 - width;
        if (left + width <= freeUntil && left >= m_area.left()) {
            painter.drawText(QPointF(left, m_area.top() - 10), marker.label);
            freeUntil = left - labelGap;
        }
        freeUntil = std::min(freeUntil, x);
    }
}

std::vector<Plot::Reading> Plot::readings(double time) const {
    std::vector<Reading> all;
    for (const Series& series : m_data.series) {
        const QPointF* point = pointAt(series, time);
        all.push_back({series.name, point ? m_scale.format(point->y()) : TimeAxis::tr("no data"), color(series.color)});
    }
    for (const Span& span : m_data.spans) {
        if (span.interval.contains(time)) {
            all.push_back({span.label, {}, toneColor(span.tone)});
        }
    }
    for (const Marker& marker : m_data.markers) {
        if (std::abs(xOf(marker.time) - xOf(time)) <= 4) {
            all.push_back({marker.label, {}, toneColor(marker.tone)});
        }
    }
    return all;
}

void Plot::paintCursor(QPainter& painter, double time, bool withReadings) const {
    painter.save();
    painter.setFont(m_font);
    painter.setRenderHint(QPainter::Antialiasing);
    const double x = crisp(xOf(time));
    painter.setPen(color(Color::Outline));
    painter.drawLine(QLineF(x, m_area.top(), x, m_area.bottom()));
    painter.setPen(QPen(color(Color::Surface), 1.5));
    for (const Series& series : m_data.series) {
        if (const QPointF* point = pointAt(series, time)) {
            painter.setBrush(color(series.color));
            painter.drawEllipse(QPointF(series.stepped ? x : xOf(point->x()), yOf(point->y())), 4, 4);
        }
    }
    if (withReadings) {
        paintReadings(painter, time);
    }
    painter.restore();
}

void Plot::paintReadings(QPainter& painter, double time) const {
    const QFontMetricsF metrics(m_font);
    const double rowHeight = std::ceil(metrics.height()) + 2;
    std::vector<Reading> rows = readings(time);
    rows.insert(rows.begin(), {m_axis.describe(time), {}, color(Color::Muted)});
    rows.resize(std::min(rows.size(), static_cast<size_t>(std::max(2.0, (m_size.height() - 14) / rowHeight))));

    double width = 0;
    for (const Reading& row : rows) {
        width = std::max(width, metrics.horizontalAdvance(row.name + row.value) + 30);
    }
    width = std::min(std::ceil(width), m_size.width() - 2);
    const double x = xOf(time);
    const double left = x + 10 + width < m_size.width() ? x + 10 : std::max(x - 10 - width, 0.0);
    const QRectF box(crisp(left), 1.5, width, rowHeight * static_cast<double>(rows.size()) + 10);
    painter.setPen(color(Color::Outline));
    painter.setBrush(color(Color::Surface));
    painter.drawRoundedRect(box, 5, 5);

    QRectF place(box.left() + 8, box.top() + 5, width - 16, rowHeight);
    for (const Reading& row : rows) {
        painter.setPen(row.color);
        painter.drawText(place, Qt::AlignLeft | Qt::AlignVCenter, row.name);
        painter.setPen(color(Color::Text));
        painter.drawText(place, Qt::AlignRight | Qt::AlignVCenter, row.value);
        place.translate(0, rowHeight);
    }
}

QString Plot::describe(double time) const {
    QStringList parts{m_axis.describe(time)};
    for (const Reading& reading : readings(time)) {
        parts.append((reading.name + ' ' + reading.value).trimmed());
    }
    return parts.join("; ");
}

} // namespace spillway::ui

#pragma once

#include "ui/widgets/theme.h"

#include <QPointF>
#include <QString>

#include <span>
#include <vector>

namespace spillway::ui {

/// A stretch of a time axis, in seconds.
struct Interval {
    double from = 0;
    double to = 0;

    [[nodiscard]] double length() const { return to - from; }
    [[nodiscard]] bool contains(double time) const { return time >= from && time <= to; }
    bool operator==(const Interval&) const = default;
};

struct Series {
    QString name;
    /// x is the time in seconds, rising. A y of NaN breaks the line, and +infinity is drawn as "off the top".
    std::vector<QPointF> points;
    Color color = Color::Accent;
    Qt::PenStyle line = Qt::SolidLine;
    /// Each value holds until the next point, as a setting does.
    bool stepped = false;
};

/// A shaded stretch, such as a fault.
struct Span {
    Interval interval;
    QString label;
    Tone tone = Tone::Warning;
};

/// A moment, such as a save.
struct Marker {
    double time = 0;
    QString label;
    Tone tone = Tone::Accent;
};

/// The points within `shown`, and one more on each side so that the line reaches the edges.
std::span<const QPointF> pointsAround(std::span<const QPointF> points, Interval shown);

/// Unbroken lines through the points in `shown`, with at most four points in each of `buckets` equal stretches: the
/// first, the lowest, the highest and the last. They cover the same pixels as the whole data, so no spike is lost.
std::vector<std::vector<QPointF>> reduceToBuckets(std::span<const QPointF> points, Interval shown, int buckets);

/// The point that stands for `time`, or null where the series has a gap, has not begun or is over.
const QPointF* pointAt(const Series& series, double time);

/// The least of 1, 2, 3, 4, 5, 6 or 8 times a power of ten that is not below `value`.
double roundCeiling(double value);

/// The same for seconds. Above a minute or an hour, half of it is a whole number of those.
double roundSpanCeiling(double seconds);

} // namespace spillway::ui

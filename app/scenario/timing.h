#pragma once

#include "base/time.h"

#include <cmath>
#include <vector>

namespace spillway::lab {

/// No time that is drawn is longer.
inline constexpr Duration longestCall = std::chrono::hours(24);

/// How long something takes, from one call to the next.
struct Timing {
    enum class Shape { Constant, Exponential, LogNormal, Measured };
    /// That share of the times, above 0 and below 1, is at most `time`.
    struct Point {
        double share = 0.5;
        Duration time{};

        bool operator==(const Point&) const = default;
    };
    /// The p99 of the standard normal distribution.
    static constexpr double normalP99 = 2.3263478740408408;

    Shape shape = Shape::Constant;
    Duration typical{}; ///< The constant, the mean of an exponential or the median of a log-normal.
    Duration p99{};     ///< Of a log-normal only.
    /// Of a measured one only. Shares rise, and times do not fall.
    std::vector<Point> points;

    /// The quantile.
    [[nodiscard]] Duration at(double share) const;
    [[nodiscard]] Duration mean() const;
    /// The standard deviation of a log-normal's logarithm.
    [[nodiscard]] double sigma() const;
    bool operator==(const Timing&) const = default;
};

/// Measured times, in nanoseconds, by the normal score of their share. The logarithm is linear from point to point and
/// beyond the outer ones, so two points are a log-normal. From a time of 0, which has no logarithm, the time itself is.
class QuantileCurve {
public:
    explicit QuantileCurve(const std::vector<Timing::Point>& points);

    [[nodiscard]] double at(double score) const {
        // Counted, since a search's branches cannot be predicted.
        size_t index = 0;
        for (size_t next = 1; next < m_segments.size(); ++next) {
            index += m_segments[next].score <= score ? 1 : 0;
        }
        const Segment& segment = m_segments[index];
        const double rise = segment.slope * (score - segment.score);
        return segment.time > 0 ? segment.time * std::exp(rise) : std::fmax(rise, 0);
    }

    [[nodiscard]] double mean() const;

private:
    struct Segment {
        double score = 0;
        double time = 0;
        double slope = 0;
    };

    std::vector<Segment> m_segments;
};

/// A drawn time, in nanoseconds, cut to the longest.
inline Duration boundedTime(double nanoseconds) {
    const auto longest = static_cast<double>(longestCall.count());
    return Duration(static_cast<int64_t>(nanoseconds < longest ? nanoseconds : longest));
}

} // namespace spillway::lab

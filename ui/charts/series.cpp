#include "ui/charts/series.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace spillway::ui {
namespace {

void appendExtremes(std::span<const QPointF> bucket, std::vector<QPointF>& line) {
    const auto [low, high] = std::ranges::minmax_element(bucket, {}, &QPointF::y);
    const std::array kept{bucket.begin(), std::min(low, high), std::max(low, high), bucket.end() - 1};
    for (size_t index = 0; index < kept.size(); ++index) {
        if (index == 0 || kept[index] != kept[index - 1]) {
            line.push_back(*kept[index]);
        }
    }
}

} // namespace

std::span<const QPointF> pointsAround(std::span<const QPointF> points, Interval shown) {
    const auto first = std::ranges::lower_bound(points, shown.from, {}, &QPointF::x);
    const auto last = std::ranges::upper_bound(points, shown.to, {}, &QPointF::x);
    return {first == points.begin() ? first : first - 1, last == points.end() ? last : last + 1};
}

std::vector<std::vector<QPointF>> reduceToBuckets(std::span<const QPointF> points, Interval shown, int buckets) {
    const double bucketLength = shown.length() / std::max(buckets, 1);
    std::vector<std::vector<QPointF>> lines(1);
    for (auto rest = pointsAround(points, shown); !rest.empty();) {
        if (std::isnan(rest.front().y())) {
            if (!lines.back().empty()) {
                lines.emplace_back();
            }
            rest = rest.subspan(1);
            continue;
        }
        const double end = shown.from + (std::floor((rest.front().x() - shown.from) / bucketLength) + 1) * bucketLength;
        size_t count = 1;
        while (count < rest.size() && rest[count].x() < end && !std::isnan(rest[count].y())) {
            ++count;
        }
        appendExtremes(rest.first(count), lines.back());
        rest = rest.subspan(count);
    }
    if (lines.back().empty()) {
        lines.pop_back();
    }
    return lines;
}

const QPointF* pointAt(const Series& series, double time) {
    const auto& points = series.points;
    if (points.empty() || time < points.front().x() || time > points.back().x()) {
        return nullptr;
    }
    const auto after = std::ranges::upper_bound(points, time, {}, &QPointF::x);
    const auto before = after - 1;
    const bool takeAfter = !series.stepped && after != points.end() && after->x() - time < time - before->x();
    const QPointF& point = takeAfter ? *after : *before;
    return std::isnan(point.y()) ? nullptr : &point;
}

double roundCeiling(double value) {
    if (value <= 0) {
        return 1;
    }
    const double power = std::pow(10, std::floor(std::log10(value)));
    for (const double factor : {1, 2, 3, 4, 5, 6, 8}) {
        if (factor * power >= value) {
            return factor * power;
        }
    }
    return 10 * power;
}

double roundSpanCeiling(double seconds) {
    if (seconds <= 60) {
        return roundCeiling(seconds);
    }
    const double twoUnits = seconds <= 3600 ? 120 : 7200;
    return twoUnits * roundCeiling(std::max(seconds / twoUnits, 1.0));
}

} // namespace spillway::ui

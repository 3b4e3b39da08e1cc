#include "metrics/histogram.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spillway::metrics {
namespace {

constexpr const auto& bounds = Histogram::boundsMs;

double lowerBound(size_t bucket) {
    return bucket > 0 ? bounds[bucket - 1] : 0;
}

/// Where durations lie within their buckets, chosen so that they add up to the histogram's sum.
struct Placement {
    /// In a bounded bucket, a share of (1 - x)^power lies beyond the fraction x of its width.
    double power = 1;
    /// The slowest bucket's mean excess over the last bound, which is taken to be exponential.
    double excessMs = 0;
};

Placement placementIn(const Histogram& histogram) {
    double rest = histogram.sumMs - histogram.counts.back() * bounds.back();
    double width = 0;
    for (size_t bucket = 0; bucket < bounds.size(); ++bucket) {
        rest -= histogram.counts[bucket] * lowerBound(bucket);
        width += histogram.counts[bucket] * (bounds[bucket] - lowerBound(bucket));
    }
    if (histogram.counts.back() > 0) {
        return {.excessMs = std::max((rest - width / 2) / histogram.counts.back(), bounds.back() / 20)};
    }
    return {.power = width > 0 ? 1 / std::clamp(rest / width, 0.02, 0.98) - 1 : 1};
}

} // namespace

void Histogram::add(const Histogram& other, double weight) {
    for (size_t bucket = 0; bucket < bucketCount; ++bucket) {
        counts[bucket] += weight * other.counts[bucket];
    }
    sumMs += weight * other.sumMs;
}

double Histogram::count() const {
    return std::accumulate(counts.begin(), counts.end(), 0.0);
}

double Histogram::surelySlowerThan(Duration limit) const {
    const double limitMs = toMilliseconds(limit);
    double slower = 0;
    double unexplainedMs = sumMs;
    double headroomMs = 0;
    for (size_t bucket = 0; bucket < bucketCount; ++bucket) {
        const double upper = bucket < bounds.size() ? bounds[bucket] : HUGE_VAL;
        const bool isAbove = lowerBound(bucket) >= limitMs;
        if (counts[bucket] > 0) {
            slower += isAbove ? counts[bucket] : 0;
            unexplainedMs -= counts[bucket] * (isAbove ? upper : std::min(upper, limitMs));
            headroomMs = isAbove ? headroomMs : upper - limitMs;
        }
    }
    // What is left of the sum, with every other duration as long as it can be, lies in the bucket of the limit.
    return slower + (unexplainedMs > 0 && headroomMs > 0 ? std::max(unexplainedMs / headroomMs, 1.0) : 0);
}

double Histogram::likelySlowerThan(Duration limit) const {
    const double limitMs = toMilliseconds(limit);
    const Placement placement = placementIn(*this);
    double slower = counts.back();
    if (slower > 0 && limitMs > bounds.back()) {
        return slower * std::exp((bounds.back() - limitMs) / placement.excessMs);
    }
    for (size_t bucket = 0; bucket < bounds.size(); ++bucket) {
        const double above = std::clamp((bounds[bucket] - limitMs) / (bounds[bucket] - lowerBound(bucket)), 0.0, 1.0);
        slower += counts[bucket] * std::pow(above, placement.power);
    }
    return slower;
}

std::optional<Duration> Histogram::quantile(double share) const {
    const auto inMilliseconds = [](double value) { return scaled(std::chrono::milliseconds(1), value); };
    const Placement placement = placementIn(*this);
    double slower = count() * (1 - share);
    if (slower <= 0) {
        return std::nullopt;
    }
    if (slower < counts.back()) {
        return inMilliseconds(bounds.back() + placement.excessMs * std::log(counts.back() / slower));
    }
    slower -= counts.back();
    for (size_t bucket = bounds.size(); bucket-- > 0; slower -= counts[bucket]) {
        if (slower < counts[bucket]) {
            const double above = std::pow(slower / counts[bucket], 1 / placement.power);
            return inMilliseconds(std::lerp(bounds[bucket], lowerBound(bucket), above));
        }
    }
    return Duration::zero();
}

} // namespace spillway::metrics

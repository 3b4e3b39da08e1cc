#include "lab/results/latency_trend.h"

#include <algorithm>
#include <cmath>

namespace spillway::lab {

LatencyTrend& LatencyTrend::operator+=(const LatencyTrend& other) {
    for (size_t index = 0; index < stretches; ++index) {
        m_stretches[index] += other.m_stretches[index];
    }
    return *this;
}

bool LatencyTrend::climbs(Duration length, size_t trends) const {
    const double allowance = std::sqrt(1 + std::log(static_cast<double>(trends)));
    // A queue that keeps up often climbs for a moment and seldom for a whole run, so a shorter climb must be steeper.
    double wandering = 0.75;
    for (size_t window = stretches; window >= 4; window /= 2) {
        if (climbsOverLast(window, length, wandering * allowance)) {
            return true;
        }
        wandering = std::min(2 * wandering, 2.5);
    }
    return false;
}

bool LatencyTrend::climbsOverLast(size_t window, Duration length, double wandering) const {
    constexpr double fewestThatTell = 3;
    std::array<Moments, 4> quarters{};
    double requests = 0;
    for (size_t index = 0; index < window; ++index) {
        const Moments& stretch = m_stretches[stretches - window + index];
        quarters[index * quarters.size() / window] += stretch;
        requests += stretch.count;
    }
    if (std::ranges::min(quarters, {}, &Moments::count).count < fewestThatTell) {
        return false;
    }
    const double rise = quarters.back().mean() - quarters.front().mean();
    // One step up, as when a provider slows down, or a level, as when a queue is full, is no climb.
    const auto levels = [&](const Moments& earlier, const Moments& later) {
        return later.mean() - earlier.mean() <= rise / 20;
    };
    if (std::ranges::adjacent_find(quarters, levels) != quarters.end()) {
        return false;
    }
    const double noise = std::sqrt(std::max(0.0, quarters.front().varianceOfMean() + quarters.back().varianceOfMean()));
    // Little's law turns the rise into requests. At full load, a queue wanders by the root of those that arrive.
    const double span = static_cast<double>(length.count()) * static_cast<double>(window) / stretches;
    return rise > 4 * noise && rise * requests / span > wandering * std::sqrt(requests);
}

} // namespace spillway::lab

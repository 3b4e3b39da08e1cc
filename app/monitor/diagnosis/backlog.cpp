#include "monitor/diagnosis/backlog.h"

#include "monitor/diagnosis/breakdown.h"

#include <algorithm>
#include <cmath>

namespace spillway::monitor {
namespace {

/// A queue that only just keeps up moves like a random walk of its arrivals and endings. This is far beyond that.
bool isBeyondChance(double rise, double endings) {
    return rise > 4 * std::sqrt(2 * endings + std::max(rise, 0.0) + 1);
}

/// The rise is not one jump, and has not come to rest.
template <typename RiseOf>
bool keepsRising(ReadingsView readings, double rise, RiseOf riseOf) {
    double steepest = 0;
    double lately = 0;
    for (size_t index = 0; index < readings.size(); ++index) {
        const double step = riseOf(readings[index]->counts);
        steepest = std::max(steepest, step);
        lately += 2 * index + 1 >= readings.size() ? step : 0;
    }
    const metrics::Counts& last = readings.back()->counts;
    return steepest < 0.85 * rise && lately > rise / 8 && !isBeyondChance(-riseOf(last), last.requests);
}

double queuedIn(ReadingsView readings, const Reading& all) {
    double total = 0;
    for (const auto& entry : all.counts.queues) {
        const double rise = entry.second.waiting.rise;
        const auto riseOf = [&](const metrics::Counts& counts) {
            return entryOf(counts.queues, entry.first).waiting.rise;
        };
        total += isBeyondChance(rise, entry.second.waits.count()) && keepsRising(readings, rise, riseOf) ? rise : 0;
    }
    return total;
}

} // namespace

Backlog backlogIn(ReadingsView readings, const Reading& all, const Usual& usual) {
    const metrics::Level& open = all.counts.open;
    const double endings = all.counts.requests - open.rise;
    // Callers that have left keep their place in a queue, and are counted as lost already.
    const double queued = std::min(queuedIn(readings, all), std::max(open.rise, 0.0));
    if (usual.latency.count() <= 0) {
        return {queued, true};
    }
    constexpr double severalRequests = 5;
    if (endings <= 0 && open.last - open.rise >= severalRequests &&
        all.seconds() > 2 * toSeconds(*usual.latency.quantile(0.99))) {
        return {open.last, true};
    }
    // By Little's law, this many are open if nothing but the traffic has changed.
    double rate = 0;
    for (const auto& reading : readings) {
        rate = std::max(rate, reading->counts.requests / reading->seconds());
    }
    const double expected = rate * usual.latency.sumMs / 1000 / usual.latency.count();
    const double chance = 4 * std::sqrt(expected) + severalRequests;
    const bool isSteep = isBeyondChance(open.rise, endings);
    if (open.last > 1.5 * expected + chance && (isSteep || open.rise > chance) &&
        keepsRising(readings, open.rise, [](const metrics::Counts& counts) { return counts.open.rise; })) {
        return {open.rise, isSteep || queued > 0 || open.last > 3 * (expected + chance)};
    }
    return {queued, true};
}

double stuckIn(const Reading& all, const Usual& usual) {
    const metrics::Level& open = all.counts.open;
    const double usualMs = usual.latency.sumMs / std::max(usual.latency.count(), 1.0);
    const double expected =
        std::max(all.counts.times().latency.sumMs, all.counts.requests * usualMs) / 1000 / all.seconds();
    const double standing = std::min({open.last, open.last - open.rise / 2, open.seconds / all.seconds()});
    return standing > 2 * expected + 5 * std::sqrt(expected) + 8 ? open.last : 0;
}

} // namespace spillway::monitor

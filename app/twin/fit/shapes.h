#pragma once

#include "metrics/histogram.h"
#include "scenario/scenario.h"

// Distributions of times, from what was measured.
namespace spillway::twin {

/// How many of `count` times lie within each of some bounds, which are in seconds and ascend.
struct Cumulative {
    std::vector<double> bounds;
    std::vector<double> below;
    double count = 0;

    /// Without the bounds at which one of the `timers` ends: what it ends may fall on either side.
    static Cumulative of(const metrics::Histogram& times, std::span<const Duration> timers);
    void add(double seconds, double weight);
    /// It must have the same bounds.
    void add(const Cumulative& other);
    void clear();
};

/// The log-normal of that mean, as two points.
lab::Timing spreadAround(double meanSeconds, double sigma);

/// It passes through the buckets' bounds. Within and beyond them it follows the likeliest log-normal and the sum.
lab::Timing timingOf(const metrics::Histogram& times);
/// There must be at least one.
lab::Timing timingOf(std::vector<Duration> times);

/// Of all calls, if only these were seen and that `share` took too long to be.
lab::Timing withUnseenTail(lab::Timing seen, double share);

/// Of requests, if `tries` are those of their tries and each one longer than `limit` was tried so many `times`.
lab::Timing countedOnce(lab::Timing tries, Duration limit, double times);

/// With that mean, and with its logarithm spread `spread` times as wide.
lab::Timing reshaped(lab::Timing timing, double meanSeconds, double spread);

/// What the times would have to be to give the `measured` counts, if they gave the `simulated` ones. Those time more
/// than this part of a call: `before` comes on top.
lab::Timing bentTo(const lab::Timing& timing, const lab::Timing& before, const Cumulative& simulated,
                   const Cumulative& measured);

/// Without so many of the fastest and of the slowest, such as sheds and timeouts.
metrics::Histogram withoutEnds(metrics::Histogram times, double fastest, double slowest);

inline double meanSeconds(const metrics::Histogram& times) {
    return times.count() > 0 ? times.sumMs / 1000 / times.count() : 0;
}

inline Duration fromSeconds(double seconds) {
    return scaled(std::chrono::seconds(1), seconds);
}

} // namespace spillway::twin

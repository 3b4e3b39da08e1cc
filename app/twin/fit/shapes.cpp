#include "twin/fit/shapes.h"

#include <algorithm>
#include <cmath>

namespace spillway::twin {
namespace {

using metrics::Histogram;
using Point = lab::Timing::Point;

/// The outermost points of a shape lie this many deviations from its middle.
constexpr double farOut = 3;
constexpr double shortestSeconds = 1e-4;
constexpr double longestSeconds = 3600;

double shareBelow(double deviations) {
    return std::erfc(-deviations / std::sqrt(2.0)) / 2;
}

double deviationsAt(double share) {
    double low = -6;
    double high = 6;
    while (high - low > 1e-4) {
        (shareBelow((low + high) / 2) < share ? low : high) = (low + high) / 2;
    }
    return low;
}

Point pointAt(double share, double seconds) {
    return {share, fromSeconds(std::clamp(seconds, shortestSeconds, longestSeconds))};
}

double upperSeconds(size_t bucket) {
    return bucket < Histogram::boundsMs.size() ? Histogram::boundsMs[bucket] / 1000 : HUGE_VAL;
}

double lowerSeconds(size_t bucket) {
    return bucket > 0 ? upperSeconds(bucket - 1) : 0;
}

/// Of the log-normals with the histogram's mean. Where the buckets cannot tell, the wider one is taken.
double likeliestSigma(const Histogram& times) {
    double best = 0;
    double bestScore = -HUGE_VAL;
    for (int step = 0; step < 50; ++step) {
        const double sigma = 0.02 * std::pow(1.095, step);
        const double middle = std::log(std::max(meanSeconds(times), shortestSeconds)) - sigma * sigma / 2;
        double score = -std::pow(std::log(sigma / 0.5), 2) / 2;
        double below = 0;
        for (size_t bucket = 0; bucket < Histogram::bucketCount; ++bucket) {
            const double upTo = shareBelow((std::log(upperSeconds(bucket)) - middle) / sigma);
            score += times.counts[bucket] * std::log(upTo - below + 1e-5);
            below = upTo;
        }
        if (score > bestScore) {
            bestScore = score;
            best = sigma;
        }
    }
    return best;
}

/// Moves the last point until the mean is right, as only the sum tells how far the slowest bucket reaches.
void stretchTail(lab::Timing& timing, double mean) {
    double low = 1.1 * toSeconds(timing.points.end()[-2].time);
    double high = 40 * low;
    while (high > 1.01 * low) {
        timing.points.back().time = fromSeconds(std::sqrt(low * high));
        (toSeconds(timing.mean()) < mean ? low : high) = std::sqrt(low * high);
    }
}

/// By how many deviations the share of times below each bound must rise.
std::vector<double> shiftsOf(const Cumulative& simulated, const Cumulative& measured) {
    const double count = measured.count;
    // A request or two at either end say little.
    const auto deviationsOf = [&](double below) { return deviationsAt((below + 1) / (count + 2)); };
    std::vector<double> shifts;
    std::ranges::transform(
        measured.below, simulated.below, std::back_inserter(shifts), [&](double seen, double played) {
            return std::clamp(deviationsOf(seen) - deviationsOf(played * count / simulated.count), -1.0, 1.0);
        });
    return shifts;
}

} // namespace

Cumulative Cumulative::of(const Histogram& times, std::span<const Duration> timers) {
    Cumulative counts;
    for (size_t bucket = 0; bucket < Histogram::bucketCount; ++bucket) {
        counts.count += times.counts[bucket];
        if (bucket < Histogram::boundsMs.size() && std::ranges::count(timers, fromSeconds(upperSeconds(bucket))) == 0) {
            counts.bounds.push_back(upperSeconds(bucket));
            counts.below.push_back(counts.count);
        }
    }
    return counts;
}

void Cumulative::add(double seconds, double weight) {
    count += weight;
    for (size_t index = 0; index < bounds.size(); ++index) {
        below[index] += seconds <= bounds[index] ? weight : 0;
    }
}

void Cumulative::add(const Cumulative& other) {
    count += other.count;
    std::ranges::transform(below, other.below, below.begin(), std::plus());
}

void Cumulative::clear() {
    count = 0;
    std::ranges::fill(below, 0);
}

lab::Timing bentTo(const lab::Timing& timing, const lab::Timing& before, const Cumulative& simulated,
                   const Cumulative& measured) {
    constexpr double enough = 20;
    const std::vector<double>& bounds = measured.bounds;
    if (measured.count < enough || simulated.count <= 0 || bounds.size() < 2) {
        return timing;
    }
    const auto shifts = shiftsOf(simulated, measured);
    lab::Timing bent{.shape = lab::Timing::Shape::Measured};
    double least = -HUGE_VAL;
    for (const double score : {-3.0, -2.0, -1.3, -0.7, -0.2, 0.3, 0.7, 1.1, 1.5, 1.9, 2.4, 3.0}) {
        const Duration own = timing.at(shareBelow(score));
        const double whole = toSeconds(own + before.at(shareBelow(score / 2)));
        size_t upper = 1;
        while (upper + 1 < shifts.size() && bounds[upper] < whole) {
            ++upper;
        }
        const double along = std::log(whole / bounds[upper - 1]) / std::log(bounds[upper] / bounds[upper - 1]);
        const double moved = score + std::lerp(shifts[upper - 1], shifts[upper], std::clamp(along, 0.0, 1.0));
        least = std::max({moved, least + 0.08, -3.3});
        if (least <= 3.4) {
            bent.points.push_back(pointAt(shareBelow(least), toSeconds(own)));
        }
    }
    // Beyond the last point the times go on as steeply as before it, which a hump would carry too far.
    if (least < farOut) {
        bent.points.push_back(
            pointAt(shareBelow(3.4), toSeconds(bent.points.back().time) * std::exp(0.4 * (3.4 - least))));
    }
    return bent;
}

lab::Timing spreadAround(double meanSeconds, double sigma) {
    const double median = meanSeconds * std::exp(-sigma * sigma / 2);
    return {.shape = lab::Timing::Shape::Measured,
            .points = {pointAt(0.5, median), pointAt(0.99, median * std::exp(sigma * lab::Timing::normalP99))}};
}

lab::Timing timingOf(const Histogram& times) {
    constexpr double enough = 3;
    const double sigma = likeliestSigma(times);
    const double count = times.count();
    lab::Timing timing{.shape = lab::Timing::Shape::Measured};
    std::vector<Point>& points = timing.points;
    double below = 0;
    size_t first = 0;
    for (size_t bucket = 0; bucket < Histogram::boundsMs.size(); ++bucket) {
        below += times.counts[bucket];
        if (below >= std::max(enough, 0.002 * count) && count - below >= std::max(enough, 0.002 * count)) {
            first = points.empty() ? bucket : first;
            // Between two humps a bucket may be empty.
            points.push_back(pointAt(std::max(below / count, points.empty() ? 0 : points.back().share + 1e-4),
                                     upperSeconds(bucket)));
        }
    }
    if (points.size() < 2) {
        return spreadAround(meanSeconds(times), sigma);
    }
    const size_t last = first + points.size();
    const double lowest = upperSeconds(first) * std::exp(sigma * (-farOut - deviationsAt(points.front().share)));
    const double highest = lowerSeconds(last) * std::exp(sigma * (farOut - deviationsAt(points.back().share)));
    const bool endsThere = last + 1 < Histogram::bucketCount && times.counts[last + 1] <= 0;
    points.insert(points.begin(),
                  pointAt(shareBelow(-farOut),
                          first > 0 && times.counts[first - 1] <= 0 ? std::max(lowest, lowerSeconds(first)) : lowest));
    points.push_back(pointAt(shareBelow(farOut), endsThere ? std::min(highest, upperSeconds(last)) : highest));
    if (last + 1 == Histogram::bucketCount && times.counts.back() > 0.02 * count) {
        stretchTail(timing, meanSeconds(times));
    }
    return timing;
}

lab::Timing timingOf(std::vector<Duration> times) {
    std::ranges::sort(times);
    const auto count = static_cast<double>(times.size());
    lab::Timing timing{.shape = lab::Timing::Shape::Measured};
    for (const double share :
         {0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.99, 0.998}) {
        if (std::min(share, 1 - share) * count >= 2) {
            timing.points.push_back(pointAt(share, toSeconds(times[static_cast<size_t>(share * count)])));
        }
    }
    if (timing.points.size() < 3) {
        return spreadAround(toSeconds(times[times.size() / 2]), 0.5);
    }
    // The step between the last two is too rough to go on from.
    const Point& last = timing.points.back();
    const double slope = std::log(toSeconds(last.time) / toSeconds(timing.at(0.5))) / deviationsAt(last.share);
    timing.points.push_back(
        pointAt(0.9999, toSeconds(last.time) * std::exp(slope * (deviationsAt(0.9999) - deviationsAt(last.share)))));
    return timing;
}

lab::Timing withUnseenTail(lab::Timing seen, double share) {
    constexpr double tailSigma = 0.6;
    const double median = toSeconds(seen.at(0.5));
    const double slowest = toSeconds(seen.at(0.98));
    std::erase_if(seen.points, [](const Point& point) { return point.share >= 0.95; });
    seen.points.push_back(pointAt(0.98, std::max(slowest, median)));
    std::ranges::for_each(seen.points, [&](Point& point) { point.share *= 1 - share; });
    const double beyond = farOut - deviationsAt(seen.points.back().share);
    seen.points.push_back(pointAt(shareBelow(farOut), slowest * std::exp(tailSigma * beyond)));
    return seen;
}

lab::Timing countedOnce(lab::Timing tries, Duration limit, double times) {
    if (tries.points.empty() || times <= 1) {
        return tries;
    }
    double within = 0.5;
    for (int halving = 2; halving < 14; ++halving) {
        within += (tries.at(within) < limit ? 1 : -1) * std::pow(0.5, halving);
    }
    if (within > 0.995 || within < 0.005) {
        return tries;
    }
    std::erase_if(tries.points, [&](const Point& point) { return std::abs(point.share - within) < 0.002; });
    const Point edge{within, limit};
    tries.points.insert(std::ranges::upper_bound(tries.points, within, {}, &Point::share), edge);
    for (Point& point : tries.points) {
        point.share = (std::min(point.share, within) + std::max(point.share - within, 0.0) / times) /
                      (within + (1 - within) / times);
    }
    // What is left of the tail needs room for its points.
    std::erase_if(tries.points, [&](const Point& point) { return point.share > 0.9995 && point.time > limit; });
    return tries;
}

lab::Timing reshaped(lab::Timing timing, double meanSeconds, double spread) {
    if (meanSeconds <= 0) {
        return {};
    }
    const double median = toSeconds(timing.at(0.5));
    for (Point& point : timing.points) {
        point = pointAt(point.share, median * std::pow(toSeconds(point.time) / median, spread));
    }
    const double factor = meanSeconds / toSeconds(timing.mean());
    for (Point& point : timing.points) {
        point = pointAt(point.share, factor * toSeconds(point.time));
    }
    return timing;
}

Histogram withoutEnds(Histogram times, double fastest, double slowest) {
    const auto middleMs = [](size_t bucket) {
        return 1000 * std::min(0.6 * upperSeconds(bucket), 1.5 * lowerSeconds(bucket));
    };
    // The sum cannot be mended for the slowest, so with many of them the buckets alone must do.
    const bool keepsSum = slowest <= 0.002 * times.count();
    for (size_t bucket = 0; bucket < Histogram::bucketCount; ++bucket) {
        const double fast = std::clamp(times.counts[bucket], 0.0, std::max(fastest, 0.0));
        times.counts[bucket] -= fast;
        times.sumMs -= fast * middleMs(bucket);
        fastest -= fast;
    }
    double leastMs = 0;
    double likelyMs = 0;
    for (size_t bucket = Histogram::bucketCount; bucket-- > 0;) {
        const double slow = std::clamp(times.counts[bucket], 0.0, std::max(slowest, 0.0));
        times.counts[bucket] -= slow;
        slowest -= slow;
        leastMs += times.counts[bucket] * 1000 * lowerSeconds(bucket);
        likelyMs += times.counts[bucket] * middleMs(bucket);
    }
    times.sumMs = keepsSum ? std::max(times.sumMs, leastMs) : likelyMs;
    return times;
}

} // namespace spillway::twin

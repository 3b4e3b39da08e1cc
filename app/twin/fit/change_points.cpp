#include "twin/fit/change_points.h"

#include "monitor/readings/ledger.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spillway::twin {
namespace {

constexpr size_t mostPhases = 5;
constexpr size_t shortestPhase = 2;
/// In squared deviations, over all series.
constexpr double leastChange = 26;

using Series = std::vector<double>;

/// Scaled so that it varies by about 1 from one reading to the next, and never by less than counting alone would.
Series inDeviations(Series values) {
    Series steps;
    for (size_t index = 1; index < values.size(); ++index) {
        steps.push_back(std::abs(values[index] - values[index - 1]));
    }
    std::ranges::sort(steps);
    const double deviation = steps.empty() ? 1 : std::max(steps[steps.size() / 2] / 0.95, 1.0);
    std::ranges::for_each(values, [&](double& value) { value /= deviation; });
    return values;
}

std::vector<Series> seriesOf(monitor::ReadingsView readings) {
    const monitor::Reading all = monitor::joined(readings);
    const double perReading = all.counts.requests / static_cast<double>(readings.size());
    std::vector<Series> series(5);
    double logLatency = 0;
    for (const auto& reading : readings) {
        const monitor::Ledger ledger = monitor::Ledger::of(reading->counts);
        const metrics::Histogram latency = reading->counts.times().latency;
        const double evened = all.seconds() / static_cast<double>(readings.size()) / reading->seconds();
        logLatency = latency.sumMs > 0 ? std::log(latency.sumMs / latency.count()) : logLatency;
        series[0].push_back(2 * std::sqrt(evened * ledger.arrived));
        series[1].push_back(2 * std::sqrt(evened * ledger.lost() + 1));
        series[2].push_back(2 * std::sqrt(evened * reading->counts.retries + 1));
        series[3].push_back(ledger.stillOpen / std::sqrt(2 * perReading + 1));
        series[4].push_back(logLatency * std::sqrt(std::min(perReading, 400.0)));
    }
    std::ranges::transform(series, series.begin(), inDeviations);
    return series;
}

/// What a cut before `at` takes off the squared deviations between `begin` and `end`.
double gainOf(const std::vector<Series>& all, size_t begin, size_t at, size_t end) {
    const auto left = static_cast<double>(at - begin);
    const auto right = static_cast<double>(end - at);
    double gain = 0;
    for (const Series& series : all) {
        const double before = std::accumulate(series.data() + begin, series.data() + at, 0.0) / left;
        const double after = std::accumulate(series.data() + at, series.data() + end, 0.0) / right;
        gain += std::pow(after - before, 2) * left * right / (left + right);
    }
    return gain;
}

} // namespace

std::vector<size_t> phaseEnds(monitor::ReadingsView readings) {
    const std::vector<Series> series = seriesOf(readings);
    std::vector<size_t> ends{readings.size()};
    while (ends.size() < mostPhases) {
        double most = leastChange;
        size_t best = 0;
        for (size_t begin = 0; const size_t end : ends) {
            for (size_t at = begin + shortestPhase; at + shortestPhase <= end; ++at) {
                if (const double gain = gainOf(series, begin, at, end); gain > most) {
                    most = gain;
                    best = at;
                }
            }
            begin = end;
        }
        if (best == 0) {
            break;
        }
        ends.insert(std::ranges::upper_bound(ends, best), best);
    }
    return ends;
}

} // namespace spillway::twin

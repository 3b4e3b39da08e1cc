#include "twin/fit/distance.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spillway::twin {
namespace {

using metrics::Counts;
using metrics::Histogram;
using monitor::entryOf;

/// A figure that the model cannot reach must not drag the others along, so far ones count in proportion only.
double softened(double difference, double variance) {
    const double deviations = std::abs(difference) / std::sqrt(variance);
    return deviations < 4 ? deviations * deviations : 8 * deviations - 16;
}

/// `variance` is that of chance, for each one counted. No model is better than a hundredth or so.
double countDistance(double measured, double simulated, double variance = 1) {
    const double mean = std::abs(measured + simulated) / 2;
    return softened(measured - simulated, variance * mean + std::pow(0.01 * mean, 2) + 0.5);
}

/// How quickly an error comes is not modelled, so `errors` may be in any bucket below the median.
double timesDistance(const Histogram& measured, const Histogram& simulated, double errors) {
    const double count = measured.count();
    if (count < 1 || simulated.count() <= 0) {
        return 0;
    }
    double distance = 0;
    double slower = 0;
    double simulatedSlower = 0;
    for (size_t bucket = Histogram::bucketCount - 1; bucket > 0; --bucket) {
        slower += measured.counts[bucket];
        simulatedSlower += simulated.counts[bucket] * count / simulated.count();
        const double mean = (slower + simulatedSlower) / 2;
        const double slack = slower > 0.8 * (count - errors) ? errors : 0;
        distance += softened(slower - simulatedSlower,
                             mean * (1 - mean / count) + std::pow(0.01 * mean, 2) + slack * slack + 1) /
                    2;
    }
    const double ratio = (measured.sumMs / count + 1) / (simulated.sumMs / simulated.count() + 1);
    return distance + softened(std::log(ratio), 0.4 / std::max(count - errors, 1.0) + 1e-4);
}

double providerDistance(const Counts& measured, const Counts& simulated, const std::string& name, double seconds,
                        double reads) {
    const metrics::TargetCounts seen = countsOfProvider(measured, name);
    const metrics::TargetCounts played = countsOfProvider(simulated, name);
    double distance = countDistance(seen.ok, played.ok, 0.5) + countDistance(seen.errors, played.errors);
    if (measured.showsQueues) {
        const metrics::QueueCounts& queue = entryOf(measured.queues, name);
        const metrics::QueueCounts& playedQueue = entryOf(simulated.queues, name);
        distance += countDistance(queue.waits.count(), playedQueue.waits.count(), 0.5);
        distance +=
            countDistance(queue.busy.seconds / seconds * reads, playedQueue.busy.seconds / seconds * reads, 1.5);
        distance += countDistance(queue.waiting.last, playedQueue.waiting.last, 8);
        if (queue.waits.count() >= 1 && playedQueue.waits.count() > 0) {
            // Waits of a few milliseconds are the machine's, and a short queue's mean wait varies widely.
            const auto mean = [](const Histogram& waits) { return waits.sumMs / waits.count() + 20; };
            distance +=
                softened(std::log(mean(queue.waits) / mean(playedQueue.waits)), 0.04 + 20 / queue.waits.count());
        }
    }
    return distance;
}

double wholeDistance(const Counts& measured, const Counts& simulated, double seconds, double reads, bool knowsRetries) {
    const monitor::Ledger seen = monitor::Ledger::of(measured);
    const monitor::Ledger played = monitor::Ledger::of(simulated);
    double distance = knowsRetries ? countDistance(measured.retries, simulated.retries) : 0;
    for (const auto fate : {&monitor::Ledger::shed, &monitor::Ledger::failed, &monitor::Ledger::noTarget,
                            &monitor::Ledger::abandoned, &monitor::Ledger::unanswered}) {
        distance += countDistance(seen.*fate, played.*fate);
    }
    const auto atStart = [](const Counts& counts) { return counts.open.last - counts.open.rise; };
    return distance + countDistance(atStart(measured), atStart(simulated), 2) +
           countDistance(measured.open.last, simulated.open.last, 2) +
           countDistance(measured.open.seconds / seconds, simulated.open.seconds / seconds, 1 + 1 / reads);
}

} // namespace

metrics::TargetCounts countsOfProvider(const Counts& counts, const std::string& provider) {
    metrics::TargetCounts sum;
    for (auto target = counts.targets.lower_bound({provider, ""});
         target != counts.targets.end() && target->first.provider == provider; ++target) {
        sum.ok += target->second.ok;
        sum.errors += target->second.errors;
    }
    return sum;
}

Distance Distance::of(const Shown& shown, const Course& course, const Evidence& evidence) {
    const bool knowsRetries = !evidence.readingsAreLogged || (!evidence.log.empty() && evidence.log.front().attempts);
    Distance distance;
    for (const Phase& phase : course.phases) {
        const Counts& measured = phase.all.counts;
        const Counts simulated = countsOf(shown, phase);
        const auto reads = static_cast<double>(phase.end - phase.begin);
        PhaseDistance& part = distance.phases.emplace_back(
            PhaseDistance{.whole = wholeDistance(measured, simulated, phase.all.seconds(), reads, knowsRetries)});
        for (const lab::Route& route : course.deployment.routes) {
            const metrics::RouteCounts& seen = entryOf(measured.routes, route.model);
            const metrics::RouteCounts& played = entryOf(simulated.routes, route.model);
            const monitor::RouteFigures& figures = entryOf(phase.figures.routes, route.model);
            const monitor::Ledger& ledger = phase.figures.ledger;
            const double errors = figures.unserved.value_or(0) * (ledger.failed - ledger.unanswered) /
                                  std::max(phase.figures.unserved(), 1.0);
            part.routes.push_back(countDistance(seen.latency.count(), played.latency.count(), 0.5) +
                                  timesDistance(seen.latency, played.latency, errors) +
                                  timesDistance(seen.firstByte, played.firstByte, errors));
        }
        for (const lab::Provider& provider : course.deployment.providers) {
            part.providers.push_back(providerDistance(measured, simulated, provider.name, phase.all.seconds(), reads));
        }
    }
    return distance;
}

double Distance::total() const {
    double total = 0;
    for (const PhaseDistance& phase : phases) {
        total += std::accumulate(phase.routes.begin(), phase.routes.end(), phase.whole);
        total += std::accumulate(phase.providers.begin(), phase.providers.end(), 0.0);
    }
    return total;
}

double distanceOverTime(const std::vector<Shown>& seeds, const Course& course, const std::string& provider) {
    const auto figuresOf = [&](const Counts& counts) {
        const metrics::TargetCounts calls = countsOfProvider(counts, provider);
        return std::array{calls.ok, calls.errors + monitor::Ledger::of(counts).noTarget, counts.open.last,
                          entryOf(counts.queues, provider).busy.last};
    };
    constexpr size_t kinds = 4;
    const auto count = static_cast<double>(seeds.size());
    std::array<double, kinds> scatter{};
    std::array<double, kinds> missed{};
    double readings = 0;
    double freeReadings = 0;
    for (const Phase& phase : course.phases) {
        // A change falls somewhere within a reading, so no explanation is held to that one.
        const size_t begin = phase.begin > 0 ? phase.begin + 1 : 0;
        if (begin + 1 >= phase.end) {
            continue;
        }
        std::array<double, kinds> offset{};
        for (size_t reading = begin; reading < phase.end; ++reading) {
            std::array<double, kinds> sum{};
            std::array<double, kinds> squares{};
            for (const Shown& seed : seeds) {
                const auto figures = figuresOf(seed[reading]);
                for (size_t kind = 0; kind < kinds; ++kind) {
                    sum[kind] += figures[kind];
                    squares[kind] += figures[kind] * figures[kind];
                }
            }
            const auto measured = figuresOf(course.readings[reading]->counts);
            for (size_t kind = 0; kind < kinds; ++kind) {
                scatter[kind] += (squares[kind] - sum[kind] * sum[kind] / count) / (count - 1);
                missed[kind] += std::pow(measured[kind] - sum[kind] / count, 2);
                offset[kind] += measured[kind] - sum[kind] / count;
            }
        }
        // A phase's totals are judged elsewhere.
        const auto length = static_cast<double>(phase.end - begin);
        for (size_t kind = 0; kind < kinds; ++kind) {
            missed[kind] -= offset[kind] * offset[kind] / length;
        }
        readings += length;
        freeReadings += length - 1;
    }
    double distance = 0;
    for (size_t kind = 0; readings > 0 && kind < kinds; ++kind) {
        const double variance = scatter[kind] / readings * (1 + 1 / count) + 0.3;
        // Student's form allows for a scatter that is itself known only roughly.
        constexpr double freedom = 6;
        distance += freeReadings * std::log(variance) +
                    (freedom + freeReadings) * std::log1p(missed[kind] / variance / freedom);
    }
    return distance;
}

} // namespace spillway::twin

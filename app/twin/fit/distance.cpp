#include "twin/fit/distance.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spillway::twin {
namespace {

using metrics::Counts;
using metrics::Histogram;
using monitor::entryOf;

class DeviationList {
public:
    explicit DeviationList(const Course& course) : m_timers(course.timers) {}

    /// What those that are added next are about.
    void turnTo(Deviation::Of subject, size_t owner, std::optional<size_t> phase) {
        m_next = {0, subject, owner, phase};
    }
    std::vector<Deviation> take() { return std::move(m_all); }

    /// A figure that the model cannot reach must not drag the others along, so the squares of far ones grow in
    /// proportion only. `weight` is for figures that say much the same as their neighbours.
    void add(double difference, double variance, double weight = 1) {
        const double size = std::abs(difference) / std::sqrt(variance);
        m_next.size = std::copysign(std::sqrt(weight * (size < 4 ? size * size : 8 * size - 16)), difference);
        m_all.push_back(m_next);
    }

    /// `variance` is that of chance, for each one counted. No model is better than a hundredth or so.
    void addCount(double measured, double simulated, double variance = 1) {
        const double mean = std::abs(measured + simulated) / 2;
        add(measured - simulated, variance * mean + std::pow(0.01 * mean, 2) + 0.5);
    }

    /// How quickly an error comes is not modelled, so `errors` may be within any bound below the median.
    void addShape(const Cumulative& measured, const Cumulative& simulated, double errors, double weight) {
        const double count = measured.count;
        for (size_t index = 0; index < measured.bounds.size(); ++index) {
            const double slower = count - measured.below[index];
            const double played = simulated.count > 0 ? count * (1 - simulated.below[index] / simulated.count) : slower;
            const double mean = (slower + played) / 2;
            const double slack = slower > 0.8 * (count - errors) ? errors : 0;
            add(slower - played,
                mean * (1 - mean / std::max(count, 1.0)) + std::pow(0.01 * mean, 2) + slack * slack + 1, weight);
        }
    }

    void addTimes(const Histogram& measured, const Histogram& simulated, double errors) {
        const double count = measured.count();
        addShape(Cumulative::of(measured, m_timers), Cumulative::of(simulated, m_timers), errors, 0.5);
        const auto mean = [](const Histogram& times) { return times.sumMs / times.count() + 1; };
        const auto [seen, played] = withoutErrors(measured, simulated, errors);
        add(seen.count() >= 1 && played.count() > 0 ? std::log(mean(seen) / mean(played)) : 0,
            0.4 / std::max(count - errors, 1.0) + 1e-4 + std::pow(20 * errors / (seen.sumMs + 1), 2));
    }

    void addProvider(const Phase& phase, const Counts& simulated, const std::string& name) {
        const Counts& measured = phase.all.counts;
        const metrics::TargetCounts seen = countsOfProvider(measured, name);
        const metrics::TargetCounts played = countsOfProvider(simulated, name);
        addCount(seen.ok, played.ok, 0.5);
        addCount(seen.errors, played.errors);
        if (!measured.showsQueues) {
            return;
        }
        const metrics::QueueCounts& queue = entryOf(measured.queues, name);
        const metrics::QueueCounts& playedQueue = entryOf(simulated.queues, name);
        const double readsPerSecond = static_cast<double>(phase.end - phase.begin) / phase.all.seconds();
        addCount(queue.waits.count(), playedQueue.waits.count(), 0.5);
        addCount(queue.busy.seconds * readsPerSecond, playedQueue.busy.seconds * readsPerSecond, 1.5);
        addCount(queue.waiting.last, playedQueue.waiting.last, 8);
        // Waits of a few milliseconds are the machine's, and a short queue's mean wait varies widely.
        const auto mean = [](const Histogram& waits) { return waits.sumMs / waits.count() + 20; };
        const bool hasWaits = queue.waits.count() >= 1 && playedQueue.waits.count() > 0;
        add(hasWaits ? std::log(mean(queue.waits) / mean(playedQueue.waits)) : 0,
            0.04 + 20 / std::max(queue.waits.count(), 1.0));
    }

    void addProvider(const LoggedTimes::Provider& seen, const LoggedTimes::Provider& played) {
        for (const auto sum : {&LoggedTimes::Provider::firstByte, &LoggedTimes::Provider::latency}) {
            add(seen.count >= 1 && played.count > 0 ? seen.*sum / seen.count - played.*sum / played.count : 0,
                0.4 / std::max(seen.count, 1.0) + 1e-3);
        }
    }

    void addWhole(const Phase& phase, const Counts& simulated, bool knowsRetries) {
        const Counts& measured = phase.all.counts;
        const monitor::Ledger seen = monitor::Ledger::of(measured);
        const monitor::Ledger played = monitor::Ledger::of(simulated);
        if (knowsRetries) {
            addCount(measured.retries, simulated.retries);
        }
        for (const auto fate : {&monitor::Ledger::shed, &monitor::Ledger::failed, &monitor::Ledger::noTarget,
                                &monitor::Ledger::abandoned, &monitor::Ledger::unanswered}) {
            addCount(seen.*fate, played.*fate);
        }
        const auto atStart = [](const Counts& counts) { return counts.open.last - counts.open.rise; };
        addCount(atStart(measured), atStart(simulated), 2);
        addCount(measured.open.last, simulated.open.last, 2);
        addCount(measured.open.seconds / phase.all.seconds(), simulated.open.seconds / phase.all.seconds(),
                 1 + 1 / static_cast<double>(phase.end - phase.begin));
    }

    void addRoute(const Phase& phase, const Counts& simulated, const std::string& model) {
        const metrics::RouteCounts& seen = entryOf(phase.all.counts.routes, model);
        const metrics::RouteCounts& played = entryOf(simulated.routes, model);
        const double errors = quickErrorsOf(phase, model);
        addCount(seen.latency.count(), played.latency.count(), 0.5);
        addTimes(seen.latency, played.latency, errors);
        addTimes(seen.firstByte, played.firstByte, errors);
    }

private:
    std::span<const Duration> m_timers;
    Deviation m_next;
    std::vector<Deviation> m_all;
};

} // namespace

double quickErrorsOf(const Phase& phase, const std::string& model) {
    const monitor::Ledger& ledger = phase.figures.ledger;
    return entryOf(phase.figures.routes, model).unserved.value_or(0) * (ledger.failed - ledger.unanswered) /
           std::max(phase.figures.unserved(), 1.0);
}

std::pair<Histogram, Histogram> withoutErrors(const Histogram& measured, const Histogram& simulated, double errors) {
    return {withoutEnds(measured, errors, 0),
            withoutEnds(simulated, errors * simulated.count() / std::max(measured.count(), 1.0), 0)};
}

metrics::TargetCounts countsOfProvider(const Counts& counts, const std::string& provider) {
    metrics::TargetCounts sum;
    for (auto target = counts.targets.lower_bound({provider, ""});
         target != counts.targets.end() && target->first.provider == provider; ++target) {
        sum.ok += target->second.ok;
        sum.errors += target->second.errors;
    }
    return sum;
}

std::vector<Deviation> deviationsOf(const Played& played, const Course& course, const Evidence& evidence,
                                    const LoggedTimes& logged) {
    using Of = Deviation::Of;
    const bool knowsRetries = !evidence.readingsAreLogged || (!evidence.log.empty() && evidence.log.front().attempts);
    DeviationList list(course);
    for (size_t index = 0; index < course.phases.size(); ++index) {
        const Phase& phase = course.phases[index];
        const Counts simulated = countsOf(played.shown, phase);
        list.turnTo(Of::Whole, 0, index);
        list.addWhole(phase, simulated, knowsRetries);
        for (size_t route = 0; route < course.deployment.routes.size(); ++route) {
            list.turnTo(Of::Route, route, index);
            list.addRoute(phase, simulated, course.deployment.routes[route].model);
        }
        for (size_t provider = 0; provider < course.deployment.providers.size(); ++provider) {
            list.turnTo(Of::Provider, provider, index);
            list.addProvider(phase, simulated, course.deployment.providers[provider].name);
            if (!logged.providers.empty()) {
                list.addProvider(logged.providers[index][provider], played.times.providers[index][provider]);
            }
        }
    }
    for (size_t route = 0; route < logged.routes.size(); ++route) {
        list.turnTo(Of::Route, route, std::nullopt);
        list.addShape(logged.routes[route].firstByte, played.times.routes[route].firstByte, 0, 0.4);
        list.addShape(logged.routes[route].latency, played.times.routes[route].latency, 0, 0.4);
    }
    return list.take();
}

double distanceOverTime(const std::vector<Played>& seeds, const Course& course, const std::string& provider) {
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
            for (const Played& seed : seeds) {
                const auto figures = figuresOf(seed.shown[reading]);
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

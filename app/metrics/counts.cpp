#include "metrics/counts.h"

#include <algorithm>

namespace spillway::metrics {
namespace {

/// `joinLevel` takes each gauge of the total, with the part's.
template <typename JoinLevel>
void addCounts(Counts& total, const Counts& part, double weight, JoinLevel joinLevel) {
    for (const auto counter : counters) {
        total.*counter += weight * part.*counter;
    }
    joinLevel(total.open, part.open);
    for (const auto& [model, route] : part.routes) {
        RouteCounts& sum = total.routes[model];
        sum.latency.add(route.latency, weight);
        sum.firstByte.add(route.firstByte, weight);
    }
    for (const auto& [name, target] : part.targets) {
        TargetCounts& sum = total.targets[name];
        sum.ok += weight * target.ok;
        sum.errors += weight * target.errors;
    }
    for (const auto& [provider, queue] : part.queues) {
        QueueCounts& sum = total.queues[provider];
        sum.waits.add(queue.waits, weight);
        joinLevel(sum.waiting, queue.waiting);
        joinLevel(sum.busy, queue.busy);
    }
    total.showsQueues = total.showsQueues || part.showsQueues;
    total.hidesQueues = total.hidesQueues || part.hidesQueues;
}

} // namespace

void Counts::addBeside(const Counts& other, double weight) {
    addCounts(*this, other, weight, [weight](Level& sum, const Level& part) {
        sum = {sum.last + weight * part.last, sum.rise + weight * part.rise, sum.seconds + weight * part.seconds};
    });
}

void Counts::addLater(const Counts& later) {
    // An empty queue is left out of a stretch.
    for (auto& [provider, queue] : queues) {
        queue.waiting.last = queue.busy.last = 0;
    }
    addCounts(*this, later, 1, [](Level& sum, const Level& part) {
        sum = {part.last, sum.rise + part.rise, sum.seconds + part.seconds};
    });
}

RouteCounts Counts::times() const {
    RouteCounts all;
    for (const auto& [model, route] : routes) {
        all.latency.add(route.latency);
        all.firstByte.add(route.firstByte);
    }
    return all;
}

std::optional<Counts> countsBetween(const Counts& before, const Counts& after, Duration apart) {
    if (std::ranges::any_of(counters, [&](const auto counter) { return after.*counter < before.*counter; })) {
        return std::nullopt;
    }
    const double half = toSeconds(apart) / 2;
    const auto fromZero = [half](Level& level) { level = {level.last, level.last, level.last * half}; };
    Counts between = after;
    fromZero(between.open);
    for (auto& [provider, queue] : between.queues) {
        fromZero(queue.waiting);
        fromZero(queue.busy);
    }
    addCounts(between, before, -1, [half](Level& level, const Level& earlier) {
        level.rise -= earlier.last;
        level.seconds += earlier.last * half;
    });
    // Those that saw no use are left out, and so are those that the gateway has dropped.
    std::erase_if(between.routes, [](const auto& route) { return route.second.latency.count() <= 0; });
    std::erase_if(between.targets, [](const auto& target) { return target.second.ok + target.second.errors <= 0; });
    std::erase_if(between.queues, [](const auto& entry) {
        const QueueCounts& queue = entry.second;
        return queue.waits.count() <= 0 && queue.waiting.seconds + queue.busy.seconds <= 0;
    });
    return between;
}

} // namespace spillway::metrics

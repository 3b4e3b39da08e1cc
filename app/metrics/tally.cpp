#include "metrics/tally.h"

namespace spillway::metrics {

void countEnding(const engine::Profile& profile, const Ending& ending, Counts& counts, RouteCounts& route,
                 TargetCounts& target) {
    using Kind = Ending::Kind;
    const bool isFull = profile.hasFullMetrics;
    const bool left = ending.kind == Kind::LeftEarly || ending.kind == Kind::LeftMidBody;
    const bool refused = ending.kind == Kind::Refused;
    if (refused && ending.refusal == engine::Refusal::RouteCap) {
        ++counts.denials;
        return;
    }
    counts.disconnects += left || (ending.kind == Kind::Cut && !isFull) ? 1 : 0;
    if ((left && isFull) || (refused && ending.refusal == engine::Refusal::NoTargetSelected)) {
        return;
    }
    const bool shed = refused && engine::isShed(ending.refusal);
    counts.upstreamErrors += shed || (refused && ending.refusal == engine::Refusal::NoResponse) ? 1 : 0;
    if (ending.kind == Kind::Succeeded) {
        ++target.ok;
    } else if (ending.kind != Kind::LeftEarly && (shed || !refused || !isFull)) {
        ++target.errors;
    }
    route.latency.add(ending.latency);
    route.firstByte.add(ending.firstByte.value_or(isFull ? ending.latency : Duration::zero()));
}

Counts shownCounts(const engine::Profile& profile, Counts counted, const engine::Engine& engine) {
    const engine::Engine::Counters& own = engine.counters();
    counted.open.last += static_cast<double>(own.open);
    counted.retries = static_cast<double>(own.retries);
    counted.cooldowns = static_cast<double>(own.cooldownsTripped);
    counted.breakersOpened = static_cast<double>(own.breakersOpened);
    counted.breakersClosed = static_cast<double>(own.breakersClosed);
    counted.providersDown = static_cast<double>(engine.probes().providersDown());
    counted.providersRecovered = static_cast<double>(engine.probes().providersRecovered());
    for (const auto& [name, provider] : engine.allProviders()) {
        QueueCounts& queue = counted.queues[std::string(name)];
        queue.waiting.last = static_cast<double>(provider.depth);
        queue.busy.last = static_cast<double>(provider.calling);
        counted.rejections += static_cast<double>(provider.rejections);
        counted.queueTimeouts += static_cast<double>(provider.timeouts);
    }
    counted.showsQueues = profile.hasFullMetrics;
    counted.hidesQueues = !counted.showsQueues;
    if (counted.hidesQueues) {
        counted.queues.clear();
    }
    // As in Rolter, a labelled series appears on first use.
    std::erase_if(counted.routes, [](const auto& route) { return route.second.latency.count() <= 0; });
    std::erase_if(counted.targets, [](const auto& target) { return target.second == TargetCounts(); });
    return counted;
}

} // namespace spillway::metrics

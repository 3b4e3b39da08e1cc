#include "monitor/diagnosis/timeline.h"

#include <algorithm>

namespace spillway::monitor {
namespace {

Timeline::Slice sliceOf(const Reading& reading, const Findings& findings) {
    const metrics::Counts& counts = reading.counts;
    const bool isAccounted = !missingSeries(counts);
    Timeline::Slice slice{.from = reading.from,
                          .to = reading.to,
                          .seconds = reading.seconds(),
                          .partial = reading.partial,
                          .hasRestart = reading.restarts > 0,
                          .missesObjective = isAccounted && findings.since.has_value(),
                          .isAccounted = isAccounted,
                          .ledger = findings.look.figures.ledger,
                          .success = isAccounted ? findings.look.figures.success() : std::nullopt,
                          .times = Timeline::Times::of(counts.times()),
                          .retries = counts.retries / reading.seconds(),
                          .cooldowns = counts.cooldowns / reading.seconds(),
                          .breakersOpened = counts.breakersOpened / reading.seconds(),
                          .open = counts.open.seconds / reading.seconds()};
    if (counts.showsQueues) {
        slice.waiting = slice.busy = 0;
        for (const auto& [provider, queue] : counts.queues) {
            *slice.waiting += queue.waiting.seconds / slice.seconds;
            *slice.busy += queue.busy.seconds / slice.seconds;
        }
    }
    return slice;
}

/// Of the latest slice, among `count` in all.
void addParts(Timeline& timeline, const Breakdown& figures, size_t count) {
    const size_t index = timeline.slices.size() - 1;
    const double seconds = timeline.slices.back().seconds;
    for (const auto& [model, route] : figures.routes) {
        timeline.routes.try_emplace(model, count).first->second[index] = {route.requests / seconds, route.success(),
                                                                          Timeline::Times::of(route.times)};
    }
    for (const auto& [name, provider] : figures.providers) {
        const metrics::QueueCounts queue = provider.queue.value_or(metrics::QueueCounts());
        timeline.providers.try_emplace(name, count).first->second[index] = {
            provider.ok / seconds,      provider.failed / seconds,       provider.shed / seconds,
            provider.missing / seconds, queue.waiting.seconds / seconds, queue.busy.seconds / seconds};
    }
}

} // namespace

Timeline::Times Timeline::Times::of(const metrics::RouteCounts& counts) {
    return {counts.latency.quantile(0.5), counts.latency.quantile(0.99), counts.firstByte.quantile(0.99)};
}

Timeline Timeline::of(ReadingsView readings, const Usual& usual, const Setup& setup) {
    Timeline timeline;
    if (readings.empty()) {
        return timeline;
    }
    const Usual own = Usual::of(readings, {});
    const Usual& calm = own.seconds ? own : usual;
    for (size_t index = 0; index < readings.size(); ++index) {
        const Findings findings = findTrouble(readings.subspan(index, 1), calm, setup);
        timeline.slices.push_back(sliceOf(*readings[index], findings));
        if (timeline.slices.back().isAccounted) {
            addParts(timeline, findings.look.figures, readings.size());
        }
    }
    timeline.whole = review(joined(readings), calm, setup);
    timeline.derivesNoTarget = timeline.whole.reading->counts.hidesQueues;
    return timeline;
}

std::chrono::milliseconds resolutionFor(std::chrono::milliseconds range, std::chrono::milliseconds period) {
    constexpr int mostSlices = 240;
    for (const int seconds : {0, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800}) {
        if (const auto length = std::max<std::chrono::milliseconds>(std::chrono::seconds(seconds), period);
            length * mostSlices >= range) {
            return length;
        }
    }
    return std::chrono::ceil<std::chrono::hours>(range / mostSlices);
}

} // namespace spillway::monitor

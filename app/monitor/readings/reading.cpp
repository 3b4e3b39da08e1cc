#include "monitor/readings/reading.h"

#include <algorithm>

namespace spillway::monitor {

void Reading::append(const Reading& later) {
    counts.addLater(later.counts);
    gateways = std::max(gateways, later.gateways);
    partial = partial || later.partial;
    restarts += later.restarts;
    unread += later.unread + std::max(later.from - to, WallTime::duration::zero());
    to = later.to;
}

Reading joined(ReadingsView readings) {
    Reading all = *readings.front();
    for (const auto& reading : readings.subspan(1)) {
        all.append(*reading);
    }
    return all;
}

ReadingsView within(ReadingsView readings, WallTime from, WallTime to) {
    const auto endOf = [](const auto& reading) { return reading->to; };
    const auto first = std::ranges::upper_bound(readings, from, {}, endOf);
    return {first, std::ranges::upper_bound(first, readings.end(), to, {}, endOf)};
}

Readings coarsened(ReadingsView readings, std::chrono::milliseconds length) {
    const auto slotOf = [length](const auto& reading) {
        return (reading->to.time_since_epoch() - std::chrono::milliseconds(1)) / length;
    };
    Readings coarse;
    while (!readings.empty()) {
        size_t count = 1;
        while (count < readings.size() && slotOf(readings[count]) == slotOf(readings.front())) {
            ++count;
        }
        coarse.push_back(count == 1 ? readings.front() : std::make_shared<Reading>(joined(readings.first(count))));
        readings = readings.subspan(count);
    }
    return coarse;
}

} // namespace spillway::monitor

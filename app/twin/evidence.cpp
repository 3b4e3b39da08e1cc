#include "twin/evidence.h"

#include <algorithm>

namespace spillway::twin {
namespace {

void countLogged(metrics::Counts& counts, const LoggedTry& row) {
    using Ending = LoggedTry::Ending;
    metrics::RouteCounts times;
    times.latency.add(row.latency);
    times.firstByte.add(row.firstByte.value_or(Duration::zero()));
    counts.routes[row.model].latency.add(times.latency, row.weight);
    counts.routes[row.model].firstByte.add(times.firstByte, row.weight);
    counts.retries += row.weight * (row.attempts.value_or(1) - 1);
    counts.rejections += row.ending == Ending::Shed ? row.weight : 0;
    counts.upstreamErrors += row.ending == Ending::Shed || row.ending == Ending::Unanswered ? row.weight : 0;
    counts.disconnects += row.ending == Ending::Abandoned ? row.weight : 0;
    if (row.ending != Ending::Abandoned || row.firstByte) {
        metrics::TargetCounts& target = counts.targets[row.target];
        (row.ending == Ending::Succeeded ? target.ok : target.errors) += row.weight;
    }
}

} // namespace

monitor::Readings readingsOf(const std::vector<LoggedTry>& log, monitor::WallTime from, monitor::WallTime to,
                             int gateways) {
    const int64_t count = std::clamp<int64_t>((to - from) / std::chrono::seconds(5), 4, 360);
    const auto period = std::max((to - from) / count, std::chrono::milliseconds(1));
    std::vector<metrics::Counts> counts(count);
    double open = 0;
    for (const LoggedTry& row : log) {
        const monitor::WallTime ended = row.arrived + std::chrono::round<std::chrono::milliseconds>(row.latency);
        open += row.arrived < from && ended >= from ? row.weight : 0;
        if (const int64_t index = (row.arrived - from) / period; row.arrived >= from && index < count) {
            counts[index].requests += row.weight;
            counts[index].open.rise += row.weight;
        }
        if (const int64_t index = (ended - from) / period; ended >= from && index < count) {
            countLogged(counts[index], row);
            counts[index].open.rise -= row.weight;
        }
    }
    monitor::Readings readings;
    for (metrics::Counts& each : counts) {
        each.open.seconds = (open + each.open.rise / 2) * toSeconds(period);
        each.open.last = open += each.open.rise;
        each.hidesQueues = true;
        readings.push_back(std::make_shared<monitor::Reading>(
            monitor::Reading{.from = from, .to = from + period, .counts = std::move(each), .gateways = gateways}));
        from += period;
    }
    return readings;
}

} // namespace spillway::twin

#include "monitor/readings/ledger.h"

#include "metrics/series.h"

#include <algorithm>

namespace spillway::monitor {

Ledger Ledger::of(const metrics::Counts& counts) {
    Ledger ledger{.arrived = counts.requests,
                  .succeeded = counts.cacheHits,
                  .shed = counts.shed(),
                  .abandoned = counts.disconnects,
                  .stillOpen = counts.open.rise};
    for (const auto& [name, target] : counts.targets) {
        ledger.succeeded += target.ok;
    }
    const double timed = counts.times().latency.count();
    double unexplained = std::max(counts.requests - counts.denials - timed - counts.open.rise, 0.0);
    if (counts.showsQueues) {
        ledger.untimed = std::min(unexplained, ledger.abandoned);
        unexplained -= ledger.untimed;
    }
    // A request that runs out of targets has always counted a retry.
    ledger.noTarget = counts.hidesQueues ? std::min(unexplained, counts.retries) : 0;
    ledger.turnedAway = counts.denials + unexplained - ledger.noTarget;
    ledger.failed = std::max(timed - ledger.succeeded - ledger.shed - (ledger.abandoned - ledger.untimed), 0.0);
    ledger.unanswered = std::clamp(counts.upstreamErrors - ledger.shed, 0.0, ledger.failed);
    return ledger;
}

std::optional<double> Ledger::success() const {
    const double ended = succeeded + lost();
    return ended > 0 ? std::optional(succeeded / ended) : std::nullopt;
}

std::optional<std::string_view> missingSeries(const metrics::Counts& counts) {
    // One request can be in one of the two and not yet in the other.
    constexpr double slack = 2;
    const double timed = counts.times().latency.count();
    if (counts.targets.empty() && timed > counts.disconnects + counts.cacheHits + slack) {
        return metrics::series::targets;
    }
    return timed <= 0 && Ledger::of(counts).succeeded > slack ? std::optional(metrics::series::latency) : std::nullopt;
}

} // namespace spillway::monitor

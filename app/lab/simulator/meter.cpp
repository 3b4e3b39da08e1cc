#include "lab/simulator/meter.h"

namespace spillway::lab {

Meter::Meter(const engine::Engine& gateway, const Metering& metering)
    : m_gateway(gateway), m_metering(metering), m_profile(gateway.profile()) {
    m_profile.hasFullMetrics = m_profile.hasFullMetrics && !metering.countsAsLogged;
    for (const engine::RouteConfig& route : gateway.config().routes) {
        std::vector<Target>& targets = m_routes.emplace_back();
        for (const engine::TargetConfig& target : route.targets) {
            const std::string& provider = gateway.config().providers[target.provider];
            targets.push_back({&m_counts.routes[route.model], &m_counts.targets[{provider, route.model}],
                               &m_counts.queues[provider]});
        }
    }
}

void Meter::gotWorker(size_t route, const engine::Request& request) {
    if (m_gateway.config().policy.queueEnabled()) {
        m_routes[route][request.target()].queue->waits.add(request.queueWait());
    }
}

void Meter::attemptFailed(size_t route, const engine::Request& request, engine::Fault fault, bool wasAwaited) {
    m_counts.connectErrors += fault == engine::Fault::Unreachable || fault == engine::Fault::ConnectTimeout ? 1 : 0;
    if (wasAwaited) {
        metrics::countFailedAttempt(m_profile, *m_routes[route][request.target()].counts);
    }
}

void Meter::ended(size_t route, const engine::Request& request, const metrics::Ending& ending, TimePoint at) {
    m_pending.push_back({at, &m_routes[route][request.target()], ending});
    if (m_metering.log) {
        m_metering.log(route, m_gateway.config().routes[route].targets[request.target()].provider, ending,
                       at.time_since_epoch());
    }
}

metrics::Counts Meter::read(TimePoint now) {
    std::erase_if(m_pending, [&](const Pending& each) {
        if (each.at <= now) {
            metrics::countEnding(m_profile, each.ending, m_counts, *each.target->route, *each.target->counts);
        }
        return each.at <= now;
    });
    m_counts.open.last = static_cast<double>(m_pending.size());
    return metrics::shownCounts(m_profile, m_counts, m_gateway);
}

} // namespace spillway::lab

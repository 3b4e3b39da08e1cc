#include "lab/simulator/simulated_probes.h"

#include <algorithm>
#include <utility>

namespace spillway::lab {

void SimulatedProbes::setGateway(size_t gateway, engine::ProbeSchedule* schedule, TimePoint now) {
    m_gateways.resize(std::max(m_gateways.size(), gateway + 1));
    m_gateways[gateway] = {.schedule = schedule, .next = schedule != nullptr ? now : never};
    m_next = std::min(m_next, m_gateways[gateway].next);
}

void SimulatedProbes::playNext() {
    const TimePoint now = std::exchange(m_next, never);
    TimePoint healthyUntil = never;
    for (const Probed& provider : m_providers) {
        healthyUntil = std::min(healthyUntil, provider.model->healthyUntil(now));
    }
    for (Gateway& gateway : m_gateways) {
        if (gateway.next == now) {
            play(gateway, now, healthyUntil);
        }
        m_next = std::min(m_next, gateway.next);
    }
}

void SimulatedProbes::play(Gateway& gateway, TimePoint now, TimePoint healthyUntil) {
    for (const Sent& sent : gateway.sent) {
        if (sent.endsAt == now) {
            gateway.schedule->ended(sent.probe, sent.status, now);
        }
    }
    std::erase_if(gateway.sent, [&](const Sent& sent) { return sent.endsAt == now; });
    while (const auto probe = gateway.schedule->takeDue(now)) {
        gateway.sent.push_back(send(*probe, now));
    }
    gateway.schedule->skipPassingSweeps(healthyUntil);
    gateway.next = gateway.schedule->nextDue();
    for (const Sent& sent : gateway.sent) {
        gateway.next = std::min(gateway.next, sent.endsAt);
    }
}

SimulatedProbes::Sent SimulatedProbes::send(const engine::ProbeSchedule::Probe& probe, TimePoint now) {
    const Probed& provider = m_providers[probe.position];
    const auto [status, endsAt] = provider.model->probe(provider.random, probe.timeout, now);
    return {probe, status, endsAt};
}

} // namespace spillway::lab

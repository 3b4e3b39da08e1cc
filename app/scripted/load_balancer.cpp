#include "scripted/load_balancer.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace spillway::lab {

LoadBalancer::LoadBalancer(const Scenario& scenario)
    : m_outages(scenario.gatewayOutages), m_up(static_cast<size_t>(scenario.gateways)) {
    std::iota(m_up.begin(), m_up.end(), 0);
}

bool LoadBalancer::lose(size_t gateway) {
    return std::erase(m_up, gateway) > 0;
}

bool LoadBalancer::bringBack(size_t gateway, TimePoint now) {
    if (nextLoss(gateway, now) <= now || std::ranges::binary_search(m_up, gateway)) {
        return false;
    }
    m_up.insert(std::ranges::lower_bound(m_up, gateway), gateway);
    return true;
}

TimePoint LoadBalancer::nextLoss(size_t gateway, TimePoint time) const {
    TimePoint next = never;
    for (const GatewayOutage& outage : m_outages) {
        if (std::cmp_equal(outage.gateway - 1, gateway) && (!outage.to || TimePoint(*outage.to) > time)) {
            next = std::min(next, TimePoint(outage.from));
        }
    }
    return next;
}

} // namespace spillway::lab

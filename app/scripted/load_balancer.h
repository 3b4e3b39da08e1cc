#pragma once

#include "scripted/arrivals.h"

namespace spillway::lab {

/// Stands before a scenario's gateways, and knows at once which of them are up. The scenario must outlive it.
class LoadBalancer {
public:
    explicit LoadBalancer(const Scenario& scenario);

    /// Nothing if none is up.
    [[nodiscard]] std::optional<size_t> pick(const TryRandom& random) const {
        return m_up.empty() ? std::nullopt : std::optional(m_up[random.gateway(m_up.size())]);
    }

    /// False if it was down already.
    bool lose(size_t gateway);
    /// False if it is up already, or another outage keeps it down.
    bool bringBack(size_t gateway, TimePoint now);

    /// The start of its first outage that is not over by `time`.
    [[nodiscard]] TimePoint nextLoss(size_t gateway, TimePoint time) const;

private:
    const std::vector<GatewayOutage>& m_outages;
    std::vector<size_t> m_up;
};

} // namespace spillway::lab

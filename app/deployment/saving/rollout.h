#pragma once

#include "deployment/client/fleet.h"

#include <QSet>

#include <map>

namespace spillway::deployment {

/// Remembers which gateways have yet to confirm the policy, because one that dies or is deleted stops lagging.
class RolloutWatch {
public:
    /// The policy changed, at this time by the server's clock.
    void restart(const QDateTime& savedAt);
    /// The policy was read again, and is as it was.
    void policyHeld() { m_beforeChange = m_latest.value_or(std::vector<GatewayNode>()); }

    /// The server's list with the lost gateways marked, and with those put back that it no longer has.
    std::vector<GatewayNode> follow(std::vector<GatewayNode> listed);

private:
    [[nodiscard]] bool fellSilentAtSave(const GatewayNode& node) const;

    std::optional<std::vector<GatewayNode>> m_latest;
    std::vector<GatewayNode> m_beforeChange;
    /// As each was first seen.
    std::map<QString, GatewayNode> m_awaited;
    QSet<QString> m_confirmed;
    /// Only if no list was read before the save.
    QDateTime m_unwatchedSave;
};

} // namespace spillway::deployment

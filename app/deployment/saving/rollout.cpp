#include "deployment/saving/rollout.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace spillway::deployment {

void RolloutWatch::restart(const QDateTime& savedAt) {
    m_awaited.clear();
    m_confirmed.clear();
    m_unwatchedSave = m_latest ? QDateTime() : savedAt;
    // The latest list may have been read after the change, and lack a gateway that it took down.
    std::vector<GatewayNode> before = std::exchange(m_beforeChange, {});
    std::ranges::copy(m_latest.value_or(std::vector<GatewayNode>()), std::back_inserter(before));
    for (const GatewayNode& node : before) {
        if (node.live) {
            m_awaited.emplace(node.id, node);
        }
    }
}

bool RolloutWatch::fellSilentAtSave(const GatewayNode& node) const {
    constexpr qint64 liveForSeconds = 60;
    return m_unwatchedSave.isValid() && node.lastSeen.isValid() &&
           std::abs(node.lastSeen.secsTo(m_unwatchedSave)) <= liveForSeconds;
}

std::vector<GatewayNode> RolloutWatch::follow(std::vector<GatewayNode> listed) {
    m_latest = listed;
    QSet<QString> ids;
    for (GatewayNode& node : listed) {
        ids << node.id;
        const auto before = m_awaited.find(node.id);
        const bool movedOn = before == m_awaited.end() || node.configVersion > before->second.configVersion;
        if (node.converged && (node.live || movedOn)) {
            m_confirmed << node.id;
            m_awaited.erase(node.id);
        } else if (!m_confirmed.contains(node.id) && (node.live || fellSilentAtSave(node))) {
            m_awaited.emplace(node.id, node);
        }
        node.lost = !node.live && m_awaited.contains(node.id);
        node.converged = node.converged && !node.lost;
    }
    for (const auto& [id, node] : m_awaited) {
        if (!ids.contains(id)) {
            GatewayNode& gone = listed.emplace_back(node);
            gone.live = gone.converged = false;
            gone.lost = true;
        }
    }
    std::ranges::sort(listed, std::less(), &GatewayNode::id);
    return listed;
}

} // namespace spillway::deployment

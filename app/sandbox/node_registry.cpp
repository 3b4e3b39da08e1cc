#include "sandbox/node_registry.h"

#include <algorithm>

namespace spillway::sandbox {

const char* NodeRegistry::heardFrom(const Poll& poll, Moment now) {
    constexpr size_t maxNodes = 1000;
    if (m_nodes.size() >= maxNodes && !contains(poll.id)) {
        m_nodes.erase(std::ranges::min_element(m_nodes, {}, [](const auto& entry) { return entry.second.lastSeen; }));
    }
    Node& node = m_nodes.try_emplace(poll.id, Node{.firstSeen = now, .stateChanged = now}).first->second;
    node.poll = poll;
    node.lastSeen = now;
    return node.state();
}

bool NodeRegistry::setDraining(const QString& id, bool draining, Moment now) {
    Node& node = m_nodes.at(id);
    const auto serves = [&](const Node& each) { return each.isInService() && each.isLive(now); };
    if (draining && serves(node) &&
        std::ranges::count_if(m_nodes, serves, &decltype(m_nodes)::value_type::second) == 1) {
        return false;
    }
    node.draining = draining;
    node.stateChanged = now;
    return true;
}

Json NodeRegistry::describe(const QString& id, int64_t version, Moment now) const {
    const Node& node = m_nodes.at(id);
    return {{"id", id},
            {"role", node.poll.role},
            {"build_version", node.poll.build},
            {"config_version", node.poll.version},
            {"desired_state", node.state()},
            {"state_changed_at", toRfc3339(node.stateChanged)},
            {"first_seen_at", toRfc3339(node.firstSeen)},
            {"last_seen_at", toRfc3339(node.lastSeen)},
            {"live", node.isLive(now)},
            {"converged", node.poll.version >= version}};
}

Json NodeRegistry::list(int64_t version, Moment now) const {
    Json all = Json::array();
    for (const auto& [id, node] : m_nodes) {
        all.push_back(describe(id, version, now));
    }
    return all;
}

Json NodeRegistry::summary(int64_t version, Moment now) const {
    int live = 0;
    int stale = 0;
    int lagging = 0;
    for (const auto& [id, node] : m_nodes) {
        if (node.isInService() && now - node.lastSeen < std::chrono::minutes(15)) {
            ++(node.isLive(now) ? live : stale);
            lagging += node.isLive(now) && node.poll.version < version ? 1 : 0;
        }
    }
    return {{"inventory", true},
            {"gateways", Json{{"live", live}, {"stale", stale}, {"lagging", lagging}}},
            {"config_version", version},
            {"checked_at", toRfc3339(now)}};
}

} // namespace spillway::sandbox

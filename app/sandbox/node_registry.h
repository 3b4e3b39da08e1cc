#pragma once

#include "sandbox/control_store.h"

#include <map>

namespace spillway::sandbox {

/// The gateways that have polled since the sandbox started. `version` is always the control plane's.
class NodeRegistry {
public:
    struct Poll {
        QString id;
        QString role;
        QString build;
        int64_t version = 0;
    };

    /// Returns the state that the node should be in: "active" or "draining".
    const char* heardFrom(const Poll& poll, Moment now);

    [[nodiscard]] bool contains(const QString& id) const { return m_nodes.contains(id); }
    void remove(const QString& id) { m_nodes.erase(id); }
    /// False if that would leave no gateway serving.
    bool setDraining(const QString& id, bool draining, Moment now);

    [[nodiscard]] Json describe(const QString& id, int64_t version, Moment now) const;
    [[nodiscard]] Json list(int64_t version, Moment now) const;
    [[nodiscard]] Json summary(int64_t version, Moment now) const;

private:
    struct Node {
        Poll poll;
        Moment firstSeen;
        Moment lastSeen;
        Moment stateChanged;
        bool draining = false;

        [[nodiscard]] bool isLive(Moment now) const { return now - lastSeen <= std::chrono::minutes(1); }
        [[nodiscard]] bool isInService() const { return poll.role == "gateway" && !draining; }
        [[nodiscard]] const char* state() const { return draining ? "draining" : "active"; }
    };

    std::map<QString, Node> m_nodes;
};

} // namespace spillway::sandbox

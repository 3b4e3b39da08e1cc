#pragma once

#include "http/server.h"
#include "sandbox/control_store.h"
#include "sandbox/metrics_relay.h"
#include "sandbox/node_registry.h"

namespace spillway::sandbox {

/// Rolter's management API over the sandbox's store. It lives on one event loop.
class ControlPlane final : public http::Service {
public:
    ControlPlane(http::EventLoop& loop, ControlStore& store) : m_store(store), m_metrics(loop) {}

    /// Where /gw/metrics leads.
    void setGateway(const http::Address& address) { m_metrics.setGateway(address); }

    void handle(http::Exchange& exchange) override;

private:
    /// In rising order of what they may do.
    enum class Role { Nobody, Viewer, Operator, Superadmin };

    struct Call {
        http::Exchange& exchange;
        Role role;
        /// What stood in the place of the route's asterisk.
        QString nodeId;
        std::string_view body;
    };

    struct Route {
        std::string_view method;
        std::string_view path;
        Role needs;
        void (ControlPlane::*answer)(const Call&);
    };

    [[nodiscard]] Role roleOf(const http::RequestHead& request) const;
    void dispatch(http::Exchange& exchange, const Route& route, const QString& nodeId);
    [[nodiscard]] Json config() const;

    void getPolicy(const Call& call);
    void putPolicy(const Call& call);
    void getEffectiveAccess(const Call& call);
    void getAuditLog(const Call& call);
    void getNodes(const Call& call);
    void getSummary(const Call& call);
    void putDrain(const Call& call);
    void deleteNode(const Call& call);
    void getConfig(const Call& call);
    void getSnapshot(const Call& call);
    void getMetrics(const Call& call);
    void getStatus(const Call& call);

    ControlStore& m_store;
    MetricsRelay m_metrics;
    NodeRegistry m_nodes;
};

/// The names of the scripted providers, in the order of the store's provider URLs.
inline constexpr std::array<const char*, 2> providerNames{"primary", "secondary"};

} // namespace spillway::sandbox

#pragma once

#include "gateway/models/model_gateway.h"

namespace spillway::gateway {

/// Keeps a gateway on a control plane's latest snapshot. A snapshot that is not newer, or not valid, changes nothing.
class SnapshotPoller {
public:
    struct Options {
        http::Url controlPlane;
        std::string token;
        std::string nodeId;
        Duration period = std::chrono::seconds(5);
        /// Called after each snapshot that was applied.
        std::function<void(int64_t version)> onApplied;
    };

    /// The first poll goes out at once. The gateway must outlive the poller.
    SnapshotPoller(http::EventLoop& loop, ModelGateway& gateway, Options options);

private:
    void poll();
    /// True if the gateway now runs a newer version.
    bool take(const http::Fetch::Outcome& response);

    ModelGateway& m_gateway;
    Options m_options;
    std::shared_ptr<http::Upstream> m_controlPlane;
    http::Fetch m_fetch;
    http::Timer m_timer;
};

} // namespace spillway::gateway

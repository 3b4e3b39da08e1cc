#include "gateway/models/snapshot_poller.h"

#include <fmt/core.h>

namespace spillway::gateway {

SnapshotPoller::SnapshotPoller(http::EventLoop& loop, ModelGateway& gateway, Options options)
    : m_gateway(gateway), m_options(std::move(options)),
      m_controlPlane(std::make_shared<http::Upstream>(loop, m_options.controlPlane)), m_fetch(loop),
      m_timer(loop, [this] { poll(); }) {
    poll();
}

void SnapshotPoller::poll() {
    m_pollAgain = false;
    http::Request request{.target = fmt::format("{}/internal/snapshot?version={}", m_options.controlPlane.path,
                                                m_gateway.configVersion()),
                          .headers = {{"Authorization", "Bearer " + m_options.token},
                                      {"x-rolter-node-id", m_options.nodeId},
                                      {"x-rolter-node-role", "gateway"},
                                      {"x-rolter-node-build", "spillway-" SPILLWAY_VERSION}}};
    m_fetch.start(m_controlPlane, std::move(request), std::chrono::seconds(10), [this](const auto& response) {
        take(response);
        m_timer.startAfter(m_pollAgain ? Duration::zero() : m_options.period);
    });
}

void SnapshotPoller::take(const http::Fetch::Outcome& response) {
    if (response && response->status == 304) {
        return;
    }
    Parsed<Snapshot> snapshot = response && response->status == 200 ? parseSnapshot(response->body) : rejected(0, {});
    if (!snapshot) {
        m_gateway.countFailedReload();
    } else if (snapshot->version > m_gateway.configVersion() &&
               m_gateway.reconfigure(std::move(snapshot->config), snapshot->version)) {
        // The next poll is what tells the control plane that this gateway has converged.
        m_pollAgain = true;
        if (m_options.onApplied) {
            m_options.onApplied(snapshot->version);
        }
    }
}

} // namespace spillway::gateway

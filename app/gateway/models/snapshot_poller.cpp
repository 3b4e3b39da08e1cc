#include "gateway/models/snapshot_poller.h"

#include <fmt/format.h>

namespace spillway::gateway {

SnapshotPoller::SnapshotPoller(http::EventLoop& loop, ModelGateway& gateway, Options options)
    : m_gateway(gateway), m_options(std::move(options)),
      m_controlPlane(std::make_shared<http::Upstream>(loop, m_options.controlPlane)), m_fetch(loop),
      m_timer(loop, [this] { poll(); }) {
    poll();
}

void SnapshotPoller::poll() {
    http::Request request{.target = fmt::format("{}/internal/snapshot?version={}", m_options.controlPlane.path,
                                                m_gateway.configVersion()),
                          .headers = {{"Authorization", "Bearer " + m_options.token},
                                      {"x-rolter-node-id", m_options.nodeId},
                                      {"x-rolter-node-role", "gateway"},
                                      {"x-rolter-node-build", "spillway-" SPILLWAY_VERSION}}};
    m_fetch.start(m_controlPlane, std::move(request), std::chrono::seconds(10), [this](const auto& response) {
        // The next poll is what tells the control plane that this gateway has converged.
        m_timer.startAfter(take(response) ? Duration::zero() : m_options.period);
    });
}

bool SnapshotPoller::take(const http::Fetch::Outcome& response) {
    if (response && response->status == 304) {
        return false;
    }
    Parsed<Snapshot> snapshot = response && response->status == 200 ? parseSnapshot(response->body) : rejected(0, {});
    if (!snapshot) {
        m_gateway.countFailedReload();
        return false;
    }
    const bool applied = snapshot->version > m_gateway.configVersion() &&
                         m_gateway.reconfigure(std::move(snapshot->config), snapshot->version);
    if (applied && m_options.onApplied) {
        m_options.onApplied(snapshot->version);
    }
    return applied;
}

} // namespace spillway::gateway

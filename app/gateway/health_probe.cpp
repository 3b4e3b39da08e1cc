#include "gateway/health_probe.h"

namespace spillway::gateway {

HealthProbe::HealthProbe(std::shared_ptr<http::Upstream> upstream, http::Request request,
                         const engine::StatusSet& passing, const engine::HealthCheckSettings& settings,
                         std::function<void(bool)> report)
    : m_upstream(std::move(upstream)), m_request(std::move(request)), m_passing(passing), m_settings(settings),
      m_report(std::move(report)), m_fetch(m_upstream->loop()), m_timer(m_upstream->loop(), [this] { send(); }) {
    send();
}

void HealthProbe::send() {
    const TimePoint next = m_upstream->loop().now() + m_settings.interval;
    m_fetch.start(m_upstream, m_request, m_settings.timeout, [this, next](const http::Fetch::Outcome& response) {
        m_timer.startAt(next);
        m_report(response && m_passing.contains(response->status));
    });
}

} // namespace spillway::gateway

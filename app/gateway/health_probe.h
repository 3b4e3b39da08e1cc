#pragma once

#include "engine/status_set.h"
#include "engine/target_health.h"
#include "http/fetch.h"

namespace spillway::gateway {

/// Sends an upstream one request at once and again after each interval, and reports whether it passed.
class HealthProbe {
public:
    HealthProbe(std::shared_ptr<http::Upstream> upstream, http::Request request, const engine::StatusSet& passing,
                const engine::HealthCheckSettings& settings, std::function<void(bool passed)> report);

private:
    void send();

    std::shared_ptr<http::Upstream> m_upstream;
    http::Request m_request;
    engine::StatusSet m_passing;
    engine::HealthCheckSettings m_settings;
    std::function<void(bool)> m_report;
    http::Fetch m_fetch;
    http::Timer m_timer;
};

} // namespace spillway::gateway

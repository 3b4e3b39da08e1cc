#include "test_gateway/burst_sender.h"

#include "engine/status_rules.h"
#include "gateway/request_ids.h"

#include <fmt/format.h>

namespace spillway::lab {
namespace {

/// As long as the SDKs wait.
constexpr Duration burstCallerPatience = std::chrono::minutes(10);

} // namespace

BurstSender::BurstSender(http::EventLoop& loop, Plan plan)
    : m_plan(std::move(plan)), m_progress{.total = m_plan.count, .isRunning = true}, m_keyPrefix(gateway::freshSeed()),
      m_gateway(std::make_shared<http::Upstream>(loop, http::Url{.address = m_plan.gateway})) {
    while (m_sent < std::min(m_plan.count, m_plan.atOnce)) {
        sendNext(m_callers.emplace_back(loop));
    }
}

void BurstSender::sendNext(http::Fetch& caller) {
    http::Request request = m_plan.request;
    ++m_sent;
    if (m_plan.isKeyed) {
        request.headers.add("Idempotency-Key", fmt::format("{:x}-{}", m_keyPrefix, m_sent));
    }
    caller.start(m_gateway, std::move(request), burstCallerPatience,
                 [this, &caller](const http::Fetch::Outcome& outcome) {
                     ++(outcome && engine::isSuccess(outcome->status) ? m_progress.succeeded : m_progress.failed);
                     m_progress.isRunning = m_progress.succeeded + m_progress.failed < m_plan.count;
                     if (m_sent < m_plan.count) {
                         sendNext(caller);
                     }
                 });
}

} // namespace spillway::lab

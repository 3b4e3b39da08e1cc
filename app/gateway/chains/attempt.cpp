#include "gateway/chains/attempt.h"

#include "gateway/chains/forwarding.h"

namespace spillway::gateway {
namespace {

std::vector<int64_t> weightsOf(const ServiceConfig& settings) {
    std::vector<int64_t> weights(settings.servers.size());
    std::ranges::transform(settings.servers, weights.begin(), &ServiceConfig::Server::weight);
    return weights;
}

} // namespace

ServerPool::ServerPool(const ServiceConfig& settings, const MiddlewareOrigin& origin,
                       const std::vector<std::string>& serverNames)
    : config(settings), name(origin.name), m_loop(origin.loop), m_balancer(settings.strategy, weightsOf(settings)) {
    for (const std::string& server : serverNames) {
        servers.push_back({.name = engine::lastingName(server)});
    }
}

void ServerPool::reportUpstreams(std::vector<UpstreamStatus>& upstreams) const {
    for (const Server& server : servers) {
        upstreams.push_back(
            {.name = server.name, .busy = server.busy, .calls = server.calls, .isUp = server.isUp(m_loop.now())});
    }
}

size_t ServerPool::pick(ChainRequest& request, engine::Span& attempt) {
    engine::TargetSet down;
    for (size_t index = 0; index < servers.size(); ++index) {
        if (!servers[index].isUp(attempt.start)) {
            down[index] = true;
        }
    }
    const auto leavesOne = [&](const engine::TargetSet& excluded) {
        return excluded.none() || excluded.count() < servers.size();
    };
    if (!leavesOne(down)) {
        attempt.choice = engine::Reason::NoUsableTarget;
        down.reset();
    }
    if (!leavesOne(down | request.tried)) {
        request.tried.reset();
    }
    const size_t index = m_balancer.pick(down | request.tried, request.random());
    request.tried[index] = true;
    attempt.place = servers[index].name;
    ++servers[index].calls;
    addLoad(index, 1);
    return index;
}

void ServerPool::addLoad(size_t index, int64_t calls) {
    servers[index].busy += calls;
    m_balancer.addLoad(index, calls);
}

void AttemptStage::start() {
    if (m_pool.servers.empty()) {
        answerLocally(m_pool.name, engine::Reason::None,
                      {.status = 503, .code = "no_upstream", .message = "no available upstream"});
        return;
    }
    if (isLooping(requestHead())) {
        answerLocally(m_pool.name, engine::Reason::None,
                      {.status = 508, .code = "loop", .message = "the service points back at this gateway"});
        return;
    }
    if (forwardsLeft(requestHead()) == 0U) {
        Stage::onHead({.status = 204});
        Stage::onEnd({});
        return;
    }
    m_span = request().openSpan(engine::Span::Kind::Attempt, {});
    m_server = m_pool.pick(request(), request().span(m_span));
    m_phase = Phase::Connecting;
    call(m_server);
}

void AttemptStage::responded(const http::ResponseHead& head) {
    endAttempt({.status = head.status}, head.status >= 500 ? engine::Reason::RetriesOff : engine::Reason::None);
    Stage::onHead(head);
    if (m_phase == Phase::Answered) {
        m_phase = Phase::Relaying;
        m_span = request().openSpan(engine::Span::Kind::Body, m_pool.servers[m_server].name);
    }
}

void AttemptStage::ended(const http::Headers& trailers) {
    finish(engine::Reason::None);
    Stage::onEnd(trailers);
}

void AttemptStage::failed(engine::Fault fault, std::string cause) {
    if (m_phase == Phase::Relaying) {
        finish(engine::Reason::CutByUpstream);
        Stage::onBreak();
        return;
    }
    endAttempt({.fault = fault}, engine::Reason::RetriesOff);
    finish(engine::Reason::None);
    Stage::onError(badGatewayError(fault, std::move(cause)));
}

bool AttemptStage::onStop(Stop why) {
    if (m_phase == Phase::Connecting || m_phase == Phase::Sent) {
        endAttempt({.fault = why == Stop::Deadline ? engine::Fault::HeaderTimeout : engine::Fault::None},
                   reasonFor(why));
    }
    finish(why == Stop::Unwanted ? engine::Reason::None : reasonFor(why));
    return false;
}

void AttemptStage::endAttempt(const engine::CallResult& result, engine::Reason reason) {
    engine::Span& attempt = request().span(m_span);
    attempt.end = request().loop().now();
    attempt.status = result.status;
    attempt.fault = result.fault;
    attempt.reason = reason;
    request().unanswered += m_phase == Phase::Sent && result.status == 0 ? 1 : 0;
    m_phase = Phase::Answered;
    if (!result.responded() || m_pool.config.ejectingStatuses.contains(result.status)) {
        m_pool.servers[m_server].ejection.recordFailure(m_pool.config.ejection, attempt.end);
    }
}

void AttemptStage::finish(engine::Reason bodyEnding) {
    if (m_phase == Phase::Relaying) {
        request().span(m_span).end = request().loop().now();
        request().span(m_span).reason = bodyEnding;
    }
    if (std::exchange(m_phase, Phase::Idle) != Phase::Idle) {
        m_pool.leave(m_server);
        hangUp();
    }
}

} // namespace spillway::gateway

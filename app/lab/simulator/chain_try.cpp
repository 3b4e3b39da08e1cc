#include "lab/simulator/chain_try.h"

#include "engine/status_rules.h"
#include "http/dates.h"

namespace spillway::lab {
namespace {

Outcome outcomeOfChainError(const gateway::ChainError& error) {
    if (error.fault != engine::Fault::None) {
        return outcomeOf(engine::Refusal::NoResponse, error.fault);
    }
    if (error.code == "breaker_open") {
        return Outcome::BreakerOpen;
    }
    return error.code == "key_in_use" ? Outcome::KeyInUse : Outcome::GatewayError;
}

std::optional<Duration> hintIn(const http::Headers& headers, const http::EventLoop& loop) {
    return headers.has(http::Field::RetryAfter) ? http::parseRetryAfter(headers[http::Field::RetryAfter], loop.date())
                                                : std::nullopt;
}

} // namespace

ChainTry::ChainTry(http::EventLoop& loop, ChainCaller::Observer& observer)
    : ChainRequest(loop), m_observer(observer),
      m_timeout(loop, [this] { end(Outcome::CallerTimeout, Stop::CallerLeft); }) {}

void ChainTry::send(const Entry& entry, Duration patience) {
    forget();
    calls = 0;
    goesSilent = false;
    m_patience = patience;
    m_result = {};
    // Filed afresh, it comes before a timeout of the chain's that is just as long, as a real caller's does.
    m_timeout.unfile();
    m_timeout.startAfter(patience);
    enter(entry);
}

void ChainTry::lose() {
    if (hasCaller()) {
        end(m_result.status != 0 ? Outcome::StreamCut : Outcome::GatewayError, Stop::CallerLeft);
    }
    dropAdopted();
}

void ChainTry::onHead(const http::ResponseHead& head) {
    m_firstByte = loop().now();
    m_result = {.status = head.status, .retryAfter = hintIn(head.headers, loop())};
    m_timeout.startAt(goesSilent ? m_firstByte + m_patience : never);
}

void ChainTry::onEnd(const http::Headers& /*trailers*/) {
    end(engine::isSuccess(m_result.status) ? Outcome::Ok : Outcome::UpstreamError, Stop::Unwanted);
}

void ChainTry::onBreak() {
    end(Outcome::StreamCut, Stop::Unwanted);
}

void ChainTry::onError(const gateway::ChainError& error) {
    const bool isReplaced = error.headers && error.headers->has(http::Field::RetryAfter);
    m_result = {.status = error.status, .retryAfter = isReplaced ? hintIn(*error.headers, loop()) : error.retryAfter};
    end(outcomeOfChainError(error), Stop::Unwanted);
}

void ChainTry::onIdle() {
    m_observer.tryIsIdle(*this);
}

void ChainTry::end(Outcome outcome, Stop why) {
    m_timeout.stop();
    m_result.outcome = outcome;
    leave(why);
    m_observer.tryEnded(*this, m_result, m_firstByte);
}

} // namespace spillway::lab

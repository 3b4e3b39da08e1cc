#include "lab/live/live_call.h"

#include "engine/status_rules.h"
#include "http/dates.h"

#include <fmt/format.h>

#include <charconv>

namespace spillway::lab {
namespace {

/// What an error answer of a gateway's means, be it ours or Rolter's.
Outcome outcomeOfError(int status, std::string_view body) {
    using engine::Refusal;
    const auto says = [&](std::string_view words) { return body.find(words) != std::string_view::npos; };
    // Rolter 0.1.0 replaces the body of a provider's 413.
    if (says("scripted") || status == 413) {
        return Outcome::UpstreamError;
    }
    for (const Refusal refusal :
         {Refusal::QueueFull, Refusal::QueueDropped, Refusal::QueueTimeout, Refusal::UpstreamRateLimited,
          Refusal::UpstreamUnavailable, Refusal::UpstreamAuthFailed, Refusal::NoTargetSelected, Refusal::RouteCap}) {
        if (const engine::WireError wire = engine::wireError(refusal);
            says(wire.code.empty() ? wire.message : wire.code)) {
            return outcomeOf(refusal, engine::Fault::None);
        }
    }
    if (says("circuit breaker is open")) {
        return Outcome::BreakerOpen;
    }
    if (says("idempotency key is in progress")) {
        return Outcome::KeyInUse;
    }
    if (status == 504 || says("timed out after") || says("timed out awaiting the response")) {
        return Outcome::UpstreamTimeout;
    }
    return status == 502 ? Outcome::UpstreamUnreachable : Outcome::GatewayError;
}

} // namespace

std::string TryTag::toString() const {
    return fmt::format("{:016x}{:016x}", request, tryNumber);
}

std::optional<TryTag> TryTag::parse(std::string_view text) {
    TryTag tag;
    const auto read = [&](size_t offset, auto& number) {
        return std::from_chars(&text[offset], &text[offset] + 16, number, 16).ec == std::errc();
    };
    return text.size() == 32 && read(0, tag.request) && read(16, tag.tryNumber) ? std::optional(tag) : std::nullopt;
}

LiveCall::LiveCall(http::EventLoop& loop, const Caller& caller, RequestForm form, Handler handler)
    : m_loop(loop), m_caller(caller), m_form(std::move(form)), m_handler(std::move(handler)),
      m_readTimeout(loop, [this] {
          m_call.cancel();
          onCallError({http::CallError::Kind::HeaderTimeout});
      }) {}

void LiveCall::send(std::shared_ptr<http::Upstream> gateway, TryTag tag) {
    m_host = gateway->url().authority();
    m_tag = tag;
    m_result = {};
    m_firstByte = never;
    m_error.clear();
    m_expectsSilence = false;
    m_call.start(std::move(gateway), {.headers = m_caller.timeout}, *this);
}

void LiveCall::writeRequest() {
    std::string& head = m_call.outbox();
    head.append(m_form.head.method).append(" ").append(m_form.head.target).append(" HTTP/1.1\r\n");
    head.append(m_form.head.headers.lines());
    http::appendHeader(head, "Host", m_host);
    http::appendHeader(head, TryTag::header, m_tag.toString());
    http::appendHeader(head, "x-request-id", m_tag.toString());
    if (m_form.head.contentLength) {
        http::appendFraming(head, m_form.head.contentLength);
    }
    m_call.write({"\r\n", m_form.body});
    m_call.endRequest();
}

void LiveCall::onResponse(const http::ResponseHead& head) {
    m_result = {.status = head.status,
                .retryAfter = http::parseRetryAfter(head.headers[http::Field::RetryAfter], m_loop.date())};
}

void LiveCall::onResponseData(std::string_view data) {
    if (m_firstByte == never) {
        m_firstByte = m_loop.now();
    }
    if (m_expectsSilence) {
        m_readTimeout.startAfter(m_caller.timeout);
    }
    if (!engine::isSuccess(m_result.status) && m_error.size() < 4 * kibibyte) {
        m_error += data;
    }
}

void LiveCall::onResponseEnd(const http::Headers& /*trailers*/) {
    m_readTimeout.stop();
    m_result.outcome = engine::isSuccess(m_result.status) ? Outcome::Ok : outcomeOfError(m_result.status, m_error);
    m_handler(m_result, std::min(m_firstByte, m_loop.now()));
}

void LiveCall::onCallError(const http::CallError& error) {
    m_readTimeout.stop();
    if (error.kind == http::CallError::Kind::HeaderTimeout) {
        m_result.outcome = Outcome::CallerTimeout;
    } else {
        m_result.outcome = m_result.status != 0 ? Outcome::StreamCut : Outcome::GatewayError;
    }
    m_handler(m_result, m_loop.now());
}

} // namespace spillway::lab

#include "gateway/chains/chain_request.h"

#include "base/strings.h"

#include <fmt/core.h>

namespace spillway::gateway {
namespace {
constexpr std::string_view serverLine = "Server: spillway/" SPILLWAY_VERSION "\r\n";
} // namespace

void respondWith(http::Exchange& exchange, const ChainError& error, bool addsServerHeader) {
    const bool asGrpc =
        error.grpcStatus != 0 && exchange.request().headers[http::Field::ContentType].starts_with("application/grpc");
    exchange.startHead(asGrpc ? 200 : error.status);
    exchange.addHeaderLines(addsServerHeader ? serverLine : "");
    if (error.headers) {
        // The body is the gateway's own, and so is its type.
        exchange.addEndToEndHeaders(*error.headers, http::Field::ContentType);
    }
    if (error.retryAfter && !(error.headers && error.headers->has(http::Field::RetryAfter))) {
        exchange.addHeader("Retry-After", fmt::format("{:.0f}", toSeconds(*error.retryAfter)));
    }
    std::string body;
    if (asGrpc) {
        exchange.addHeader("Content-Type", "application/grpc");
        exchange.addHeader("Grpc-Status", std::to_string(error.grpcStatus));
        exchange.addHeader("Grpc-Message", error.message);
    } else {
        exchange.addHeader("Content-Type", "application/json; charset=UTF-8");
        body = fmt::format("{{\"message\":{}{}}}\n", jsonString(error.message),
                           error.cause.empty() ? "" : ",\"error\":" + jsonString(error.cause));
    }
    exchange.endHead(body.size());
    exchange.write(body);
    exchange.finish();
}

ChainRequest::ChainRequest(ChainGateway& gateway) : Stage({*this, *this, 0}), m_gateway(gateway) {}

void ChainRequest::begin(RequestPool<ChainRequest>::Place place, http::Exchange& exchange,
                         std::shared_ptr<const Chains> chains, size_t router) {
    m_place = place;
    m_chains = std::move(chains);
    m_router = router;
    m_exchange = &exchange;
    m_peer = exchange.peer();
    addsServerHeader = m_chains->config.routers[router].addsServerHeader;
    if (!head().hasBody()) {
        m_body.emplace();
    }
    if (m_chains->config.routers[router].addsRequestId && head().headers[http::Field::XRequestId].empty()) {
        const auto id = makeUlid(m_gateway.m_idBits, loop().date());
        setHeader("X-Request-Id", {id.data(), id.size()});
    }
    m_record.start = loop().now();
    m_record.describe(head());
    m_record.route = m_chains->routers[router].name;
    exchange.listen(*this);
    startInner();
}

void ChainRequest::clear() {
    m_chains.reset();
    m_keptHead.reset();
    m_body.reset();
    m_bodySink = nullptr;
    m_setHeaders.clear();
    m_record.status = 0;
    m_record.code = {};
    m_record.trace.clear();
    tried.reset();
    unanswered = 0;
    retryObstacle = engine::Reason::None;
}

void ChainRequest::bufferBody(size_t limit, std::function<void()> done, std::function<void()> tooLarge) {
    if (m_body) {
        (m_body->size() <= limit ? done : tooLarge)();
        return;
    }
    m_onBuffered = std::move(done);
    const auto keep = [this](http::Body body) {
        m_body = std::move(body);
        std::exchange(m_onBuffered, {})();
    };
    m_exchange->collectBody(limit, keep, std::move(tooLarge));
}

void ChainRequest::streamBody(BodySink& sink) {
    m_bodySink = &sink;
    m_exchange->streamBody();
}

void ChainRequest::setBodyPaused(bool paused) {
    if (m_exchange != nullptr && paused) {
        m_exchange->pauseBody();
    } else if (m_exchange != nullptr) {
        m_exchange->resumeBody();
    }
}

void ChainRequest::dropBody() {
    m_bodySink = nullptr;
    if (m_exchange != nullptr) {
        m_exchange->dropBody();
    }
}

void ChainRequest::setHeader(std::string_view name, std::string value) {
    unsetHeader(name);
    m_setHeaders.emplace_back(name, std::move(value));
}

void ChainRequest::unsetHeader(std::string_view name) {
    std::erase_if(m_setHeaders, [&](const auto& header) { return equalsIgnoringCase(header.first, name); });
}

void ChainRequest::release(Stage& stage) {
    const auto place = std::ranges::find(m_adopted, &stage, &std::unique_ptr<Stage>::get);
    loop().dispose(std::move(*place));
    m_adopted.erase(place);
    wakeWaiter();
    endIfIdle();
}

size_t ChainRequest::openSpan(engine::Span::Kind kind, std::string_view place) {
    m_record.trace.push_back({.kind = kind, .start = loop().now(), .place = place});
    return m_record.trace.size() - 1;
}

void ChainRequest::noteLocalAnswer(std::string_view name, engine::Reason why, int status) {
    engine::Span& answer = span(openSpan(engine::Span::Kind::LocalAnswer, name));
    answer.end = answer.start;
    answer.status = status;
    answer.choice = why;
}

void ChainRequest::explain(engine::Reason reason) {
    const auto last = std::find_if(m_record.trace.rbegin(), m_record.trace.rend(), [](const engine::Span& span) {
        return span.kind == engine::Span::Kind::Attempt || span.kind == engine::Span::Kind::LocalAnswer;
    });
    if (last != m_record.trace.rend()) {
        last->reason = reason;
    }
}

void ChainRequest::onInterim(const http::ResponseHead& head) {
    // The gateway has answered any Expect itself, and hints are not piled up for a caller that does not read.
    if (head.status != 100 && !this->head().isHttp10 && !m_exchange->isCongested()) {
        m_exchange->startHead(head.status, head.reason);
        m_exchange->addEndToEndHeaders(head.headers);
        m_exchange->endHead(std::nullopt);
    }
}

void ChainRequest::onHead(const http::ResponseHead& head) {
    m_record.status = head.status;
    m_exchange->startHead(head.status, head.reason);
    if (addsServerHeader) {
        m_exchange->addHeaderLines(serverLine);
        m_exchange->addEndToEndHeaders(head.headers, http::Field::Server);
    } else {
        m_exchange->addEndToEndHeaders(head.headers);
    }
    if (head.status == 101) {
        m_exchange->addHeaderLines("Connection: Upgrade\r\nUpgrade: websocket\r\n");
    } else if (head.status == 426 && head.headers.has(http::Field::Upgrade)) {
        m_exchange->addHeader("Connection", "Upgrade");
        m_exchange->addHeader("Upgrade", head.headers[http::Field::Upgrade]);
    }
    m_exchange->endHead(head.contentLength);
}

void ChainRequest::onData(std::string_view data) {
    m_exchange->write(data);
    if (m_exchange->isCongested()) {
        setPaused(true);
    }
}

void ChainRequest::onEnd(const http::Headers& trailers) {
    using Ending = RequestRecord::Ending;
    leaveCaller(Stop::Unwanted, m_record.attempts() > 0 ? Ending::Relayed : Ending::Answered).finish(trailers);
}

void ChainRequest::onBreak() {
    leaveCaller(Stop::Unwanted, RequestRecord::Ending::Cut).abort();
}

void ChainRequest::onError(const ChainError& error) {
    m_record.status = error.status;
    m_record.code = error.code;
    respondWith(leaveCaller(Stop::Unwanted, RequestRecord::Ending::Answered), error, addsServerHeader);
}

void ChainRequest::onGone() {
    // Either side may end a tunnel.
    leaveCaller(Stop::CallerLeft,
                m_record.status == 101 ? RequestRecord::Ending::Relayed : RequestRecord::Ending::CallerLeft);
}

void ChainRequest::onBodyData(std::string_view data) {
    if (m_bodySink != nullptr) {
        m_bodySink->onBodyData(data);
    }
}

void ChainRequest::onBodyEnd(const http::Headers& trailers) {
    m_bodySink->onBodyEnd(trailers);
}

http::Exchange& ChainRequest::leaveCaller(Stop why, RequestRecord::Ending ending) {
    m_record.end = loop().now();
    m_record.ending = ending;
    stopInner(why);
    if (!m_adopted.empty()) {
        m_keptHead = std::make_unique<http::RequestHead>(head());
    }
    http::Exchange& exchange = *std::exchange(m_exchange, nullptr);
    wakeWaiter();
    endIfIdle();
    return exchange;
}

void ChainRequest::wakeWaiter() {
    if (m_onRelease) {
        std::exchange(m_onRelease, {})();
    }
}

void ChainRequest::endIfIdle() {
    if (m_exchange == nullptr && m_adopted.empty()) {
        m_gateway.log().add(m_record);
        m_gateway.m_requests.release(m_place);
    }
}

} // namespace spillway::gateway

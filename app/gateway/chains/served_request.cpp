#include "gateway/chains/served_request.h"

#include "base/strings.h"

#include <fmt/format.h>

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

void ServedRequest::begin(RequestPool<ServedRequest>::Place place, http::Exchange& exchange,
                          std::shared_ptr<const Chains> chains, size_t router) {
    m_place = place;
    m_chains = std::move(chains);
    m_exchange = &exchange;
    m_peer = exchange.peer();
    addsServerHeader = m_chains->config.routers[router].addsServerHeader;
    const http::RequestHead& request = exchange.request();
    if (!request.hasBody()) {
        m_body.emplace();
    }
    if (m_chains->config.routers[router].addsRequestId && request.headers[http::Field::XRequestId].empty()) {
        const auto id = makeUlid(m_gateway.m_idBits, loop().date());
        setHeader("X-Request-Id", {id.data(), id.size()});
    }
    m_record.start = loop().now();
    m_record.describe(request);
    m_record.route = m_chains->routers[router].name;
    exchange.listen(*this);
    enter({&m_gateway.m_commons, &m_chains->routers[router].chain, &request, m_body ? &*m_body : nullptr, m_peer});
}

void ServedRequest::clear() {
    m_chains.reset();
    m_keptHead.reset();
    m_body.reset();
    m_bodySink = nullptr;
    m_record.status = 0;
    m_record.code = {};
    forget();
}

void ServedRequest::collectBody(size_t limit, std::function<void()>&& done, std::function<void()>&& tooLarge) {
    m_onBuffered = std::move(done);
    const auto keep = [this](http::Body body) {
        entry().body = &m_body.emplace(std::move(body));
        std::exchange(m_onBuffered, {})();
    };
    m_exchange->collectBody(limit, keep, std::move(tooLarge));
}

void ServedRequest::streamBody(BodySink& sink) {
    m_bodySink = &sink;
    m_exchange->streamBody();
}

void ServedRequest::setBodyPaused(bool paused) {
    if (m_exchange != nullptr && paused) {
        m_exchange->pauseBody();
    } else if (m_exchange != nullptr) {
        m_exchange->resumeBody();
    }
}

void ServedRequest::dropBody() {
    m_bodySink = nullptr;
    if (m_exchange != nullptr) {
        m_exchange->dropBody();
    }
}

void ServedRequest::onInterim(const http::ResponseHead& head) {
    // The gateway has answered any Expect itself, and hints are not piled up for a caller that does not read.
    if (head.status != 100 && !this->head().isHttp10 && !m_exchange->isCongested()) {
        m_exchange->startHead(head.status, head.reason);
        m_exchange->addEndToEndHeaders(head.headers);
        m_exchange->endHead(std::nullopt);
    }
}

void ServedRequest::onHead(const http::ResponseHead& head) {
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

void ServedRequest::onData(std::string_view data) {
    m_exchange->write(data);
    if (m_exchange->isCongested()) {
        setPaused(true);
    }
}

void ServedRequest::onEnd(const http::Headers& trailers) {
    using Ending = RequestRecord::Ending;
    leaveCaller(Stop::Unwanted, attempts() > 0 ? Ending::Relayed : Ending::Answered).finish(trailers);
}

void ServedRequest::onBreak() {
    leaveCaller(Stop::Unwanted, RequestRecord::Ending::Cut).abort();
}

void ServedRequest::onError(const ChainError& error) {
    m_record.status = error.status;
    m_record.code = error.code;
    respondWith(leaveCaller(Stop::Unwanted, RequestRecord::Ending::Answered), error, addsServerHeader);
}

void ServedRequest::onGone() {
    // Either side may end a tunnel.
    leaveCaller(Stop::CallerLeft,
                m_record.status == 101 ? RequestRecord::Ending::Relayed : RequestRecord::Ending::CallerLeft);
}

void ServedRequest::onBodyData(std::string_view data) {
    if (m_bodySink != nullptr) {
        m_bodySink->onBodyData(data);
    }
}

void ServedRequest::onBodyEnd(const http::Headers& trailers) {
    m_bodySink->onBodyEnd(trailers);
}

http::Exchange& ServedRequest::leaveCaller(Stop why, RequestRecord::Ending ending) {
    m_record.end = loop().now();
    m_record.ending = ending;
    leave(why);
    return *std::exchange(m_exchange, nullptr);
}

void ServedRequest::onOutlived() {
    m_keptHead = std::make_unique<http::RequestHead>(head());
    entry().head = m_keptHead.get();
}

void ServedRequest::onIdle() {
    m_record.trace.swap(trace());
    m_gateway.log().add(m_record);
    m_record.trace.swap(trace());
    m_gateway.m_requests.release(m_place);
}

} // namespace spillway::gateway

// The reading half of an exchange, and the life of its connection. exchange_response.cpp has the writing half.
#include "http/exchange.h"

#include "base/strings.h"
#include "http/server.h"

#include <utility>

namespace spillway::http {
namespace {

using namespace std::chrono_literals;

constexpr Duration headTimeout = 10s;
constexpr Duration keepAliveTimeout = 75s;
/// A body that is held in memory may pause this long, and must then average minCollectRate bytes a second.
constexpr Duration collectStallTimeout = 10s;
constexpr double minCollectRate = 4096;
constexpr Duration streamStallTimeout = 60s;
/// Closing with unread input would reset the connection and could destroy the response on its way.
constexpr Duration lingerTime = 5s;
/// An unread body up to this size is skipped to keep the connection.
constexpr uint64_t maxSkippedBody = 64 * kibibyte;

constexpr Rejection malformed{400, "malformed_request",
                              "the request is not valid HTTP/1.1, or its framing is ambiguous"};
constexpr Rejection foreignPage{403, "foreign_origin",
                                "this local server refuses requests with a foreign Origin or Host header"};
constexpr Rejection stalled{408, "request_timeout", "the request arrived too slowly"};
constexpr Rejection bodyTooLarge{413, "request_too_large", "request body exceeds the configured max_body_bytes limit"};
constexpr Rejection unknownExpectation{417, "expectation_failed", "the only supported expectation is 100-continue"};
constexpr Rejection headTooLarge{431, "request_head_too_large", "the request's head or trailers exceed 64 KiB"};
constexpr Rejection unknownCoding{501, "unsupported_transfer_coding", "the only supported transfer coding is chunked"};
constexpr Rejection outOfBodyMemory{503, "overloaded", "too many request bodies are held in memory"};

const Rejection* rejectionFor(Token::Kind kind) {
    switch (kind) {
    case Token::Kind::Malformed:
        return &malformed;
    case Token::Kind::HeadTooLarge:
        return &headTooLarge;
    case Token::Kind::UnknownCoding:
        return &unknownCoding;
    default:
        return nullptr;
    }
}

} // namespace

Exchange::Exchange(Server& server, std::unique_ptr<Stream> stream, std::string peer)
    : m_server(server), m_stream(std::move(stream)), m_peer(std::move(peer)),
      m_readTimer(server.loop(), [this] { onReadTimeout(); }),
      m_writeTimer(server.loop(), [this] { onWriteTimeout(); }) {
    m_readTimer.startAfter(headTimeout);
    m_stream->start(*this);
}

void Exchange::collectBody(size_t limit, std::function<void(Body)> done, std::function<void()> tooLarge) {
    m_bodyLimit = limit;
    m_onBody = std::move(done);
    m_onTooLarge = std::move(tooLarge);
    m_bodyStarted = never;
    claimBody(BodyMode::Collecting);
}

void Exchange::streamBody() {
    m_bodyLimit = SIZE_MAX;
    claimBody(BodyMode::Streaming);
}

void Exchange::claimBody(BodyMode mode) {
    m_bodyMode = mode;
    const RequestHead& head = request();
    if (head.headers.has(Field::Expect) && head.hasBody() && head.contentLength.value_or(0) <= m_bodyLimit &&
        !head.isHttp10 && !hasResponded()) {
        m_stream->write({"HTTP/1.1 100 Continue\r\n\r\n"});
    }
    resumeBody();
}

void Exchange::pauseBody() {
    m_bodyPaused = true;
    m_readTimer.stop();
    m_stream->pause();
}

void Exchange::resumeBody() {
    m_bodyPaused = false;
    if (m_isReading) {
        m_stream->resume();
    } else {
        m_stream->poke();
    }
}

void Exchange::dropBody() {
    if (m_bodyMode == BodyMode::Collecting || m_bodyMode == BodyMode::Streaming) {
        m_bodyMode = BodyMode::Dropped;
        m_body = {};
        m_readTimer.stop();
    }
}

size_t Exchange::onData(std::string_view data) {
    std::string_view rest = data;
    m_isReading = true;
    while ((m_state == State::AwaitingHead && readHead(rest)) || (m_state == State::Serving && readBody(rest))) {
    }
    m_isReading = false;
    if (m_state == State::Closing || m_state == State::Closed) {
        m_inputLeft = m_inputLeft || !rest.empty();
        return data.size();
    }
    if (m_state == State::Serving) {
        restartBodyTimer();
        // Reading on is how a client's leaving is noticed, but what it sends ahead is not held without bound.
        if (rest.size() > maxHeadBytes) {
            m_stream->pause();
        }
    }
    return data.size() - rest.size();
}

bool Exchange::readHead(std::string_view& data) {
    if (!m_headStarted) {
        data.remove_prefix(std::min(data.find_first_not_of("\r\n"), data.size()));
    }
    if (data.empty()) {
        return false;
    }
    if (m_stream->isCongested()) {
        m_stream->pause();
        m_stream->notifyWhenDrained();
        return false;
    }
    const Token token = m_parser.next(data);
    data.remove_prefix(token.used);
    if (token.kind == Token::Kind::NeedMore) {
        if (!std::exchange(m_headStarted, true)) {
            m_readTimer.startAfter(headTimeout);
        }
        return false;
    }
    if (const Rejection* rejection = rejectionFor(token.kind)) {
        reject(*rejection);
    } else {
        beginRequest();
    }
    return true;
}

void Exchange::beginRequest() {
    const RequestHead& head = request();
    m_readTimer.stop();
    m_state = State::Serving;
    m_isHeadRequest = head.method == "HEAD";
    m_keepAlive = m_keepAlive && head.keepAlive;
    if (m_server.isFromForeignPage(head)) {
        reject(foreignPage);
    } else if (head.headers.has(Field::Expect) && !equalsIgnoringCase(head.headers[Field::Expect], "100-continue")) {
        reject(unknownExpectation);
    } else {
        m_server.m_service.handle(*this);
    }
}

bool Exchange::readBody(std::string_view& data) {
    if (m_bodyPaused || m_bodyMode == BodyMode::Unclaimed || m_bodyMode == BodyMode::Dropped ||
        m_bodyMode == BodyMode::Ended) {
        return false;
    }
    if (m_bodyMode == BodyMode::Tunnel) {
        if (!data.empty()) {
            m_listener->onBodyData(std::exchange(data, {}));
        }
        return false;
    }
    if (m_bodyMode == BodyMode::Collecting && request().contentLength.value_or(0) > m_bodyLimit) {
        refuseLargeBody();
        return true;
    }
    if (m_parser.isDone()) {
        endBody();
        return true;
    }
    const Token token = m_parser.next(data);
    data.remove_prefix(token.used);
    if (const Rejection* rejection = rejectionFor(token.kind)) {
        reject(*rejection);
    } else if (!token.data.empty()) {
        takeBodyPiece(token.data);
    }
    return token.kind != Token::Kind::NeedMore;
}

void Exchange::takeBodyPiece(std::string_view piece) {
    if (m_bodyMode == BodyMode::Streaming) {
        m_listener->onBodyData(piece);
    } else if (m_bodyMode == BodyMode::Collecting) {
        if (m_body.size() + piece.size() > m_bodyLimit) {
            refuseLargeBody();
        } else if (!m_body.append(piece, request().contentLength.value_or(0))) {
            reject(outOfBodyMemory);
        }
    }
}

void Exchange::endBody() {
    const BodyMode mode = std::exchange(m_bodyMode, BodyMode::Ended);
    m_readTimer.stop();
    if (mode == BodyMode::Collecting) {
        std::exchange(m_onBody, {})(std::move(m_body));
    } else if (mode == BodyMode::Streaming) {
        m_listener->onBodyEnd(m_parser.trailers());
    } else if (m_responseFinished) {
        awaitNextRequest();
    }
}

void Exchange::restartBodyTimer() {
    if (m_bodyMode == BodyMode::Collecting) {
        const TimePoint now = m_server.loop().now();
        m_bodyStarted = std::min(m_bodyStarted, now);
        const Duration earned = scaled(1s, static_cast<double>(m_body.size()) / minCollectRate);
        m_readTimer.startAt(std::min(now, m_bodyStarted + earned) + collectStallTimeout);
    } else if (m_bodyMode == BodyMode::Streaming && !m_bodyPaused && !hasResponded()) {
        m_readTimer.startAfter(streamStallTimeout);
    }
}

void Exchange::refuseLargeBody() {
    dropBody();
    if (m_onTooLarge) {
        std::exchange(m_onTooLarge, {})();
    } else {
        reject(bodyTooLarge);
    }
}

/// Called as the final response starts: a body that nobody reads is skipped if small, or else ends the connection.
void Exchange::settleUnreadBody() {
    m_readTimer.stop();
    if (m_bodyMode == BodyMode::Streaming || m_bodyMode == BodyMode::Ended) {
        return;
    }
    dropBody();
    const RequestHead& head = request();
    if (m_state == State::Serving && m_parser.isDone()) {
        m_bodyMode = BodyMode::Ended;
    } else if (m_keepAlive && head.contentLength.value_or(UINT64_MAX) <= maxSkippedBody &&
               !head.headers.has(Field::Expect)) {
        m_bodyMode = BodyMode::Discarding;
        resumeBody();
    } else {
        m_bodyMode = BodyMode::Dropped;
        m_keepAlive = false;
    }
}

void Exchange::finishExchange() {
    m_listener = nullptr;
    m_responseFinished = true;
    watchBacklog();
    if (m_keepAlive && m_bodyMode == BodyMode::Discarding) {
        m_readTimer.startAfter(collectStallTimeout);
    } else if (m_keepAlive && m_parser.isDone()) {
        awaitNextRequest();
    } else {
        closeGracefully();
    }
}

void Exchange::awaitNextRequest() {
    if (!m_keepAlive) {
        closeGracefully();
        return;
    }
    m_parser.reset();
    m_state = State::AwaitingHead;
    m_bodyMode = BodyMode::Unclaimed;
    m_framing = Framing::Undecided;
    m_headStarted = m_bodyPaused = m_isHeadRequest = m_responseFinished = false;
    m_readTimer.startAfter(keepAliveTimeout);
    m_stream->resume();
}

void Exchange::onEnd(Stream::End end) {
    m_peerClosed = true;
    dismissListener();
    if (end == Stream::End::Closed && (m_state != State::Serving || m_responseFinished) && m_stream->backlog() > 0) {
        closeGracefully();
    } else {
        close();
    }
}

void Exchange::onDrained() {
    m_writeTimer.stop();
    if (m_state == State::AwaitingHead) {
        m_stream->resume();
    } else if (m_state == State::Serving) {
        if (m_listener != nullptr) {
            m_listener->onDrained();
        }
    } else if (m_resetWhenDrained) {
        reset();
    } else if (m_inputLeft && !m_peerClosed) {
        m_stream->shutdownWrite();
        m_readTimer.startAfter(lingerTime);
    } else {
        close();
    }
}

void Exchange::onReadTimeout() {
    if (m_state == State::Closing) {
        close();
    } else if (m_state == State::AwaitingHead && !m_headStarted) {
        closeGracefully();
    } else {
        reject(stalled);
    }
}

void Exchange::reject(const Rejection& rejection) {
    dismissListener();
    m_keepAlive = false;
    m_inputLeft = true;
    if (hasResponded()) {
        abort();
    } else {
        m_server.m_service.reject(*this, rejection);
    }
}

void Exchange::dismissListener() {
    dropBody();
    if (Listener* listener = std::exchange(m_listener, nullptr)) {
        listener->onGone();
    }
}

void Exchange::closeAfterResponse() {
    m_keepAlive = false;
    if (m_state == State::AwaitingHead && !m_headStarted) {
        closeGracefully();
    }
}

void Exchange::closeGracefully() {
    m_inputLeft = m_inputLeft || (m_state == State::Serving && !m_parser.isDone());
    m_state = State::Closing;
    m_readTimer.stop();
    m_stream->resume();
    m_stream->notifyWhenDrained();
    watchBacklog();
}

void Exchange::close() {
    if (std::exchange(m_state, State::Closed) != State::Closed) {
        m_readTimer.stop();
        m_writeTimer.stop();
        m_stream->close();
        m_server.release(*this);
    }
}

} // namespace spillway::http

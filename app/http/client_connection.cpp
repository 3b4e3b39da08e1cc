#include "http/client_connection.h"

#include <utility>

namespace spillway::http {
namespace {
constexpr Duration uploadStallTimeout = std::chrono::seconds(60);
} // namespace

ClientConnection::ClientConnection(Upstream& upstream)
    : m_loop(upstream.m_loop), m_upstream(upstream), m_timer(m_loop, [this] { onTimeout(); }) {}

void ClientConnection::begin(Call& call, std::shared_ptr<Upstream> upstream, const CallLimits& limits,
                             Call::Listener& listener, bool isHead) {
    m_call = &call;
    m_listener = &listener;
    m_upstreamInUse = std::move(upstream);
    m_limits = limits;
    m_isHead = isHead;
    m_headerDeadline = limits.headers > Duration::zero() ? m_loop.now() + limits.headers : never;
    m_mayRedial = m_stream != nullptr;
    if (m_stream) {
        sendRequest();
    } else {
        dial();
    }
}

void ClientConnection::abandon() {
    leaveCall();
    // The rest of the response may be in the data at hand, and the connection then worth keeping.
    if (!m_isReading) {
        retire(false);
    }
}

void ClientConnection::shut() {
    m_state = State::Shut;
    m_timer.stop();
    m_dialing.reset();
    if (m_stream) {
        m_stream->close();
    }
}

void ClientConnection::write(Stream::Parts parts) {
    m_stream->write(parts);
    if (m_state == State::AwaitingHead && m_stream->isCongested() && !m_sentAtStall) {
        watchUpload();
    }
}

/// An upstream that stops reading would otherwise hold the request, and its paused caller, for ever.
void ClientConnection::watchUpload() {
    const Duration patience =
        m_limits.headersAfterRequest > Duration::zero() ? m_limits.headersAfterRequest : uploadStallTimeout;
    m_sentAtStall = m_stream->bytesSent();
    m_timer.startAt(std::min(m_headerDeadline, m_loop.now() + patience));
}

void ClientConnection::endRequest() {
    m_requestEnded = true;
    if (m_state == State::AwaitingHead) {
        m_sentAtStall.reset();
        const bool isLimited = m_limits.headersAfterRequest > Duration::zero();
        m_timer.startAt(isLimited ? std::min(m_headerDeadline, m_loop.now() + m_limits.headersAfterRequest)
                                  : m_headerDeadline);
    }
}

void ClientConnection::setPaused(bool paused) {
    if (std::exchange(m_paused, paused) == paused || !m_stream) {
        return;
    }
    if (paused) {
        m_stream->pause();
    } else {
        m_stream->resume();
    }
}

void ClientConnection::dial() {
    m_state = State::Connecting;
    m_mayRedial = false;
    m_timer.startAt(std::min(m_headerDeadline, deadlineAfter(m_loop.now(), m_limits.connect)));
    m_dialing = m_upstream.m_dialer.dial([this](auto stream) { onDialed(std::move(stream)); });
}

void ClientConnection::onDialed(Result<std::unique_ptr<Stream>> stream) {
    m_dialing.reset();
    if (!stream) {
        fail(CallError::Kind::Unreachable, stream.error());
        return;
    }
    m_stream = std::move(*stream);
    if (!m_upstream.m_url.secure) {
        m_stream->start(*this);
        onSecured();
        return;
    }
    if (m_limits.handshake > Duration::zero()) {
        m_timer.startAt(std::min(m_headerDeadline, m_loop.now() + m_limits.handshake));
    }
    m_stream->startTls(*this, *m_upstream.m_options.tls, m_upstream.m_url.address.host);
}

void ClientConnection::onSecured() {
    ++m_upstream.m_options.counters->connections;
    sendRequest();
}

void ClientConnection::sendRequest() {
    m_state = State::AwaitingHead;
    m_requestEnded = false;
    m_sentAtStall.reset();
    m_sentBeforeRequest = m_stream->bytesSent();
    m_parser.reset(m_isHead);
    m_timer.startAt(m_headerDeadline);
    m_listener->writeRequest();
}

size_t ClientConnection::onData(std::string_view data) {
    if (m_state == State::Idle) {
        m_upstream.dropIdle(*this);
        return data.size();
    }
    m_mayRedial = false;
    std::string_view rest = data;
    m_isReading = true;
    while (m_state != State::Shut && readResponse(rest)) {
    }
    m_isReading = false;
    if (m_self) {
        retire(m_state == State::ReadingBody && m_parser.isDone() && m_parser.head().keepAlive && rest.empty() &&
               m_requestEnded && m_stream->backlog() == 0);
    }
    return data.size() - rest.size();
}

bool ClientConnection::readResponse(std::string_view& data) {
    if (m_state == State::Tunnel) {
        if (m_listener != nullptr && !data.empty()) {
            m_listener->onResponseData(std::exchange(data, {}));
        }
        return false;
    }
    if (m_parser.isDone()) {
        complete();
        return false;
    }
    const Token token = m_parser.next(data);
    data.remove_prefix(token.used);
    switch (token.kind) {
    case Token::Kind::NeedMore:
        return false;
    case Token::Kind::Head:
        takeHead();
        return true;
    case Token::Kind::Body:
        if (m_listener != nullptr && !token.data.empty()) {
            m_listener->onResponseData(token.data);
        }
        return true;
    default:
        fail(CallError::Kind::Closed, "malformed or oversized response");
        return false;
    }
}

void ClientConnection::takeHead() {
    const ResponseHead& head = m_parser.head();
    if (head.status < 200 && head.status != 101) {
        if (m_listener != nullptr) {
            m_listener->onInterim(head);
        }
        m_parser.reset(m_isHead);
        return;
    }
    if (head.status == 101 && m_listener != nullptr && !m_listener->askedToUpgrade()) {
        fail(CallError::Kind::Closed, "unexpected protocol switch");
        return;
    }
    m_timer.stop();
    m_state = head.status == 101 ? State::Tunnel : State::ReadingBody;
    if (m_listener != nullptr) {
        m_listener->onResponse(head);
    }
}

void ClientConnection::onEnd(Stream::End end) {
    if (m_state == State::Idle) {
        m_upstream.dropIdle(*this);
    } else if (m_mayRedial && m_stream->peerClosedBefore(m_sentBeforeRequest) && m_listener->onStaleConnection()) {
        m_stream->close();
        m_loop.dispose(std::move(m_stream));
        dial();
    } else if (end == Stream::End::Closed &&
               (m_state == State::Tunnel || (m_state == State::ReadingBody && m_parser.runsToClose()))) {
        complete();
        retire(false);
    } else {
        fail(m_state == State::Connecting ? CallError::Kind::Unreachable : CallError::Kind::Closed, m_stream->error());
    }
}

void ClientConnection::onDrained() {
    if (std::exchange(m_sentAtStall, std::nullopt) && m_state == State::AwaitingHead) {
        m_timer.startAt(m_headerDeadline);
    }
    if (m_listener != nullptr) {
        m_listener->onRequestDrained();
    }
}

void ClientConnection::complete() {
    if (Call::Listener* listener = leaveCall()) {
        listener->onResponseEnd(m_parser.trailers());
    }
}

void ClientConnection::fail(CallError::Kind kind, std::string detail) {
    const bool connecting = m_state == State::Connecting;
    m_upstream.m_options.counters->connectErrors += connecting ? 1 : 0;
    Call::Listener* listener = leaveCall();
    retire(false);
    if (listener != nullptr) {
        listener->onCallError({.kind = kind, .detail = std::move(detail)});
    }
}

void ClientConnection::onTimeout() {
    if (m_state == State::Idle) {
        m_upstream.dropIdle(*this);
    } else if (m_state == State::Connecting && m_loop.now() < m_headerDeadline) {
        fail(CallError::Kind::ConnectTimeout, "timed out while connecting");
    } else if (m_sentAtStall && m_stream->bytesSent() > *m_sentAtStall && m_loop.now() < m_headerDeadline) {
        watchUpload();
    } else {
        fail(CallError::Kind::HeaderTimeout, "timed out awaiting the response");
    }
}

Call::Listener* ClientConnection::leaveCall() {
    if (Call* call = std::exchange(m_call, nullptr)) {
        m_self = std::move(call->m_connection);
    }
    return std::exchange(m_listener, nullptr);
}

void ClientConnection::retire(bool reusable) {
    // Letting go may destroy the upstream, so it comes last.
    const std::shared_ptr<Upstream> upstream = std::move(m_upstreamInUse);
    if (!reusable) {
        shut();
        m_loop.dispose(std::move(m_self));
        return;
    }
    m_state = State::Idle;
    setPaused(false);
    m_timer.startAfter(m_upstream.m_options.idleTimeout);
    m_upstream.keepIdle(std::move(m_self));
}

} // namespace spillway::http

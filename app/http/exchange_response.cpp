// The writing half of an exchange.
#include "http/dates.h"
#include "http/exchange.h"
#include "http/server.h"

namespace spillway::http {
namespace {

/// How long a client may take nothing at all of a response that is waiting for it.
constexpr Duration readerStallTimeout = std::chrono::seconds(120);

std::string_view dateLine(Date now) {
    thread_local std::chrono::sys_seconds second;
    thread_local std::string line;
    if (const auto current = std::chrono::floor<std::chrono::seconds>(now); current != second) {
        second = current;
        line = "Date: " + formatDate(now) + "\r\n";
    }
    return line;
}

} // namespace

void Exchange::respond(int status, std::string_view contentType, std::string_view body, const Headers& extra) {
    startHead(status);
    if (!contentType.empty()) {
        addHeader("Content-Type", contentType);
    }
    addEndToEndHeaders(extra);
    endHead(status == 304 ? std::nullopt : std::optional(body.size()));
    write(body);
    finish();
}

void Exchange::startHead(int status, std::string_view reason) {
    m_status = status;
    m_hasDate = false;
    std::string& out = m_stream->outbox();
    if (status == 200) {
        out += "HTTP/1.1 200 OK\r\n";
        return;
    }
    out.append("HTTP/1.1 ").append(std::to_string(status)).append(" ");
    out.append(reason.empty() ? reasonPhrase(status) : reason).append("\r\n");
}

void Exchange::addHeader(std::string_view name, std::string_view value) {
    appendHeader(m_stream->outbox(), name, value);
}

void Exchange::addHeaderLines(std::string_view lines) {
    m_stream->outbox() += lines;
}

void Exchange::addEndToEndHeaders(const Headers& headers, std::optional<Field> except) {
    std::string& out = m_stream->outbox();
    for (const Header header : headers) {
        if (header.field != except && headers.isEndToEnd(header)) {
            out += header.line;
            m_hasDate = m_hasDate || header.field == Field::Date;
        }
    }
}

void Exchange::endHead(std::optional<uint64_t> length) {
    std::string& out = m_stream->outbox();
    if (m_status < 200) {
        out += "\r\n";
        if (m_status == 101) {
            m_framing = Framing::UntilClose;
            m_bodyMode = BodyMode::Tunnel;
            m_keepAlive = false;
            m_readTimer.stop();
            resumeBody();
        }
        return;
    }
    const bool isHttp10 = request().isHttp10;
    if (m_isHeadRequest || m_status == 204 || m_status == 304) {
        m_framing = Framing::NoBody;
    } else if (length) {
        m_framing = Framing::Plain;
    } else {
        m_framing = isHttp10 ? Framing::UntilClose : Framing::Chunked;
        m_keepAlive = m_keepAlive && !isHttp10;
    }
    settleUnreadBody();
    if ((length && m_status != 204) || m_framing == Framing::Chunked) {
        appendFraming(out, length);
    }
    if (!m_hasDate) {
        out += dateLine(m_server.loop().date());
    }
    if (!m_keepAlive) {
        out += "Connection: close\r\n";
    } else if (isHttp10) {
        out += "Connection: keep-alive\r\n";
    }
    out += "\r\n";
}

void Exchange::write(std::string_view data) {
    if (data.empty() || m_framing == Framing::NoBody) {
        return;
    }
    if (m_framing == Framing::Chunked) {
        m_stream->write({chunkStart(data.size()), data, "\r\n"});
    } else {
        m_stream->write({data});
    }
    if (isCongested()) {
        watchBacklog();
    }
}

void Exchange::finish(const Headers& trailers) {
    if (m_framing == Framing::Chunked) {
        m_stream->outbox() += "0\r\n";
        addEndToEndHeaders(trailers);
        m_stream->outbox() += "\r\n";
    }
    finishExchange();
}

void Exchange::abort() {
    dropBody();
    m_listener = nullptr;
    // Where the close is what ends the body, only a reset tells the client that something is missing.
    m_resetWhenDrained = m_framing == Framing::UntilClose && m_status != 101;
    closeGracefully();
}

void Exchange::reset() {
    m_listener = nullptr;
    m_stream->reset();
    close();
}

void Exchange::watchBacklog() {
    if (!m_writeTimer.isRunning()) {
        m_sentAtLastCheck = m_stream->bytesSent();
        m_writeTimer.startAfter(readerStallTimeout);
    }
}

void Exchange::onWriteTimeout() {
    if (m_stream->backlog() == 0) {
        return;
    }
    if (m_stream->bytesSent() > m_sentAtLastCheck) {
        watchBacklog();
        return;
    }
    dismissListener();
    reset();
}

} // namespace spillway::http

#include "http/stream.h"

#include "http/backend.h"

#include <boost/container/static_vector.hpp>

#include <algorithm>

#ifdef __linux__
#include <linux/sockios.h>
#include <sys/ioctl.h>
#endif

namespace spillway::http {
namespace {

/// From this size on, gathering the parts in the system call is cheaper than copying them into the outbox.
constexpr size_t directWriteBytes = size_t{8} * 1024;
constexpr size_t maxWriteParts = 8;
/// A larger buffer is given back once it is empty.
constexpr size_t maxKeptBufferBytes = size_t{8} * 1024;

void clearBuffer(std::string& buffer) {
    buffer.clear();
    if (buffer.capacity() > maxKeptBufferBytes) {
        buffer.shrink_to_fit();
    }
}

} // namespace

Stream::Stream(EventLoop& loop, boost::intrusive_ptr<Socket> socket) : m_loop(loop), m_socket(std::move(socket)) {
    ErrorCode ignored;
    m_socket->handle.non_blocking(true, ignored);
}

Stream::~Stream() {
    close();
}

void Stream::start(Listener& listener) {
    m_listener = &listener;
    awaitReadable();
}

void Stream::startTls(Listener& listener, TlsContext& context, const std::string& host) {
    m_listener = &listener;
    m_tls = std::make_unique<TlsSession>(context, static_cast<int>(m_socket->handle.native_handle()), host);
    m_handshaking = true;
    m_loop.defer(m_catchUp);
}

void Stream::resume() {
    if (m_paused || !m_unused.empty()) {
        m_paused = false;
        m_wantsOffer = m_wantsOffer || !m_unused.empty();
        m_loop.defer(m_catchUp);
    }
}

void Stream::poke() {
    m_paused = false;
    m_wantsOffer = true;
    m_loop.defer(m_catchUp);
}

void Stream::write(Parts parts) {
    size_t total = 0;
    for (const std::string_view part : parts) {
        total += part.size();
    }
    size_t sent = 0;
    if (total >= directWriteBytes && parts.size() < maxWriteParts && !m_tls && !m_awaitingWritable && !m_writeFailed) {
        boost::container::static_vector<std::string_view, maxWriteParts> all{
            std::string_view(m_outbox).substr(m_outboxSent)};
        all.insert(all.end(), parts);
        sent = send({all.data(), all.size()}).bytes;
        const size_t fromOutbox = std::min(sent, backlog());
        m_outboxSent += fromOutbox;
        sent -= fromOutbox;
    }
    std::string& rest = outbox();
    for (const std::string_view part : parts) {
        const size_t skipped = std::min(sent, part.size());
        sent -= skipped;
        rest.append(part.substr(skipped));
    }
    m_wantsDrained = m_wantsDrained || isCongested();
}

std::string& Stream::outbox() {
    m_loop.defer(m_catchUp);
    return m_outbox;
}

void Stream::notifyWhenDrained() {
    m_wantsDrained = true;
    m_loop.defer(m_catchUp);
}

bool Stream::peerClosedBefore(uint64_t mark) const {
#ifdef __linux__
    // An orderly close acknowledges all that the peer had received. A reset does not, so it proves nothing.
    int unacknowledged = 0;
    if (m_sawOrderlyClose && ioctl(m_socket->handle.native_handle(), SIOCOUTQ, &unacknowledged) == 0) {
        return bytesSent() <= mark + static_cast<uint64_t>(unacknowledged);
    }
#endif
    return bytesSent() == mark;
}

std::string Stream::error() const {
    if (m_tls && !m_tls->error().empty()) {
        return m_tls->error();
    }
    return m_errorNumber != 0 ? std::system_category().message(m_errorNumber) : "connection closed";
}

void Stream::shutdownWrite() {
    ErrorCode ignored;
    m_socket->handle.shutdown(Tcp::socket::shutdown_send, ignored);
}

void Stream::close() {
    m_listener = nullptr;
    m_catchUp.unlink();
    ErrorCode ignored;
    m_socket->handle.close(ignored);
}

void Stream::reset() {
    ErrorCode ignored;
    m_socket->handle.set_option(Tcp::socket::linger(true, 0), ignored);
    close();
}

void Stream::catchUp() {
    if (m_listener == nullptr) {
        return;
    }
    if (m_handshaking) {
        handshake();
        return;
    }
    flush();
    if (m_listener == nullptr || m_paused) {
        return;
    }
    if (std::exchange(m_wantsOffer, false)) {
        deliver({});
    }
    if (m_tlsHasMore && m_listener != nullptr && !m_paused) {
        receive();
    }
    awaitReadable();
}

void Stream::handshake() {
    switch (m_tls->handshake().status) {
    case Transfer::Status::WantsRead:
        awaitReadable();
        break;
    case Transfer::Status::WantsWrite:
        awaitWritable();
        break;
    case Transfer::Status::Done:
        m_handshaking = false;
        m_tlsHasMore = m_tls->hasPending();
        m_loop.defer(m_catchUp);
        m_listener->onSecured();
        break;
    default:
        end(End::Broken);
    }
}

void Stream::receive() {
    const std::span<char> scratch = m_loop.backend().scratch;
    const Transfer transfer = receiveInto(scratch);
    if (transfer.bytes > 0) {
        deliver({scratch.data(), transfer.bytes});
    } else if (transfer.status == Transfer::Status::Closed || transfer.status == Transfer::Status::Failed) {
        m_sawOrderlyClose = transfer.status == Transfer::Status::Closed && !m_writeFailed;
        end(m_sawOrderlyClose ? End::Closed : End::Broken);
    }
}

Transfer Stream::receiveInto(std::span<char> buffer) {
    if (!m_tls) {
        ErrorCode error;
        const size_t bytes = m_socket->handle.read_some(asio::buffer(buffer.data(), buffer.size()), error);
        if (!error || error == asio::error::would_block) {
            return {.bytes = bytes};
        }
        m_errorNumber = error == asio::error::eof ? m_errorNumber : error.value();
        return {error == asio::error::eof ? Transfer::Status::Closed : Transfer::Status::Failed};
    }
    Transfer total;
    do {
        const Transfer record = m_tls->read(buffer.subspan(total.bytes));
        total = {record.status, total.bytes + record.bytes};
    } while (total.status == Transfer::Status::Done && total.bytes < buffer.size() && m_tls->hasPending());
    // The socket will not announce what OpenSSL has already taken from it, the end of the stream included.
    m_tlsHasMore = total.bytes > 0 && total.status != Transfer::Status::WantsRead &&
                   (total.status != Transfer::Status::Done || m_tls->hasPending());
    if (m_tlsHasMore) {
        m_loop.defer(m_catchUp);
    }
    return total;
}

void Stream::deliver(std::string_view fresh) {
    if (m_unused.empty()) {
        const size_t used = m_listener->onData(fresh);
        m_unused.append(fresh.substr(used));
        return;
    }
    m_unused.append(fresh);
    m_unused.erase(0, m_listener->onData(m_unused));
    if (m_unused.empty()) {
        clearBuffer(m_unused);
    }
}

void Stream::end(End end) {
    m_ended = true;
    m_tlsHasMore = false;
    m_listener->onEnd(end);
}

void Stream::flush() {
    while (backlog() > 0 && !m_awaitingWritable && !m_writeFailed) {
        const std::string_view rest = std::string_view(m_outbox).substr(m_outboxSent);
        const Transfer transfer = send({&rest, 1});
        m_outboxSent += transfer.bytes;
        if (transfer.bytes == 0 && !m_writeFailed) {
            awaitWritable();
        }
    }
    if (backlog() > 0 && !m_writeFailed) {
        if (m_outboxSent > backlog()) {
            m_outbox.erase(0, std::exchange(m_outboxSent, 0));
        }
        return;
    }
    clearBuffer(m_outbox);
    m_outboxSent = 0;
    // After a failed write a reader still gets what the peer said before it closed, such as an early 413.
    if (m_writeFailed && m_ended) {
        end(End::Broken);
    } else if (std::exchange(m_wantsDrained, false)) {
        m_listener->onDrained();
    }
}

Transfer Stream::send(std::span<const std::string_view> parts) {
    if (m_tls) {
        const Transfer transfer = m_tls->write(parts.front());
        m_writeFailed = transfer.status == Transfer::Status::Failed || transfer.status == Transfer::Status::Closed;
        return transfer;
    }
    ErrorCode error;
    size_t bytes = 0;
    if (parts.size() == 1) {
        bytes = m_socket->handle.write_some(asio::buffer(parts.front()), error);
    } else {
        std::array<asio::const_buffer, maxWriteParts> buffers;
        std::ranges::transform(parts, buffers.begin(), [](std::string_view part) { return asio::buffer(part); });
        bytes = m_socket->handle.write_some(std::span(buffers).first(parts.size()), error);
    }
    if (error && error != asio::error::would_block) {
        m_writeFailed = true;
        m_errorNumber = error.value();
    }
    m_bytesSent += bytes;
    return {.bytes = bytes};
}

void Stream::awaitReadable() {
    if (m_awaitingReadable || m_paused || m_ended || m_listener == nullptr) {
        return;
    }
    m_awaitingReadable = true;
    m_socket->handle.async_wait(Tcp::socket::wait_read, [this, socket = m_socket](const ErrorCode& /*error*/) {
        // A closed socket may have outlived this stream.
        if (!socket->handle.is_open()) {
            return;
        }
        EventLoop& loop = m_loop;
        m_awaitingReadable = false;
        if (!m_paused && !m_handshaking) {
            receive();
        }
        loop.defer(m_catchUp);
        loop.finishEvent();
    });
}

void Stream::awaitWritable() {
    m_awaitingWritable = true;
    m_socket->handle.async_wait(Tcp::socket::wait_write, [this, socket = m_socket](const ErrorCode& /*error*/) {
        if (socket->handle.is_open()) {
            EventLoop& loop = m_loop;
            m_awaitingWritable = false;
            loop.defer(m_catchUp);
            loop.finishEvent();
        }
    });
}

} // namespace spillway::http

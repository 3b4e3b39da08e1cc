#pragma once

#include "http/event_loop.h"
#include "http/tls.h"

#include <boost/smart_ptr/intrusive_ptr.hpp>

#include <initializer_list>
#include <string>

namespace spillway::http {

struct Socket;

/// A connected socket, plain or TLS. What is written during one event goes out in one system call at its end.
/// No method calls the listener back. From inside a callback, close() the stream and dispose of it through the loop.
class Stream {
public:
    enum class End { Closed, Broken };
    using Parts = std::initializer_list<std::string_view>;

    class Listener {
    public:
        /// Returns how much it used. The rest comes again with the next data, or after resume().
        virtual size_t onData(std::string_view data) = 0;
        /// Nothing more will be read. After Closed the stream can still be written to.
        virtual void onEnd(End end) = 0;
        /// The backlog is gone, after congestion or after notifyWhenDrained().
        virtual void onDrained() {}
        virtual void onSecured() {}

    protected:
        ~Listener() = default;
    };

    Stream(EventLoop& loop, boost::intrusive_ptr<Socket> socket);
    ~Stream();

    /// Starts reading.
    void start(Listener& listener);
    /// Starts a TLS handshake, which ends in onSecured() or onEnd().
    void startTls(Listener& listener, TlsContext& context, const std::string& host);

    void pause() { m_paused = true; }
    /// Reads again, and offers unused data again.
    void resume();
    /// Like resume(), but calls onData() even if there is no data.
    void poke();

    void write(Parts parts);
    /// What will go out at the end of this event, for appending small pieces.
    std::string& outbox();

    [[nodiscard]] size_t backlog() const { return m_outbox.size() - m_outboxSent; }
    /// The writer should wait for onDrained().
    [[nodiscard]] bool isCongested() const { return backlog() > congestionLimit; }
    void notifyWhenDrained();

    /// Bytes handed to the system so far.
    [[nodiscard]] uint64_t bytesSent() const { return m_tls ? m_tls->wireBytesSent() : m_bytesSent; }
    /// After onEnd(): true if it is certain that the peer closed without taking any byte after the first `mark`.
    [[nodiscard]] bool peerClosedBefore(uint64_t mark) const;
    /// After onEnd(): the cause, in the system's words.
    [[nodiscard]] std::string error() const;

    void shutdownWrite();
    /// Closes at once, dropping the backlog. No callback follows.
    void close();
    /// Closes with a TCP reset.
    void reset();

private:
    static constexpr size_t congestionLimit = size_t{64} * 1024;

    void catchUp();
    void handshake();
    void receive();
    Transfer receiveInto(std::span<char> buffer);
    void deliver(std::string_view fresh);
    void end(End end);
    void flush();
    Transfer send(std::span<const std::string_view> parts);
    void awaitReadable();
    void awaitWritable();

    EventLoop& m_loop;
    boost::intrusive_ptr<Socket> m_socket;
    std::unique_ptr<TlsSession> m_tls;
    Listener* m_listener = nullptr;
    Deferred m_catchUp{[this] { catchUp(); }};
    std::string m_unused;
    std::string m_outbox;
    size_t m_outboxSent = 0;
    uint64_t m_bytesSent = 0;
    int m_errorNumber = 0;
    bool m_handshaking = false;
    bool m_paused = false;
    bool m_ended = false;
    bool m_sawOrderlyClose = false;
    bool m_writeFailed = false;
    bool m_wantsDrained = false;
    bool m_wantsOffer = false;
    bool m_tlsHasMore = false;
    bool m_awaitingReadable = false;
    bool m_awaitingWritable = false;
};

} // namespace spillway::http

#pragma once

#include "http/dialer.h"
#include "http/message.h"

namespace spillway::http {

class ClientConnection;

/// A server that is called, with its idle connections.
class Upstream {
public:
    struct Counters {
        uint64_t connections = 0;
        uint64_t connectErrors = 0;
    };

    struct Options {
        /// For https; null checks against the system's authorities alone.
        std::shared_ptr<TlsContext> tls;
        Duration idleTimeout = std::chrono::seconds(90);
        /// May be shared by several upstreams.
        std::shared_ptr<Counters> counters = std::make_shared<Counters>();
    };

    Upstream(EventLoop& loop, Url url);
    Upstream(EventLoop& loop, Url url, Options options);
    ~Upstream();
    Upstream(const Upstream&) = delete;
    Upstream& operator=(const Upstream&) = delete;

    [[nodiscard]] EventLoop& loop() const { return m_loop; }
    [[nodiscard]] const Url& url() const { return m_url; }
    [[nodiscard]] const Counters& counters() const { return *m_options.counters; }
    [[nodiscard]] size_t idleCount() const { return m_idle.size(); }

private:
    friend class Call;
    friend class ClientConnection;

    std::unique_ptr<ClientConnection> takeConnection();
    void keepIdle(std::unique_ptr<ClientConnection> connection);
    void dropIdle(ClientConnection& connection);

    EventLoop& m_loop;
    Url m_url;
    Options m_options;
    Dialer m_dialer;
    /// The most recently used is last and goes first, so that a surplus times out.
    std::vector<std::unique_ptr<ClientConnection>> m_idle;
};

struct CallError {
    enum class Kind {
        Unreachable,    ///< No such host, refused, or a failed TLS handshake. Nothing was sent.
        ConnectTimeout, ///< Nothing was sent.
        Closed,         ///< Closed, reset or malformed, before the head or in the body.
        HeaderTimeout,
    };

    Kind kind;
    std::string detail; ///< In English, without the URL's path or any header.
};

/// Zero means no limit.
struct CallLimits {
    Duration connect{}; ///< Name look-up and TCP, and TLS unless `handshake` is set.
    Duration handshake{};
    Duration headers{};             ///< From the start of the call to the response's head.
    Duration headersAfterRequest{}; ///< From the end of the request to the response's head.
};

/// One request to an upstream, and its response. It is sent once: only when an idle connection provably closed before
/// taking any of it does it go out again on a new one. A call may be cancelled or destroyed from its own callbacks.
class Call {
public:
    class Listener {
    public:
        /// Write the request now, or its start. The only callback that start() may make by itself.
        virtual void writeRequest() = 0;
        /// An idle connection had closed before it took any of the request. True asks for a new connection and
        /// another writeRequest(), until which nothing may be written.
        virtual bool onStaleConnection() { return true; }
        /// Without this, a 101 is an error.
        [[nodiscard]] virtual bool askedToUpgrade() const { return false; }
        /// A 1xx response other than 101.
        virtual void onInterim(const ResponseHead& /*head*/) {}
        /// After a 101, both directions are raw bytes until either side closes.
        virtual void onResponse(const ResponseHead& head) = 0;
        virtual void onResponseData(std::string_view data) = 0;
        /// The call is over after either of these two.
        virtual void onResponseEnd(const Headers& trailers) = 0;
        virtual void onCallError(const CallError& error) = 0;
        /// The request is no longer congested.
        virtual void onRequestDrained() {}

    protected:
        ~Listener() = default;
    };

    Call();
    ~Call();
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    void start(std::shared_ptr<Upstream> upstream, const CallLimits& limits, Listener& listener, bool isHead = false);
    void cancel();
    [[nodiscard]] bool isActive() const { return m_connection != nullptr; }

    /// These need an active call, from writeRequest() on. The caller writes head and framing itself.
    std::string& outbox();
    void write(Stream::Parts parts);
    void endRequest();
    [[nodiscard]] bool isCongested() const;

    /// These hold the response back, and do nothing on a call that is over.
    void pause();
    void resume();

private:
    friend class ClientConnection;
    std::unique_ptr<ClientConnection> m_connection;
};

} // namespace spillway::http

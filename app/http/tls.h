#pragma once

#include "base/result.h"

#include <memory>
#include <span>
#include <vector>

struct ssl_st;
struct ssl_ctx_st;

namespace spillway::http {

/// What an upstream's certificate is checked against: the system's authorities, and any given here.
class TlsContext {
public:
    /// `caFiles` are PEM bundles.
    static Result<std::shared_ptr<TlsContext>> create(const std::vector<std::string>& caFiles = {});

private:
    friend class TlsSession;
    std::shared_ptr<ssl_ctx_st> m_context;
};

/// How one read or write on a non-blocking socket went.
struct Transfer {
    enum class Status { Done, WantsRead, WantsWrite, Closed, Failed };

    Status status = Status::Done;
    size_t bytes = 0;
};

/// The client's side of TLS, directly on a socket: Asio's stream would add two copies and 70 KB to each connection.
class TlsSession {
public:
    /// The peer's certificate must be valid for `host`, a name or an IP address.
    TlsSession(TlsContext& context, int socket, const std::string& host);

    Transfer handshake();
    Transfer read(std::span<char> into);
    Transfer write(std::string_view bytes);

    /// Bytes that have left the socket but that read() has not handed out.
    [[nodiscard]] bool hasPending() const;
    [[nodiscard]] uint64_t wireBytesSent() const;
    /// The cause of the last failure, in OpenSSL's words.
    [[nodiscard]] const std::string& error() const { return m_error; }

private:
    Transfer outcome(int result, size_t bytes);

    std::unique_ptr<ssl_st, void (*)(ssl_st*)> m_session;
    std::string m_error;
};

} // namespace spillway::http

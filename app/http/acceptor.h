#pragma once

#include "http/address.h"
#include "http/stream.h"

namespace spillway::http {

struct ListenError {
    bool portTaken = false;
    std::string message; ///< Translated, and names the address.
};

/// A listening TCP socket.
class Acceptor {
public:
    /// `peer` is the client's IP address.
    using Handler = std::function<void(std::unique_ptr<Stream> stream, std::string peer)>;

    /// `overloadReply` is sent to a client for which the process has no descriptor left.
    static tl::expected<std::unique_ptr<Acceptor>, ListenError> open(EventLoop& loop, const Address& address,
                                                                     Handler handler, std::string overloadReply = {});

    struct State;
    explicit Acceptor(std::shared_ptr<State> state) : m_state(std::move(state)) {}
    ~Acceptor();
    Acceptor(const Acceptor&) = delete;
    Acceptor& operator=(const Acceptor&) = delete;

    /// With the port that it really got.
    [[nodiscard]] Address address() const;

private:
    std::shared_ptr<State> m_state;
};

} // namespace spillway::http

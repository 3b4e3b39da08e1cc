#pragma once

#include "http/address.h"
#include "http/event_loop.h"

namespace spillway::http {

/// Holds a port on loopback without serving it, as a host that is down does.
class DeadPort {
public:
    enum class Mode {
        Refuses,
        Stalls, ///< The TCP handshake never completes.
    };

    static Result<std::unique_ptr<DeadPort>> open(EventLoop& loop, uint16_t port, Mode mode);

    explicit DeadPort(EventLoop& loop);
    ~DeadPort();
    DeadPort(const DeadPort&) = delete;
    DeadPort& operator=(const DeadPort&) = delete;

private:
    struct Sockets;
    std::unique_ptr<Sockets> m_sockets;
};

} // namespace spillway::http

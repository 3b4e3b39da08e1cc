#include "http/dead_port.h"

#include "http/backend.h"

namespace spillway::http {

struct DeadPort::Sockets {
    asio::basic_socket_acceptor<Tcp, Executor> holder;
    asio::basic_stream_socket<Tcp, Executor> filler;
};

Result<std::unique_ptr<DeadPort>> DeadPort::open(EventLoop& loop, uint16_t port, Mode mode) try {
    auto dead = std::make_unique<DeadPort>(loop);
    Sockets& sockets = *dead->m_sockets;
    const Tcp::endpoint endpoint(asio::ip::address_v4::loopback(), port);
    sockets.holder.open(endpoint.protocol());
    sockets.holder.set_option(rebinding());
    sockets.holder.bind(endpoint);
    if (mode == Mode::Stalls) {
        // One connection that is never accepted fills the backlog, and the system then drops every handshake.
        sockets.holder.listen(0);
        sockets.filler.async_connect(endpoint, [](const ErrorCode& /*error*/) {});
    }
    return dead;
} catch (const boost::system::system_error& error) {
    return failure(error.code().message());
}

DeadPort::DeadPort(EventLoop& loop)
    : m_sockets(std::make_unique<Sockets>(Sockets{decltype(Sockets::holder)(loop.backend().context),
                                                  decltype(Sockets::filler)(loop.backend().context)})) {}

DeadPort::~DeadPort() = default;

} // namespace spillway::http

#include "http/acceptor.h"

#include "base/translate.h"
#include "http/backend.h"

namespace spillway::http {

struct Acceptor::State : std::enable_shared_from_this<State> {
    State(EventLoop& eventLoop, Handler onAccept, std::string reply)
        : loop(eventLoop), handler(std::move(onAccept)), overloadReply(std::move(reply)) {}

    ErrorCode listen(const Address& address) {
        ErrorCode error;
        Tcp::endpoint endpoint(asio::ip::make_address(address.host, error), address.port);
        if (error && isLoopback(address.host)) {
            endpoint.address(asio::ip::address_v4::loopback());
            error.clear();
        }
        const auto step = [&](auto action) {
            if (!error) {
                action();
            }
        };
        step([&] { socket.open(endpoint.protocol(), error); });
        step([&] { socket.set_option(rebinding(), error); });
        // Accepted sockets inherit it.
        step([&] { socket.set_option(Tcp::no_delay(true), error); });
        step([&] { socket.bind(endpoint, error); });
        step([&] { socket.listen(UINT16_MAX, error); });
        step([&] { socket.non_blocking(true, error); });
        step([&] { spare.handle.open(endpoint.protocol(), error); });
        return error;
    }

    void awaitClient() {
        socket.async_wait(Tcp::socket::wait_read, [self = shared_from_this()](const ErrorCode& /*error*/) {
            // A bounded batch, so that a flood of connections cannot starve the open ones.
            for (int accepted = 0; accepted < 64 && self->socket.is_open() && self->acceptOne(); ++accepted) {
                self->loop.finishEvent();
            }
            if (self->socket.is_open() && !self->pause.isRunning()) {
                self->awaitClient();
            }
        });
    }

    bool acceptOne() {
        boost::intrusive_ptr client(new Socket(loop));
        Tcp::endpoint peer;
        ErrorCode error;
        socket.accept(client->handle, peer, error);
        if (!error) {
            handler(std::make_unique<Stream>(loop, std::move(client)), peer.address().to_string());
            return true;
        }
        if (error == asio::error::no_descriptors && spare.handle.is_open()) {
            return turnAway();
        }
        if (error != asio::error::would_block && error != asio::error::connection_aborted) {
            spare.handle.open(Tcp::v4(), error);
            pause.startAfter(std::chrono::milliseconds(20));
        }
        return false;
    }

    /// Gives up the spare descriptor for long enough to tell one client, who would otherwise wait unanswered.
    bool turnAway() {
        ErrorCode error;
        ErrorCode ignored;
        spare.handle.close(ignored);
        socket.accept(spare.handle, error);
        spare.handle.non_blocking(true, ignored);
        spare.handle.read_some(asio::buffer(loop.backend().scratch), ignored);
        spare.handle.write_some(asio::buffer(overloadReply), ignored);
        spare.handle.close(ignored);
        spare.handle.open(Tcp::v4(), ignored);
        return !error;
    }

    EventLoop& loop;
    Handler handler;
    std::string overloadReply;
    asio::basic_socket_acceptor<Tcp, Executor> socket{loop.backend().context};
    Socket spare{loop};
    Timer pause{loop, [this] { awaitClient(); }};
};

tl::expected<std::unique_ptr<Acceptor>, ListenError> Acceptor::open(EventLoop& loop, const Address& address,
                                                                    Handler handler, std::string overloadReply) {
    auto state = std::make_shared<State>(loop, std::move(handler), std::move(overloadReply));
    if (const ErrorCode error = state->listen(address)) {
        const bool taken = error == asio::error::address_in_use;
        std::string cause = error.message();
        if (taken) {
            cause = translate("Http", "another program is using that port");
        } else if (error == asio::error::invalid_argument) {
            cause = translate("Http", "the host must be an IP address or localhost");
        }
        return tl::unexpected(
            ListenError{taken, translate("Http", "Cannot listen on {0}: {1}.").with(address.toString(), cause)});
    }
    state->awaitClient();
    return std::make_unique<Acceptor>(std::move(state));
}

Acceptor::~Acceptor() {
    ErrorCode ignored;
    m_state->pause.stop();
    m_state->socket.close(ignored);
    m_state->spare.handle.close(ignored);
}

Address Acceptor::address() const {
    const Tcp::endpoint endpoint = m_state->socket.local_endpoint();
    return {.host = endpoint.address().to_string(), .port = endpoint.port()};
}

} // namespace spillway::http

#include "http/dialer.h"

#include "http/backend.h"

namespace spillway::http {
namespace {

/// A body has no timeout, so nothing else would ever end a call whose upstream vanished without a word. The figures
/// are Rolter's: it gives up after a minute.
void keepAlive(Socket& socket) {
    ErrorCode ignored;
    socket.handle.set_option(Tcp::socket::keep_alive(true), ignored);
#ifdef TCP_KEEPIDLE
    for (const auto& [option, value] : {std::pair{TCP_KEEPIDLE, 15}, {TCP_KEEPINTVL, 15}, {TCP_KEEPCNT, 3}}) {
        setsockopt(socket.handle.native_handle(), IPPROTO_TCP, option, reinterpret_cast<const char*>(&value),
                   sizeof value);
    }
#endif
}

} // namespace

struct Dialer::Attempt : std::enable_shared_from_this<Attempt> {
    Attempt(EventLoop& eventLoop, Handler done) : loop(eventLoop), handler(std::move(done)) {}

    /// Tries each remaining endpoint in turn; `error` is why the last one failed.
    void connectNext(const ErrorCode& error) {
        if (next == endpoints.size()) {
            handler(failure(error.message()));
            return;
        }
        socket = new Socket(loop);
        socket->handle.async_connect(endpoints[next++], [weak = weak_from_this()](const ErrorCode& result) {
            if (const auto self = weak.lock()) {
                self->connected(result);
                self->loop.finishEvent();
            }
        });
    }

    void connected(const ErrorCode& error) {
        if (error) {
            connectNext(error);
            return;
        }
        ErrorCode ignored;
        socket->handle.set_option(Tcp::no_delay(true), ignored);
        keepAlive(*socket);
        handler(std::make_unique<Stream>(loop, std::move(socket)));
    }

    EventLoop& loop;
    Handler handler;
    std::vector<Tcp::endpoint> endpoints;
    size_t next = 0;
    boost::intrusive_ptr<Socket> socket;
};

struct Dialer::Names {
    Address address;
    asio::ip::basic_resolver<Tcp, Executor> resolver;
    std::vector<Tcp::endpoint> endpoints;
    TimePoint validUntil = TimePoint::min();
    /// Attempts that share the look-up under way.
    std::vector<std::weak_ptr<Attempt>> waiting;

    void resolved(const ErrorCode& error, const Tcp::resolver::results_type& results, TimePoint now) {
        endpoints.assign(results.begin(), results.end());
        validUntil = error ? TimePoint::min() : now + std::chrono::seconds(10);
        for (const auto& weak : std::exchange(waiting, {})) {
            if (const auto attempt = weak.lock()) {
                attempt->endpoints = endpoints;
                attempt->connectNext(error);
            }
        }
    }
};

Dialer::Dialer(EventLoop& loop, Address address)
    : m_loop(loop), m_names(std::make_shared<Names>(
                        Names{std::move(address), asio::ip::basic_resolver<Tcp, Executor>(loop.backend().context)})) {
    ErrorCode error;
    if (const auto literal = asio::ip::make_address(m_names->address.host, error); !error) {
        m_names->endpoints.emplace_back(literal, m_names->address.port);
        m_names->validUntil = never;
    }
}

Dialer::Ticket Dialer::dial(Handler handler) {
    auto attempt = std::make_shared<Attempt>(m_loop, std::move(handler));
    if (m_loop.now() < m_names->validUntil) {
        attempt->endpoints = m_names->endpoints;
        attempt->connectNext({});
        return attempt;
    }
    m_names->waiting.push_back(attempt);
    if (m_names->waiting.size() == 1) {
        m_names->resolver.async_resolve(
            m_names->address.host, std::to_string(m_names->address.port), Tcp::resolver::numeric_service,
            [names = m_names, &loop = m_loop](const ErrorCode& error, const Tcp::resolver::results_type& results) {
                names->resolved(error, results, loop.now());
                loop.finishEvent();
            });
    }
    return attempt;
}

} // namespace spillway::http

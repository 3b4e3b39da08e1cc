#pragma once

#include "http/acceptor.h"
#include "http/exchange.h"

namespace spillway::http {

/// What a server hands its requests to.
class Service {
public:
    /// Called once the head has arrived. The body is not read until the service asks for it.
    virtual void handle(Exchange& exchange) = 0;

    /// Answers, at once, a request that the server refuses. Its head may be incomplete.
    /// By default the body is {"error":{"code":…,"message":…}}.
    virtual void reject(Exchange& exchange, const Rejection& rejection);

    /// True if the configuration names this host, which is then not foreign.
    [[nodiscard]] virtual bool servesHost(std::string_view /*host*/) const { return false; }

protected:
    ~Service() = default;
};

/// An HTTP/1.1 server. While it listens on loopback, it refuses what a web page could send it: any request with a
/// foreign Origin or Host.
class Server {
public:
    /// The service must outlive the server.
    static tl::expected<std::unique_ptr<Server>, ListenError> listen(EventLoop& loop, const Address& address,
                                                                     Service& service);

    Server(EventLoop& loop, Service& service) : m_loop(loop), m_service(service) {}
    /// Closes every connection at once; their listeners hear onGone(). Not for use inside one of their callbacks.
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    [[nodiscard]] EventLoop& loop() const { return m_loop; }
    /// With the port that it really got.
    [[nodiscard]] const Address& address() const { return m_address; }
    /// Such as "http://127.0.0.1:4000".
    [[nodiscard]] std::string url() const { return "http://" + m_address.toString(); }
    [[nodiscard]] size_t connectionCount() const { return m_exchanges.size(); }

    /// Stops listening, lets open requests finish, then calls `done`, which may destroy the server.
    void drain(std::function<void()> done);

private:
    friend class Exchange;

    void accept(std::unique_ptr<Stream> stream, std::string peer);
    void release(Exchange& exchange);
    [[nodiscard]] bool isFromForeignPage(const RequestHead& request) const;

    EventLoop& m_loop;
    Service& m_service;
    Address m_address;
    bool m_isLocal = true;
    std::unique_ptr<Acceptor> m_acceptor;
    std::list<std::unique_ptr<Exchange>> m_exchanges;
    std::function<void()> m_onDrained;
};

} // namespace spillway::http

#include "http/server.h"

#include "base/json.h"

#include <fmt/format.h>

#include <utility>

namespace spillway::http {
namespace {

std::string rejectionJson(const Rejection& rejection) {
    return jsonText({{"error", {{"code", rejection.code}, {"message", rejection.message}}}});
}

std::string outOfDescriptorsReply() {
    const std::string body = rejectionJson({503, "overloaded", "the server has no file descriptor left"});
    return fmt::format("HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\nContent-Length: {}\r\n"
                       "Connection: close\r\n\r\n{}",
                       body.size(), body);
}

} // namespace

void Service::reject(Exchange& exchange, const Rejection& rejection) {
    exchange.respond(rejection.status, "application/json", rejectionJson(rejection));
}

tl::expected<std::unique_ptr<Server>, ListenError> Server::listen(EventLoop& loop, const Address& address,
                                                                  Service& service) {
    auto server = std::make_unique<Server>(loop, service);
    auto acceptor =
        Acceptor::open(loop, address, std::bind_front(&Server::accept, server.get()), outOfDescriptorsReply());
    if (!acceptor) {
        return tl::unexpected(acceptor.error());
    }
    server->m_acceptor = std::move(*acceptor);
    server->m_address = server->m_acceptor->address();
    server->m_isLocal = isLoopback(server->m_address.host);
    return server;
}

Server::~Server() {
    m_onDrained = {};
    while (!m_exchanges.empty()) {
        Exchange& exchange = *m_exchanges.front();
        exchange.dismissListener();
        exchange.close();
    }
}

void Server::drain(std::function<void()> done) {
    m_acceptor.reset();
    if (m_exchanges.empty()) {
        m_loop.post(std::move(done));
        return;
    }
    m_onDrained = std::move(done);
    for (const auto& exchange : m_exchanges) {
        exchange->closeAfterResponse();
    }
}

void Server::accept(std::unique_ptr<Stream> stream, std::string peer) {
    m_exchanges.push_front(std::make_unique<Exchange>(*this, std::move(stream), std::move(peer)));
    m_exchanges.front()->m_place = m_exchanges.begin();
}

void Server::release(Exchange& exchange) {
    m_loop.dispose(std::move(*exchange.m_place));
    m_exchanges.erase(exchange.m_place);
    if (m_exchanges.empty() && m_onDrained) {
        m_loop.post(std::exchange(m_onDrained, {}));
    }
}

bool Server::isFromForeignPage(const RequestHead& request) const {
    if (!m_isLocal) {
        return false;
    }
    const auto isForeign = [&](std::string_view authority) {
        const std::string_view host = hostOf(authority);
        return !isLoopback(host) && !m_service.servesHost(host);
    };
    if (!request.host.empty() && isForeign(request.host)) {
        return true;
    }
    if (!request.headers.has(Field::Origin)) {
        // Browsers send no Origin with an image or a link, but they say where it comes from.
        return request.headers[Field::SecFetchSite] == "cross-site";
    }
    const std::string_view origin = request.headers[Field::Origin];
    const size_t schemeEnd = origin.find("://");
    return schemeEnd == std::string_view::npos || isForeign(origin.substr(schemeEnd + 3));
}

} // namespace spillway::http

#include "http/client.h"

#include "http/client_connection.h"

namespace spillway::http {

Upstream::Upstream(EventLoop& loop, Url url) : Upstream(loop, std::move(url), Options()) {}

Upstream::Upstream(EventLoop& loop, Url url, Options options)
    : m_loop(loop), m_url(std::move(url)), m_options(std::move(options)), m_dialer(loop, m_url.address) {
    if (m_url.secure && !m_options.tls) {
        m_options.tls = TlsContext::create().value();
    }
}

Upstream::~Upstream() {
    // One of them may be the connection whose callback let go of this upstream.
    while (!m_idle.empty()) {
        dropIdle(*m_idle.back());
    }
}

std::unique_ptr<ClientConnection> Upstream::takeConnection() {
    if (m_idle.empty()) {
        return std::make_unique<ClientConnection>(*this);
    }
    std::unique_ptr<ClientConnection> connection = std::move(m_idle.back());
    m_idle.pop_back();
    return connection;
}

void Upstream::keepIdle(std::unique_ptr<ClientConnection> connection) {
    m_idle.push_back(std::move(connection));
}

void Upstream::dropIdle(ClientConnection& connection) {
    const auto place = std::find_if(m_idle.rbegin(), m_idle.rend(),
                                    [&](const auto& candidate) { return candidate.get() == &connection; });
    connection.shut();
    m_loop.dispose(std::move(*place));
    m_idle.erase(std::next(place).base());
}

Call::Call() = default;

Call::~Call() {
    cancel();
}

void Call::start(std::shared_ptr<Upstream> upstream, const CallLimits& limits, Listener& listener, bool isHead) {
    cancel();
    m_connection = upstream->takeConnection();
    m_connection->begin(*this, std::move(upstream), limits, listener, isHead);
}

void Call::cancel() {
    if (m_connection) {
        m_connection->abandon();
    }
}

std::string& Call::outbox() {
    return m_connection->stream().outbox();
}

void Call::write(Stream::Parts parts) {
    m_connection->write(parts);
}

void Call::endRequest() {
    m_connection->endRequest();
}

bool Call::isCongested() const {
    return m_connection->stream().isCongested();
}

void Call::pause() {
    if (m_connection) {
        m_connection->setPaused(true);
    }
}

void Call::resume() {
    if (m_connection) {
        m_connection->setPaused(false);
    }
}

} // namespace spillway::http

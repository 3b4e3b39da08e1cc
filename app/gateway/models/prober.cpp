#include "gateway/models/prober.h"

namespace spillway::gateway {

Prober::Prober(http::EventLoop& loop, engine::Engine& engine)
    : m_loop(loop), m_engine(engine), m_timer(loop, [this] { sendDue(); }) {}

void Prober::use(std::shared_ptr<const Routing> routing) {
    m_routing = std::move(routing);
    sendDue();
}

void Prober::sendDue() {
    while (const auto probe = m_engine.probes().takeDue(m_loop.now())) {
        const Routing::Provider& provider = m_routing->providers()[probe->position];
        http::Fetch& fetch = m_underWay.try_emplace(probe->provider, m_loop).first->second;
        fetch.start(provider.upstream, {.target = provider.probePath, .headers = provider.headers}, probe->timeout,
                    [this, sent = *probe](const http::Fetch::Outcome& response) {
                        m_underWay.erase(sent.provider);
                        m_engine.probes().ended(sent, response ? response->status : 0, m_loop.now());
                        sendDue();
                    });
    }
    m_timer.startAt(m_engine.probes().nextDue());
}

} // namespace spillway::gateway

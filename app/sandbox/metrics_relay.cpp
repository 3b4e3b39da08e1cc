#include "sandbox/metrics_relay.h"

namespace spillway::sandbox {
namespace {

void answerGatewayDown(http::Exchange& exchange) {
    exchange.respond(502, "application/json", R"({"error":{"message":"gateway unreachable"}})");
}

} // namespace

struct MetricsRelay::Relayed final : http::Exchange::Listener {
    explicit Relayed(MetricsRelay& owner) : relay(owner), fetch(owner.m_loop) {}

    void onGone() override { end(); }

    void end() {
        fetch.cancel();
        relay.m_loop.dispose(std::move(*place));
        relay.m_open.erase(place);
    }

    MetricsRelay& relay;
    http::Fetch fetch;
    std::list<std::unique_ptr<Relayed>>::iterator place;
};

MetricsRelay::MetricsRelay(http::EventLoop& loop) : m_loop(loop) {}

MetricsRelay::~MetricsRelay() = default;

void MetricsRelay::setGateway(const http::Address& address) {
    m_gateway = std::make_shared<http::Upstream>(m_loop, http::Url{.address = address});
}

void MetricsRelay::answer(http::Exchange& exchange) {
    if (!m_gateway) {
        answerGatewayDown(exchange);
        return;
    }
    Relayed& relayed = *m_open.emplace_front(std::make_unique<Relayed>(*this));
    relayed.place = m_open.begin();
    exchange.listen(relayed);
    relayed.fetch.start(m_gateway, {.target = "/metrics"}, std::chrono::seconds(10),
                        [&exchange, &relayed](const http::Fetch::Outcome& page) {
                            if (page) {
                                exchange.respond(page->status, page->headers[http::Field::ContentType], page->body);
                            } else {
                                answerGatewayDown(exchange);
                            }
                            relayed.end();
                        });
}

} // namespace spillway::sandbox

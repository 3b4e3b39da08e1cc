#include "gateway/chains/chain_gateway.h"

#include "gateway/chains/served_request.h"

namespace spillway::gateway {

/// One listener, which keeps its connections through reloads.
class ChainGateway::Entrypoint final : public http::Service {
public:
    Entrypoint(ChainGateway& gateway, http::Address address) : configured(std::move(address)), m_gateway(gateway) {}

    void handle(http::Exchange& exchange) override {
        ++m_gateway.m_arrivals;
        const http::RequestHead& request = exchange.request();
        if (const auto router = chains->tables[index].find(http::hostOf(request.host), request.path())) {
            const auto place = m_gateway.m_requests.acquire(m_gateway);
            place->begin(place, exchange, chains, *router);
        } else {
            m_gateway.refuse(exchange,
                             {.status = 404, .code = "no_router", .message = "no router matches this request"});
        }
    }

    void reject(http::Exchange& exchange, const http::Rejection& rejection) override {
        m_gateway.refuse(exchange, {.status = rejection.status, .code = rejection.code, .message = rejection.message});
    }

    [[nodiscard]] bool servesHost(std::string_view host) const override {
        return chains->tables[index].namesHost(host);
    }

    http::Address configured;
    /// The last configuration that had this entrypoint, and its position there.
    std::shared_ptr<const Chains> chains;
    size_t index = 0;
    std::unique_ptr<http::Server> server;

private:
    ChainGateway& m_gateway;
};

tl::expected<std::unique_ptr<ChainGateway>, http::ListenError> ChainGateway::start(http::EventLoop& loop,
                                                                                   ChainConfig config, uint64_t seed) {
    auto gateway = std::make_unique<ChainGateway>(loop, seed);
    if (const auto configured = gateway->reconfigure(std::move(config)); !configured) {
        return tl::unexpected(configured.error());
    }
    return gateway;
}

ChainGateway::ChainGateway(http::EventLoop& loop, uint64_t seed)
    : m_loop(loop), m_commons{engine::Random(seed)}, m_requests(loop) {}

ChainGateway::~ChainGateway() = default;

tl::expected<void, http::ListenError> ChainGateway::reconfigure(ChainConfig config) {
    const auto chains = build(std::move(config));
    if (!chains) {
        return tl::unexpected(http::ListenError{.message = chains.error()});
    }
    // New listeners open first, so that a taken port leaves everything as it was.
    const std::vector<http::Address>& wanted = (*chains)->config.entrypoints;
    std::vector<std::unique_ptr<Entrypoint>> opened;
    std::vector<std::unique_ptr<Entrypoint>*> sources;
    opened.reserve(wanted.size());
    for (const http::Address& address : wanted) {
        const auto kept = std::ranges::find_if(m_entrypoints, [&](auto& entrypoint) {
            return entrypoint->configured == address && std::ranges::count(sources, &entrypoint) == 0;
        });
        if (kept != m_entrypoints.end()) {
            sources.push_back(&*kept);
            continue;
        }
        sources.push_back(&opened.emplace_back(std::make_unique<Entrypoint>(*this, address)));
        auto server = http::Server::listen(m_loop, address, *opened.back());
        if (!server) {
            return tl::unexpected(server.error());
        }
        opened.back()->server = std::move(*server);
    }

    m_chains = *chains;
    m_addresses.clear();
    std::vector<std::unique_ptr<Entrypoint>> current;
    for (std::unique_ptr<Entrypoint>* source : sources) {
        (*source)->chains = m_chains;
        (*source)->index = current.size();
        m_addresses.push_back((*source)->server->address());
        current.push_back(std::move(*source));
    }
    for (auto& dropped : std::exchange(m_entrypoints, std::move(current))) {
        if (dropped) {
            retire(std::move(dropped));
        }
    }
    return {};
}

Result<std::shared_ptr<Chains>> ChainGateway::build(ChainConfig config) const {
    std::map<std::string_view, size_t> oldPlaces;
    for (size_t index = 0; m_chains && index < m_chains->middlewares.size(); ++index) {
        oldPlaces.emplace(m_chains->config.middlewares[index].name, index);
    }
    auto chains = std::make_shared<Chains>(Chains{.config = std::move(config)});
    for (const MiddlewareConfig& middleware : chains->config.middlewares) {
        const auto old = oldPlaces.find(middleware.name);
        const auto previous = old != oldPlaces.end() ? m_chains->middlewares[old->second] : nullptr;
        const MiddlewareOrigin origin{m_loop, engine::lastingName(middleware.name), previous.get()};
        const MadeMiddleware made =
            previous && m_chains->config.middlewares[old->second].settings == middleware.settings
                ? previous
                : std::visit([&](const auto& settings) { return makeMiddleware(settings, origin); },
                             middleware.settings);
        if (!made) {
            return failure(middleware.place.key + ": " + made.error());
        }
        chains->middlewares.push_back(*made);
    }
    for (const RouterConfig& router : chains->config.routers) {
        chains->routers.push_back({.name = engine::lastingName(router.name)});
        for (const size_t middleware : router.middlewares) {
            chains->routers.back().chain.push_back(chains->middlewares[middleware].get());
        }
    }
    for (size_t entrypoint = 0; entrypoint < chains->config.entrypoints.size(); ++entrypoint) {
        chains->tables.emplace_back(chains->config, entrypoint);
    }
    return chains;
}

void ChainGateway::retire(std::unique_ptr<Entrypoint> entrypoint) {
    const std::shared_ptr<Entrypoint>& retiring = m_retiring.emplace_back(std::move(entrypoint));
    retiring->server->drain([this, weak = std::weak_ptr(retiring)] {
        if (weak.expired()) {
            return;
        }
        m_retiring.remove(weak.lock());
        if (m_retiring.empty() && m_onDrained) {
            std::exchange(m_onDrained, {})();
        }
    });
}

Status ChainGateway::status() const {
    Status status{
        .requests = m_arrivals, .retries = m_commons.retries, .open = static_cast<int64_t>(m_requests.activeCount())};
    for (const auto& middleware : m_chains->middlewares) {
        middleware->reportUpstreams(status.upstreams);
    }
    return status;
}

void ChainGateway::drain(std::function<void()> done) {
    m_onDrained = std::move(done);
    for (auto& entrypoint : std::exchange(m_entrypoints, {})) {
        retire(std::move(entrypoint));
    }
}

void ChainGateway::refuse(http::Exchange& exchange, const ChainError& error) {
    log().addAnswer(exchange.request(), error.status, error.code, m_loop.now());
    respondWith(exchange, error, true);
}

} // namespace spillway::gateway

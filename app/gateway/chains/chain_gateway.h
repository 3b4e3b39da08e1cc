#pragma once

#include "gateway/chains/chain_request.h"
#include "gateway/chains/router_table.h"
#include "gateway/request_ids.h"
#include "gateway/request_pool.h"
#include "http/server.h"

namespace spillway::gateway {

class ServedRequest;

/// One configuration, with its middlewares made. A request keeps the one that it arrived under.
struct Chains {
    struct Router {
        std::string_view name;
        std::vector<Middleware*> chain;
    };

    ChainConfig config;
    /// These are in the order of the configuration's middlewares, routers and entrypoints.
    std::vector<std::shared_ptr<Middleware>> middlewares;
    std::vector<Router> routers;
    std::vector<RouterTable> tables;
};

/// A general HTTP/1.1 reverse proxy that sends each request through its router's chain of middlewares.
class ChainGateway final : public Gateway {
public:
    /// `seed` gives the jitter and the random picks.
    static tl::expected<std::unique_ptr<ChainGateway>, http::ListenError>
    start(http::EventLoop& loop, ChainConfig config, uint64_t seed = freshSeed());

    ChainGateway(http::EventLoop& loop, uint64_t seed);
    ~ChainGateway() override;
    ChainGateway(const ChainGateway&) = delete;
    ChainGateway& operator=(const ChainGateway&) = delete;

    /// Takes effect at once and loses no request. Unchanged middlewares keep their state, and idempotency keeps its
    /// keys in any case. After a failure the old configuration runs on.
    tl::expected<void, http::ListenError> reconfigure(ChainConfig config);

    [[nodiscard]] const ChainConfig& config() const { return m_chains->config; }

    [[nodiscard]] std::vector<http::Address> addresses() const override { return m_addresses; }
    [[nodiscard]] Status status() const override;
    void drain(std::function<void()> done) override;

private:
    friend class ServedRequest;
    class Entrypoint;

    Result<std::shared_ptr<Chains>> build(ChainConfig config) const;
    void retire(std::unique_ptr<Entrypoint> entrypoint);
    void refuse(http::Exchange& exchange, const ChainError& error);

    http::EventLoop& m_loop;
    ChainCommons m_commons;
    engine::Random m_idBits{freshSeed()};
    uint64_t m_arrivals = 0;
    std::shared_ptr<const Chains> m_chains;
    std::vector<http::Address> m_addresses;
    RequestPool<ServedRequest> m_requests;
    std::function<void()> m_onDrained;
    /// Last, so that they are destroyed first and their callers leave while all else stands.
    std::list<std::shared_ptr<Entrypoint>> m_retiring;
    std::vector<std::unique_ptr<Entrypoint>> m_entrypoints;
};

} // namespace spillway::gateway

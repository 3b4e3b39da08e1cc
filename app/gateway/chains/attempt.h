#pragma once

#include "gateway/chains/chain_request.h"

// What a service decides. The subclasses make its calls, over sockets or to the simulator's providers.
namespace spillway::gateway {

/// A service's servers, and the choice among them.
class ServerPool : public Middleware {
public:
    struct Server {
        std::string_view name; ///< It lasts.
        engine::Health health;
        engine::Ejection ejection;
        int64_t busy = 0;
        uint64_t calls = 0;

        [[nodiscard]] bool isUp(TimePoint now) const { return health.isUp() && !ejection.isEjected(now); }
    };

    /// `serverNames` are in the order of the settings' servers.
    ServerPool(const ServiceConfig& settings, const MiddlewareOrigin& origin,
               const std::vector<std::string>& serverNames);

    void reportUpstreams(std::vector<UpstreamStatus>& upstreams) const override;

    /// Prefers a server that is up, then one that the request has not tried. It counts as busy until leave().
    size_t pick(ChainRequest& request, engine::Span& attempt);
    void leave(size_t index) { addLoad(index, -1); }

    const ServiceConfig config;
    const std::string_view name;
    std::vector<Server> servers;

private:
    void addLoad(size_t index, int64_t calls);

    http::EventLoop& m_loop;
    engine::Balancer m_balancer;
};

/// One attempt: the end of every chain.
class AttemptStage : public Stage {
public:
    AttemptStage(const Link& link, ServerPool& pool) : Stage(link), m_pool(pool) {}

    void start() final;

protected:
    /// Calls the server at that position, and reports to the functions below.
    virtual void call(size_t server) = 0;
    /// Ends the call, if it is not over.
    virtual void hangUp() = 0;

    /// Whether the server may have any of the request.
    void setSent(bool sent) { m_phase = sent ? Phase::Sent : Phase::Connecting; }
    void responded(const http::ResponseHead& head);
    void ended(const http::Headers& trailers);
    /// Before the head, or in the body.
    void failed(engine::Fault fault, std::string cause);

    [[nodiscard]] size_t server() const { return m_server; }

private:
    enum class Phase { Idle, Connecting, Sent, Answered, Relaying };

    bool onStop(Stop why) final;
    /// `reason` stands unless a retry stage gives its own.
    void endAttempt(const engine::CallResult& result, engine::Reason reason);
    void finish(engine::Reason bodyEnding);

    ServerPool& m_pool;
    size_t m_server = 0;
    size_t m_span = 0;
    Phase m_phase = Phase::Idle;
};

} // namespace spillway::gateway

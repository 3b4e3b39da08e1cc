#pragma once

#include "gateway/chains/chain_gateway.h"

namespace spillway::gateway {

/// One request in a chain: the outermost stage, which talks to the caller, and what all stages share.
class ChainRequest final : private Stage, private http::Exchange::Listener {
public:
    /// Takes a request body that is not buffered, or a tunnel's bytes.
    class BodySink {
    public:
        virtual void onBodyData(std::string_view data) = 0;
        virtual void onBodyEnd(const http::Headers& trailers) = 0;

    protected:
        ~BodySink() = default;
    };

    explicit ChainRequest(ChainGateway& gateway);

    void begin(RequestPool<ChainRequest>::Place place, http::Exchange& exchange, std::shared_ptr<const Chains> chains,
               size_t router);
    /// Lets go of the configuration, once the request has ended.
    void clear();

    [[nodiscard]] http::EventLoop& loop() const { return m_gateway.m_loop; }
    [[nodiscard]] const std::vector<Middleware*>& chain() const { return m_chains->routers[m_router].chain; }
    [[nodiscard]] const http::RequestHead& head() const {
        return m_exchange != nullptr ? m_exchange->request() : *m_keptHead;
    }
    [[nodiscard]] const std::string& peer() const { return m_peer; }
    [[nodiscard]] bool hasCaller() const { return m_exchange != nullptr; }
    [[nodiscard]] engine::Random& random() const { return m_gateway.m_random; }

    /// Makes sure that body() is whole, then calls `done`, perhaps at once.
    void bufferBody(size_t limit, std::function<void()> done, std::function<void()> tooLarge = {});
    /// Null while the body is still with the caller.
    [[nodiscard]] const http::Body* body() const { return m_body ? &*m_body : nullptr; }
    void streamBody(BodySink& sink);
    /// After a 101, the caller's bytes go to `sink`.
    void tunnelTo(BodySink& sink) { m_bodySink = &sink; }
    void setBodyPaused(bool paused);
    /// Takes back bufferBody() or streamBody().
    void dropBody();

    /// Sets a header for the upstream, in place of the caller's. The name must outlive the request.
    void setHeader(std::string_view name, std::string value);
    void unsetHeader(std::string_view name);
    [[nodiscard]] const std::vector<std::pair<std::string_view, std::string>>& setHeaders() const {
        return m_setHeaders;
    }

    /// Keeps a stage that its outer stage has stopped, until it calls release().
    void adopt(std::unique_ptr<Stage> stage) { m_adopted.push_back(std::move(stage)); }
    void release(Stage& stage);
    [[nodiscard]] bool hasAdopted() const { return !m_adopted.empty(); }
    /// Calls `wake` once, when an adopted stage is released or the caller leaves. An empty one takes that back.
    void awaitRelease(std::function<void()> wake) { m_onRelease = std::move(wake); }

    /// Starts a span now, and returns its position in the trace.
    size_t openSpan(engine::Span::Kind kind, std::string_view place);
    engine::Span& span(size_t index) { return m_record.trace[index]; }
    void noteLocalAnswer(std::string_view name, engine::Reason why, int status);
    /// Says why the last attempt was or was not retried.
    void explain(engine::Reason reason);
    [[nodiscard]] int attempts() const { return m_record.attempts(); }
    void countRetry() { ++m_gateway.m_retries; }

    /// The servers that this request has tried.
    engine::TargetSet tried;
    /// Attempts that were sent and got no response.
    int unanswered = 0;
    /// Set by a stage that forbids further tries.
    engine::Reason retryObstacle = engine::Reason::None;
    /// Cleared by a stage that sets or removes the Server header itself.
    bool addsServerHeader = true;

private:
    void onInterim(const http::ResponseHead& head) override;
    void onHead(const http::ResponseHead& head) override;
    void onData(std::string_view data) override;
    void onEnd(const http::Headers& trailers) override;
    void onBreak() override;
    void onError(const ChainError& error) override;

    void onGone() override;
    void onDrained() override { setPaused(false); }
    void onBodyData(std::string_view data) override;
    void onBodyEnd(const http::Headers& trailers) override;

    /// Stops the chain and lets go of the exchange, which is returned for its last word.
    http::Exchange& leaveCaller(Stop why, RequestRecord::Ending ending);
    void wakeWaiter();
    void endIfIdle();

    ChainGateway& m_gateway;
    RequestPool<ChainRequest>::Place m_place;
    std::shared_ptr<const Chains> m_chains;
    size_t m_router = 0;
    http::Exchange* m_exchange = nullptr;
    /// For stages that run on after the caller.
    std::unique_ptr<http::RequestHead> m_keptHead;
    std::vector<std::unique_ptr<Stage>> m_adopted;
    std::function<void()> m_onRelease;
    std::string m_peer;
    std::optional<http::Body> m_body;
    std::function<void()> m_onBuffered;
    BodySink* m_bodySink = nullptr;
    std::vector<std::pair<std::string_view, std::string>> m_setHeaders;
    RequestRecord m_record;
};

/// Writes a gateway-made error as the whole response.
void respondWith(http::Exchange& exchange, const ChainError& error, bool addsServerHeader);

} // namespace spillway::gateway

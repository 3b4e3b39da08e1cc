#pragma once

#include "gateway/chains/stage.h"
#include "http/body.h"

namespace spillway::gateway {

/// What the requests of one gateway share.
struct ChainCommons {
    engine::Random random; ///< For the jitter and the random picks.
    uint64_t retries = 0;
};

/// All that the stages of one request know of the world: its clock, head, body and trace. It is also the outermost
/// stage, so a subclass takes the response to the caller, who is on a socket or in the simulator.
class ChainRequest : protected Stage {
public:
    explicit ChainRequest(http::EventLoop& loop) : Stage({*this, *this, 0}), m_loop(loop) {}

    [[nodiscard]] http::EventLoop& loop() const { return m_loop; }
    [[nodiscard]] const std::vector<Middleware*>& chain() const { return *m_entry.chain; }
    [[nodiscard]] const http::RequestHead& head() const { return *m_entry.head; }
    [[nodiscard]] std::string_view peer() const { return m_entry.peer; }
    [[nodiscard]] bool hasCaller() const { return m_hasCaller; }
    [[nodiscard]] engine::Random& random() const { return m_entry.commons->random; }

    /// Makes sure that body() is whole, then calls `done`, perhaps at once.
    void bufferBody(size_t limit, std::function<void()> done, std::function<void()> tooLarge = {});
    /// Null while the body is still with the caller.
    [[nodiscard]] const http::Body* body() const { return m_entry.body; }
    /// Takes back any wish for the body.
    virtual void dropBody() {}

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
    engine::Span& span(size_t index) { return m_trace[index]; }
    void noteLocalAnswer(std::string_view name, engine::Reason why, int status);
    /// Says why the last attempt was or was not retried.
    void explain(engine::Reason reason);
    [[nodiscard]] int attempts() const { return m_attempts; }
    void countRetry() const { ++m_entry.commons->retries; }

    /// The servers that this request has tried.
    engine::TargetSet tried;
    /// Attempts that were sent and got no response.
    int unanswered = 0;
    /// Set by a stage that forbids further tries.
    engine::Reason retryObstacle = engine::Reason::None;
    /// Cleared by a stage that sets or removes the Server header itself.
    bool addsServerHeader = true;

protected:
    /// All of it must last until onIdle().
    struct Entry {
        ChainCommons* commons = nullptr;
        const std::vector<Middleware*>* chain = nullptr;
        const http::RequestHead* head = nullptr;
        const http::Body* body = nullptr; ///< Null if collectBody() has to get it.
        std::string_view peer;
    };

    /// Starts the chain, which may answer at once.
    void enter(const Entry& entry);
    /// Stops the chain, since the caller has its answer or has left.
    void leave(Stop why);
    /// Ends the stages that run on, without their last word, as when the gateway is lost.
    void dropAdopted();
    /// For the next request.
    void forget();

    [[nodiscard]] Entry& entry() { return m_entry; }
    [[nodiscard]] engine::Trace& trace() { return m_trace; }

    /// Sets the entry's body and calls `done`, or calls `tooLarge`.
    virtual void collectBody(size_t /*limit*/, std::function<void()>&& /*done*/, std::function<void()>&& /*tooLarge*/) {
    }
    /// Stages run on after the caller, and go on reading the entry's head.
    virtual void onOutlived() {}
    /// The caller has gone and no stage runs on.
    virtual void onIdle() = 0;

private:
    void wakeWaiter();
    void endIfIdle();

    http::EventLoop& m_loop;
    Entry m_entry;
    bool m_hasCaller = false;
    int m_attempts = 0;
    std::vector<std::unique_ptr<Stage>> m_adopted;
    std::function<void()> m_onRelease;
    std::vector<std::pair<std::string_view, std::string>> m_setHeaders;
    engine::Trace m_trace;
};

} // namespace spillway::gateway

#pragma once

#include "gateway/chains/chain_request.h"
#include "lab/results/recorder.h"
#include "scripted/caller_model.h"

namespace spillway::lab {

class ChainTry;

/// A request as its caller has it, over all its tries.
struct ChainCaller {
    class Observer {
    public:
        virtual void send(ChainCaller& caller) = 0;
        /// The try has ended for its caller. `firstByte` counts only if it succeeded.
        virtual void tryEnded(ChainTry& sent, const TryResult& result, TimePoint firstByte) = 0;
        /// No stage runs for the try any more. It may be used again after the present event.
        virtual void tryIsIdle(ChainTry& sent) = 0;

    protected:
        ~Observer() = default;
    };

    ChainCaller(http::EventLoop& loop, Observer& observer)
        : backoff(loop, [this, &observer] { observer.send(*this); }) {}

    Arrival arrival;
    int tries = 0;
    /// Its tries that are not idle, and one more until it has ended.
    int holders = 0;
    CallHistory history;
    /// Kept only for a timeline. Entries past `tries` are spare.
    std::vector<Waterfall::Try> traced;
    /// Only for a request with an Idempotency-Key. Others share their traffic's.
    http::RequestHead keyedHead;
    http::Timer backoff;
};

/// One send of a simulated caller's, on its way through a chain.
class ChainTry final : public gateway::ChainRequest {
public:
    using ChainRequest::Entry;
    using ChainRequest::trace;

    ChainTry(http::EventLoop& loop, ChainCaller::Observer& observer);

    /// The caller waits so long for headers, and in a body that has gone silent.
    void send(const Entry& entry, Duration patience);
    /// Its gateway is lost.
    void lose();

    [[nodiscard]] bool wasGivenUp() const { return m_result.outcome == Outcome::CallerTimeout; }

    ChainCaller* caller = nullptr;
    TryRandom draws;
    size_t gatewayPosition = 0;
    /// Those that reached a provider.
    int calls = 0;
    /// The last of them will go silent after its first token.
    bool goesSilent = false;

private:
    void onHead(const http::ResponseHead& head) override;
    void onData(std::string_view /*data*/) override {}
    void onEnd(const http::Headers& trailers) override;
    void onBreak() override;
    void onError(const gateway::ChainError& error) override;
    void onIdle() override;

    void end(Outcome outcome, Stop why);

    ChainCaller::Observer& m_observer;
    Duration m_patience{};
    TryResult m_result;
    TimePoint m_firstByte;
    http::Timer m_timeout;
};

} // namespace spillway::lab

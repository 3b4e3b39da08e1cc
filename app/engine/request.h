#pragma once

#include "engine/refusal.h"
#include "engine/route.h"

namespace spillway::engine {

/// The engine's state for one request. A driver derives its own request from it, and may reuse one that has ended.
class Request : public Waiter {
public:
    /// From now on the engine appends this request's spans to `trace`; null stops that.
    void traceInto(Trace* trace) { m_trace = trace; }

    /// Position in the route's targets of the current or last attempt.
    [[nodiscard]] size_t target() const { return m_target; }
    /// Attempts so far, counting one that is queued or was shed.
    [[nodiscard]] int attempts() const { return m_attempts; }
    /// How long the current attempt waited for its worker.
    [[nodiscard]] Duration queueWait() const { return m_queueWait; }
    [[nodiscard]] bool holdsWorker() const { return place() == Place::Working; }
    /// The caller has left, but the call goes on.
    [[nodiscard]] bool isAbandoned() const { return m_abandoned; }
    /// The attempt that the request's refusal is about.
    [[nodiscard]] const CallResult& blamedResult() const { return m_blamed; }
    /// What its refusal asks the caller to wait.
    [[nodiscard]] std::optional<Duration> retryAfterWith(Refusal refusal) const {
        if (refusal == Refusal::RouteCap) {
            return std::chrono::seconds(1);
        }
        return refusal == Refusal::UpstreamRateLimited ? m_blamed.retryAfter : std::nullopt;
    }
    /// It counts against its route's cap until its body has ended.
    [[nodiscard]] bool isCapped() const { return m_route->cap.has_value(); }

private:
    friend class Engine;
    enum class Phase { Over, Queued, Calling, Draining, BackingOff, Relaying };

    std::shared_ptr<Route> m_route;
    std::shared_ptr<AdmissionQueue> m_queue;
    Trace* m_trace = nullptr;
    Random m_random;
    TargetSet m_tried;
    CallResult m_blamed;
    RetryDecision m_decision;
    TimePoint m_queuedAt;
    Duration m_queueWait{};
    size_t m_target = 0;
    int m_attempts = 0;
    Phase m_phase = Phase::Over;
    Reason m_choice = Reason::None;
    bool m_abandoned = false;
    bool m_isProbe = false;
};

/// What the driver does next for a request. A step replaces the one before it, with its timer.
struct Step {
    enum class Action {
        /// Call Engine::wake() at `wakeAt`, unless that is `never` or Engine::takeReady() hands the request out first.
        Wait,
        /// Call the request's target under Engine::limits(), then report to Engine::callEnded().
        Call,
        /// Read up to maxDrainBytes of the failed response until `wakeAt`, then drop it and call Engine::wake().
        Drain,
        /// Pass the response on, then report to Engine::relayEnded().
        Relay,
        /// Answer with `refusal`. The request is over.
        Refuse,
        /// Nobody is left to answer: abort any call. The request is over.
        Forget,
        /// The step in force stays in force.
        Continue,
    };

    Action action = Action::Continue;
    Refusal refusal = Refusal::NoResponse;
    TimePoint wakeAt = never;
};

inline constexpr size_t maxDrainBytes = 8192;
inline constexpr Duration maxDrainTime = std::chrono::milliseconds(500);

} // namespace spillway::engine

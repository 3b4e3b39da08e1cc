#pragma once

#include "engine/call_result.h"

#include <string>
#include <string_view>
#include <vector>

namespace spillway::engine {

/// Why something was decided. Every span of a trace carries one.
enum class Reason {
    None,
    // After an attempt.
    RetryableStatus,
    NoResponse,
    StatusNotRetried,
    RetriesOff,
    RetriesSpent,
    NoTargetLeft,
    MethodNeedsKey,
    BodyTooLarge,
    BodyLengthUnknown,
    Upgrade,
    MayHaveRun,
    CallerLeft,
    DeadlinePassed,
    // For a wait.
    Backoff,
    RetryAfter,
    RetryAfterCapped,
    // For a stay in the queue.
    WaitedForWorker,
    QueueFull,
    BlockTimedOut,
    // For the choice of a target.
    PickAlreadyTried,
    PickCoolingDown,
    PickBreakerOpen,
    PickUnhealthy,
    NoUsableTarget,
    // For a body.
    CutByUpstream,
    // For an answer that a middleware gave itself.
    BreakerOpen,
    Replayed,
    KeyInUse,
    KeyReused,
};

/// One step of a request's waterfall.
struct Span {
    enum class Kind { Queue, Attempt, Backoff, Body, LocalAnswer };

    Kind kind = Kind::Attempt;
    TimePoint start;
    TimePoint end = never;
    std::string_view place; ///< The provider, server or middleware; see lastingName().
    int status = 0;
    Fault fault = Fault::None;
    Reason reason = Reason::None; ///< For an attempt or a local answer, why it was or was not retried.
    /// For an attempt, why it did not go where the strategy pointed. For a local answer, why it was given.
    Reason choice = Reason::None;
};

/// The spans of one request, in order. It holds no body, header or credential.
using Trace = std::vector<Span>;

/// A copy of a configured name that lives as long as the program, so that traces are cheap and outlive reloads.
/// Once the copies take maxLastingNameBytes, a new name comes back as "…". So show it, but look nothing up by it.
std::string_view lastingName(std::string_view name);
inline constexpr size_t maxLastingNameBytes = size_t{16} << 20;

/// Translated, such as "not retried: POST without Idempotency-Key". Empty for None.
std::string describe(Reason reason, std::string_view method = "POST");

/// Translated, such as "connect timeout". Empty for None.
std::string describe(Fault fault);

} // namespace spillway::engine

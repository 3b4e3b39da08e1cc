#pragma once

#include "engine/call_result.h"
#include "engine/refusal.h"

#include <array>
#include <string>

namespace spillway::lab {

/// How a request ended for its caller, after the caller's own retries.
enum class Outcome {
    Ok,
    QueueFull,
    QueueDropped,
    QueueTimeout,
    UpstreamTimeout,
    UpstreamUnreachable,
    UpstreamRateLimited,
    UpstreamUnavailable,
    UpstreamAuthFailed,
    NoTargetSelected,
    UpstreamError, ///< A provider's own error, relayed.
    StreamCut,
    CallerTimeout,
    GatewayError, ///< No answer of the gateway's, or in a live run any other of its own.
    RouteCap,
    // Answers of a middleware chain's.
    BreakerOpen,
    KeyInUse,
};

inline constexpr std::array outcomes{
    Outcome::Ok,
    Outcome::QueueFull,
    Outcome::QueueDropped,
    Outcome::QueueTimeout,
    Outcome::UpstreamTimeout,
    Outcome::UpstreamUnreachable,
    Outcome::UpstreamRateLimited,
    Outcome::UpstreamUnavailable,
    Outcome::UpstreamAuthFailed,
    Outcome::NoTargetSelected,
    Outcome::UpstreamError,
    Outcome::StreamCut,
    Outcome::CallerTimeout,
    Outcome::GatewayError,
    Outcome::RouteCap,
    Outcome::BreakerOpen,
    Outcome::KeyInUse,
};

/// As in JSON and CSV, such as "queue_full".
std::string_view key(Outcome outcome);
/// Translated, such as "Shed: queue full".
std::string label(Outcome outcome);

constexpr bool isShed(Outcome outcome) {
    return outcome == Outcome::QueueFull || outcome == Outcome::QueueDropped || outcome == Outcome::QueueTimeout;
}

Outcome outcomeOf(engine::Refusal refusal, engine::Fault fault);

} // namespace spillway::lab

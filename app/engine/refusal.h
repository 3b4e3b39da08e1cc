#pragma once

#include <string_view>

namespace spillway::engine {

/// The errors with which a model route ends a request that it has accepted.
enum class Refusal {
    QueueFull,
    QueueDropped,
    QueueTimeout,
    NoResponse,
    UpstreamRateLimited,
    UpstreamUnavailable,
    UpstreamAuthFailed,
    NoTargetSelected,
    RouteCap,
};

/// Wire values, so not translated. An empty code is null.
struct WireError {
    int status;
    std::string_view code;
    std::string_view message;
};

WireError wireError(Refusal refusal);

constexpr bool isShed(Refusal refusal) {
    return refusal == Refusal::QueueFull || refusal == Refusal::QueueDropped || refusal == Refusal::QueueTimeout;
}

} // namespace spillway::engine

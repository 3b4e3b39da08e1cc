#include "engine/refusal.h"

namespace spillway::engine {

WireError wireError(Refusal refusal) {
    switch (refusal) {
    case Refusal::QueueFull:
        return {429, "queue_full", "provider queue full"};
    case Refusal::QueueDropped:
        return {503, "queue_dropped", "provider queue request dropped"};
    case Refusal::QueueTimeout:
        return {429, "queue_timeout", "provider queue wait timed out"};
    case Refusal::NoResponse:
        return {502, "", "upstream error"};
    case Refusal::UpstreamRateLimited:
        return {429, "upstream_rate_limited", "every upstream target is rate limited"};
    case Refusal::UpstreamUnavailable:
        return {503, "upstream_unavailable", "every upstream target failed"};
    case Refusal::UpstreamAuthFailed:
        return {502, "upstream_auth_failed", "the upstream refused the gateway's credentials"};
    case Refusal::RouteCap:
        return {429, "rate_limit_exceeded", "the route has too many requests open"};
    case Refusal::NoTargetSelected:
        break;
    }
    return {503, "", "no target selected"};
}

} // namespace spillway::engine

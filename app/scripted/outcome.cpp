#include "scripted/outcome.h"

#include "base/translate.h"

namespace spillway::lab {

std::string_view key(Outcome outcome) {
    constexpr std::array<std::string_view, outcomes.size()> keys{"ok",
                                                                 "queue_full",
                                                                 "queue_dropped",
                                                                 "queue_timeout",
                                                                 "upstream_timeout",
                                                                 "upstream_unreachable",
                                                                 "upstream_rate_limited",
                                                                 "upstream_unavailable",
                                                                 "upstream_auth_failed",
                                                                 "no_target_selected",
                                                                 "upstream_error",
                                                                 "stream_cut",
                                                                 "caller_timeout",
                                                                 "gateway_error",
                                                                 "route_cap",
                                                                 "breaker_open",
                                                                 "key_in_use"};
    return keys.at(static_cast<size_t>(outcome));
}

std::string label(Outcome outcome) {
    switch (outcome) {
    case Outcome::Ok:
        return translate("Results", "Succeeded");
    case Outcome::QueueFull:
        return translate("Results", "Shed: queue full");
    case Outcome::QueueDropped:
        return translate("Results", "Shed: dropped");
    case Outcome::QueueTimeout:
        return translate("Results", "Shed: no place in time");
    case Outcome::UpstreamTimeout:
        return translate("Results", "Provider timed out");
    case Outcome::UpstreamUnreachable:
        return translate("Results", "Provider unreachable or reset");
    case Outcome::UpstreamRateLimited:
        return translate("Results", "Every target rate-limited");
    case Outcome::UpstreamUnavailable:
        return translate("Results", "Every target failed");
    case Outcome::UpstreamAuthFailed:
        return translate("Results", "Provider refused the key");
    case Outcome::NoTargetSelected:
        return translate("Results", "No target left");
    case Outcome::UpstreamError:
        return translate("Results", "Provider's error passed on");
    case Outcome::StreamCut:
        return translate("Results", "Stream cut short");
    case Outcome::CallerTimeout:
        return translate("Results", "Caller gave up");
    case Outcome::RouteCap:
        return translate("Results", "Over the route's cap");
    case Outcome::BreakerOpen:
        return translate("Results", "Turned away by an open breaker");
    case Outcome::KeyInUse:
        return translate("Results", "Idempotency key still in use");
    case Outcome::GatewayError:
        break;
    }
    return translate("Results", "Gateway lost, or another error of its own");
}

Outcome outcomeOf(engine::Refusal refusal, engine::Fault fault) {
    switch (refusal) {
    case engine::Refusal::QueueFull:
        return Outcome::QueueFull;
    case engine::Refusal::QueueDropped:
        return Outcome::QueueDropped;
    case engine::Refusal::QueueTimeout:
        return Outcome::QueueTimeout;
    case engine::Refusal::NoResponse:
        return fault == engine::Fault::HeaderTimeout ? Outcome::UpstreamTimeout : Outcome::UpstreamUnreachable;
    case engine::Refusal::UpstreamRateLimited:
        return Outcome::UpstreamRateLimited;
    case engine::Refusal::UpstreamUnavailable:
        return Outcome::UpstreamUnavailable;
    case engine::Refusal::UpstreamAuthFailed:
        return Outcome::UpstreamAuthFailed;
    case engine::Refusal::RouteCap:
        return Outcome::RouteCap;
    case engine::Refusal::NoTargetSelected:
        break;
    }
    return Outcome::NoTargetSelected;
}

} // namespace spillway::lab

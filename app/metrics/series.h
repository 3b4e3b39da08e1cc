#pragma once

#include "metrics/counts.h"

#include <string_view>

// Rolter's names for what Counts holds, for reading a page, writing one and asking Prometheus.
namespace spillway::metrics::series {

struct Counter {
    std::string_view name;
    double Counts::* count;
    std::string_view help;
};

/// Where several add up to one count, the first is the one that a page of ours has; the others have no help.
inline constexpr std::array<Counter, 21> counters{{
    {"rolter_requests_total", &Counts::requests, "Requests that arrived at a model route"},
    {"rolter_auth_failures_total", &Counts::denials, "Requests without a valid key"},
    {"rolter_budget_blocks_total", &Counts::denials},
    {"rolter_unpriced_blocks_total", &Counts::denials},
    {"rolter_rate_limit_blocks_total", &Counts::denials},
    {"rolter_guardrail_blocks_total", &Counts::denials},
    {"rolter_guardrail_webhook_blocks_total", &Counts::denials},
    {"rolter_cache_hits_total", &Counts::cacheHits},
    {"rolter_semantic_cache_hits_total", &Counts::cacheHits},
    {"rolter_retries_total", &Counts::retries, "Retries"},
    {"rolter_provider_queue_rejections_total", &Counts::rejections, "Requests shed by drop or error"},
    {"rolter_provider_queue_timeouts_total", &Counts::queueTimeouts, "Requests shed after block timed out"},
    {"rolter_upstream_errors_total", &Counts::upstreamErrors, "Requests that were shed or got no response"},
    {"rolter_upstream_connect_errors_total", &Counts::connectErrors, "Connections that failed"},
    {"rolter_client_disconnects_total", &Counts::disconnects, "Callers who left early"},
    {"rolter_cooldowns_tripped_total", &Counts::cooldowns, "Failures that parked a target"},
    {"rolter_breaker_opened_total", &Counts::breakersOpened, "Breakers opened"},
    {"rolter_breaker_closed_total", &Counts::breakersClosed, "Breakers closed"},
    {"rolter_health_down_total", &Counts::providersDown, "Providers found unhealthy"},
    {"rolter_health_recovered_total", &Counts::providersRecovered, "Providers found healthy again"},
    {"rolter_config_reloads_total", &Counts::reloads, "Configurations applied while running"},
}};

inline constexpr std::string_view open = "rolter_inflight_requests";
inline constexpr std::string_view configVersion = "rolter_config_version";
inline constexpr std::string_view targets = "rolter_target_requests_total";
inline constexpr std::string_view latency = "rolter_request_latency_ms";
inline constexpr std::string_view firstByte = "rolter_request_ttft_ms";
/// These came with the repair of the worker defect, and the last one after it.
inline constexpr std::string_view waiting = "rolter_provider_queue_depth";
inline constexpr std::string_view busy = "rolter_provider_inflight";
inline constexpr std::string_view waits = "rolter_provider_queue_wait_ms";
inline constexpr std::string_view rejected = "rolter_rejected_requests_total";

} // namespace spillway::metrics::series

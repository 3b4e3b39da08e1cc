#include "gateway/models/metrics.h"

namespace spillway::gateway {
namespace {

void writeEngineMetrics(MetricsPage& page, const engine::Engine& engine) {
    const engine::Engine::Counters& counters = engine.counters();
    page.family("rolter_inflight_requests", "Requests whose caller is waiting").sample(counters.open);
    page.family("rolter_retries_total", "Retries").sample(counters.retries);
    page.family("rolter_cooldowns_tripped_total", "Failures that parked a target").sample(counters.cooldownsTripped);
    page.family("rolter_breaker_opened_total", "Breakers opened").sample(counters.breakersOpened);
    page.family("rolter_breaker_closed_total", "Breakers closed").sample(counters.breakersClosed);
    page.family("rolter_health_down_total", "Providers found unhealthy").sample(engine.probes().providersDown());
    page.family("rolter_health_recovered_total", "Providers found healthy again")
        .sample(engine.probes().providersRecovered());
    page.family("spillway_wasted_calls_total", "Calls made for a caller who had left").sample(counters.wastedCalls);

    uint64_t rejections = 0;
    uint64_t timeouts = 0;
    page.family("rolter_provider_queue_depth", "Requests waiting for a worker, blocked ones included");
    for (const auto& [name, provider] : engine.allProviders()) {
        page.sample(provider.depth, MetricsPage::label("provider", name));
        rejections += provider.rejections;
        timeouts += provider.timeouts;
    }
    page.family("rolter_provider_inflight", "Calls awaiting response headers");
    for (const auto& [name, provider] : engine.allProviders()) {
        page.sample(provider.calling, MetricsPage::label("provider", name));
    }
    page.family("rolter_provider_queue_rejections_total", "Requests shed by drop or error").sample(rejections);
    page.family("rolter_provider_queue_timeouts_total", "Requests shed after block timed out").sample(timeouts);
}

} // namespace

std::string ModelMetrics::page(const engine::Engine& engine) const {
    MetricsPage page;
    page.family("rolter_requests_total", "Requests that arrived at a model route").sample(requests);
    page.family("rolter_upstream_errors_total", "Requests that were shed or got no response").sample(upstreamErrors);
    page.family("rolter_upstream_connections_total", "Connections opened").sample(connections->connections);
    page.family("rolter_upstream_connect_errors_total", "Connections that failed").sample(connections->connectErrors);
    page.family("rolter_client_disconnects_total", "Callers who left early").sample(clientDisconnects);
    page.family("spillway_cut_responses_total", "Responses that an upstream broke off").sample(cutResponses);
    page.family("rolter_auth_failures_total", "Requests without a valid key").sample(missingKeys + invalidKeys);
    page.family("rolter_rejected_requests_total", "Requests refused before routing");
    page.sample(missingKeys, MetricsPage::label("reason", "missing_key"));
    page.sample(invalidKeys, MetricsPage::label("reason", "invalid_key"));
    page.family("rolter_config_version", "Version of the snapshot in use").sample(configVersion);
    page.family("rolter_config_reloads_total", "Configurations applied while running").sample(reloads);
    page.family("rolter_config_reload_failures_total", "Reloads that failed").sample(reloadFailures);
    writeEngineMetrics(page, engine);

    page.family("rolter_target_requests_total", "Attempts by target and outcome");
    for (const auto& [names, target] : targets) {
        const std::string labels =
            MetricsPage::label("provider", names.first) + ',' + MetricsPage::label("target", names.second);
        if (target.ok + target.errors > 0) {
            page.sample(target.ok, labels + R"(,outcome="ok")");
            page.sample(target.errors, labels + R"(,outcome="error")");
        }
    }
    page.family("rolter_request_latency_ms", "From arrival to the last byte");
    for (const auto& [name, model] : models) {
        page.sample(model.latency, MetricsPage::label("model", name));
    }
    page.family("rolter_request_ttft_ms", "From arrival to the first byte of the body");
    for (const auto& [name, model] : models) {
        page.sample(model.firstByte, MetricsPage::label("model", name));
    }
    page.family("rolter_provider_queue_wait_ms", "From joining the queue to getting a worker");
    for (const auto& [name, waits] : queueWaits) {
        page.sample(waits, MetricsPage::label("provider", name));
    }
    return page.text();
}

} // namespace spillway::gateway

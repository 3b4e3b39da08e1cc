#include "gateway/models/metrics.h"

#include "metrics/page_writer.h"
#include "metrics/series.h"

namespace spillway::gateway {

std::string ModelMetrics::page(const engine::Engine& engine) const {
    using metrics::PageWriter;
    metrics::Counts shown = metrics::shownCounts(engine.profile(), counts, engine);
    shown.denials = static_cast<double>(missingKeys + invalidKeys);
    shown.connectErrors = static_cast<double>(connections->connectErrors);

    PageWriter page;
    page.add(shown);
    page.family("rolter_rate_limit_blocks_total", "Requests over a route's cap")
        .sample(static_cast<uint64_t>(counts.denials));
    page.family("rolter_upstream_connections_total", "Connections opened").sample(connections->connections);
    if (engine.profile().hasFullMetrics) {
        page.family(metrics::series::rejected, "Requests refused before routing");
        page.sample(missingKeys, PageWriter::label("reason", "missing_key"));
        page.sample(invalidKeys, PageWriter::label("reason", "invalid_key"));
    }
    page.family(metrics::series::configVersion, "Version of the snapshot in use").sample(configVersion);
    page.family("rolter_config_reload_failures_total", "Reloads that failed").sample(reloadFailures);
    page.family("spillway_cut_responses_total", "Responses that an upstream broke off").sample(cutResponses);
    page.family("spillway_wasted_calls_total", "Calls made for a caller who had left")
        .sample(engine.counters().wastedCalls);
    return page.text();
}

} // namespace spillway::gateway

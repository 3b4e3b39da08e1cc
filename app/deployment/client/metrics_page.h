#pragma once

#include "deployment/client/api.h"
#include "metrics/histogram.h"

#include <array>
#include <optional>

namespace spillway::deployment {

/// One bucket for each bound, and one more for all that is slower.
inline constexpr const auto& latencyBounds = metrics::Histogram::boundsMs;
inline constexpr size_t latencyBuckets = latencyBounds.size() + 1;

struct Usage;
/// One gateway's, oldest first.
using UsageSpans = std::vector<std::shared_ptr<const Usage>>;

/// What Spillway uses of a gateway's /metrics, summed over labels. A series that the page lacks has no value.
struct MetricsPage {
    using Value = std::optional<double>;

    Value requests;
    Value retries;
    Value rejections;
    Value queueTimeouts;
    /// Sheds, and requests that ended without any response.
    Value upstreamErrors;
    Value targetSuccesses;
    /// Sheds too.
    Value targetErrors;
    /// Turned away for a key, a budget, a rate limit or a guardrail.
    Value denials;
    Value disconnects;
    Value reloads;
    /// Requests in each bucket and those before it.
    std::array<Value, latencyBuckets> latency;

    Value inFlight;
    Value queueDepth;
    Value busyWorkers;
    Value configVersion;

    /// The series that came with the repair of the worker defect, or after it.
    bool countsRejectedRequests = false;
    /// A provider has exactly one call running while others wait.
    bool waitsBehindOneCall = false;

    /// The same by model and by provider.
    std::shared_ptr<const Usage> usage;
};

/// Reads Prometheus text. It fails for a page that is not a Rolter gateway's.
Outcome<MetricsPage> parseMetricsPage(std::string_view text);

/// The deployment's gateways' metrics pages or, if it names none, the one that its control plane relays.
QList<QUrl> metricsPages(const Api& api);

/// Fetches a page and parses it on another thread. A gateway is never sent the token.
void fetchMetricsPage(Api& api, const QUrl& url, const Reply<MetricsPage>& reply);

} // namespace spillway::deployment

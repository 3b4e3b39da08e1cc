#pragma once

#include "advice/advice.h"
#include "twin/provider_load.h"

namespace spillway::deployment {

/// What is known of a deployment and its traffic at one moment. It is cheap to take, and any thread may work on it.
struct Observation {
    QString name;
    Fleet fleet;
    ReleaseCheck release;
    /// For each gateway whose metrics have been read twice.
    std::vector<UsageSpans> usage;

    /// There may be no log.
    static Observation of(const Connection& connection, const UsageLog* log);

    /// Live and not draining, but no fewer than are read.
    [[nodiscard]] int64_t gateways() const;
    /// The calls that a provider gets at a time; nothing while the queue is off.
    [[nodiscard]] std::optional<int64_t> workersUnder(const policy::Policy& policy) const;

    /// The route that serves a model, be it listed or addressed as provider/model.
    [[nodiscard]] std::optional<RouteSummary> routeOf(const QString& model) const;

    /// By provider, from the metrics. Those time routes, so a route's providers share its times
    /// unless their busy workers tell them apart.
    [[nodiscard]] std::map<QString, ProviderLoad> providerLoads() const;

    /// For policy::advise().
    [[nodiscard]] policy::Facts facts() const;
};

} // namespace spillway::deployment

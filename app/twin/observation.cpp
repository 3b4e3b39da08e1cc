#include "twin/observation.h"

#include <algorithm>

namespace spillway::deployment {
namespace {

double shareOf(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

/// Divides one span of a gateway's metrics among the providers. Only the counts of calls and waits name a provider.
class SpanDivider {
public:
    SpanDivider(const Usage& span, const std::map<QString, QStringList>& routes) : m_span(span), m_routes(routes) {
        for (const auto& [name, model] : span.models) {
            m_ended += model.ended;
            for (const QString& provider : routes.at(name)) {
                m_routed[provider] += model.ended;
            }
        }
        for (const auto& [name, use] : span.providers) {
            m_failed += use.failed;
        }
    }

    std::map<QString, Stretch> divide() {
        for (const auto& [name, use] : m_span.providers) {
            const double attempts = use.succeeded + use.failed;
            const double shed = std::min(use.failed, m_span.shed * shareOf(use.failed, m_failed));
            // What a growing queue holds has arrived and not ended.
            const double offered =
                m_span.timesWaits ? attempts + use.depth : attempts * shareOf(m_span.arrived, m_ended);
            m_stretches[name] = {.offered = std::max(offered, 0.0),
                                 .shed = shed,
                                 .calls = attempts - shed,
                                 .failed = use.failed - shed,
                                 .troubles = use.failed - shed + m_span.retries * shareOf(attempts, m_ended),
                                 .backlogMs = use.backlogMs,
                                 .backlogCalls = use.backlogCalls,
                                 .busy = use.busy};
        }
        for (const auto& [name, model] : m_span.models) {
            addTimes(model, m_routes.at(name));
        }
        return std::move(m_stretches);
    }

private:
    void addTimes(const Usage::Model& model, const QStringList& providers) {
        // This model's part of each provider's calls, sheds and waits.
        const auto partOf = [&](const QString& provider) { return shareOf(model.ended, m_routed[provider]); };
        double calls = 0;
        double shed = 0;
        double waitMs = 0;
        for (const QString& provider : providers) {
            if (const auto use = m_span.providers.find(provider); use != m_span.providers.end()) {
                const Stretch& stretch = m_stretches[provider];
                calls += partOf(provider) * stretch.calls;
                shed += partOf(provider) * stretch.shed;
                waitMs += partOf(provider) * stretch.calls * shareOf(use->second.waitMs, use->second.waits);
            }
        }
        const double blockedMs =
            shed * shareOf(m_span.shedAfterWaiting, m_span.shed) * toMilliseconds(m_span.policy.blockTimeout());
        // Rolter 0.1.0 gives a shed no time to the first byte.
        const double firstByteMs = std::max(model.firstByteMs - (m_span.timesWaits ? blockedMs : 0), 0.0);
        for (const QString& provider : providers) {
            if (const auto found = m_stretches.find(provider); found != m_stretches.end()) {
                Stretch& stretch = found->second;
                const double share = shareOf(partOf(provider) * stretch.calls, calls);
                stretch.timed += share * calls;
                stretch.sharesTimes = stretch.sharesTimes || (share > 0 && share < 0.99);
                stretch.firstByteMs += share * firstByteMs;
                stretch.bodyMs += share * std::max(model.latencyMs - blockedMs - firstByteMs, 0.0);
                addRanges(stretch.firstByte, model.firstByte, share);
                if (m_span.timesWaits) {
                    stretch.waitMs = stretch.waitMs.value_or(0) + share * waitMs;
                }
            }
        }
    }

    const Usage& m_span;
    const std::map<QString, QStringList>& m_routes;
    double m_ended = 0;
    double m_failed = 0;
    /// The requests of all the routes that list a provider.
    std::map<QString, double> m_routed;
    std::map<QString, Stretch> m_stretches;
};

/// The distinct providers of each model that was asked for.
std::map<QString, QStringList> providersOfModels(const Observation& seen) {
    std::map<QString, QStringList> routes;
    for (const UsageSpans& spans : seen.usage) {
        for (const auto& span : spans) {
            for (const auto& [model, use] : span->models) {
                if (const auto [entry, isNew] = routes.try_emplace(model); isNew) {
                    entry->second = seen.routeOf(model).value_or(RouteSummary()).providers;
                    entry->second.removeDuplicates();
                }
            }
        }
    }
    return routes;
}

} // namespace

Observation Observation::of(const Connection& connection, const UsageLog* log) {
    return {.name = connection.deployment().name,
            .fleet = connection.fleet(),
            .release = connection.release(),
            .usage = log ? log->spans() : std::vector<UsageSpans>()};
}

int64_t Observation::gateways() const {
    const auto serves = [](const GatewayNode& node) { return node.live && !node.draining; };
    return std::max<int64_t>({1, std::ranges::count_if(fleet.gateways, serves), std::ssize(usage)});
}

std::optional<int64_t> Observation::workersUnder(const policy::Policy& policy) const {
    return policy.queueEnabled() ? std::optional(std::max<int64_t>(release.effectiveWorkers(policy), 1)) : std::nullopt;
}

std::optional<RouteSummary> Observation::routeOf(const QString& model) const {
    if (!fleet.topology) {
        return std::nullopt;
    }
    const Topology& topology = *fleet.topology;
    if (const auto listed = std::ranges::find(topology.routes, model, &RouteSummary::model);
        listed != topology.routes.end()) {
        return listed->providers.isEmpty() ? std::nullopt : std::optional(*listed);
    }
    if (!model.contains('/')) {
        return std::nullopt;
    }
    const QString slug = model.section('/', 0, 0);
    if (const qsizetype provider = topology.slugs.indexOf(slug); provider >= 0) {
        return RouteSummary{.model = model, .providers = {topology.providers[provider]}, .weights = {1}};
    }
    const auto group = std::ranges::find(topology.groups, slug, &RouteSummary::model);
    if (group == topology.groups.end()) {
        return std::nullopt;
    }
    RouteSummary addressed = *group;
    addressed.model = model;
    return addressed;
}

std::map<QString, ProviderLoad> Observation::providerLoads() const {
    const std::map<QString, QStringList> routes = providersOfModels(*this);
    std::map<QString, Stretches> providers;
    for (const auto& [model, names] : routes) {
        for (const QString& name : names) {
            providers[name].resize(usage.size());
        }
    }
    for (size_t gateway = 0; gateway < usage.size(); ++gateway) {
        for (const auto& span : usage[gateway]) {
            std::map<QString, Stretch> divided = SpanDivider(*span, routes).divide();
            for (auto& [name, stretches] : providers) {
                Stretch& stretch = stretches[gateway].emplace_back(std::move(divided[name]));
                stretch.seconds = span->seconds();
                stretch.reads = span->timesWaits ? span->reads : 0;
                stretch.workers = workersUnder(span->policy);
            }
        }
    }
    std::map<QString, ProviderLoad> loads;
    for (const auto& [name, stretches] : providers) {
        if (const auto load = estimateLoad(stretches)) {
            loads[name] = *load;
        }
    }
    return loads;
}

policy::Facts Observation::facts() const {
    policy::Facts facts{.gateways = gateways(), .release = release.assumed()};
    const Topology topology = fleet.topology.value_or(Topology());
    for (const RouteSummary& route : topology.routes) {
        policy::Facts::Route& known =
            facts.routes.emplace_back(policy::Facts::Route{.model = route.model.toStdString(),
                                                           .hasMoreAttempts = route.hasMoreAttempts,
                                                           .retries = route.retries,
                                                           .timeout = route.timeout});
        for (const QString& provider : route.providers) {
            known.providers.push_back(provider.toStdString());
        }
    }
    for (const auto& [name, load] : providerLoads()) {
        // Times that hold failures, such as timeouts, say little about the calls that work.
        if (load.timed >= ProviderLoad::enoughCalls && load.failedShare < 0.5) {
            facts.loads.push_back({name.toStdString(), load.peakRate, load.headers, load.slowest, load.sharesTimes});
        }
    }
    return facts;
}

} // namespace spillway::deployment

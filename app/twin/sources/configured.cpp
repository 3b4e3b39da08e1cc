#include "twin/sources/configured.h"

#include "base/translate.h"
#include "deployment/client/wording.h"
#include "deployment/history/store.h"
#include "monitor/diagnosis/breakdown.h"

#include <algorithm>
#include <cmath>

namespace spillway::twin {
namespace {

using deployment::RouteSummary;
using deployment::Topology;

int64_t servingGateways(const deployment::Fleet& fleet) {
    return std::max<int64_t>(
        1, std::ranges::count_if(fleet.gateways, [](const auto& node) { return node.live && !node.draining; }));
}

/// Returns false if weights by the calls seen must stand in for a way of choosing targets that the simulator lacks.
bool takeStrategy(lab::Route& route, const RouteSummary& summary, const std::vector<monitor::Setup::Target>& targets) {
    const auto* const word = std::ranges::find(lab::strategyWords, summary.strategy.toStdString());
    if (word != lab::strategyWords.end()) {
        route.strategy = static_cast<engine::RouteStrategy>(word - lab::strategyWords.begin());
    }
    for (size_t index = 0; route.strategy == engine::RouteStrategy::Weighted && index < targets.size(); ++index) {
        route.targets[index].weight =
            std::clamp<int64_t>(summary.weights.value(static_cast<qsizetype>(index), 1), 1, 1'000'000);
    }
    const bool isKnown = summary.strategy.isEmpty() || word != lab::strategyWords.end();
    return targets.size() == 1 || (isKnown && std::ranges::none_of(targets, &monitor::Setup::Target::isStandby));
}

/// What `slug/model` addresses without a route: one provider, or a group's members.
std::optional<RouteSummary> addressedBy(const std::string& model, const Topology& topology) {
    const QString slug = QString::fromStdString(model.substr(0, model.find('/')));
    if (model.find('/') == std::string::npos) {
        return std::nullopt;
    }
    if (const qsizetype provider = topology.slugs.indexOf(slug); provider >= 0) {
        return RouteSummary{.providers = {topology.providers[provider]}};
    }
    const auto group = std::ranges::find(topology.groups, slug, &RouteSummary::model);
    return group != topology.groups.end() ? std::optional(*group) : std::nullopt;
}

void addAddressedRoutes(monitor::Setup& setup, const metrics::Counts& seen, const Topology& topology) {
    for (const auto& [model, times] : seen.routes) {
        const auto addressed = setup.routes.contains(model) ? std::nullopt : addressedBy(model, topology);
        for (const QString& provider : addressed ? addressed->providers : QStringList()) {
            // An embedded gateway counts all of a slug's models under one name.
            const metrics::TargetName whole{provider.toStdString(), model};
            const metrics::TargetName named{whole.provider, model.substr(model.find('/') + 1)};
            setup.routes[model].push_back({.name = seen.targets.contains(whole) ? whole : named});
        }
    }
}

void addRoutes(Evidence& evidence, const Topology& topology) {
    const metrics::Counts all =
        evidence.readings.empty() ? metrics::Counts() : monitor::joined(evidence.readings).counts;
    addAddressedRoutes(evidence.setup, all, topology);
    int64_t imitated = 0;
    for (const auto& [model, targets] : evidence.setup.routes) {
        lab::Route& route = evidence.deployment.routes.emplace_back(lab::Route{.model = model});
        std::ranges::for_each(targets, [&](const auto& target) { route.targets.push_back({target.name.provider}); });
        // A label may bear its organisation too.
        const auto found = std::ranges::find_if(topology.routes, [&](const RouteSummary& each) {
            return route.model == each.model.toStdString() || route.model.starts_with(each.model.toStdString() + '@');
        });
        const RouteSummary summary =
            found != topology.routes.end() ? *found : addressedBy(model, topology).value_or(RouteSummary());
        route.concurrency = summary.concurrency;
        route.retries =
            summary.retries ? std::optional(static_cast<int>(std::min<int64_t>(*summary.retries, 100))) : std::nullopt;
        route.timeout =
            summary.timeout ? std::optional(std::min<Duration>(*summary.timeout, lab::longestCall)) : std::nullopt;
        if (!takeStrategy(route, summary, targets) && all.routes.contains(model)) {
            ++imitated;
            route.strategy = engine::RouteStrategy::Weighted;
            for (size_t index = 0; index < targets.size(); ++index) {
                route.targets[index].weight = std::clamp<int64_t>(
                    std::llround(monitor::entryOf(all.targets, targets[index].name).ok), 1, 1'000'000);
            }
        }
    }
    if (imitated > 0) {
        evidence.assumed.push_back(translate("Twin",
                                             "In %Ln routes, weights by the calls seen stand in for a strategy or "
                                             "standby target that the simulator lacks.",
                                             nullptr, imitated));
    }
}

/// The tail of a mere log-normal was assumed, not measured.
Duration floorOfSlowest(const lab::Timing& times) {
    return times.points.size() > 2 ? times.at(0.99) : times.mean();
}

/// With the slowdown that it is still in, if any.
double lastingPace(const lab::Provider& provider) {
    const auto slow = std::ranges::find_if(provider.faults, [](const lab::Fault& fault) {
        return fault.effect == lab::Fault::Effect::Slowdown && !fault.to;
    });
    return provider.pace * (slow == provider.faults.end() ? 1 : std::lerp(1.0, slow->slowdown, slow->share));
}

/// What the twin's traffic asks of each provider, in calls a second for each gateway.
std::vector<policy::Facts::Load> loadsOf(const lab::Scenario& twin) {
    constexpr double enoughCalls = 20;
    std::vector<policy::Facts::Load> loads;
    for (const lab::Provider& provider : twin.providers) {
        policy::Facts::Load load{.provider = provider.name};
        const double pace = lastingPace(provider);
        double seconds = 0;
        for (const lab::Traffic& traffic : twin.traffic) {
            const lab::Route& route = twin.routes[twin.routeOf(traffic.model).value()];
            double weights = 0;
            double own = 0;
            for (const lab::Target& target : route.targets) {
                weights += static_cast<double>(target.weight);
                own += target.provider == provider.name ? static_cast<double>(target.weight) : 0;
            }
            const double rate = traffic.expectedBefore(twin.length()) / toSeconds(twin.length()) * own / weights;
            load.rate += rate;
            seconds += rate * pace *
                       (toSeconds(traffic.size.firstToken.mean()) +
                        (1 - traffic.stream) * toSeconds(traffic.size.rest.mean()));
            if (rate > 0) {
                load.slowest =
                    std::max(load.slowest.value_or(Duration()), scaled(floorOfSlowest(traffic.size.firstToken), pace));
                load.sharesTimes = load.sharesTimes || own < weights;
            }
        }
        // Of a provider that mostly fails, the times say little.
        const auto mostlyFails = [](const lab::Fault& fault) {
            return fault.effect != lab::Fault::Effect::Slowdown && fault.share >= 0.5;
        };
        if (twin.twin && load.rate * toSeconds(twin.twin->watched) >= enoughCalls &&
            std::ranges::none_of(provider.faults, mostlyFails)) {
            load.perCall = scaled(std::chrono::seconds(1), seconds / load.rate);
            load.rate /= static_cast<double>(twin.gateways);
            loads.push_back(std::move(load));
        }
    }
    return loads;
}

} // namespace

Configured Configured::of(deployment::Connection& connection) {
    return {.name = deployment::outsideText(connection.deployment().name).toStdString(),
            .facts = {.fleet = connection.fleet(),
                      .release = connection.release(),
                      .policy = connection.policy().value_or(deployment::StoredPolicy()).values,
                      .objective = connection.deployment().objective},
            .versions =
                connection.store().versions(connection.deployment()).value_or(std::vector<deployment::Version>())};
}

int64_t Configured::gateways() const {
    return servingGateways(facts.fleet);
}

Evidence Configured::evidence(monitor::Readings readings, std::vector<monitor::Gateway> read) const {
    const monitor::WallTime from = readings.empty() ? monitor::WallTime() : readings.front()->from;
    const monitor::WallTime to = readings.empty() ? monitor::WallTime() : readings.back()->to;
    Evidence evidence{.readings = std::move(readings), .gateways = std::move(read)};
    monitor::DeploymentFacts then = facts;
    for (const deployment::Version& version : versions) {
        if (const monitor::WallTime at(std::chrono::milliseconds(version.at.toMSecsSinceEpoch()));
            version.before && at > from) {
            then.policy = *version.before;
            if (at < to) {
                evidence.policyChanges[at] = version.policy;
            }
        }
    }
    // The metrics themselves tell a release that nothing else did.
    if (!then.release.release() && !evidence.readings.empty() && !evidence.gateways.empty()) {
        then.release = deployment::ReleaseCheck::from(deployment::ReleaseCheck::Basis::Metrics,
                                                      evidence.readings.back()->counts.showsQueues);
    }
    evidence.setup = monitor::setupOf(then, evidence.gateways);

    const Topology topology = facts.fleet.topology.value_or(Topology());
    evidence.deployment = {.name = translate("Twin", "Twin of {0}").with(name),
                           .release = then.release.assumed(),
                           .gateways = gateways(),
                           .cooldown = topology.cooldown,
                           .breaker = topology.breaker,
                           .healthChecks = topology.healthChecks,
                           .objective = facts.objective};
    evidence.deployment.objective.success = facts.objective.requiredSuccess();
    addRoutes(evidence, topology);
    (then.release.detected && !then.release.chosen ? evidence.measured : evidence.assumed)
        .push_back(translate("Twin", "Release: {0}. {1}")
                       .with(deployment::describe(then.release.assumed()).toStdString(),
                             then.release.evidence().toStdString()));
    if (facts.objective.empty()) {
        evidence.assumed.push_back(
            translate("Twin", "The objective is 99% success, as the deployment has none of its own."));
    }
    return evidence;
}

policy::Facts adviceFacts(const deployment::Fleet& fleet, engine::Release release,
                          const std::optional<lab::Scenario>& twin) {
    policy::Facts facts{.gateways = std::max(servingGateways(fleet), twin ? twin->gateways : 1), .release = release};
    const Topology topology = fleet.topology.value_or(Topology());
    for (const RouteSummary& route : topology.routes) {
        policy::Facts::Route& known =
            facts.routes.emplace_back(policy::Facts::Route{.model = route.model.toStdString(),
                                                           .hasMoreAttempts = route.hasMoreAttempts,
                                                           .retries = route.retries,
                                                           .timeout = route.timeout});
        std::ranges::transform(route.providers, std::back_inserter(known.providers), &QString::toStdString);
    }
    if (twin) {
        facts.loads = loadsOf(*twin);
    }
    return facts;
}

} // namespace spillway::twin

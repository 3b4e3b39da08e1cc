#include "monitor/sources/deployment_setup.h"

#include <algorithm>
#include <set>

namespace spillway::monitor {
namespace {

using deployment::RouteTarget;

/// A name that two organisations use is labelled name@org_id. The account may see only one of them in the config.
std::string labelOf(const std::string& name, const std::string& organisation, bool isAmbiguous,
                    const std::set<std::string>& labels) {
    const std::string qualified = name + '@' + organisation;
    return !organisation.empty() && (isAmbiguous || labels.contains(qualified)) ? qualified : name;
}

Setup::Breaker breakerOf(const RouteTarget& target, const std::vector<deployment::TrippedBreaker>& tripped) {
    const auto names = [](const RouteTarget& each) { return std::tie(each.model, each.provider, each.upstreamModel); };
    Setup::Breaker worst = Setup::Breaker::Closed;
    for (const auto& [other, isOpen] : tripped) {
        if (names(other) == names(target) &&
            (target.organisation.empty() || other.organisation == target.organisation)) {
            worst = std::max(worst, isOpen ? Setup::Breaker::Open : Setup::Breaker::HalfOpen);
        }
    }
    return worst;
}

} // namespace

Setup setupOf(const DeploymentFacts& facts, std::span<const Gateway> gateways) {
    // The release check does not ask a Prometheus, which may be all that can be reached.
    const auto hidesQueues = [](const Gateway& gateway) {
        return gateway.page && gateway.page->counts.hidesQueues && !gateway.page->counts.targets.empty();
    };
    const bool looksOld = !facts.release.release() && std::ranges::any_of(gateways, hidesQueues);
    const engine::Profile& profile = engine::profileOf(
        looksOld ? engine::releasesWhere(&engine::Profile::hasFullMetrics, false).front() : facts.release.assumed());
    Setup setup{.policy = facts.policy,
                .honoursWorkers = profile.honoursWorkers,
                .liveGateways = facts.fleet.liveGateways(),
                .objective = facts.objective};
    if (facts.policy && facts.policy->queueEnabled() && facts.release.release()) {
        setup.workers = facts.release.effectiveWorkers(*facts.policy);
    }
    if (!facts.fleet.topology) {
        return setup;
    }
    std::set<std::string> models;
    std::set<std::string> providers;
    for (const Gateway& gateway : gateways) {
        if (gateway.page) {
            const metrics::Counts& counts = gateway.page->counts;
            std::ranges::for_each(counts.routes, [&](const auto& each) { models.insert(each.first); });
            std::ranges::for_each(counts.targets, [&](const auto& each) { providers.insert(each.first.provider); });
            std::ranges::for_each(counts.queues, [&](const auto& each) { providers.insert(each.first); });
        }
    }
    for (const RouteTarget& target : facts.fleet.topology->targets) {
        setup.routes[labelOf(target.model, target.organisation, target.isModelAmbiguous, models)].push_back(
            {.name = {labelOf(target.provider, target.organisation, target.isProviderAmbiguous, providers),
                      target.upstreamModel},
             .isStandby = target.isStandby && profile.honoursStandbyTargets,
             .breaker = facts.tripped ? std::optional(breakerOf(target, *facts.tripped)) : std::nullopt});
    }
    return setup;
}

} // namespace spillway::monitor

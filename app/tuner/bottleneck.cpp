#include "tuner/bottleneck.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"
#include "lab/results/metrics.h"
#include "tuner/demand.h"
#include "tuner/healthy_calls.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>

namespace spillway::lab {
namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

/// Requests a second that a provider can serve in that stretch, if it is sent at most `workers` calls at a time.
double supplyOf(const Provider& provider, const Demand& demand, double workers) {
    double slowdown = 1;
    for (const Fault& fault : provider.faults) {
        if (fault.covers(demand.from) && fault.effect == Fault::Effect::Slowdown) {
            slowdown *= std::lerp(1, fault.slowdown, fault.share);
        } else if (fault.covers(demand.from) && fault.share == 1) {
            return 0;
        }
    }
    const double headers = slowdown * secondsToHeaders(provider, demand);
    const double whole = slowdown * secondsToLastToken(provider, demand);
    const auto per = [](std::optional<int64_t> limit, double each) {
        return limit && each > 0 ? static_cast<double>(*limit) / each : unlimited;
    };
    return std::min(
        {per(provider.maxConcurrency, whole), per(provider.slowsAbove, whole), per(provider.requestsPerMinute, 60),
         per(provider.tokensPerMinute, 60 * (demand.inputTokens + demand.outputTokens)),
         per(provider.inputTokensPerMinute, 60 * demand.inputTokens),
         per(provider.outputTokensPerMinute, 60 * demand.outputTokens), headers > 0 ? workers / headers : unlimited});
}

struct Shortfall {
    Demand worst;
    double supply = 0;
    /// Those that supply it, or all of the route's if none does.
    std::vector<std::string> providers;
    /// Requests beyond the supply, over the whole scenario.
    double requests = 0;
};

std::set<std::string> providersOf(const Route& route) {
    std::set<std::string> names;
    std::ranges::transform(route.targets, std::inserter(names, names.end()), &Target::provider);
    return names;
}

/// Routes with the same providers draw on one supply.
std::vector<Demand> pooledDemandsOf(const Scenario& scenario) {
    std::vector<Demand> pooled;
    std::map<std::pair<std::set<std::string>, Duration>, size_t> places;
    for (const Demand& demand : demandsOf(scenario)) {
        if (demand.rate == 0) {
            continue;
        }
        const auto [place, isNew] = places.try_emplace({providersOf(*demand.route), demand.from}, pooled.size());
        if (isNew) {
            pooled.push_back(demand);
        } else {
            pooled[place->second].add(demand);
            pooled[place->second].isPooled = true;
        }
    }
    return pooled;
}

Shortfall shortfallOf(const Scenario& scenario, double workers) {
    Shortfall shortfall{};
    double most = 0;
    for (const Demand& demand : pooledDemandsOf(scenario)) {
        const std::set<std::string> names = providersOf(*demand.route);
        double supply = 0;
        std::vector<std::string> serving;
        for (const Provider& provider : scenario.providers) {
            if (const double rate = names.contains(provider.name) ? supplyOf(provider, demand, workers) : 0; rate > 0) {
                supply += rate;
                serving.push_back(provider.name);
            }
        }
        const double missing = std::max(0.0, demand.rate - supply) * toSeconds(demand.to - demand.from);
        shortfall.requests += missing;
        if (missing > most) {
            most = missing;
            shortfall.worst = demand;
            shortfall.supply = supply;
            shortfall.providers = serving.empty() ? std::vector(names.begin(), names.end()) : serving;
        }
    }
    return shortfall;
}

std::string describeShortfall(const Shortfall& shortfall) {
    const Demand& demand = shortfall.worst;
    const std::vector<std::string>& names = shortfall.providers;
    const auto rate = [](double perSecond) { return formatValue(perSecond, Unit::Count); };
    Message text = names.size() > 1
                       ? translate("Tuner", "From {0} to {1}, {2} serve {3} requests/s together; “{4}” gets {5}.")
                       : translate("Tuner", "From {0} to {1}, {2} serves {3} requests/s; “{4}” gets {5}.");
    if (demand.isPooled) {
        text = translate("Tuner", "From {0} to {1}, “{4}” and the other routes to {2} get {5} requests/s together, and "
                                  "only {3} can be served.");
    }
    return text.with(localSpan(demand.from), localSpan(demand.to), localList(names, 4), rate(shortfall.supply),
                     demand.route->model, rate(demand.rate));
}

/// With no fault, limit or timeout of the gateway's, a request fails only if its caller gives up.
std::string describeImpatience(const Scenario& scenario, const Figures& alone, std::optional<size_t> missedRoute) {
    const auto failed = [](const RouteFigures& route) { return route.requests - route.succeeded(); };
    const auto mostFailed = std::ranges::max_element(alone.routes, {}, failed) - alone.routes.begin();
    const std::string& model = scenario.routes[missedRoute.value_or(static_cast<size_t>(mostFailed))].model;
    Duration patience = Duration::max();
    for (const Traffic& traffic : scenario.traffic) {
        patience = traffic.model == model ? std::min(patience, traffic.caller.timeout) : patience;
    }
    return translate("Tuner",
                     "The callers of “{0}” give up after {1}, which is their SDK's timeout, and even a healthy "
                     "provider often takes longer to begin its answer. Raise the callers' timeout.")
        .with(model, formatValue(toSeconds(patience), Unit::Seconds));
}

std::string describeSlowness(const Scenario& scenario, const Figures& alone) {
    if (alone.standing() != Standing::Missed) {
        return {};
    }
    const objective::Reason& reason = alone.verdict->reasons.front();
    return reason.kind == objective::Reason::Kind::Success
               ? describeImpatience(scenario, alone, reason.route)
               : translate("Tuner", "The providers are too slow even when healthy and with no queue. {0}")
                     .with(reason.text);
}

/// What the providers miss by themselves, with no queue, limit or fault.
Result<std::string> slownessOf(const TuningTask& task, Scenario scenario, const Job& job) {
    for (Provider& provider : scenario.providers) {
        provider = unhindered(provider);
    }
    scenario.policyChanges.clear();
    scenario.gatewayOutages.clear();
    for (Route& route : scenario.routes) {
        route.timeout.reset();
        route.concurrency.reset();
    }
    const auto open = policy::Policy().with(policy::Field::QueueEnabled, 0).with(policy::Field::HeaderTimeout, 0);
    return playOne(trialOf(scenario, {.policy = open, .release = task.release}, 25'000, task.seed), job)
        .map([&](const Figures& alone) { return describeSlowness(scenario, alone); });
}

/// Empty unless a provider is overrun by calls that spend most of their time streaming.
std::string describeUncappedStreams(const Scenario& scenario, engine::Release release) {
    const std::vector<ProviderLoad> loads = peakLoadsOf(scenario);
    for (size_t index = 0; index < loads.size(); ++index) {
        const Provider& provider = scenario.providers[index];
        const int64_t limit =
            std::min(provider.slowsAbove.value_or(INT64_MAX), provider.maxConcurrency.value_or(INT64_MAX));
        if (loads[index].openCalls > static_cast<double>(limit) && loads[index].openCalls > 2 * loads[index].workers) {
            const Message text =
                profileOf(release).honoursRouteCaps
                    ? translate("Tuner", "Workers cannot cap the streams of “{0}”, because a worker is free again once "
                                         "an answer begins. A route's concurrency cap can.")
                    : translate("Tuner", "Workers cannot cap the streams of “{0}”, because a worker is free again once "
                                         "an answer begins. A route's concurrency cap can, in a newer release.");
            return ' ' + text.with(printable(provider.name));
        }
    }
    return {};
}

std::string commonestTrouble(const Scenario& scenario, const Figures& figures) {
    const auto failures = std::span(outcomes).subspan(1);
    const Outcome commonest =
        *std::ranges::max_element(failures, {}, [&](Outcome outcome) { return figures.ended(outcome); });
    const auto share = [&](uint64_t count) {
        return formatValue(static_cast<double>(count) / static_cast<double>(figures.requests), Unit::Share);
    };
    std::string text = figures.late > figures.ended(commonest)
                           ? translate("Tuner", "{0} of requests succeed too late.").with(share(figures.late))
                           : translate("Tuner", "{0} of requests end as “{1}”.")
                                 .with(share(figures.ended(commonest)), label(commonest));
    std::set<std::string> causes;
    for (const Incident& incident : incidentsOf(scenario)) {
        if (incident.kind != Incident::Kind::PolicyChange && causes.size() < 4 &&
            causes.insert(incident.label).second) {
            text += ' ' + translate("Tuner", "From {0} to {1}: {2}.")
                              .with(localSpan(incident.from), localSpan(incident.to), incident.label);
        }
    }
    return text;
}

} // namespace

Result<std::string> bottleneckOf(const TuningTask& task, size_t scenario, const Candidate& nearest, const Job& job) {
    const Scenario& missed = task.scenarios[scenario];
    const Figures& figures = nearest.figures[scenario];
    auto slowness = slownessOf(task, missed, job);
    // A shortfall is the cause only if it accounts for a good part of the bad requests.
    const double telling = 0.2 * figures.badShare() * missed.expectedRequests();
    const Shortfall ofProviders = shortfallOf(missed, unlimited);
    if (ofProviders.requests > telling) {
        return slowness.map([&](const std::string& slow) {
            return describeShortfall(ofProviders) + (task.chain ? "" : describeUncappedStreams(missed, task.release)) +
                   (slow.empty() ? "" : ' ' + slow);
        });
    }
    if (!slowness || !slowness->empty()) {
        return slowness;
    }
    const bool workersAreFixed =
        task.locked[policy::Field::Workers] || !isHonoured(policy::Field::Workers, task.release);
    if (!task.chain && nearest.policy.queueEnabled() && workersAreFixed) {
        const int64_t workers = engine::effectiveWorkers(nearest.policy, task.release);
        if (const Shortfall ofWorkers = shortfallOf(missed, static_cast<double>(workers * missed.gateways));
            ofWorkers.requests > telling) {
            return describeShortfall(ofWorkers) + ' ' +
                   translate("Tuner", "The limit is the calls that a gateway sends a provider at a time: {0}.")
                       .with(workers);
        }
    }
    return figures.badShare() > 0 ? commonestTrouble(missed, figures) : std::string();
}

} // namespace spillway::lab

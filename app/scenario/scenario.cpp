#include "scenario/scenario.h"

#include "base/amounts.h"
#include "base/translate.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace spillway::lab {
namespace {

std::span<const TraceRow> rowsBetween(const TraceRows& rows, Duration from, Duration to) {
    return {std::ranges::lower_bound(rows, from, {}, &TraceRow::at),
            std::ranges::lower_bound(rows, to, {}, &TraceRow::at)};
}

/// The arrival that starts the stretch of that length in which all traces together bring the most requests.
Duration startOfBusiestStretch(const Scenario& scenario, Duration length) {
    constexpr int64_t mostStarts = 100'000;
    const Duration end = scenario.length();
    const Duration step = std::max({length / 32, end / mostStarts, Duration(1)});
    Duration best{};
    double most = 0;
    for (Duration from{}; from < end; from += step) {
        Duration first = end;
        double requests = 0;
        for (const Traffic& each : scenario.traffic) {
            const auto rows = each.trace
                                  ? rowsBetween(*each.trace->rows, from, std::min(from + std::max(length, step), end))
                                  : std::span<const TraceRow>();
            first = rows.empty() ? first : std::min(first, rows.front().at);
            requests += each.scale * static_cast<double>(rows.size());
        }
        if (requests > most) {
            most = requests;
            best = first;
        }
    }
    return best;
}

/// Every trace keeps the same stretch, so that peaks which never met do not meet now.
void keepBusiestStretch(const Scenario& whole, Scenario& shorter) {
    const Duration start = startOfBusiestStretch(whole, *shorter.duration);
    const Duration end = std::min(start + *shorter.duration, whole.length());
    for (Traffic& each : shorter.traffic) {
        if (!each.trace) {
            continue;
        }
        const std::span kept = rowsBetween(*each.trace->rows, start, end);
        const auto rows = std::make_shared<TraceRows>(kept.begin(), kept.end());
        for (TraceRow& row : *rows) {
            row.at -= start;
        }
        each.trace->rows = rows;
        each.trace->read.reset();
        if (rows->empty()) {
            each.trace.reset();
            each.rate = {RateStep()};
        }
    }
}

Scenario shortenedBy(const Scenario& scenario, double factor) {
    const auto shorten = [&](Duration& time) { time = scaled(time, factor); };
    const auto shortenSpan = [&](auto& span) {
        shorten(span.from);
        if (span.to) {
            shorten(*span.to);
        }
    };
    Scenario shorter = scenario;
    shorter.duration = scaled(scenario.length(), factor) + Duration(1);
    for (Traffic& each : shorter.traffic) {
        if (each.trace && each.trace->steps) {
            each.rate = *each.trace->steps;
            each.trace.reset();
        }
        std::ranges::for_each(each.rate, shorten, &RateStep::at);
        std::ranges::for_each(each.bursts, shorten, &Burst::at);
    }
    keepBusiestStretch(scenario, shorter);
    for (Provider& provider : shorter.providers) {
        std::ranges::for_each(provider.faults, shortenSpan);
    }
    std::ranges::for_each(shorter.gatewayOutages, shortenSpan);
    std::ranges::for_each(shorter.policyChanges, shorten, &PolicyChange::at);
    return shorter;
}

/// Without one-off bursts, which are as large in a shorter time.
double requestsOverTime(Scenario scenario) {
    for (Traffic& each : scenario.traffic) {
        std::erase_if(each.bursts, [](const Burst& burst) { return !burst.every; });
    }
    return scenario.expectedRequests();
}

/// Each follows the last without a pause, from the start.
bool isEvenPace(const Burst& burst) {
    return burst.at == Duration::zero() && burst.every == burst.over;
}

void addSurges(const Traffic& traffic, Duration length, std::vector<Incident>& incidents) {
    constexpr double surgeFactor = 1.5;
    constexpr size_t mostMarked = 100;
    const auto isSurge = [&](const RateStep& step) {
        return traffic.rate.front().rate > 0 && step.rate >= surgeFactor * traffic.rate.front().rate;
    };
    for (auto step = std::ranges::find_if(traffic.rate, isSurge); step != traffic.rate.end();) {
        const auto end = std::find_if_not(step, traffic.rate.end(), isSurge);
        incidents.push_back({Incident::Kind::Surge, step->at, end != traffic.rate.end() ? end->at : length,
                             translate("Scenario", "{0} spike").with(traffic.model)});
        step = std::find_if(end, traffic.rate.end(), isSurge);
    }
    for (const Burst& burst : traffic.bursts) {
        const Duration every = burst.every.value_or(length);
        // Bursts that come all the time are the traffic itself.
        if (every * mostMarked < length || isEvenPace(burst)) {
            continue;
        }
        for (Duration at = burst.at; at < length; at += every) {
            incidents.push_back(
                {Incident::Kind::Surge, at, at + burst.over, translate("Scenario", "{0} burst").with(traffic.model)});
        }
    }
}

template <typename Item>
std::optional<size_t> positionOf(const std::vector<Item>& items, std::string_view name, std::string Item::* member) {
    const auto found = std::ranges::find(items, name, member);
    return found != items.end() ? std::optional<size_t>(found - items.begin()) : std::nullopt;
}

} // namespace

double Traffic::expectedBefore(Duration length) const {
    double requests = 0;
    const RateSteps& all = steps();
    for (size_t index = 0; index < all.size(); ++index) {
        const Duration end = index + 1 < all.size() ? std::min(all[index + 1].at, length) : length;
        requests += all[index].rate * std::max(0.0, toSeconds(end - all[index].at));
    }
    for (const Burst& burst : bursts) {
        const bool repeats = burst.every > Duration::zero();
        const double times = repeats ? std::ceil(toSeconds(length - burst.at) / toSeconds(*burst.every)) : 1;
        requests += burst.at < length ? times * static_cast<double>(burst.requests) : 0;
    }
    if (trace && trace->rows) {
        const TraceRows& rows = *trace->rows;
        requests += static_cast<double>(std::ranges::lower_bound(rows, length, {}, &TraceRow::at) - rows.begin());
    }
    return requests * scale;
}

int64_t Traffic::scaledAgents() const {
    return agents ? std::clamp<int64_t>(std::llround(static_cast<double>(*agents) * scale), 1, maxAgents) : 0;
}

bool Scenario::setsField(policy::Field field) const {
    return std::ranges::any_of(policyChanges,
                               [&](const PolicyChange& change) { return change.set[field].has_value(); });
}

bool Scenario::hasAgents() const {
    return std::ranges::any_of(traffic, [](const Traffic& each) { return each.agents.has_value(); });
}

double Scenario::agentRate(const Traffic& each) const {
    const auto route = each.agents ? routeOf(each.model) : std::nullopt;
    if (!route) {
        return 0;
    }
    const std::vector<Target>& targets = routes[*route].targets;
    const Duration size = each.size.firstToken.mean() + each.size.rest.mean();
    double turn = toSeconds(each.thinkTime.mean());
    for (const Target& target : targets) {
        if (const auto position = providerNamed(target.provider)) {
            const Provider& provider = providers[*position];
            const double call = toSeconds(size + provider.headersAfter.mean() + provider.bodyFor.mean()) +
                                toSeconds(provider.perInputToken) * static_cast<double>(each.inputTokens.value_or(0)) +
                                toSeconds(provider.perOutputToken) * static_cast<double>(each.outputTokens.value_or(0));
            turn += provider.pace * call / static_cast<double>(targets.size());
        }
    }
    return static_cast<double>(each.scaledAgents()) / std::max(turn, toSeconds(shortestAgentTurn));
}

bool Scenario::isSustained() const {
    const auto isSteady = [&](const Traffic& each) {
        return !each.trace && std::ranges::all_of(each.bursts, isEvenPace) && each.rate.size() <= 1 &&
               (each.rate.empty() || each.rate.front().at == Duration::zero());
    };
    const auto lasts = [](const Fault& fault) { return fault.from == Duration::zero() && !fault.to; };
    const auto staysTheSame = [&](const Provider& provider) { return std::ranges::all_of(provider.faults, lasts); };
    return twin && policyChanges.empty() && gatewayOutages.empty() && std::ranges::all_of(traffic, isSteady) &&
           std::ranges::all_of(providers, staysTheSame);
}

bool Scenario::hasObjective() const {
    return twin || !objective.empty() || !std::ranges::all_of(routes, &Objective::empty, &Route::objective);
}

Duration Scenario::length() const {
    if (duration) {
        return *duration;
    }
    Duration longest = std::chrono::seconds(1);
    for (const Traffic& each : traffic) {
        if (each.trace && each.trace->rows) {
            longest = std::max(longest, each.trace->length());
        }
    }
    return longest;
}

double Scenario::expectedRequests() const {
    const Duration end = length();
    double requests = 0;
    for (const Traffic& each : traffic) {
        requests += each.expectedBefore(end) + agentRate(each) * toSeconds(end);
    }
    return requests;
}

std::optional<size_t> Scenario::routeOf(std::string_view model) const {
    return positionOf(routes, model, &Route::model);
}

std::optional<size_t> Scenario::providerNamed(std::string_view provider) const {
    return positionOf(providers, provider, &Provider::name);
}

engine::Config Scenario::engineConfig(const policy::Policy& policy, engine::Release profile) const {
    engine::Config config{
        .release = profile, .policy = policy, .cooldown = cooldown, .breaker = breaker, .healthCheck = healthChecks};
    for (const Provider& provider : providers) {
        config.providers.push_back(provider.name);
    }
    for (const Route& route : routes) {
        engine::RouteConfig& added = config.routes.emplace_back(engine::RouteConfig{.model = route.model,
                                                                                    .strategy = route.strategy,
                                                                                    .maxRetries = route.retries,
                                                                                    .headerTimeout = route.timeout,
                                                                                    .concurrency = route.concurrency});
        for (const Target& target : route.targets) {
            added.targets.push_back({.provider = providerNamed(target.provider).value(), .weight = target.weight});
        }
    }
    return config;
}

policy::Policy Scenario::policyAfter(size_t changes, const policy::Policy& rehearsed) const {
    policy::Policy policy = rehearsed;
    for (size_t index = 0; index < changes; ++index) {
        policy = (policyChanges[index].restores ? rehearsed : policy).with(policyChanges[index].set);
    }
    return policy;
}

Scenario Scenario::withTraffic(double factor) const {
    Scenario busier = *this;
    for (Traffic& each : busier.traffic) {
        each.scale *= factor;
    }
    return busier;
}

Scenario Scenario::condensed(double requests) const {
    constexpr int mostRounds = 4;
    Scenario shorter = *this;
    // The busiest stretch of a trace holds more than its share, so it may take more than one round.
    for (int round = 0; round < mostRounds; ++round) {
        const double held = requestsOverTime(shorter);
        if (held <= (round == 0 ? 1 : 1.25) * requests) {
            break;
        }
        shorter = shortenedBy(shorter, requests / held);
    }
    return shorter;
}

std::vector<Incident> incidentsOf(const Scenario& scenario) {
    const Duration length = scenario.length();
    std::vector<Incident> incidents;
    for (const Provider& provider : scenario.providers) {
        for (const Fault& fault : provider.faults) {
            incidents.push_back(
                {Incident::Kind::Fault, fault.from, fault.to.value_or(length), provider.name + ' ' + describe(fault)});
        }
    }
    for (const GatewayOutage& outage : scenario.gatewayOutages) {
        incidents.push_back({Incident::Kind::Fault, outage.from, outage.to.value_or(length), describe(outage)});
    }
    for (const Traffic& traffic : scenario.traffic) {
        addSurges(traffic, length, incidents);
    }
    for (const PolicyChange& change : scenario.policyChanges) {
        incidents.push_back(
            {Incident::Kind::PolicyChange, change.at, change.at, translate("Scenario", "policy change")});
    }
    std::erase_if(incidents, [&](const Incident& incident) { return incident.from >= length; });
    for (Incident& incident : incidents) {
        incident.to = std::min(incident.to, length);
    }
    std::ranges::stable_sort(incidents, {}, &Incident::from);
    return incidents;
}

std::string describe(const Fault& fault) {
    switch (fault.effect) {
    case Fault::Effect::Status:
        break;
    case Fault::Effect::Hang:
        return translate("Scenario", "hangs");
    case Fault::Effect::Refuse:
        return translate("Scenario", "refuses connections");
    case Fault::Effect::Stall:
        return translate("Scenario", "stalls connections");
    case Fault::Effect::Reset:
        return translate("Scenario", "resets calls");
    case Fault::Effect::Slowdown:
        return translate("Scenario", "{0}× slower").with(localRounded(fault.slowdown));
    case Fault::Effect::Cut:
        return translate("Scenario", "cuts streams");
    case Fault::Effect::Silence:
        return translate("Scenario", "goes silent in mid-stream");
    }
    return std::to_string(fault.status);
}

std::string describe(const GatewayOutage& outage) {
    return (outage.to ? translate("Scenario", "gateway {0} restarts") : translate("Scenario", "gateway {0} is lost"))
        .with(outage.gateway);
}

} // namespace spillway::lab

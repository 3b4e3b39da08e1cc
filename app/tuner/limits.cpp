#include "tuner/limits.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"
#include "tuner/demand.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace spillway::lab {
namespace {

struct ProviderLimit {
    Limit::Kind kind;
    std::optional<int64_t> Provider::* value;
    int64_t (*needed)(const Quota&);
};

constexpr std::array<ProviderLimit, 6> providerLimits{{
    {Limit::Kind::OpenCalls, &Provider::maxConcurrency, [](const Quota& quota) { return quota.openCalls; }},
    {Limit::Kind::Slowdown, &Provider::slowsAbove, [](const Quota& quota) { return quota.openCalls; }},
    {Limit::Kind::Requests, &Provider::requestsPerMinute, [](const Quota& quota) { return quota.requestsPerMinute; }},
    {Limit::Kind::Tokens, &Provider::tokensPerMinute,
     [](const Quota& quota) { return quota.inputTokensPerMinute + quota.outputTokensPerMinute; }},
    {Limit::Kind::Tokens, &Provider::inputTokensPerMinute,
     [](const Quota& quota) { return quota.inputTokensPerMinute; }},
    {Limit::Kind::Tokens, &Provider::outputTokensPerMinute,
     [](const Quota& quota) { return quota.outputTokensPerMinute; }},
}};

/// A count of things that come at random seldom exceeds this.
double withRoomForChance(double mean) {
    return mean + 3 * std::sqrt(mean);
}

struct Suspect {
    Limit limit;
    /// The share of it that the peak asks for.
    double fullness;
    std::function<void(Trial&)> lift;
};

void suspectWorkers(const Trial& trial, const std::vector<ProviderLoad>& loads, std::vector<Suspect>& suspects) {
    const Contender& contender = trial.contender;
    if (contender.chain || !contender.policy.queueEnabled()) {
        return;
    }
    const auto busiest = std::ranges::max_element(loads, {}, &ProviderLoad::workers);
    const int64_t workers = engine::effectiveWorkers(contender.policy, contender.release) * trial.scenario.gateways;
    suspects.push_back(
        {{Limit::Kind::Workers, trial.scenario.providers[static_cast<size_t>(busiest - loads.begin())].name},
         busiest->workers / static_cast<double>(workers),
         [](Trial& lifted) { lifted.contender.policy[policy::Field::QueueEnabled] = 0; }});
}

void suspectRouteCaps(const Scenario& scenario, std::vector<Suspect>& suspects) {
    for (size_t index = 0; index < scenario.routes.size(); ++index) {
        if (const Route& route = scenario.routes[index]; route.concurrency) {
            suspects.push_back(
                {{Limit::Kind::RouteCap, route.model},
                 peakOpenRequests(scenario, route) / static_cast<double>(*route.concurrency * scenario.gateways),
                 [index](Trial& lifted) { lifted.scenario.routes[index].concurrency.reset(); }});
        }
    }
}

/// The fullest first.
std::vector<Suspect> suspectsOf(const Trial& trial) {
    const Scenario& scenario = trial.scenario;
    std::vector<Suspect> suspects;
    const std::vector<Quota> quotas = quotasOf(scenario);
    for (size_t index = 0; index < quotas.size(); ++index) {
        for (const ProviderLimit& limit : providerLimits) {
            if (const std::optional<int64_t> value = scenario.providers[index].*limit.value) {
                suspects.push_back({{limit.kind, quotas[index].provider},
                                    static_cast<double>(limit.needed(quotas[index])) / static_cast<double>(*value),
                                    [index, member = limit.value](Trial& lifted) {
                                        (lifted.scenario.providers[index].*member).reset();
                                    }});
            }
        }
    }
    suspectWorkers(trial, peakLoadsOf(scenario), suspects);
    if (profileOf(trial.contender.release).honoursRouteCaps) {
        suspectRouteCaps(scenario, suspects);
    }
    std::ranges::stable_sort(suspects, std::greater(), &Suspect::fullness);
    return suspects;
}

} // namespace

std::string_view key(Limit::Kind kind) {
    constexpr std::array<std::string_view, 8> keys{
        "none",          "not_traffic",     "workers",           "provider_concurrency",
        "provider_rate", "provider_tokens", "provider_slowdown", "route_cap"};
    return keys.at(static_cast<size_t>(kind));
}

Result<Limit> limitOf(const Trial& missed, const Job& job) {
    constexpr size_t mostTried = 4;
    const std::vector<Suspect> suspects = suspectsOf(missed);
    std::vector<Trial> trials(1 + std::min(suspects.size(), mostTried), missed);
    for (size_t index = 0; index < suspects.size(); ++index) {
        suspects[index].lift(trials.front());
        if (index < mostTried) {
            suspects[index].lift(trials[index + 1]);
        }
    }
    return play(std::move(trials), job).map([&](const std::vector<Figures>& figures) {
        if (suspects.empty() || !holds(figures.front())) {
            return Limit{Limit::Kind::NotTraffic};
        }
        const auto trouble = [](const Figures& each) { return holds(each) ? 0 : 1 + each.badShare(); };
        const auto best = std::ranges::min_element(figures.begin() + 1, figures.end(), {}, trouble);
        return suspects[static_cast<size_t>(best - figures.begin() - 1)].limit;
    });
}

std::vector<Quota> quotasOf(const Scenario& scenario, double margin) {
    const std::vector<ProviderLoad> loads = peakLoadsOf(scenario);
    std::vector<Quota> quotas;
    for (size_t index = 0; index < loads.size(); ++index) {
        const Provider& provider = scenario.providers[index];
        const ProviderLoad& load = loads[index];
        const double inAWindow = load.calls * toSeconds(provider.limitWindow);
        const double minute = inAWindow > 0 ? 60 * margin * withRoomForChance(inAWindow) / inAWindow : 0;
        Quota quota{provider.name, roundedUp(load.calls * minute), roundedUp(load.inputTokens * minute),
                    roundedUp(load.outputTokens * minute), roundedUp(margin * withRoomForChance(load.openCalls))};
        for (const ProviderLimit& limit : providerLimits) {
            const std::optional<int64_t> value = provider.*limit.value;
            if (value && *value < limit.needed(quota) && std::ranges::count(quota.lacks, limit.kind) == 0) {
                quota.lacks.push_back(limit.kind);
            }
        }
        quotas.push_back(std::move(quota));
    }
    return quotas;
}

std::string describeLack(const Quota& quota) {
    const auto lacks = [&](Limit::Kind kind) { return std::ranges::count(quota.lacks, kind) > 0; };
    std::vector<std::string> amounts;
    if (lacks(Limit::Kind::Requests)) {
        amounts.push_back(translate("Capacity", "%Ln requests a minute", nullptr, quota.requestsPerMinute));
    }
    if (lacks(Limit::Kind::Tokens)) {
        amounts.push_back(translate("Capacity", "%Ln tokens a minute", nullptr,
                                    quota.inputTokensPerMinute + quota.outputTokensPerMinute));
    }
    if (lacks(Limit::Kind::OpenCalls) || lacks(Limit::Kind::Slowdown)) {
        amounts.push_back(translate("Capacity", "%Ln calls at once", nullptr, quota.openCalls));
    }
    return translate("Capacity", "{0} from “{1}”").with(localList(amounts, amounts.size()), printable(quota.provider));
}

Scenario withQuotas(Scenario scenario, const std::vector<Quota>& quotas) {
    for (const Quota& quota : quotas) {
        for (const ProviderLimit& limit : providerLimits) {
            if (auto& value = scenario.providers[scenario.providerNamed(quota.provider).value()].*limit.value) {
                value = std::max(*value, limit.needed(quota));
            }
        }
    }
    return scenario;
}

} // namespace spillway::lab

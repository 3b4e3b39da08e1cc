#include "tuner/drills.h"

#include "base/strings.h"
#include "base/translate.h"
#include "lab/rehearsal.h"
#include "tuner/demand.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace spillway::lab {
namespace {

struct ProviderTrouble {
    Drill::Kind kind;
    Fault fault;
    Message title;
};

std::array<ProviderTrouble, 4> providerTroubles() {
    using enum Fault::Effect;
    return {{{Drill::Kind::Down, {.effect = Refuse}, translate("Drills", "{0} is down")},
             {Drill::Kind::Hang, {.effect = Hang}, translate("Drills", "{0} hangs")},
             {Drill::Kind::Slow, {.effect = Slowdown, .slowdown = 5}, translate("Drills", "{0} is five times slower")},
             {Drill::Kind::Throttled,
              {.effect = Status, .share = 0.5, .status = 429, .retryAfter = std::chrono::seconds(1)},
              translate("Drills", "{0} throttles half its calls")}}};
}

bool meetsTheTrouble(const Drill& drill, const Figures& figures) {
    for (size_t index = 0; index < figures.routes.size(); ++index) {
        if (figures.routes[index].requests > 0 &&
            std::ranges::count(drill.scenario.routes[index].targets, drill.provider, &Target::provider) > 0) {
            return true;
        }
    }
    return drill.provider.empty();
}

} // namespace

std::string_view key(Drill::Kind kind) {
    constexpr std::array<std::string_view, 7> keys{"as_it_is", "surge", "lost_gateway", "down",
                                                   "hang",     "slow",  "throttled"};
    return keys.at(static_cast<size_t>(kind));
}

Scenario withoutIncidents(Scenario scenario) {
    scenario.policyChanges.clear();
    scenario.gatewayOutages.clear();
    for (Provider& provider : scenario.providers) {
        std::erase_if(provider.faults, [](const Fault& fault) { return fault.from > Duration::zero() || fault.to; });
    }
    return scenario;
}

std::vector<Drill> drillsOf(const Scenario& scenario, uint64_t seed, double requests) {
    std::vector<Drill> drills;
    const auto add = [&](Drill::Kind kind, std::string title, Scenario day, const std::string& provider = {}) {
        day.name = std::move(title);
        day.description.clear();
        Trial trial = trialOf(std::move(day), {}, requests, seed);
        drills.push_back({kind, provider, std::move(trial.scenario), trial.seeds});
    };
    add(Drill::Kind::AsItIs,
        scenario.isSustained() ? translate("Drills", "Today's traffic, sustained")
                               : translate("Drills", "The scenario as it is"),
        scenario);
    const Scenario calm = withoutIncidents(scenario);
    add(Drill::Kind::Surge, translate("Drills", "Twice the traffic"), calm.withTraffic(2));
    if (scenario.gateways > 1) {
        add(Drill::Kind::LostGateway, translate("Drills", "One gateway is lost"), calm);
        Scenario& day = drills.back().scenario;
        day.gatewayOutages = {{.gateway = day.gateways, .from = day.length() / 10}};
    }
    const std::vector<ProviderLoad> loads = peakLoadsOf(calm);
    for (size_t index = 0; index < calm.providers.size(); ++index) {
        if (!loads[index].isTarget) {
            continue;
        }
        const std::string& name = calm.providers[index].name;
        for (const ProviderTrouble& trouble : providerTroubles()) {
            Scenario day = calm;
            day.providers[index].faults.push_back(trouble.fault);
            add(trouble.kind, trouble.title.with(printable(name)), std::move(day), name);
        }
    }
    return drills;
}

size_t worstRouteOf(const Figures& figures, const Scenario& scenario) {
    const auto badness = [&](size_t index) {
        const RouteFigures& route = figures.routes[index];
        const auto requests = static_cast<double>(route.requests);
        const double failed = requests > 0 ? 1 - static_cast<double>(route.succeeded()) / requests : -1;
        const Duration limit =
            scenario.routes[index].objective.p99.value_or(scenario.objective.p99.value_or(longestCall));
        const double slowness = toSeconds(route.latency.p99) / toSeconds(limit);
        const bool failsTooOften = failed > 1 - scenario.objective.requiredSuccess();
        return std::tuple(figures.standingOfRoute(index) == Standing::Missed, failsTooOften ? failed : 0,
                          std::max(slowness, 1.0), failed, slowness);
    };
    size_t worst = 0;
    for (size_t index = 1; index < figures.routes.size(); ++index) {
        worst = badness(index) > badness(worst) ? index : worst;
    }
    return worst;
}

DrillResult DrillResult::of(const Drill& drill, Figures figures) {
    const Standing standing =
        std::max(figures.standing().value(), meetsTheTrouble(drill, figures) ? Standing::Met : Standing::Unknown);
    const size_t worstRoute = worstRouteOf(figures, drill.scenario);
    return {std::move(figures), standing, worstRoute};
}

size_t Drilled::passedBy(size_t contender) const {
    return static_cast<size_t>(
        std::ranges::count_if(results, [&](const std::vector<DrillResult>& row) { return row[contender].passes(); }));
}

Result<Drilled> runDrills(const Scenario& scenario, const std::vector<Contender>& contenders, const Job& job,
                          uint64_t seed) {
    return checkRehearsal(scenario, contenders, {}).and_then([&] {
        Drilled drilled{scenario, contenders, drillsOf(scenario, seed)};
        std::vector<Trial> trials;
        for (const Drill& drill : drilled.drills) {
            for (const Contender& contender : contenders) {
                trials.push_back({drill.scenario, contender, drill.seeds});
            }
        }
        return play(std::move(trials), job).map([&](std::vector<Figures> figures) {
            drilled.results.resize(drilled.drills.size());
            for (size_t index = 0; index < figures.size(); ++index) {
                const size_t drill = index / contenders.size();
                drilled.results[drill].push_back(DrillResult::of(drilled.drills[drill], std::move(figures[index])));
            }
            return std::move(drilled);
        });
    });
}

} // namespace spillway::lab

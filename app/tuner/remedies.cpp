#include "tuner/remedies.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"
#include "scenario/validation.h"
#include "tuner/demand.h"
#include "tuner/healthy_calls.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <map>
#include <set>

namespace spillway::lab {
namespace {

/// The trials that miss, and the routes that suffer in them.
struct Misses {
    std::vector<const Trial*> trials;
    std::set<size_t> routes;

    [[nodiscard]] const Scenario& scenario() const { return trials.front()->scenario; }
    [[nodiscard]] const Contender& contender() const { return trials.front()->contender; }
};

constexpr size_t mostNamedInARemedy = 3;

std::string quotedName(std::string_view name) {
    return translate("Remedies", "“{0}”").with(printable(name));
}

std::optional<Remedy> moreGateways(const Misses& misses) {
    const Contender& contender = misses.contender();
    const int64_t today = misses.scenario().gateways;
    const auto each = static_cast<double>(engine::effectiveWorkers(contender.policy, contender.release));
    int64_t wanted = today + 1;
    for (const Trial* trial : misses.trials) {
        const double busy = std::ranges::max(peakLoadsOf(trial->scenario), {}, &ProviderLoad::workers).workers;
        wanted =
            std::max<int64_t>(wanted, contender.policy.queueEnabled() ? std::llround(1.25 * busy / each + 0.5) : 0);
    }
    if (wanted > maxGateways) {
        return std::nullopt;
    }
    return Remedy{Remedy::Kind::Gateways,
                  translate("Remedies", "Run %Ln gateways instead of {0}", nullptr, wanted).with(today),
                  [wanted](Trial& trial) { trial.scenario.gateways = wanted; }};
}

/// Nobody knows which other provider serves that model, so it is one like the first, without its troubles.
void addSecondTarget(Scenario& scenario, size_t route) {
    const Target first = scenario.routes[route].targets.front();
    const std::string name = first.provider + " (second)";
    if (!scenario.providerNamed(name)) {
        Provider second = scenario.providers[scenario.providerNamed(first.provider).value()];
        second.name = name;
        second.faults.clear();
        scenario.providers.push_back(std::move(second));
    }
    scenario.routes[route].targets.push_back({name, first.weight});
}

std::optional<Remedy> secondTargets(const Misses& misses) {
    std::vector<size_t> routes;
    std::vector<std::string> names;
    for (const size_t index : misses.routes) {
        if (const Route& route = misses.scenario().routes[index]; route.targets.size() == 1) {
            routes.push_back(index);
            names.push_back(quotedName(route.model));
        }
    }
    if (routes.empty()) {
        return std::nullopt;
    }
    return Remedy{Remedy::Kind::SecondTarget,
                  translate("Remedies", "Add a second target to {0}").with(localList(names, mostNamedInARemedy)),
                  [routes](Trial& trial) {
                      for (const size_t route : routes) {
                          addSecondTarget(trial.scenario, route);
                      }
                  }};
}

std::optional<Remedy> higherLimits(const Misses& misses) {
    std::map<std::string, Quota> highest;
    for (const Trial* trial : misses.trials) {
        for (const Quota& quota : quotasOf(trial->scenario)) {
            if (!quota.lacks.empty() && quota.requestsPerMinute > highest[quota.provider].requestsPerMinute) {
                highest[quota.provider] = quota;
            }
        }
    }
    std::vector<Quota> quotas;
    std::vector<std::string> texts;
    for (const auto& [provider, quota] : highest) {
        quotas.push_back(quota);
        texts.push_back(describeLack(quota));
    }
    if (quotas.empty()) {
        return std::nullopt;
    }
    return Remedy{Remedy::Kind::ProviderLimit,
                  translate("Remedies", "Get higher limits: {0}").with(localList(texts, mostNamedInARemedy)),
                  [quotas](Trial& trial) { trial.scenario = withQuotas(trial.scenario, quotas); }};
}

/// The route's share of what its providers serve at once at full speed. Nothing if any has no such limit.
std::optional<int64_t> capFor(const Scenario& scenario, const Route& route) {
    const std::vector<ProviderLoad> loads = peakLoadsOf(scenario);
    double allowed = 0;
    double open = 0;
    for (const Target& target : route.targets) {
        const size_t index = scenario.providerNamed(target.provider).value();
        const Provider& provider = scenario.providers[index];
        if (!provider.slowsAbove && !provider.maxConcurrency) {
            return std::nullopt;
        }
        allowed += static_cast<double>(
            std::min(provider.slowsAbove.value_or(INT64_MAX), provider.maxConcurrency.value_or(INT64_MAX)));
        open += loads[index].openCalls;
    }
    const double share = std::min(1.0, peakOpenRequests(scenario, route) / std::max(open, 1e-9));
    return std::max<int64_t>(static_cast<int64_t>(allowed * share) / scenario.gateways, 1);
}

std::optional<Remedy> routeCap(const Misses& misses) {
    const Scenario& scenario = misses.scenario();
    if (!profileOf(misses.contender().release).honoursRouteCaps) {
        return std::nullopt;
    }
    // The route that takes up most of a provider harms the others, whether or not it suffers itself.
    std::optional<Remedy> remedy;
    double most = 0;
    for (size_t index = 0; index < scenario.routes.size(); ++index) {
        const Route& route = scenario.routes[index];
        const std::optional<int64_t> cap = route.concurrency ? std::nullopt : capFor(scenario, route);
        if (const double open = cap ? peakOpenRequests(scenario, route) : 0; open > most) {
            most = open;
            remedy =
                Remedy{Remedy::Kind::RouteCap,
                       translate("Remedies", "Cap the route {0} at %Ln requests at once on each gateway", nullptr, *cap)
                           .with(quotedName(route.model)),
                       [index, cap](Trial& trial) { trial.scenario.routes[index].concurrency = cap; }};
        }
    }
    return remedy;
}

/// One timeout for all must suit the slowest route, which leaves the fast ones waiting for a provider that hangs.
std::optional<Remedy> routeTimeouts(const Misses& misses) {
    const Contender& contender = misses.contender();
    if (contender.chain || !profileOf(contender.release).honoursRouteOverrides) {
        return std::nullopt;
    }
    const Scenario& scenario = misses.scenario();
    const std::vector<std::chrono::seconds> safe = shortestSafeTimeouts(scenario);
    std::map<size_t, Duration> timeouts;
    std::vector<std::string> texts;
    for (const size_t index : misses.routes) {
        const Route& route = scenario.routes[index];
        if (!route.timeout && route.targets.size() > 1 && 2 * safe[index] <= std::ranges::max(safe)) {
            timeouts[index] = safe[index];
            texts.push_back(translate("Remedies", "{0} for {1}").with(localSpan(safe[index]), quotedName(route.model)));
        }
    }
    if (timeouts.empty()) {
        return std::nullopt;
    }
    return Remedy{Remedy::Kind::RouteTimeout,
                  translate("Remedies", "Set timeouts by route: {0}").with(localList(texts, mostNamedInARemedy)),
                  [timeouts](Trial& trial) {
                      for (const auto& [route, timeout] : timeouts) {
                          trial.scenario.routes[route].timeout = timeout;
                      }
                  }};
}

std::optional<Remedy> upgrade(const Misses& misses) {
    if (misses.contender().chain || misses.contender().release == engine::releases.front()) {
        return std::nullopt;
    }
    return Remedy{Remedy::Kind::Upgrade, translate("Remedies", "Upgrade Rolter"),
                  [](Trial& trial) { trial.contender.release = engine::releases.front(); }};
}

/// It looks at each drill briefly, and plays in full those whose verdict seems to change.
Result<size_t> passedWith(const Remedy& remedy, const Drilled& drilled, const Job& job) {
    const auto remedied = [&](const Drill& drill) {
        Trial trial{drill.scenario, drilled.contenders.back(), drill.seeds};
        remedy.apply(trial);
        return trial;
    };
    std::vector<Trial> trials;
    std::ranges::transform(drillsOf(drilled.scenario, drilled.drills.front().seeds.first, drillRequests / 6),
                           std::back_inserter(trials), remedied);
    const auto passes = [&](size_t drill, const Figures& figures) {
        return DrillResult::of(drilled.drills[drill], figures).passes();
    };
    size_t passed = 0;
    std::vector<size_t> replayed;
    return play(std::move(trials), job.part(0, 0.5))
        .and_then([&](const std::vector<Figures>& brief) {
            std::vector<Trial> changed;
            for (size_t index = 0; index < brief.size(); ++index) {
                const bool passedBefore = drilled.results[index].back().passes();
                if (passes(index, brief[index]) != passedBefore) {
                    replayed.push_back(index);
                    changed.push_back(remedied(drilled.drills[index]));
                } else if (passedBefore) {
                    ++passed;
                }
            }
            return play(std::move(changed), job.part(0.5, 1));
        })
        .map([&](const std::vector<Figures>& figures) {
            for (size_t index = 0; index < figures.size(); ++index) {
                passed += passes(replayed[index], figures[index]) ? 1U : 0U;
            }
            return passed;
        });
}

Result<> weigh(DrillRemedy& row, const Drilled& drilled, const Job& job) {
    return passedWith(row.remedy, drilled, job.part(0, 0.8)).and_then([&](size_t passed) -> Result<> {
        row.passed = passed;
        if (passed <= drilled.passedBy(drilled.contenders.size() - 1)) {
            return {};
        }
        Trial ordinary{drilled.scenario, drilled.contenders.back()};
        row.remedy.apply(ordinary);
        return headroomOf(ordinary.scenario, ordinary.contender, Precision::Rough, job.part(0.8, 1))
            .map([&](Headroom headroom) { row.headroom = std::move(headroom); });
    });
}

} // namespace

std::string_view key(Remedy::Kind kind) {
    constexpr std::array<std::string_view, 6> keys{"gateways",  "second_target", "provider_limit",
                                                   "route_cap", "route_timeout", "upgrade"};
    return keys.at(static_cast<size_t>(kind));
}

std::vector<Remedy> remediesFor(const std::vector<Trial>& trials, const std::vector<Figures>& figures) {
    Misses misses;
    for (size_t index = 0; index < trials.size(); ++index) {
        const Figures& each = figures[index];
        if (holds(each)) {
            continue;
        }
        const Scenario& scenario = trials[index].scenario;
        misses.trials.push_back(&trials[index]);
        misses.routes.insert(worstRouteOf(each, scenario));
        for (size_t route = 0; route < each.routes.size(); ++route) {
            if (each.standingOfRoute(route) == Standing::Missed ||
                each.routes[route].latency.p99 > scenario.objective.p99.value_or(Duration::max())) {
                misses.routes.insert(route);
            }
        }
    }
    std::vector<Remedy> remedies;
    for (const auto make : {routeTimeouts, routeCap, moreGateways, higherLimits, secondTargets, upgrade}) {
        if (std::optional<Remedy> remedy = misses.trials.empty() ? std::nullopt : make(misses)) {
            remedies.push_back(std::move(*remedy));
        }
    }
    return remedies;
}

Result<std::vector<DrillRemedy>> remediesOf(const Drilled& drilled, const Job& job) {
    std::vector<Trial> trials;
    std::vector<Figures> figures;
    for (size_t index = 0; index < drilled.drills.size(); ++index) {
        trials.push_back({drilled.drills[index].scenario, drilled.contenders.back()});
        figures.push_back(drilled.results[index].back().figures);
    }
    std::vector<DrillRemedy> rows;
    for (Remedy& remedy : remediesFor(trials, figures)) {
        rows.push_back({std::move(remedy)});
    }
    const auto weighRow = [&](size_t index, const Job& part) { return weigh(rows[index], drilled, part); };
    return inParallel(rows.size(), job, weighRow).map([&] {
        const size_t before = drilled.passedBy(drilled.contenders.size() - 1);
        std::erase_if(rows, [&](const DrillRemedy& row) { return row.passed <= before; });
        std::ranges::stable_sort(rows, std::greater(), &DrillRemedy::passed);
        return std::move(rows);
    });
}

} // namespace spillway::lab

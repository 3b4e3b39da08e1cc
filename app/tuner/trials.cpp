#include "tuner/trials.h"

#include "base/translate.h"
#include "lab/alternatives.h"
#include "lab/simulator/simulator.h"
#include "tuner/demand.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>
#include <utility>

namespace spillway::lab {
namespace {

Result<> playSome(const std::vector<Trial>& trials, const std::vector<size_t>& chosen, std::vector<Figures>& figures,
                  const Job& job) {
    std::vector<std::pair<size_t, uint64_t>> runs;
    for (const size_t index : chosen) {
        for (uint64_t seed = 0; seed < trials[index].seeds.count; ++seed) {
            runs.emplace_back(index, trials[index].seeds.first + seed);
        }
    }
    std::vector<Recording> totals(trials.size());
    std::vector<std::mutex> guards(trials.size());
    return inParallel(runs.size(), job, [&](size_t run, const Job& part) {
        const size_t index = runs[run].first;
        const Trial& trial = trials[index];
        return simulate(trial.scenario, trial.contender, runs[run].second, Recorder::Detail::Figures, part)
            .map([&](const Recording& recording) {
                const std::scoped_lock lock(guards[index]);
                totals[index] += recording;
                // Histograms of many routes are large, so none is kept longer than needed.
                if (totals[index].seeds == trial.seeds.count) {
                    figures[index] = std::exchange(totals[index], Recording()).figures(trial.scenario);
                }
            });
    });
}

/// Probes cost as much in a quiet hour as in a busy one, unless they can be skipped as sure to pass.
double mostSecondsOf(const Scenario& scenario) {
    const auto hasFaults = [](const Provider& provider) { return !provider.faults.empty(); };
    const bool probes = scenario.healthChecks.enabled && std::ranges::any_of(scenario.providers, hasFaults);
    return toSeconds(std::chrono::hours(probes ? 12 : 24 * 60));
}

double steadySecondsFor(const Scenario& scenario, double requests) {
    constexpr double callsInARow = 10;
    constexpr double fewestOfARoute = 50;
    double rate = 0;
    double openCalls = 0;
    double telling = 120;
    for (const Demand& demand : demandsOf(scenario)) {
        if (demand.rate > 0) {
            const Provider& provider =
                scenario.providers[*scenario.providerNamed(demand.route->targets.front().provider)];
            const double call = secondsToLastToken(provider, demand);
            rate += demand.rate;
            openCalls += demand.rate * call;
            telling = std::max({telling, callsInARow * call, fewestOfARoute / demand.rate});
        }
    }
    if (rate == 0) {
        return toSeconds(scenario.length());
    }
    const double seconds = std::max(std::clamp(telling, requests / rate, 4 * requests / rate), 5 * openCalls / rate);
    return std::min(seconds, mostSecondsOf(scenario));
}

} // namespace

Result<std::vector<Figures>> play(std::vector<Trial> trials, const Job& job) {
    constexpr int longer = 4;
    constexpr double longEnough = 450'000;
    for (Trial& trial : trials) {
        trial.scenario = withoutGuessedRetries(std::move(trial.scenario));
    }
    std::vector<Figures> figures(trials.size());
    std::vector<size_t> chosen(trials.size());
    std::iota(chosen.begin(), chosen.end(), size_t{0});
    return playSome(trials, chosen, figures, job.part(0, 0.95))
        .and_then([&] {
            std::erase_if(chosen, [&](size_t index) {
                const Trial& trial = trials[index];
                return !figures[index].backlogGrows || figures[index].standing() != Standing::Unknown ||
                       !isSteady(trial.scenario) ||
                       trial.scenario.expectedRequests() * static_cast<double>(trial.seeds.count) > longEnough;
            });
            for (const size_t index : chosen) {
                trials[index].scenario.duration = longer * trials[index].scenario.length();
            }
            return playSome(trials, chosen, figures, job.part(0.95, 1));
        })
        .map([&] {
            job.report(1);
            return std::move(figures);
        });
}

Result<Figures> playOne(const Trial& trial, const Job& job) {
    return play({trial}, job).map([](std::vector<Figures> one) { return std::move(one.front()); });
}

Trial trialOf(Scenario scenario, const Contender& contender, double requests, uint64_t seed) {
    constexpr double mostSeeds = 100;
    if (!scenario.hasObjective()) {
        scenario.objective.success = objective::impliedSuccess;
    }
    if (isSteady(scenario)) {
        scenario.duration = std::chrono::seconds(std::llround(std::ceil(steadySecondsFor(scenario, requests))));
        return {std::move(scenario), contender, {seed}};
    }
    scenario = scenario.condensed(4 * requests);
    const double seeds = std::min(requests / std::max(scenario.expectedRequests(), 1.0),
                                  mostSecondsOf(scenario) / toSeconds(scenario.length()));
    return {std::move(scenario), contender, {seed, static_cast<size_t>(std::clamp(std::round(seeds), 1.0, mostSeeds))}};
}

bool isSteady(const Scenario& scenario) {
    Scenario asTwin = scenario;
    asTwin.twin.emplace();
    return asTwin.isSustained();
}

std::optional<std::string> overrideNotice(const Scenario& scenario) {
    std::string labels;
    for (const policy::FieldSpec& spec : policy::fields) {
        if (scenario.setsField(spec.field)) {
            labels.append(labels.empty() ? "" : ", ").append(policy::label(spec.field));
        }
    }
    if (labels.empty()) {
        return std::nullopt;
    }
    return translate("Tuner", "The scenario's own policy changes set these, whatever the policy says: {0}.")
        .with(labels);
}

bool holds(const Figures& figures) {
    const auto isOfTheTwin = [](const objective::Reason& reason) {
        return reason.kind == objective::Reason::Kind::Unproven;
    };
    return !figures.verdict || std::ranges::all_of(figures.verdict->reasons, isOfTheTwin);
}

} // namespace spillway::lab

#include "lab/rehearsal.h"

#include "base/translate.h"
#include "lab/alternatives.h"
#include "lab/chain_plan.h"
#include "lab/results/run_builder.h"
#include "lab/settling.h"
#include "lab/simulator/simulator.h"
#include "policy/validation.h"
#include "scenario/validation.h"

#include <deque>

namespace spillway::lab {
namespace {

Result<Rehearsal> simulateAll(const Scenario& scenario, const std::vector<Contender>& contenders, Seeds seeds,
                              const Job& job) {
    std::deque<RunBuilder> builders;
    for (const Contender& contender : contenders) {
        builders.emplace_back(scenario, contender, Run::Mode::Simulated, seeds.count);
    }
    const Result<> done = inParallel(contenders.size() * seeds.count, job, [&](size_t index, const Job& part) {
        const size_t seed = index / contenders.size();
        const Contender& contender = contenders[index % contenders.size()];
        const auto detail = seed == 0 ? Recorder::Detail::Timeline : Recorder::Detail::Figures;
        return simulate(scenario, contender, seeds.first + seed, detail, part).map([&](Recording recording) {
            builders[index % contenders.size()].add(seed, std::move(recording));
        });
    });
    return done.map([&] {
        Rehearsal rehearsal{scenario, seeds};
        for (RunBuilder& builder : builders) {
            rehearsal.runs.push_back(builder.finish());
        }
        return rehearsal;
    });
}

Result<Rehearsal> withAlternatives(Rehearsal rehearsal, const Job& job) {
    using enum Alternative::Kind;
    std::vector<std::pair<Run*, Alternative::Kind>> trials;
    for (Run& run : rehearsal.runs) {
        for (const Alternative::Kind kind : {CallersDoNotRetry, CallersRetry, Limited, Slower}) {
            if (bearsOn(kind, run, rehearsal.scenario)) {
                trials.emplace_back(&run, kind);
            }
        }
    }
    std::vector<Result<Figures>> figures(trials.size());
    const Result<> done = inParallel(trials.size(), job, [&](size_t index, const Job& part) -> Result<> {
        const auto [run, kind] = trials[index];
        figures[index] = simulateAll(scenarioUnder(kind, rehearsal.scenario), {run->contender}, rehearsal.seeds, part)
                             .map([](Rehearsal other) { return std::move(other.runs.front().total); });
        // One that is too large to play must not cost the user the forecast itself.
        return job.stop.stop_requested() ? cancelled() : Result<>();
    });
    return done.map([&] {
        for (size_t index = 0; const auto& [run, kind] : trials) {
            addAlternative(*run, kind, figures[index++], rehearsal.scenario.twin.value());
        }
        job.report(1);
        return std::move(rehearsal);
    });
}

} // namespace

Result<> checkRehearsal(const Scenario& scenario, const std::vector<Contender>& contenders, Seeds seeds) {
    if (const Diagnostics problems = problemsOf(scenario); !problems.empty()) {
        return failure(describe(problems, translate("Lab", "Scenario")));
    }
    if (seeds.count < 1 || seeds.count > Seeds::maxCount) {
        const int64_t most = Seeds::maxCount;
        return failure(translate("Lab", "Run from 1 to %Ln seeds.", nullptr, most));
    }
    for (const Contender& contender : contenders) {
        if (contender.chain) {
            if (const Result<ChainPlan> plan = planChain(contender, scenario); !plan) {
                return failure(plan.error());
            }
        } else if (const policy::Problems problems = policy::enabledProblems(contender.policy); !problems.empty()) {
            return failure(fmt::format("{}: {}: {}", contender.label(), policy::label(problems.front().field),
                                       policy::describe(problems.front(), contender.policy)));
        }
    }
    return {};
}

Result<Rehearsal> rehearse(const Scenario& scenario, const std::vector<Contender>& contenders, Seeds seeds,
                           const Job& job) {
    return checkRehearsal(scenario, contenders, seeds).and_then([&] {
        // Whether a twin has to run for longer is not known beforehand, so each run takes most of what is left.
        double done = scenario.twin ? 0.5 : 1;
        Result<Rehearsal> rehearsal = simulateAll(scenario, contenders, seeds, job.part(0, done));
        while (const auto longer = rehearsal ? longerUntilSettled(*rehearsal) : std::nullopt) {
            const double from = std::exchange(done, (2 + done) / 3);
            rehearsal = simulateAll(*longer, contenders, seeds, job.part(from, done));
        }
        return std::move(rehearsal).and_then(
            [&](Rehearsal settled) { return withAlternatives(std::move(settled), job.part(done, 1)); });
    });
}

Result<Rehearsal> preview(const Scenario& scenario, const std::vector<Contender>& contenders, const Job& job) {
    auto rehearsal = checkRehearsal(scenario, contenders, {}).and_then([&] {
        const double first = scenario.twin ? 0.5 : 1;
        return simulateAll(scenario.condensed(previewRequests), contenders, {}, job.part(0, first))
            .and_then([&](Rehearsal played) { return withAlternatives(std::move(played), job.part(first, 1)); });
    });
    if (rehearsal && rehearsal->scenario.length() != scenario.length()) {
        for (Run& run : rehearsal->runs) {
            const auto requests = static_cast<int64_t>(run.total.requests);
            run.notices.push_back(
                translate("Lab", "An estimate from a shortened run of %Ln requests.", nullptr, requests));
        }
    }
    return rehearsal;
}

} // namespace spillway::lab

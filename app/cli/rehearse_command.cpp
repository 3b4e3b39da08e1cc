#include "cli/rehearse_command.h"

#include "cli/lab_support.h"
#include "cli/option_values.h"
#include "lab/live/live_rehearsal.h"
#include "lab/rehearsal.h"
#include "report/trace_report.h"

#include <span>

namespace spillway::cli {
namespace {

using storage::OutputKind;
using Role = lab::Contender::Role;

struct RehearsalPlan {
    lab::Scenario scenario;
    std::vector<lab::Contender> contenders;
    /// So many contenders at the front are only there to compare with.
    size_t baselines = 0;
    lab::Seeds seeds;
    lab::LiveOptions live;
    Outputs outputs;
};

OrExit<std::vector<engine::Release>> releasesToRun(const RehearseOptions& options, const Baseline& baseline,
                                                   const lab::Scenario& scenario) {
    std::vector<engine::Release> releases;
    if (options.rolter) {
        // A stand-in: the program decides when it is started.
        return std::vector{engine::Release::Documented};
    }
    if (options.releases.empty()) {
        return releaseFor({}, baseline, {&scenario, 1}).map([](engine::Release release) {
            return std::vector{release};
        });
    }
    releases.reserve(options.releases.size());
    for (const std::string& name : options.releases) {
        releases.push_back(engine::releaseNamed(name).value());
    }
    return releases;
}

OrExit<> addPolicies(const RehearseOptions& options, RehearsalPlan& plan) {
    const auto baseline = readBaseline(options.target, options.releases.empty() && !options.rolter);
    if (!baseline) {
        return tl::unexpected(baseline.error());
    }
    std::vector<lab::Contender> policies;
    if (options.baseline || options.policies.empty()) {
        policies.push_back(lab::Contender::as(baseline->isStored ? Role::Saved : Role::Defaults, baseline->policy));
    }
    for (const std::string& path : options.policies) {
        const auto policy = policyFromFile(path, *baseline);
        if (!policy) {
            return tl::unexpected(policy.error());
        }
        policies.push_back({path, *policy});
    }
    return releasesToRun(options, *baseline, plan.scenario).map([&](const std::vector<engine::Release>& releases) {
        const bool hasOthers = !options.policies.empty() || !options.chains.empty();
        plan.baselines = options.baseline && hasOthers ? releases.size() : 0;
        for (const lab::Contender& contender : policies) {
            for (const engine::Release release : releases) {
                plan.contenders.emplace_back(contender).release = release;
            }
        }
    });
}

OrExit<> addContenders(const RehearseOptions& options, RehearsalPlan& plan) {
    const bool onlyChains = !options.chains.empty() && options.policies.empty() && !options.baseline;
    return (onlyChains ? OrExit<>() : addPolicies(options, plan)).and_then([&] {
        return addChains(options.chains, options.router, plan.contenders);
    });
}

OrExit<RehearsalPlan> planRehearsal(const RehearseOptions& options) {
    const auto seed = wholeOption("--seed", options.seed, 0, UINT64_MAX, 1);
    const auto seeds = wholeOption("--seeds", options.seeds, 1, lab::Seeds::maxCount, 1);
    const auto scale = factorOption("--scale", options.scale);
    const auto speed = factorOption("--speed", options.speed);
    const auto scenario = readScenario(options.scenario);
    if (!seed || !seeds || !scale || !speed || !scenario) {
        return tl::unexpected(Exit::BadInput);
    }
    RehearsalPlan plan{
        .scenario = scenario->withTraffic(*scale), .seeds = {*seed, *seeds}, .live = {*speed, options.rolter}};
    if (const auto added = addContenders(options, plan); !added) {
        return tl::unexpected(added.error());
    }
    const Result<> valid = options.live ? lab::checkLiveRehearsal(plan.scenario, plan.contenders, plan.seeds, plan.live)
                                        : lab::checkRehearsal(plan.scenario, plan.contenders, plan.seeds);
    if (!valid) {
        return tl::unexpected(stop(Exit::BadInput, valid.error()));
    }
    std::vector<std::string> inputs{options.scenario, options.rolter.value_or(options.scenario)};
    inputs.insert(inputs.end(), options.policies.begin(), options.policies.end());
    inputs.insert(inputs.end(), options.chains.begin(), options.chains.end());
    plan.outputs = Outputs(options.force, inputs, {plan.scenario});
    return plan.outputs.claim(OutputKind::HtmlReport, options.report)
        .and_then([&] { return plan.outputs.claim(OutputKind::SeedsCsv, options.csv); })
        .and_then([&] { return plan.outputs.claim(OutputKind::TimelineCsv, options.timeline); })
        .map([&] { return std::move(plan); });
}

void showRehearsal(const lab::Rehearsal& rehearsal, const RehearseOptions& options) {
    const bool json = options.json;
    const lab::Scenario& scenario = rehearsal.scenario;
    if (json) {
        printVerbatim(toJson(rehearsal));
    } else {
        for (const std::string& trace : lab::describeTraces({&scenario, 1})) {
            print(QString::fromStdString(trace));
        }
        const QString heading = rehearsal.seeds.count == 1
                                    ? Tr::tr("%1, seed %2")
                                    : Tr::tr("%1, %Ln seeds from %2, with their range in brackets", nullptr,
                                             static_cast<int>(rehearsal.seeds.count));
        print(heading.arg(QString::fromStdString(scenario.name), QString::number(rehearsal.seeds.first)));
        printLabTable(summaryOf(rehearsal));
        print(QString());
        printLabTable(routeTableOf(rehearsal).table);
        print(QString());
    }
    for (const lab::Run& run : rehearsal.runs) {
        if (!json && scenario.hasObjective()) {
            print(QString::fromStdString(verdictOf(run)));
        }
        if (run.mode == lab::Run::Mode::Rolter && !options.releases.empty() &&
            options.releases.front() != name(run.contender.release)) {
            note(Tr::tr("The program behaves as the other release does, and the results name that one."));
        }
        for (const std::string& notice : run.notices) {
            note(run.contender.label() + ": " + notice);
        }
    }
}

} // namespace

Exit runRehearse(const RehearseOptions& options) {
    const auto plan = planRehearsal(options);
    if (!plan) {
        return plan.error();
    }
    const Result<lab::Rehearsal> rehearsal =
        options.live ? lab::rehearseLive(plan->scenario, plan->contenders, plan->seeds, plan->live, WatchedJob().job())
                     : lab::rehearse(plan->scenario, plan->contenders, plan->seeds, WatchedJob().job());
    if (!rehearsal) {
        return stop(options.live ? Exit::ServerFailed : Exit::BadInput, rehearsal.error());
    }
    showRehearsal(*rehearsal, options);
    const std::array written{plan->outputs.write(OutputKind::HtmlReport, [&] { return toHtml(*rehearsal); }),
                             plan->outputs.write(OutputKind::SeedsCsv, [&] { return toCsv(*rehearsal); }),
                             plan->outputs.write(OutputKind::TimelineCsv, [&] { return toTimelineCsv(*rehearsal); })};
    if (!std::ranges::all_of(written, [](const OrExit<>& each) { return each.has_value(); })) {
        return Exit::BadInput;
    }
    const auto meets = [](const lab::Run& run) { return run.total.meetsObjective(); };
    const auto judged = std::span(rehearsal->runs).subspan(plan->baselines);
    if (!std::ranges::all_of(judged, &lab::Run::keptUp)) {
        return stop(Exit::ServerFailed, Tr::tr("There is no verdict, because the live run fell behind."));
    }
    return std::ranges::all_of(judged, meets) ? Exit::Done : Exit::CheckFailed;
}

} // namespace spillway::cli

#include "cli/drill_command.h"

#include "cli/lab_support.h"
#include "cli/option_values.h"
#include "cli/scenario_command.h"
#include "report/drill_report.h"

namespace spillway::cli {
namespace {

struct DrillPlan {
    /// Always one.
    std::vector<lab::Scenario> scenarios;
    std::vector<lab::Contender> contenders;
    uint64_t seed = 1;
    Outputs outputs;
};

/// The deployment's saved policy, if there is one, and then each file. With neither, Rolter's defaults.
OrExit<> addDrilledPolicies(const DrillOptions& options, DrillPlan& plan) {
    using Role = lab::Contender::Role;
    const auto baseline = readBaselineAndTwin(options.target, !options.release, options.watch, plan.scenarios);
    const auto release =
        baseline.and_then([&](const Baseline& read) { return releaseFor(options.release, read, plan.scenarios); });
    if (!release) {
        return tl::unexpected(release.error());
    }
    if (baseline->isStored || options.policies.empty()) {
        plan.contenders.push_back(
            lab::Contender::as(baseline->isStored ? Role::Saved : Role::Defaults, baseline->policy, *release));
    }
    for (const std::string& path : options.policies) {
        const auto policy = policyFromFile(path, *baseline);
        if (!policy) {
            return tl::unexpected(policy.error());
        }
        plan.contenders.push_back({path, *policy, *release});
    }
    return {};
}

/// Chains alone need no release, and are not held against a policy.
OrExit<> addDrilledContenders(const DrillOptions& options, DrillPlan& plan) {
    std::vector<lab::Contender> chains;
    return addChains(options.chains, options.router, chains)
        .and_then([&] {
            return chains.empty() || !options.policies.empty()
                       ? addDrilledPolicies(options, plan)
                       : readBaselineAndTwin(options.target, false, options.watch, plan.scenarios)
                             .map([](const Baseline&) {});
        })
        .map([&] { plan.contenders.insert(plan.contenders.end(), chains.begin(), chains.end()); });
}

OrExit<DrillPlan> planDrills(const DrillOptions& options) {
    DrillPlan plan;
    const auto keep = [&](lab::Scenario scenario) { plan.scenarios.push_back(std::move(scenario)); };
    return wholeOption("--seed", options.seed, 0, UINT64_MAX, 1)
        .and_then([&](uint64_t seed) {
            plan.seed = seed;
            return options.scenario ? readScenario(*options.scenario).map(keep) : OrExit<>();
        })
        .and_then([&] {
            std::vector<std::string> inputs = options.policies;
            inputs.insert(inputs.end(), options.chains.begin(), options.chains.end());
            if (options.scenario) {
                inputs.push_back(*options.scenario);
            }
            plan.outputs = Outputs(options.force, inputs, plan.scenarios);
            return plan.outputs.claim(storage::OutputKind::HtmlReport, options.report);
        })
        .and_then([&] { return addDrilledContenders(options, plan); })
        .map([&] { return std::move(plan); });
}

} // namespace

Exit runDrill(const DrillOptions& options) {
    const auto plan = planDrills(options);
    if (!plan) {
        return plan.error();
    }
    std::vector<lab::DrillRemedy> remedies;
    const auto drilled = [&] {
        const WatchedJob watched;
        return lab::runDrills(plan->scenarios.front(), plan->contenders, watched.job().part(0, 0.5), plan->seed)
            .and_then([&](lab::Drilled done) {
                return lab::remediesOf(done, watched.job().part(0.5, 1)).map([&](std::vector<lab::DrillRemedy> found) {
                    remedies = std::move(found);
                    return std::move(done);
                });
            });
    }();
    if (!drilled) {
        return stop(Exit::BadInput, drilled.error());
    }
    if (options.json) {
        printVerbatim(toJson(*drilled, remedies));
    } else {
        printSentences({headlineOf(*drilled), adviceOf(*drilled, remedies)});
        print(QString());
        printLabTable(tableOf(*drilled).marked());
        if (!remedies.empty()) {
            print(QString());
            printLabTable(tableOf(*drilled, remedies).marked());
        }
    }
    for (const std::string& notice : noticesOf(*drilled)) {
        note(notice);
    }
    if (!plan->outputs.write(storage::OutputKind::HtmlReport, [&] { return toHtml(*drilled, remedies); })) {
        return Exit::BadInput;
    }
    return drilled->allPassed() ? Exit::Done : Exit::CheckFailed;
}

Exit runCapacity(const DrillOptions& options) {
    const auto scale = factorOption("--scale", options.scale);
    const auto plan = scale.and_then([&](double) { return planDrills(options); });
    if (!plan) {
        return plan.error();
    }
    const auto capacity =
        lab::capacityOf(plan->scenarios.front(), plan->contenders, *scale, WatchedJob().job(), plan->seed);
    if (!capacity) {
        return stop(Exit::BadInput, capacity.error());
    }
    if (options.json) {
        printVerbatim(toJson(*capacity));
    } else {
        printSentences({headlineOf(*capacity)});
        printLabTable(tableOf(*capacity).marked());
        print('\n' + QString::fromStdString(describe(capacity->plan, capacity->scenario)));
        printLabTable(quotaTableOf(capacity->plan));
    }
    for (const std::string& notice : noticesOf(*capacity)) {
        note(notice);
    }
    return capacity->plan.meetsObjective() ? Exit::Done : Exit::CheckFailed;
}

} // namespace spillway::cli

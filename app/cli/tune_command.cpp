#include "cli/tune_command.h"

#include "base/json.h"
#include "cli/lab_support.h"
#include "cli/option_values.h"
#include "cli/policy_output.h"
#include "deployment/client/wording.h"
#include "lab/results/metrics.h"
#include "policy/policy_file.h"
#include "report/trace_report.h"
#include "tuner/tuner.h"

namespace spillway::cli {
namespace {

using lab::Candidate;

OrExit<policy::Field> fieldOption(const char* option, const std::string& key) {
    if (const auto field = policy::fieldWithKey(key)) {
        return *field;
    }
    QStringList keys;
    for (const policy::FieldSpec& field : policy::fields) {
        keys << QString::fromStdString(std::string(field.key));
    }
    return tl::unexpected(
        stop(Exit::BadInput, Tr::tr("%1: Name one of these fields: %2.").arg(option, keys.join(", "))));
}

OrExit<lab::TuningTask> planTuning(const TuneOptions& options, Outputs& outputs) {
    lab::TuningTask task;
    OrExit<> read = wholeOption("--seed", options.seed, 0, UINT64_MAX, 1).map([&](uint64_t seed) { task.seed = seed; });
    for (const std::string& key : options.locks) {
        read = read.and_then([&] { return fieldOption("--lock", key); }).map([&](policy::Field field) {
            task.locked[field] = true;
        });
    }
    for (const std::string& path : options.scenarios) {
        read = read.and_then([&] { return readScenario(path); }).map([&](const lab::Scenario& scenario) {
            task.scenarios.push_back(scenario);
        });
    }
    outputs = Outputs(options.force, options.scenarios, task.scenarios);
    read = read.and_then([&] { return outputs.claim(storage::OutputKind::Policy, options.out, options.policy); });
    const auto baseline = read.and_then([&] { return readBaseline(options.target, !options.release); });
    if (!baseline) {
        return tl::unexpected(baseline.error());
    }
    const auto saved = options.policy ? policyFromFile(*options.policy, *baseline) : baseline->policy;
    if (!saved) {
        return tl::unexpected(saved.error());
    }
    task.saved = *saved;
    return releaseFor(options.release, *baseline, task.scenarios).map([&](engine::Release chosen) {
        task.release = chosen;
        return std::move(task);
    });
}

Json candidateJson(const Candidate& candidate, const lab::TuningTask& task, bool inFull = false) {
    const bool hasRequests = candidate.worst(lab::Metric::Success).has_value();
    const bool hasLatency = candidate.worst(lab::Metric::LatencyP99).has_value();
    const auto onlyIf = [](bool known, double value) { return known ? std::optional(value) : std::nullopt; };
    Json object{{"policy", toJsonObject(candidate.policy)}};
    object.update(lab::toJson(candidate.standing()));
    object.update({{"success", candidate.worst(lab::Metric::Success)},
                   {"p99_ms", onlyIf(hasLatency, toMilliseconds(candidate.p99))},
                   {"bad_share", onlyIf(hasRequests, candidate.badShare)},
                   {"calls_per_request", onlyIf(hasRequests, candidate.callsPerRequest)}});
    for (size_t index = 0; inFull && index < task.scenarios.size(); ++index) {
        const lab::Scenario& scenario = task.scenarios[index];
        object["scenarios"].push_back({{"name", scenario.name}});
        object["scenarios"].back().update(toJson(candidate.figures[index], scenario));
    }
    return object;
}

Json candidatesJson(const std::vector<Candidate>& candidates, const lab::TuningTask& task) {
    std::vector<Json> list(candidates.size());
    std::ranges::transform(candidates, list.begin(), [&](const Candidate& each) { return candidateJson(each, task); });
    return list;
}

std::string proposalJson(const lab::Proposal& proposal, const lab::TuningTask& task) {
    Json changes = Json::array();
    for (const auto& [field, without] : proposal.gains) {
        changes.push_back({{"field", policy::spec(field).key},
                           {"from", toJsonValue(field, task.saved[field])},
                           {"to", toJsonValue(field, proposal.proposed.policy[field])},
                           {"without", candidateJson(without, task)}});
    }
    const auto ifAny = [&](const std::optional<Candidate>& other) {
        return other ? candidateJson(*other, task) : Json();
    };
    Json report{{"release", name(task.release)},
                {"seed", task.seed},
                {"traces", lab::tracesJson(task.scenarios)},
                {"confirmation_seeds", proposal.confirmationSeeds},
                {"policies_tried", proposal.tried}};
    report.update(candidateJson(proposal.proposed, task, true));
    report.update({{"changes", changes},
                   {"headroom", proposal.headroom},
                   {"bottleneck", textOrNull(proposal.bottleneck)},
                   {"risk", textOrNull(proposal.risk)},
                   {"side_effect", textOrNull(proposal.sideEffect)},
                   {"saved", candidateJson(proposal.saved, task, true)},
                   {"with_queue_on", ifAny(proposal.withQueueOn)},
                   {"after_upgrade", ifAny(proposal.afterUpgrade)},
                   {"trade_off", candidatesJson(proposal.tradeOff, task)}});
    return jsonText(report, 2) + '\n';
}

/// A table of policies, each with its changes from the saved one.
class CandidateTable {
public:
    explicit CandidateTable(const policy::Policy& saved) : m_saved(saved) {}

    void add(const QString& title, const Candidate& candidate, bool listsChanges = true) {
        const auto shown = [](std::optional<double> value, lab::Unit unit) {
            return QString::fromStdString(lab::formatValue(value, unit));
        };
        m_rows.push_back({title, shown(candidate.worst(lab::Metric::Success), lab::Unit::Share),
                          shown(candidate.worst(lab::Metric::LatencyP99), lab::Unit::Seconds),
                          shown(candidate.badShare, lab::Unit::Share),
                          shown(candidate.callsPerRequest, lab::Unit::Ratio),
                          QString::fromStdString(lab::label(candidate.standing())),
                          listsChanges ? toLines(diff(m_saved, candidate.policy), ", ") : QString()});
    }

    void show() const { printTable(m_rows); }

private:
    policy::Policy m_saved;
    std::vector<QStringList> m_rows{{"", Tr::tr("Success"), Tr::tr("p99"), Tr::tr("Failed or late"),
                                     Tr::tr("Calls a request"), Tr::tr("Objective"), ""}};
};

void printInputs(const lab::TuningTask& task) {
    for (const std::string& trace : lab::describeTraces(task.scenarios)) {
        print(QString::fromStdString(trace));
    }
    print(Tr::tr("Release: %1").arg(deployment::describe(task.release)));
}

void showRoutes(const lab::Proposal& proposal, const lab::TuningTask& task) {
    for (size_t index = 0; index < task.scenarios.size(); ++index) {
        const lab::Scenario& scenario = task.scenarios[index];
        if (scenario.routes.size() < 2) {
            continue;
        }
        const std::vector<lab::NamedFigures> runs{
            {Tr::tr("Saved").toStdString(), &proposal.saved.figures[index], proposal.confirmationSeeds},
            {Tr::tr("Proposed").toStdString(), &proposal.proposed.figures[index], proposal.confirmationSeeds}};
        print('\n' + QString::fromStdString(scenario.name));
        printLabTable(routeTableOf(scenario, runs).table);
    }
}

void showProposal(const lab::Proposal& proposal, const lab::TuningTask& task) {
    const policy::Changes changes = diff(task.saved, proposal.proposed.policy);
    printInputs(task);
    if (proposal.proposed.meetsObjective) {
        print(changes.empty() ? Tr::tr("The policy already meets the objective.")
                              : Tr::tr("This meets the objective:"));
    } else {
        print(Tr::tr("No policy was found that meets the objective."));
        print(QString::fromStdString(proposal.bottleneck));
        print(changes.empty() ? Tr::tr("The nearest is the policy as it is.") : Tr::tr("The nearest:"));
    }
    for (const policy::Change& change : changes) {
        print("  " + toLines({change}));
    }
    for (const std::string& caution : {proposal.risk, proposal.sideEffect}) {
        if (!caution.empty()) {
            print(QString::fromStdString(caution));
        }
    }
    if (proposal.headroom) {
        print(*proposal.headroom > 1 ? Tr::tr("It still meets it with %L1× the traffic.").arg(*proposal.headroom)
                                     : Tr::tr("It has no room for more traffic."));
    }
    print('\n' +
          Tr::tr("On %Ln seeds that the search never saw:", nullptr, static_cast<int>(proposal.confirmationSeeds)));
    CandidateTable table(task.saved);
    table.add(Tr::tr("Saved"), proposal.saved);
    table.add(Tr::tr("Proposed"), proposal.proposed, false);
    for (const auto& [field, without] : proposal.gains) {
        table.add("  " + Tr::tr("without %1").arg(QString::fromStdString(std::string(policy::spec(field).key))),
                  without, false);
    }
    if (proposal.withQueueOn) {
        table.add(Tr::tr("With the queue on"), *proposal.withQueueOn);
    }
    if (proposal.afterUpgrade) {
        table.add(Tr::tr("After an upgrade"), *proposal.afterUpgrade);
    }
    for (const Candidate& choice : proposal.tradeOff) {
        if (choice.policy != proposal.proposed.policy && choice.policy != task.saved) {
            table.add(Tr::tr("Trade-off"), choice);
        }
    }
    table.show();
    showRoutes(proposal, task);
}

Exit runSweep(const TuneOptions& options, const lab::TuningTask& task) {
    const auto field = fieldOption("--sweep", *options.sweep);
    if (!field) {
        return field.error();
    }
    const auto points = lab::sweep(task, *field, WatchedJob().job());
    if (!points) {
        return stop(Exit::BadInput, points.error());
    }
    if (!lab::isHonoured(*field, task.release) || !task.saved.isEnabled(*field)) {
        note(Tr::tr("This field has no effect under this policy and release."));
    }
    if (options.json) {
        const Json report{{"release", name(task.release)},
                          {"traces", lab::tracesJson(task.scenarios)},
                          {"field", *options.sweep},
                          {"points", candidatesJson(*points, task)}};
        printVerbatim(jsonText(report, 2) + '\n');
        return Exit::Done;
    }
    printInputs(task);
    print(QString::fromStdString(*options.sweep));
    CandidateTable table(task.saved);
    for (const Candidate& point : *points) {
        const QString value = QString::fromStdString(literal(*field, point.policy[*field]));
        table.add(point.policy == task.saved ? Tr::tr("%1 (saved)").arg(value) : value, point, false);
    }
    table.show();
    return Exit::Done;
}

} // namespace

Exit runTune(const TuneOptions& options) {
    Outputs outputs;
    const auto task = planTuning(options, outputs);
    if (!task) {
        return task.error();
    }
    if (options.sweep) {
        return runSweep(options, *task);
    }
    const Result<lab::Proposal> proposal = lab::tune(*task, WatchedJob().job());
    if (!proposal) {
        return stop(Exit::BadInput, proposal.error());
    }
    if (options.json) {
        printVerbatim(proposalJson(*proposal, *task));
    } else {
        showProposal(*proposal, *task);
    }
    if (!outputs.write(storage::OutputKind::Policy, [&] { return proposal->proposed.policy; })) {
        return Exit::BadInput;
    }
    return proposal->proposed.meetsObjective ? Exit::Done : Exit::CheckFailed;
}

} // namespace spillway::cli

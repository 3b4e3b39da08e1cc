#include "cli/tune_command.h"

#include "base/files.h"
#include "cli/lab_support.h"
#include "cli/option_values.h"
#include "cli/policy_output.h"
#include "cli/scenario_command.h"
#include "deployment/client/wording.h"
#include "gateway/chains/turna_file.h"
#include "report/proposal_report.h"
#include "report/trace_report.h"

namespace spillway::cli {
namespace {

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

OrExit<lab::TuningTask> planChainTuning(const TuneOptions& options, lab::TuningTask task, Outputs& outputs) {
    std::vector<lab::Contender> chains;
    return addChains({*options.chain}, options.router, chains)
        .and_then([&]() -> OrExit<> {
            task.chain = chains.front();
            task.lockedInChain = options.locks;
            if (const Result<> fits = gateway::checkChainFileName(options.out.value_or(""), *task.chain->chain);
                !fits) {
                return tl::unexpected(stop(Exit::BadInput, "--out: " + fits.error()));
            }
            return outputs.claim(storage::OutputKind::Chain, options.out, options.chain);
        })
        .and_then([&] {
            outputs.protect(*options.chain);
            return outputs.claim(storage::OutputKind::HtmlReport, options.report);
        })
        .and_then([&] { return readBaselineAndTwin(options.target, false, options.watch, task.scenarios); })
        .map([&](const Baseline&) { return std::move(task); });
}

/// With the byte-order mark that its file has.
std::string bytesOfChain(const std::string& text, const std::string& source) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    std::error_code ignored;
    const std::string bytes =
        std::filesystem::is_regular_file(source, ignored) ? readBytes(source, maxDocumentBytes).value_or("") : "";
    return decodeText(bytes) != bytes ? std::string(mark) + text : text;
}

OrExit<lab::TuningTask> planTuning(const TuneOptions& options, Outputs& outputs) {
    lab::TuningTask task;
    OrExit<> read = wholeOption("--seed", options.seed, 0, UINT64_MAX, 1).map([&](uint64_t seed) { task.seed = seed; });
    for (const std::string& key : options.chain ? std::vector<std::string>() : options.locks) {
        read = read.and_then([&] { return fieldOption("--lock", key); }).map([&](policy::Field field) {
            task.locked[field] = true;
        });
    }
    const auto keep = [&](const lab::Scenario& scenario) { task.scenarios.push_back(scenario); };
    for (const std::string& path : options.scenarios) {
        read = read.and_then([&] { return readScenario(path); }).map(keep);
    }
    task.drills = options.drills;
    outputs = Outputs(options.force, options.scenarios, task.scenarios);
    if (options.chain) {
        return read.and_then([&] { return planChainTuning(options, std::move(task), outputs); });
    }
    read = read.and_then([&] { return outputs.claim(storage::OutputKind::Policy, options.out, options.policy); })
               .and_then([&] { return outputs.claim(storage::OutputKind::HtmlReport, options.report); });
    const auto baseline = read.and_then(
        [&] { return readBaselineAndTwin(options.target, !options.release, options.watch, task.scenarios); });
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

void printInputs(const lab::TuningTask& task) {
    for (const std::string& trace : lab::describeTraces(task.scenarios)) {
        print(QString::fromStdString(trace));
    }
    if (!task.chain) {
        print(Tr::tr("Release: %1").arg(deployment::describe(task.release)));
    }
}

void showProposal(const lab::Proposal& proposal, const lab::TuningTask& task) {
    printInputs(task);
    printSentences({headlineOf(proposal)});
    for (const policy::Change& change : diff(task.saved, proposal.proposed.policy)) {
        print("  " + toLines({change}));
    }
    printSentences(reasonsFor(proposal));
    printSentences({proposal.risk, proposal.sideEffect});
    printSentences(remarksOn(proposal));
    if (!proposal.remedies.empty()) {
        print(QString());
        printLabTable(remedyTableOf(proposal).marked());
    }
    print('\n' + Tr::tr("On requests that the search never saw:"));
    printLabTable(tableOf(proposal).marked());
    for (size_t index = 0; index < task.scenarios.size(); ++index) {
        if (task.scenarios[index].routes.size() > 1) {
            print('\n' + QString::fromStdString(task.scenarios[index].name));
            printLabTable(routeTableOf(proposal, task, index).table);
        }
    }
    for (const lab::Drilled& drilled : proposal.drills) {
        print('\n' + QString::fromStdString(headlineOf(drilled)));
        printLabTable(tableOf(drilled).marked());
    }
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
        printVerbatim(toJson(*points, *field, task));
        return Exit::Done;
    }
    printInputs(task);
    print(QString::fromStdString(*options.sweep));
    lab::JudgedTable table = lab::candidateTable();
    for (const lab::Candidate& point : *points) {
        const QString value = QString::fromStdString(literal(*field, point.policy[*field]));
        addCandidate(table, (point.policy == task.saved ? Tr::tr("%1 (saved)").arg(value) : value).toStdString(), point,
                     point);
    }
    printLabTable(table.marked());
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
        printVerbatim(toJson(*proposal, *task));
    } else {
        showProposal(*proposal, *task);
    }
    if (!outputs.write(storage::OutputKind::Chain,
                       [&] { return bytesOfChain(*proposal->proposed.chain, *options.chain); }) ||
        !outputs.write(storage::OutputKind::Policy, [&] { return proposal->proposed.policy; }) ||
        !outputs.write(storage::OutputKind::HtmlReport, [&] { return toHtml(*proposal, *task); })) {
        return Exit::BadInput;
    }
    return proposal->proposed.meetsObjective ? Exit::Done : Exit::CheckFailed;
}

} // namespace spillway::cli

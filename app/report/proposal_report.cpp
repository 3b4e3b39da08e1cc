#include "report/proposal_report.h"

#include "base/translate.h"
#include "policy/changes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace spillway::lab {
namespace {

std::string purposeOf(policy::Field field) {
    const std::array<std::string, policy::fields.size()> purposes{
        translate("Report", "How many other providers a failed request is sent to."),
        translate("Report", "The pause before the first retry."),
        translate("Report", "The longest pause before a retry."),
        translate("Report", "How long to wait for a connection to a provider."),
        translate("Report", "How long a provider may take to begin its answer."),
        translate("Report", "Whether calls to a provider are limited, and the rest wait their turn."),
        translate("Report", "How many requests may wait for each provider, on each gateway."),
        translate("Report", "How many calls each gateway sends a provider at a time."),
        translate("Report", "What happens to a request that finds the queue full."),
        translate("Report", "How long a request may wait for a place in the queue.")};
    return purposes.at(static_cast<size_t>(field));
}

std::string successOf(const Candidate& candidate) {
    return formatValue(candidate.worst(Metric::Success), Unit::Share);
}

std::string p99Of(const Candidate& candidate) {
    return formatValue(candidate.worst(Metric::LatencyP99), Unit::Seconds);
}

std::string describeChange(const policy::Change& change) {
    return translate("Report", "{0}: {1} → {2}")
        .with(policy::label(change.field), policy::shown(change.field, change.from),
              policy::shown(change.field, change.to));
}

} // namespace

std::string headlineOf(const Proposal& proposal) {
    if (proposal.proposed.meetsObjective) {
        return proposal.gains.empty() ? translate("Tuner", "The policy already meets the objective.")
                                      : translate("Tuner", "The proposal meets the objective.");
    }
    if (std::ranges::all_of(proposal.proposed.figures, holds)) {
        return translate("Tuner", "No policy can be shown to meet the objective on a twin that does not match.");
    }
    return proposal.gains.empty()
               ? translate("Tuner", "No policy was found that meets the objective and harms no route. Nothing changes.")
               : translate("Tuner",
                           "No policy was found that meets the objective and harms no route. This is the nearest.");
}

std::string reasonFor(const FieldGain& gain, const Proposal& proposal) {
    if (proposal.proposed.meetsObjective && !gain.without.meetsObjective) {
        return translate("Tuner", "Without it, the objective is missed. {0}").with(gain.without.reasons().front());
    }
    if (gain.quarterOffLost > 0) {
        return translate("Tuner", "Without it, the objective is missed when rates or call times are a quarter off.");
    }
    if (gain.drillsLost > 0) {
        return translate("Tuner", "Without it, %Ln more drills fail.", nullptr, gain.drillsLost);
    }
    return translate("Tuner", "Without it, {0} of requests succeed and the p99 is {1}.")
        .with(successOf(gain.without), p99Of(gain.without));
}

std::vector<std::string> reasonsFor(const Proposal& proposal) {
    std::vector<std::string> texts;
    if (proposal.gains.empty()) {
        return texts;
    }
    if (proposal.saved.meetsObjective) {
        texts.push_back(translate("Tuner", "The saved policy meets the objective, but not with room to spare."));
    } else {
        texts.push_back(translate("Tuner", "The saved policy does not meet the objective. {0}")
                            .with(fmt::to_string(fmt::join(proposal.saved.reasons(), " "))));
    }
    for (const FieldGain& gain : proposal.gains) {
        const policy::Change change{gain.field, proposal.saved.policy[gain.field],
                                    proposal.proposed.policy[gain.field]};
        texts.push_back(describeChange(change) + ". " + reasonFor(gain, proposal));
    }
    return texts;
}

std::vector<std::string> remarksOn(const Proposal& proposal) {
    std::vector<std::string> texts;
    if (!proposal.bottleneck.empty()) {
        texts.push_back(proposal.bottleneck);
    }
    if (proposal.proposed.meetsObjective) {
        texts.push_back(proposal.holdsAQuarterOff
                            ? translate("Tuner", "It holds when rates and call times are a quarter off.")
                            : translate("Tuner",
                                        "It does not hold when rates and call times are a quarter off, and no harmless "
                                        "policy was found that does."));
        texts.push_back(proposal.headroom > 1 ? translate("Tuner", "It still meets the objective with {0} the traffic.")
                                                    .with(formatFactor(*proposal.headroom))
                                              : translate("Tuner", "It has no room for more traffic."));
    }
    if (!proposal.drillsBeyondPolicy.empty()) {
        texts.push_back(translate("Tuner", "No policy that was tried passes these drills: {0}.")
                            .with(fmt::to_string(fmt::join(proposal.drillsBeyondPolicy, "; "))));
    }
    return texts;
}

std::string describeGain(const Candidate& before, const Candidate& after) {
    return translate("Report", "Requests that succeed: {0} before, {1} after. The time within which 99 in 100 of them "
                               "are answered (p99): {2} before, {3} after.")
        .with(successOf(before), successOf(after), p99Of(before), p99Of(after));
}

Table changeTableOf(const Contender& from, const Contender& to) {
    Table table{{translate("Report", "Setting"), from.label(), to.label(), translate("Report", "What it sets")}};
    if (from.chain || to.chain) {
        return table;
    }
    for (const auto& [field, before, after] : diff(from.policy, to.policy)) {
        table.push_back(
            {policy::label(field), policy::shown(field, before), policy::shown(field, after), purposeOf(field)});
    }
    if (from.release != to.release) {
        table.push_back({translate("Report", "Release"), std::string(name(from.release)), std::string(name(to.release)),
                         translate("Report", "The version of Rolter.")});
    }
    return table;
}

JudgedTable candidateTable() {
    JudgedTable table;
    table.addRow({"", label(Curve::Success), translate("Tuner", "p99"), translate("Tuner", "Failed or late"),
                  translate("Tuner", "Calls a request"), translate("Results", "Objective"), ""});
    return table;
}

void addCandidate(JudgedTable& table, const std::string& title, const Candidate& candidate,
                  const policy::Policy& base) {
    std::vector<std::string> changes;
    std::ranges::transform(diff(base, candidate.policy), std::back_inserter(changes), describeChange);
    table.addRow({title, successOf(candidate), p99Of(candidate), formatValue(candidate.badShare, Unit::Share),
                  formatValue(candidate.callsPerRequest, Unit::Ratio)});
    table.addCell(label(candidate.standing()), candidate.standing());
    table.addCell(fmt::to_string(fmt::join(changes, "; ")));
}

JudgedTable tableOf(const Proposal& proposal) {
    const policy::Policy& saved = proposal.saved.policy;
    JudgedTable table = candidateTable();
    addCandidate(table, translate("Results", "Saved"), proposal.saved, saved);
    if (!proposal.gains.empty()) {
        addCandidate(table, translate("Results", "Proposed"), proposal.proposed, proposal.proposed.policy);
    }
    // Without its only change, it is the saved policy.
    for (const FieldGain& gain : proposal.gains.size() > 1 ? proposal.gains : std::vector<FieldGain>()) {
        addCandidate(table, "  " + translate("Tuner", "without “{0}”").with(policy::label(gain.field)), gain.without,
                     gain.without.policy);
    }
    if (proposal.withQueueOn) {
        addCandidate(table, translate("Tuner", "With the queue on"), *proposal.withQueueOn, saved);
    }
    if (proposal.afterUpgrade && proposal.proposed.meetsObjective) {
        addCandidate(table, translate("Tuner", "After an upgrade"), *proposal.afterUpgrade, saved);
    }
    for (const Candidate& choice : proposal.tradeOff) {
        if (choice.policy != proposal.proposed.policy && choice.policy != saved) {
            addCandidate(table, translate("Tuner", "Trade-off"), choice, saved);
        }
    }
    return table;
}

JudgedTable remedyTableOf(const Proposal& proposal) {
    JudgedTable table = candidateTable();
    table.table.front().front() = translate("Drills", "Beyond the policy");
    for (const auto& [remedy, result] : proposal.remedies) {
        addCandidate(table, remedy.text, result, proposal.saved.policy);
    }
    return table;
}

RouteTable routeTableOf(const Proposal& proposal, const TuningTask& task, size_t scenario) {
    // A steady scenario was played for longer than it is written, so counts are scaled back to its length.
    const Figures& saved = proposal.saved.figures[scenario];
    const double times =
        static_cast<double>(saved.requests) / std::max(task.scenarios[scenario].expectedRequests(), 1.0);
    const auto seeds = static_cast<size_t>(std::max(times + 0.5, 1.0));
    std::vector<NamedFigures> runs{{translate("Results", "Saved"), &saved, seeds}};
    if (!proposal.gains.empty()) {
        runs.push_back({translate("Results", "Proposed"), &proposal.proposed.figures[scenario], seeds});
    }
    return routeTableOf(task.scenarios[scenario], runs);
}

} // namespace spillway::lab

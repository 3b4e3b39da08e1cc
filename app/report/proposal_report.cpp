#include "report/proposal_report.h"

#include "base/amounts.h"
#include "base/translate.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace spillway::lab {
namespace {

std::string successOf(const Candidate& candidate) {
    return formatValue(candidate.worst(Metric::Success), Unit::Share);
}

std::string p99Of(const Candidate& candidate) {
    return formatValue(candidate.worst(Metric::LatencyP99), Unit::Seconds);
}

std::string headlineOfChain(const Proposal& proposal) {
    if (proposal.proposed.meetsObjective) {
        return proposal.gains.empty() ? translate("Tuner", "The chain already meets the objective.")
                                      : translate("Tuner", "The proposal meets the objective.");
    }
    if (std::ranges::all_of(proposal.proposed.figures, holds)) {
        return translate("Tuner", "No chain can be shown to meet the objective on a twin that does not match.");
    }
    return proposal.gains.empty()
               ? translate("Tuner", "No safe change to the chain was found that meets the objective. Nothing changes.")
               : translate("Tuner",
                           "No safe change to the chain was found that meets the objective. This is the nearest.");
}

std::string ranTwiceOf(const Candidate& candidate) {
    uint64_t twice = 0;
    uint64_t requests = 0;
    for (const Figures& each : candidate.figures) {
        twice += each.ranTwice.value_or(0);
        requests += each.requests;
    }
    return translate("Tuner", "{0} of {1}")
        .with(localNumber(static_cast<double>(twice)), localNumber(static_cast<double>(requests)));
}

} // namespace

std::string headlineOf(const Proposal& proposal) {
    if (proposal.saved.chain) {
        return headlineOfChain(proposal);
    }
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
    if (gain.isSafeguard) {
        return translate("Tuner", "Without it, the other changes could make a request run twice.");
    }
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
        texts.push_back(proposal.saved.chain
                            ? translate("Tuner", "The chain meets the objective, but not with room to spare.")
                            : translate("Tuner", "The saved policy meets the objective, but not with room to spare."));
    } else {
        texts.push_back((proposal.saved.chain ? translate("Tuner", "The chain does not meet the objective. {0}")
                                              : translate("Tuner", "The saved policy does not meet the objective. {0}"))
                            .with(fmt::to_string(fmt::join(proposal.saved.reasons(), " "))));
    }
    for (const FieldGain& gain : proposal.gains) {
        texts.push_back(describe(gain.change) + ". " + reasonFor(gain, proposal));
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
                                        "change was found with which it does."));
        texts.push_back(proposal.headroom > 1 ? translate("Tuner", "It still meets the objective with {0} the traffic.")
                                                    .with(formatFactor(*proposal.headroom))
                                              : translate("Tuner", "It has no room for more traffic."));
    }
    if (!proposal.drillsBeyondPolicy.empty()) {
        texts.push_back((proposal.saved.chain
                             ? translate("Tuner", "No chain that was tried passes these drills: {0}.")
                             : translate("Tuner", "No policy that was tried passes these drills: {0}."))
                            .with(fmt::to_string(fmt::join(proposal.drillsBeyondPolicy, "; "))));
    }
    if (proposal.saved.chain && !proposal.gains.empty()) {
        texts.push_back(translate("Tuner", "Requests that may have run twice: {0} before, {1} after.")
                            .with(ranTwiceOf(proposal.saved), ranTwiceOf(proposal.proposed)));
    }
    texts.insert(texts.end(), proposal.cautions.begin(), proposal.cautions.end());
    return texts;
}

std::string describeGain(const Candidate& before, const Candidate& after) {
    return translate("Report", "Requests that succeed: {0} before, {1} after. The time within which 99 in 100 of them "
                               "are answered (p99): {2} before, {3} after.")
        .with(successOf(before), successOf(after), p99Of(before), p99Of(after));
}

Table changeTableOf(const Contender& from, const Contender& to) {
    Table table{{translate("Report", "Setting"), from.label(), to.label(), translate("Report", "What it sets")}};
    for (const SettingChange& change : changesBetween(from, to)) {
        table.push_back({change.label, change.from, change.to, change.purpose});
    }
    if (!from.chain && !to.chain && from.release != to.release) {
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

void addCandidate(JudgedTable& table, const std::string& title, const Candidate& candidate, const Contender& base) {
    table.addRow({title, successOf(candidate), p99Of(candidate), formatValue(candidate.badShare, Unit::Share),
                  formatValue(candidate.callsPerRequest, Unit::Ratio)});
    table.addCell(label(candidate.standing()), candidate.standing());
    table.addCell(describe(changesBetween(base, candidate)));
}

JudgedTable tableOf(const Proposal& proposal) {
    const Contender& saved = proposal.saved;
    JudgedTable table = candidateTable();
    addCandidate(table, saved.label(), proposal.saved, saved);
    if (!proposal.gains.empty()) {
        addCandidate(table, translate("Results", "Proposed"), proposal.proposed, proposal.proposed);
    }
    // Without its only change, it is the saved policy.
    for (const FieldGain& gain : proposal.gains.size() > 1 ? proposal.gains : std::vector<FieldGain>()) {
        if (!gain.isSafeguard) {
            addCandidate(table, "  " + translate("Tuner", "without “{0}”").with(gain.change.label), gain.without,
                         gain.without);
        }
    }
    if (proposal.withQueueOn) {
        addCandidate(table, translate("Tuner", "With the queue on"), *proposal.withQueueOn, saved);
    }
    if (proposal.afterUpgrade && proposal.proposed.meetsObjective) {
        addCandidate(table, translate("Tuner", "After an upgrade"), *proposal.afterUpgrade, saved);
    }
    for (const Candidate& choice : proposal.tradeOff) {
        if (choice != proposal.proposed && choice != saved) {
            addCandidate(table, translate("Tuner", "Trade-off"), choice, saved);
        }
    }
    return table;
}

JudgedTable remedyTableOf(const Proposal& proposal) {
    JudgedTable table = candidateTable();
    table.table.front().front() = beyondTitleOf(proposal.saved);
    for (const auto& [remedy, result] : proposal.remedies) {
        addCandidate(table, remedy.text, result, proposal.saved);
    }
    return table;
}

RouteTable routeTableOf(const Proposal& proposal, const TuningTask& task, size_t scenario) {
    // A steady scenario was played for longer than it is written, so counts are scaled back to its length.
    const Figures& saved = proposal.saved.figures[scenario];
    const double times =
        static_cast<double>(saved.requests) / std::max(task.scenarios[scenario].expectedRequests(), 1.0);
    const auto seeds = static_cast<size_t>(std::max(times + 0.5, 1.0));
    std::vector<NamedFigures> runs{{proposal.saved.label(), &saved, seeds}};
    if (!proposal.gains.empty()) {
        runs.push_back({translate("Results", "Proposed"), &proposal.proposed.figures[scenario], seeds});
    }
    return routeTableOf(task.scenarios[scenario], runs);
}

} // namespace spillway::lab

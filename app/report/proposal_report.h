#pragma once

#include "report/drill_report.h"
#include "tuner/tuner.h"

// A proposal in the words that the window, the command line and the report share. All are translated.
namespace spillway::lab {

/// Such as "The proposal meets the objective."
std::string headlineOf(const Proposal& proposal);
/// Why anything changes: what the saved policy misses, and then what would be lost without each change.
std::vector<std::string> reasonsFor(const Proposal& proposal);
/// What would be lost without that change.
std::string reasonFor(const FieldGain& gain, const Proposal& proposal);
/// The bottleneck, the headroom, whether it holds a quarter off, and the drills that no policy passes.
std::vector<std::string> remarksOn(const Proposal& proposal);
/// Success and p99, before and after.
std::string describeGain(const Candidate& before, const Candidate& after);

/// Each setting that differs, in the editor's labels: from what, to what, and what it does. Only the heads if none
/// does.
Table changeTableOf(const Contender& from, const Contender& to);

/// The heads of a table of candidates.
JudgedTable candidateTable();
/// The last cell lists how it differs from `base`.
void addCandidate(JudgedTable& table, const std::string& title, const Candidate& candidate, const Contender& base);
/// Saved, proposed, the proposal without each change, and the other choices.
JudgedTable tableOf(const Proposal& proposal);
/// A row for each remedy.
JudgedTable remedyTableOf(const Proposal& proposal);
/// Of the task's scenario at that position.
RouteTable routeTableOf(const Proposal& proposal, const TuningTask& task, size_t scenario);

/// One page that opens with what changes, why, and what it buys.
std::string toHtml(const Proposal& proposal, const TuningTask& task);
/// What `spillwayctl tune --json` prints, and the same with `--sweep`.
std::string toJson(const Proposal& proposal, const TuningTask& task);
std::string toJson(const std::vector<Candidate>& sweep, policy::Field field, const TuningTask& task);

} // namespace spillway::lab

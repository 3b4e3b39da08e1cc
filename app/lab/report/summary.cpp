#include "base/translate.h"
#include "lab/report/report.h"
#include "lab/results/metrics.h"

#include <algorithm>

namespace spillway::lab {
namespace {

std::string metricCell(const MetricSpec& metric, const Run& baseline, const Run& run) {
    const auto spread = spreadOf(metric.metric, run);
    if (!spread) {
        return "–";
    }
    std::string cell = formatValue(spread->value, metric.unit);
    if (metric.metric == Metric::RecoveryTime && !run.total.recovery->complete) {
        cell = translate("Results", "over {0}").with(cell);
    }
    const std::string lowest = formatValue(spread->lowest, metric.unit);
    if (const std::string highest = formatValue(spread->highest, metric.unit); lowest != highest) {
        cell = translate("Results", "{0} ({1} to {2})").with(cell, lowest, highest);
    }
    const Verdict verdict = compare(metric.metric, baseline, run);
    if (verdict == Verdict::Better) {
        return translate("Results", "{0}, better").with(cell);
    }
    return verdict == Verdict::Worse ? translate("Results", "{0}, worse").with(cell) : cell;
}

} // namespace

Table summaryOf(const Rehearsal& rehearsal) {
    Table table;
    const std::vector<Run>& runs = rehearsal.runs;
    const auto addRow = [&](const std::string& head, const auto& cellOf) {
        std::ranges::transform(runs, std::back_inserter(table.emplace_back(1, head)), cellOf);
    };
    const auto perSeed = [](uint64_t count, const Run& run) {
        return formatValue(static_cast<double>(count) / static_cast<double>(run.seeds.size()), Unit::Count);
    };
    addRow({}, &Run::title);
    addRow(translate("Results", "Requests"), [&](const Run& run) { return perSeed(run.total.requests, run); });
    for (const MetricSpec& metric : metrics()) {
        if (std::ranges::any_of(runs, [&](const Run& run) { return valueOf(metric.metric, run.total).has_value(); })) {
            addRow(label(metric.metric), [&](const Run& run) { return metricCell(metric, runs.front(), run); });
        }
    }
    for (const Outcome outcome : outcomes) {
        if (outcome != Outcome::Ok &&
            std::ranges::any_of(runs, [&](const Run& run) { return run.total.ended(outcome) > 0; })) {
            addRow(label(outcome), [&](const Run& run) { return perSeed(run.total.ended(outcome), run); });
        }
    }
    return table;
}

std::string verdictOf(const Run& run, const Objective& objective) {
    if (objective.empty()) {
        return {};
    }
    const std::vector<std::string> misses = missesOf(run.total, objective);
    std::string verdict = (misses.empty() ? translate("Results", "{0} meets the objective.")
                                          : translate("Results", "{0} misses the objective."))
                              .with(run.title());
    for (const std::string& miss : misses) {
        verdict += ' ' + miss;
    }
    if (run.seeds.size() > 1) {
        verdict += ' ' + translate("Results", "Seeds that meet it: {0} of {1}.")
                             .with(localNumber(static_cast<double>(run.seedsMeeting(objective))),
                                   localNumber(static_cast<double>(run.seeds.size())));
    }
    if (!run.keptUp) {
        verdict += ' ' + translate("Results", "Do not rely on this: the machine could not keep up.");
    }
    return verdict;
}

} // namespace spillway::lab

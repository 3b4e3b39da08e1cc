#include "base/translate.h"
#include "lab/results/metrics.h"
#include "report/report.h"

#include <algorithm>
#include <numeric>

namespace spillway::lab {
namespace {

std::string metricCell(const MetricSpec& metric, const Run& baseline, const Run& run) {
    std::string cell = formatValue(metric.metric, run);
    const Spread spread = spreadOf(metric.metric, run).value_or(Spread());
    const std::string lowest = formatValue(spread.lowest, metric.unit);
    if (const std::string highest = formatValue(spread.highest, metric.unit); lowest != highest) {
        cell = translate("Results", "{0} ({1} to {2})").with(cell, lowest, highest);
    }
    switch (compare(metric.metric, baseline, run)) {
    case Comparison::Better:
        return translate("Results", "{0}, better").with(cell);
    case Comparison::Worse:
        return translate("Results", "{0}, worse").with(cell);
    case Comparison::Survivors:
        return translate("Results", "{0}, but fewer succeed").with(cell);
    default:
        return cell;
    }
}

std::string meanOfSeeds(uint64_t count, size_t seeds) {
    return formatValue(static_cast<double>(count) / static_cast<double>(seeds), Unit::Count);
}

} // namespace

Table summaryOf(const Rehearsal& rehearsal) {
    Table table;
    const std::vector<Run>& runs = rehearsal.runs;
    const auto addRow = [&](const std::string& head, const auto& cellOf) {
        std::ranges::transform(runs, std::back_inserter(table.emplace_back(1, head)), cellOf);
    };
    const auto perSeed = [](uint64_t count, const Run& run) { return meanOfSeeds(count, run.seeds.size()); };
    addRow({}, &Run::title);
    addRow(translate("Results", "Requests"), [&](const Run& run) { return perSeed(run.total.requests, run); });
    for (const MetricSpec& metric : metrics()) {
        if (metric.metric != Metric::RecoveryTime ||
            std::ranges::any_of(runs, [](const Run& run) { return run.total.recovery.has_value(); })) {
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

RouteTable routeTableOf(const Scenario& scenario, const std::vector<NamedFigures>& runs) {
    RouteTable routes;
    const auto addRow = [&](const std::string& route, const std::string& run, const std::string& requests,
                            const auto& cellOf, const std::string& standing) {
        std::vector<std::string>& row = routes.table.emplace_back(1, route);
        if (runs.size() > 1) {
            row.push_back(run);
        }
        row.push_back(requests);
        std::ranges::transform(routeMetrics, std::back_inserter(row), cellOf);
        if (scenario.hasObjective()) {
            row.push_back(standing);
        }
    };
    addRow(
        translate("Results", "Route"), {}, translate("Results", "Requests"),
        [](Metric metric) { return metric == Metric::Success ? label(Curve::Success) : label(metric); },
        translate("Results", "Objective"));
    std::vector<size_t> order(scenario.routes.size());
    std::iota(order.begin(), order.end(), size_t{0});
    std::ranges::stable_sort(order, std::greater(),
                             [&](size_t index) { return runs.back().figures->standingOfRoute(index); });
    for (const size_t index : order) {
        for (const NamedFigures& run : runs) {
            const RouteFigures& route = run.figures->routes.at(index);
            routes.standings.push_back(run.figures->standingOfRoute(index));
            addRow(
                scenario.routes[index].model, run.name, meanOfSeeds(route.requests, run.seeds),
                [&](Metric metric) { return formatValue(valueOf(metric, route), spec(metric).unit); },
                label(routes.standings.back()));
        }
    }
    return routes;
}

RouteTable routeTableOf(const Rehearsal& rehearsal, const std::vector<std::string>& names) {
    std::vector<NamedFigures> runs;
    runs.reserve(rehearsal.runs.size());
    for (const Run& run : rehearsal.runs) {
        runs.push_back({names.empty() ? run.title() : names.at(runs.size()), &run.total, run.seeds.size()});
    }
    return routeTableOf(rehearsal.scenario, runs);
}

std::string verdictOf(const Run& run) {
    if (!run.total.verdict) {
        return {};
    }
    const std::array sentences{translate("Results", "{0} meets the objective."),
                               translate("Results", "{0} is not shown to meet the objective."),
                               translate("Results", "{0} misses the objective.")};
    std::string verdict = sentences.at(static_cast<size_t>(*run.standing())).with(run.title());
    for (const std::string& reason : run.total.verdict->sentences()) {
        verdict += ' ' + reason;
    }
    if (run.seeds.size() > 1) {
        verdict += ' ' + translate("Results", "Seeds that meet it: {0} of {1}.")
                             .with(localNumber(static_cast<double>(run.seedsMeeting())),
                                   localNumber(static_cast<double>(run.seeds.size())));
    }
    if (!run.keptUp) {
        verdict += ' ' + translate("Results", "Do not rely on this: the machine could not keep up.");
    }
    return verdict;
}

} // namespace spillway::lab

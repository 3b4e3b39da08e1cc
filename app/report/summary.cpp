#include "base/translate.h"
#include "lab/results/metrics.h"
#include "report/report.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace spillway::lab {
namespace {

std::string formatRange(double lowest, double highest, Unit unit) {
    const std::string from = formatValue(lowest, unit);
    const std::string to = formatValue(highest, unit);
    return from == to ? std::string() : translate("Results", "{0} to {1}").with(from, to);
}

std::string textOf(const ResultRow::Cell& cell) {
    const bool isMarked = cell.comparison != Comparison::Same && cell.comparison != Comparison::Unclear;
    return cell.figure + (cell.range.empty() ? "" : " (" + cell.range + ')') +
           (isMarked ? ", " + label(cell.comparison) : "");
}

std::string meanOfSeeds(uint64_t count, size_t seeds) {
    return formatValue(static_cast<double>(count) / static_cast<double>(seeds), Unit::Count);
}

bool appliesTo(Metric metric, const Run& run) {
    switch (metric) {
    case Metric::RecoveryTime:
        return run.total.recovery.has_value();
    case Metric::RanTwice:
        return run.total.ranTwice.has_value();
    case Metric::QueueWaitP50:
    case Metric::QueueWaitP95:
    case Metric::QueueWaitP99:
    case Metric::Shed:
        return !run.contender.chain;
    default:
        return true;
    }
}

} // namespace

std::string label(Comparison comparison) {
    const std::array<std::string, 5> words{translate("Results", "same"), translate("Results", "within noise"),
                                           translate("Results", "better"), translate("Results", "worse"),
                                           translate("Results", "fewer succeed")};
    return words.at(static_cast<size_t>(comparison));
}

std::string rangeOf(Metric metric, const Run& run) {
    const Spread spread = spreadOf(metric, run).value_or(Spread());
    return formatRange(spread.lowest, spread.highest, spec(metric).unit);
}

bool isContest(const Rehearsal& rehearsal) {
    return rehearsal.runs.size() > 1 && rehearsal.runs.front().mode == rehearsal.runs.back().mode;
}

std::vector<ResultRow> resultRowsOf(const Rehearsal& rehearsal) {
    std::vector<ResultRow> rows;
    const std::vector<Run>& runs = rehearsal.runs;
    const auto addRow = [&](const std::string& head, const auto& cellOf) {
        rows.push_back({head});
        std::ranges::transform(runs, std::back_inserter(rows.back().cells), cellOf);
    };
    const auto addCounts = [&](const std::string& head, const std::function<uint64_t(const Figures&)>& count) {
        addRow(head, [&](const Run& run) {
            const auto [lowest, highest] = std::ranges::minmax_element(run.seeds, {}, count);
            return ResultRow::Cell{
                meanOfSeeds(count(run.total), run.seeds.size()),
                formatRange(static_cast<double>(count(*lowest)), static_cast<double>(count(*highest)), Unit::Count)};
        });
    };
    addCounts(translate("Results", "Requests"), &Figures::requests);
    const auto isShown = [&](Metric metric) {
        return std::ranges::any_of(runs, [metric](const Run& run) { return appliesTo(metric, run); });
    };
    for (const MetricSpec& each : metrics()) {
        const Metric metric = each.metric;
        // A policy that sheds makes fewer calls, and is no better for it.
        const bool isJudged = isContest(rehearsal) && metric != Metric::CallsPerRequest;
        if (isShown(metric)) {
            addRow(label(metric), [&](const Run& run) {
                return ResultRow::Cell{formatValue(metric, run), rangeOf(metric, run),
                                       isJudged ? compare(metric, runs.front(), run) : Comparison::Same};
            });
        }
    }
    for (const Outcome outcome : outcomes) {
        const auto count = [outcome](const Figures& figures) { return figures.ended(outcome); };
        if (outcome != Outcome::Ok && std::ranges::any_of(runs, count, &Run::total)) {
            addCounts(label(outcome), count);
        }
    }
    return rows;
}

Table summaryOf(const Rehearsal& rehearsal) {
    Table table(1, {""});
    std::ranges::transform(rehearsal.runs, std::back_inserter(table.front()), &Run::title);
    for (const ResultRow& row : resultRowsOf(rehearsal)) {
        std::ranges::transform(row.cells, std::back_inserter(table.emplace_back(1, row.head)), textOf);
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

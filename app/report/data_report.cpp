#include "base/csv.h"
#include "base/json.h"
#include "lab/results/metrics.h"
#include "policy/policy_file.h"
#include "report/report.h"
#include "report/trace_report.h"

#include <fmt/format.h>

namespace spillway::lab {
namespace {

std::string_view modeWord(Run::Mode mode) {
    constexpr std::array<std::string_view, 3> words{"simulated", "live", "rolter"};
    return words.at(static_cast<size_t>(mode));
}

std::string releaseWord(const Run& run) {
    return std::string(run.contender.chain ? "" : name(run.contender.release));
}

Json percentilesJson(const Percentiles& times) {
    const auto millis = [&](Duration time) {
        return times.count > 0 ? std::optional(toMilliseconds(time)) : std::nullopt;
    };
    return {{"mean", millis(times.mean)},
            {"p50", millis(times.p50)},
            {"p95", millis(times.p95)},
            {"p99", millis(times.p99)},
            {"max", millis(times.max)}};
}

std::optional<bool> isMet(std::optional<Standing> standing) {
    return standing ? std::optional(standing == Standing::Met) : std::nullopt;
}

std::optional<std::string_view> verdictWord(std::optional<Standing> standing) {
    return standing ? std::optional(objective::key(*standing)) : std::nullopt;
}

Json routesJson(const Figures& figures, const Scenario& scenario) {
    Json routes = Json::array();
    for (size_t index = 0; index < figures.routes.size(); ++index) {
        const RouteFigures& route = figures.routes[index];
        routes.push_back({{"model", scenario.routes[index].model},
                          {"requests", route.requests},
                          {"succeeded", route.succeeded()},
                          {"success", valueOf(Metric::Success, route)},
                          {"latency_ms", percentilesJson(route.latency)},
                          {"first_token_ms", percentilesJson(route.firstToken)},
                          {"meets_objective", isMet(figures.standingOfRoute(index))},
                          {"verdict", verdictWord(figures.standingOfRoute(index))}});
    }
    return routes;
}

Json reasonsJson(const Figures& figures, const Scenario& scenario) {
    constexpr std::array<std::string_view, 7> kinds{"no_requests", "success",       "p99",           "first_token_p99",
                                                    "backlog",     "twin_mismatch", "twin_uncertain"};
    Json reasons = Json::array();
    if (figures.verdict) {
        for (const objective::Reason& reason : figures.verdict->reasons) {
            reasons.push_back(
                {{"kind", kinds.at(static_cast<size_t>(reason.kind))},
                 {"route", reason.route ? std::optional(scenario.routes[*reason.route].model) : std::nullopt}});
        }
    }
    return reasons;
}

Json figuresJson(const Figures& figures, const Scenario& scenario, std::optional<Standing> standing) {
    Json endings;
    for (const Outcome outcome : outcomes) {
        endings[key(outcome)] = figures.ended(outcome);
    }
    Json object{{"requests", figures.requests},
                {"succeeded", figures.succeeded()},
                {"success", valueOf(Metric::Success, figures)},
                {"late", figures.late},
                {"sends", figures.tries},
                {"shed_sends", figures.shedTries},
                {"upstream_calls", figures.upstreamCalls},
                {"wasted_calls", figures.wastedCalls()},
                {"abandoned_calls", figures.abandonedCalls},
                {"duplicated_calls", figures.duplicatedCalls},
                {"early_retries", figures.earlyRetries},
                {"ran_twice", figures.ranTwice},
                {"outcomes", endings},
                {"latency_ms", percentilesJson(figures.latency)},
                {"first_token_ms", percentilesJson(figures.firstToken)},
                {"queue_wait_ms", percentilesJson(figures.queueWait)},
                {"recovery_s", valueOf(Metric::RecoveryTime, figures)},
                {"recovered", figures.recovery ? std::optional(figures.recovery->complete) : std::nullopt},
                {"backlog_grows", figures.backlogGrows}};
    object.update(toJson(standing));
    object.update({{"reasons", reasonsJson(figures, scenario)}, {"routes", routesJson(figures, scenario)}});
    return object;
}

Json alternativesJson(const Run& run) {
    constexpr std::array<std::string_view, 4> kinds{"callers_retry", "callers_do_not_retry", "providers_slower",
                                                    "errors_are_a_limit"};
    Json all = Json::array();
    for (const Alternative& each : run.alternatives) {
        all.push_back({{"if", kinds.at(static_cast<size_t>(each.kind))},
                       {"success", valueOf(Metric::Success, each.figures)},
                       {"latency_ms", percentilesJson(each.figures.latency)}});
        all.back().update(toJson(each.figures.standing()));
    }
    return all;
}

Json runJson(const Run& run, const Scenario& scenario) {
    const bool isChain = run.contender.chain.has_value();
    Json spread = Json::object();
    for (const MetricSpec& metric : metrics()) {
        if (const auto range = spreadOf(metric.metric, run)) {
            spread[metric.key] = {{"lowest", range->lowest}, {"highest", range->highest}};
        }
    }
    Json object{{"name", run.contender.name},
                {"policy", isChain ? Json() : toJsonObject(run.contender.policy)},
                {"release", textOrNull(releaseWord(run))},
                {"mode", modeWord(run.mode)}};
    object.update(figuresJson(run.total, scenario, run.standing()));
    object["beyond_seen"] = run.beyondSeen.has_value();
    object["alternatives"] = alternativesJson(run);
    object.update({{"seeds_meeting_objective", run.seedsMeeting()},
                   {"spread", spread},
                   {"kept_up", run.keptUp},
                   {"notices", run.notices}});
    return object;
}

std::vector<std::string> runCells(const Run& run) {
    return {run.contender.name, std::string(modeWord(run.mode)), releaseWord(run)};
}

std::string numberCell(std::optional<double> value) {
    return value ? fmt::to_string(*value) : "";
}

void addRouteHeads(const Route& route, std::vector<std::string>& cells) {
    const std::string prefix = "routes." + route.model + '.';
    cells.insert(cells.end(), {prefix + "meets_objective", prefix + "requests"});
    for (const Metric metric : routeMetrics) {
        cells.push_back(prefix + std::string(spec(metric).key));
    }
}

void addRouteCells(const Figures& figures, size_t index, std::vector<std::string>& cells) {
    const std::optional<bool> met = isMet(figures.standingOfRoute(index));
    cells.insert(cells.end(), {met ? fmt::to_string(*met) : "", std::to_string(figures.routes[index].requests)});
    for (const Metric metric : routeMetrics) {
        cells.push_back(numberCell(valueOf(metric, figures.routes[index])));
    }
}

} // namespace

Json toJson(std::optional<Standing> standing) {
    return {{"meets_objective", isMet(standing).value_or(true)}, {"verdict", verdictWord(standing)}};
}

Json toJson(const Figures& figures, const Scenario& scenario) {
    return figuresJson(figures, scenario, figures.standing());
}

std::string toJson(const Rehearsal& rehearsal) {
    Json runs = Json::array();
    for (const Run& run : rehearsal.runs) {
        runs.push_back(runJson(run, rehearsal.scenario));
    }
    const Json report{{"scenario", rehearsal.scenario.name},
                      {"seed", rehearsal.seeds.first},
                      {"seeds", rehearsal.seeds.count},
                      {"traces", tracesJson({&rehearsal.scenario, 1})},
                      {"runs", runs}};
    return jsonText(report, 2) + '\n';
}

std::string toCsv(const Rehearsal& rehearsal) {
    std::vector<std::string> cells{"name", "mode", "release", "seed", "meets_objective", "requests", "upstream_calls"};
    for (const MetricSpec& metric : metrics()) {
        cells.emplace_back(metric.key);
    }
    for (const Outcome outcome : outcomes) {
        cells.emplace_back(key(outcome));
    }
    for (const Route& route : rehearsal.scenario.routes) {
        addRouteHeads(route, cells);
    }
    std::string text = csvLine(cells);
    for (const Run& run : rehearsal.runs) {
        uint64_t seed = rehearsal.seeds.first;
        for (const Figures& figures : run.seeds) {
            cells = runCells(run);
            cells.insert(cells.end(), {std::to_string(seed++), fmt::to_string(figures.meetsObjective() && run.keptUp),
                                       std::to_string(figures.requests), std::to_string(figures.upstreamCalls)});
            for (const MetricSpec& metric : metrics()) {
                cells.push_back(numberCell(valueOf(metric.metric, figures)));
            }
            for (const Outcome outcome : outcomes) {
                cells.push_back(std::to_string(figures.ended(outcome)));
            }
            for (size_t route = 0; route < figures.routes.size(); ++route) {
                addRouteCells(figures, route, cells);
            }
            text += csvLine(cells);
        }
    }
    return text;
}

std::string toTimelineCsv(const Rehearsal& rehearsal) {
    std::vector<std::string> cells{"name", "mode", "release", "from_s"};
    for (const Curve curve : curves) {
        cells.emplace_back(key(curve));
    }
    std::string text = csvLine(cells);
    for (const Run& run : rehearsal.runs) {
        for (const Slice& slice : run.timeline) {
            cells = runCells(run);
            cells.push_back(numberCell(toSeconds(slice.from)));
            for (const Curve curve : curves) {
                cells.push_back(numberCell(valueOf(curve, slice)));
            }
            text += csvLine(cells);
        }
    }
    return text;
}

} // namespace spillway::lab

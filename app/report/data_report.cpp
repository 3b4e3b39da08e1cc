#include "base/csv.h"
#include "lab/results/metrics.h"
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

JsonObject percentilesJson(const Percentiles& times) {
    const auto millis = [&](Duration time) {
        return times.count > 0 ? std::optional(toMilliseconds(time)) : std::nullopt;
    };
    return JsonObject()
        .add("mean", millis(times.mean))
        .add("p50", millis(times.p50))
        .add("p95", millis(times.p95))
        .add("p99", millis(times.p99))
        .add("max", millis(times.max));
}

std::optional<bool> isMet(std::optional<Standing> standing) {
    return standing ? std::optional(standing == Standing::Met) : std::nullopt;
}

std::optional<std::string_view> verdictWord(std::optional<Standing> standing) {
    return standing ? std::optional(objective::key(*standing)) : std::nullopt;
}

std::vector<JsonObject> routesJson(const Figures& figures, const Scenario& scenario) {
    std::vector<JsonObject> routes(figures.routes.size());
    for (size_t index = 0; index < routes.size(); ++index) {
        const RouteFigures& route = figures.routes[index];
        routes[index]
            .add("model", scenario.routes[index].model)
            .add("requests", route.requests)
            .add("succeeded", route.succeeded())
            .add("success", valueOf(Metric::Success, route))
            .add("latency_ms", percentilesJson(route.latency))
            .add("first_token_ms", percentilesJson(route.firstToken))
            .add("meets_objective", isMet(figures.standingOfRoute(index)))
            .add("verdict", verdictWord(figures.standingOfRoute(index)));
    }
    return routes;
}

std::vector<JsonObject> reasonsJson(const Figures& figures, const Scenario& scenario) {
    constexpr std::array<std::string_view, 5> kinds{"no_requests", "success", "p99", "first_token_p99", "backlog"};
    std::vector<JsonObject> reasons;
    if (figures.verdict) {
        for (const objective::Reason& reason : figures.verdict->reasons) {
            reasons.emplace_back()
                .add("kind", kinds.at(static_cast<size_t>(reason.kind)))
                .add("route", reason.route ? std::optional(scenario.routes[*reason.route].model) : std::nullopt);
        }
    }
    return reasons;
}

JsonObject figuresJson(const Figures& figures, const Scenario& scenario, std::optional<Standing> standing) {
    JsonObject endings;
    for (const Outcome outcome : outcomes) {
        endings.add(key(outcome), figures.ended(outcome));
    }
    return JsonObject()
        .add("requests", figures.requests)
        .add("succeeded", figures.succeeded())
        .add("success", valueOf(Metric::Success, figures))
        .add("late", figures.late)
        .add("sends", figures.tries)
        .add("shed_sends", figures.shedTries)
        .add("upstream_calls", figures.upstreamCalls)
        .add("wasted_calls", figures.wastedCalls())
        .add("abandoned_calls", figures.abandonedCalls)
        .add("duplicated_calls", figures.duplicatedCalls)
        .add("early_retries", figures.earlyRetries)
        .add("outcomes", endings)
        .add("latency_ms", percentilesJson(figures.latency))
        .add("first_token_ms", percentilesJson(figures.firstToken))
        .add("queue_wait_ms", percentilesJson(figures.queueWait))
        .add("recovery_s", valueOf(Metric::RecoveryTime, figures))
        .add("recovered", figures.recovery ? std::optional(figures.recovery->complete) : std::nullopt)
        .add("backlog_grows", figures.backlogGrows)
        .merge(toJson(standing))
        .add("reasons", reasonsJson(figures, scenario))
        .add("routes", routesJson(figures, scenario));
}

JsonObject runJson(const Run& run, const Scenario& scenario) {
    const bool isChain = run.contender.chain.has_value();
    JsonObject spread;
    for (const MetricSpec& metric : metrics()) {
        if (const auto range = spreadOf(metric.metric, run)) {
            spread.add(metric.key, JsonObject().add("lowest", range->lowest).add("highest", range->highest));
        }
    }
    return JsonObject()
        .add("name", run.contender.name)
        .add("policy", isChain ? std::nullopt : std::optional(toJson(run.contender.policy)))
        .add("release", isChain ? std::nullopt : std::optional(releaseWord(run)))
        .add("mode", modeWord(run.mode))
        .merge(figuresJson(run.total, scenario, run.standing()))
        .add("seeds_meeting_objective", run.seedsMeeting())
        .add("spread", spread)
        .add("kept_up", run.keptUp)
        .add("notices", run.notices);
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

JsonObject toJson(const policy::Policy& policy) {
    JsonObject object;
    for (const policy::FieldSpec& field : policy::fields) {
        object.addLiteral(field.key, policy::literal(field.field, policy[field.field]));
    }
    return object;
}

JsonObject toJson(std::optional<Standing> standing) {
    return JsonObject().add("meets_objective", isMet(standing).value_or(true)).add("verdict", verdictWord(standing));
}

JsonObject toJson(const Figures& figures, const Scenario& scenario) {
    return figuresJson(figures, scenario, figures.standing());
}

std::string toJson(const Rehearsal& rehearsal) {
    std::vector<JsonObject> runs;
    runs.reserve(rehearsal.runs.size());
    for (const Run& run : rehearsal.runs) {
        runs.push_back(runJson(run, rehearsal.scenario));
    }
    return JsonObject()
               .add("scenario", rehearsal.scenario.name)
               .add("seed", rehearsal.seeds.first)
               .add("seeds", rehearsal.seeds.count)
               .add("traces", tracesJson({&rehearsal.scenario, 1}))
               .add("runs", runs)
               .text() +
           '\n';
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

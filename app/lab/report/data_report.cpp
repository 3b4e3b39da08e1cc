#include "base/csv.h"
#include "lab/report/report.h"
#include "lab/report/trace_report.h"
#include "lab/results/metrics.h"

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
    return JsonObject()
        .add("mean", toMilliseconds(times.mean))
        .add("p50", toMilliseconds(times.p50))
        .add("p95", toMilliseconds(times.p95))
        .add("p99", toMilliseconds(times.p99))
        .add("max", toMilliseconds(times.max));
}

JsonObject runJson(const Run& run, const Objective& objective) {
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
        .merge(toJson(run.total, objective))
        .add("seeds_meeting_objective", run.seedsMeeting(objective))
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

} // namespace

JsonObject toJson(const policy::Policy& policy) {
    JsonObject object;
    for (const policy::FieldSpec& field : policy::fields) {
        object.addLiteral(field.key, policy::literal(field.field, policy[field.field]));
    }
    return object;
}

JsonObject toJson(const Figures& figures, const Objective& objective) {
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
        .add("meets_objective", figures.meets(objective));
}

std::string toJson(const Rehearsal& rehearsal) {
    std::vector<JsonObject> runs;
    runs.reserve(rehearsal.runs.size());
    for (const Run& run : rehearsal.runs) {
        runs.push_back(runJson(run, rehearsal.scenario.objective));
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
    std::string text = csvLine(cells);
    for (const Run& run : rehearsal.runs) {
        uint64_t seed = rehearsal.seeds.first;
        for (const Figures& figures : run.seeds) {
            cells = runCells(run);
            cells.insert(cells.end(),
                         {std::to_string(seed++), fmt::to_string(figures.meets(rehearsal.scenario.objective)),
                          std::to_string(figures.requests), std::to_string(figures.upstreamCalls)});
            for (const MetricSpec& metric : metrics()) {
                cells.push_back(numberCell(valueOf(metric.metric, figures)));
            }
            for (const Outcome outcome : outcomes) {
                cells.push_back(std::to_string(figures.ended(outcome)));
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

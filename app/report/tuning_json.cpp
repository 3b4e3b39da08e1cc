#include "base/json.h"
#include "policy/policy_file.h"
#include "report/proposal_report.h"
#include "report/trace_report.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace spillway::lab {
namespace {

Json candidateJson(const Candidate& candidate, const TuningTask& task, bool inFull = false) {
    const bool hasRequests = candidate.worst(Metric::Success).has_value();
    const bool hasLatency = candidate.worst(Metric::LatencyP99).has_value();
    const auto onlyIf = [](bool known, double value) { return known ? std::optional(value) : std::nullopt; };
    Json object{{"policy", candidate.chain ? Json() : toJsonObject(candidate.policy)}};
    // Never the chain's text, whose headers may hold a key.
    if (task.chain) {
        object["changed_settings"] = Json::object();
        for (const SettingChange& change : changesBetween(*task.chain, candidate)) {
            object["changed_settings"][change.key] = change.to;
        }
    }
    object.update(toJson(candidate.standing()));
    object.update({{"success", candidate.worst(Metric::Success)},
                   {"p99_ms", onlyIf(hasLatency, toMilliseconds(candidate.p99))},
                   {"bad_share", onlyIf(hasRequests, candidate.badShare)},
                   {"calls_per_request", onlyIf(hasRequests, candidate.callsPerRequest)}});
    for (size_t index = 0; inFull && index < task.scenarios.size(); ++index) {
        const Scenario& scenario = task.scenarios[index];
        object["scenarios"].push_back({{"name", scenario.name}});
        object["scenarios"].back().update(toJson(candidate.figures[index], scenario));
    }
    return object;
}

Json candidatesJson(const std::vector<Candidate>& candidates, const TuningTask& task) {
    std::vector<Json> list(candidates.size());
    std::ranges::transform(candidates, list.begin(), [&](const Candidate& each) { return candidateJson(each, task); });
    return list;
}

Json remedyJson(const Remedy& remedy) {
    return {{"kind", key(remedy.kind)}, {"text", remedy.text}};
}

Json contenderJson(const Contender& contender) {
    return {{"name", contender.name},
            {"policy", contender.chain ? Json() : toJsonObject(contender.policy)},
            {"release", contender.chain ? Json() : Json(name(contender.release))}};
}

Json drillResultJson(const DrillResult& result, const Scenario& scenario) {
    const RouteFigures& worst = result.figures.routes.at(result.worstRoute);
    const auto p99 = [](const Percentiles& times) {
        return times.count > 0 ? std::optional(toMilliseconds(times.p99)) : std::nullopt;
    };
    Json object = toJson(std::optional(result.standing));
    object.update({{"success", valueOf(Metric::Success, result.figures)},
                   {"p99_ms", p99(result.figures.latency)},
                   {"worst_route",
                    {{"model", scenario.routes[result.worstRoute].model},
                     {"success", valueOf(Metric::Success, worst)},
                     {"p99_ms", p99(worst.latency)}}},
                   {"reasons", result.figures.verdict.value().sentences()}});
    return object;
}

/// Each has the last contender's result, and all contenders' under "runs".
Json drillsJson(const Drilled& drilled) {
    Json drills = Json::array();
    for (size_t index = 0; index < drilled.drills.size(); ++index) {
        const Drill& drill = drilled.drills[index];
        Json object{{"name", drill.title()}, {"kind", key(drill.kind)}};
        if (!drill.provider.empty()) {
            object["provider"] = drill.provider;
        }
        object.update(drillResultJson(drilled.results[index].back(), drill.scenario));
        for (size_t contender = 0; contender < drilled.contenders.size(); ++contender) {
            object["runs"].push_back({{"name", drilled.contenders[contender].name}});
            object["runs"].back().update(drillResultJson(drilled.results[index][contender], drill.scenario));
        }
        drills.push_back(std::move(object));
    }
    return drills;
}

double inThousandths(double factor) {
    return std::floor(1000 * factor + 1e-6) / 1000;
}

Json quotasJson(const CapacityPlan& plan) {
    Json quotas = Json::array();
    for (const Quota& quota : plan.quotas) {
        quotas.push_back({{"provider", quota.provider},
                          {"requests_per_minute", quota.requestsPerMinute},
                          {"tokens_per_minute", quota.inputTokensPerMinute + quota.outputTokensPerMinute},
                          {"concurrency", quota.openCalls},
                          {"above_limit", !quota.lacks.empty()}});
    }
    return quotas;
}

} // namespace

std::string toJson(const Proposal& proposal, const TuningTask& task) {
    Json changes = Json::array();
    for (const FieldGain& gain : proposal.gains) {
        const auto field = policy::fieldWithKey(task.chain ? "" : gain.change.key);
        changes.push_back({{"field", gain.change.key},
                           {"from", field ? toJsonValue(*field, task.saved[*field]) : Json(gain.change.from)},
                           {"to", field ? toJsonValue(*field, proposal.proposed.policy[*field]) : Json(gain.change.to)},
                           {"reason", reasonFor(gain, proposal)},
                           {"without", candidateJson(gain.without, task)}});
    }
    const auto ifAny = [&](const std::optional<Candidate>& other) {
        return other ? candidateJson(*other, task) : Json();
    };
    Json report{{"release", task.chain ? Json() : Json(name(task.release))},
                {"seed", task.seed},
                {"traces", tracesJson(task.scenarios)},
                {"confirmation_seeds", proposal.confirmationSeeds},
                {"policies_tried", proposal.tried}};
    report.update(candidateJson(proposal.proposed, task, true));
    report.update({{"changes", changes},
                   {"headroom", proposal.headroom},
                   {"bottleneck", textOrNull(proposal.bottleneck)},
                   {"risk", textOrNull(proposal.risk)},
                   {"side_effect", textOrNull(proposal.sideEffect)},
                   {"cautions", proposal.cautions},
                   {"saved", candidateJson(proposal.saved, task, true)},
                   {"with_queue_on", ifAny(proposal.withQueueOn)},
                   {"after_upgrade", ifAny(proposal.afterUpgrade)},
                   {"trade_off", candidatesJson(proposal.tradeOff, task)}});
    report.update({{"holds_a_quarter_off", proposal.holdsAQuarterOff},
                   {"remedies", Json::array()},
                   {"drills", Json::array()},
                   {"drills_no_policy_passes", proposal.drillsBeyondPolicy}});
    for (const auto& [remedy, result] : proposal.remedies) {
        report["remedies"].push_back(remedyJson(remedy));
        report["remedies"].back().update(candidateJson(result, task));
    }
    for (const Drilled& drilled : proposal.drills) {
        std::ranges::copy(drillsJson(drilled), std::back_inserter(report["drills"]));
    }
    return jsonText(report, 2) + '\n';
}

std::string toJson(const std::vector<Candidate>& sweep, policy::Field field, const TuningTask& task) {
    const Json report{{"release", name(task.release)},
                      {"traces", tracesJson(task.scenarios)},
                      {"field", policy::spec(field).key},
                      {"points", candidatesJson(sweep, task)}};
    return jsonText(report, 2) + '\n';
}

std::string toJson(const Drilled& drilled, const std::vector<DrillRemedy>& remedies) {
    Json report{{"scenario", drilled.scenario.name}, {"meets_objective", drilled.allPassed()}, {"runs", Json::array()}};
    for (size_t index = 0; index < drilled.contenders.size(); ++index) {
        report["runs"].push_back(contenderJson(drilled.contenders[index]));
        report["runs"].back()["drills_passed"] = drilled.passedBy(index);
    }
    report.update({{"drills", drillsJson(drilled)}, {"remedies", Json::array()}, {"notices", noticesOf(drilled)}});
    for (const DrillRemedy& row : remedies) {
        report["remedies"].push_back(remedyJson(row.remedy));
        report["remedies"].back().update(
            {{"drills_passed", row.passed}, {"headroom", inThousandths(row.headroom.factor)}});
    }
    return jsonText(report, 2) + '\n';
}

std::string toJson(const Capacity& capacity) {
    const Headroom& headroom = capacity.headrooms.back();
    const CapacityPlan& plan = capacity.plan;
    const Limit& limit = headroom.limit;
    const bool isOfARoute = limit.kind == Limit::Kind::RouteCap;
    Json report{{"scenario", capacity.scenario.name}};
    report.update(contenderJson(capacity.contenders.back()));
    report.update({{"headroom", inThousandths(headroom.factor)},
                   {"requests_per_s", inThousandths(headroom.rate)},
                   {"limit", limit.kind == Limit::Kind::None ? Json() : Json(describe(limit))},
                   {"limit_kind", key(limit.kind)},
                   {"limit_provider", textOrNull(isOfARoute ? "" : limit.name)},
                   {"limit_route", textOrNull(isOfARoute ? limit.name : "")},
                   {"scale", plan.scale}});
    report.update(toJson(plan.figures.standing()));
    report.update({{"success", valueOf(Metric::Success, plan.figures)},
                   {"gateways_needed", plan.gateways},
                   {"needs_quota", plan.needsQuota},
                   {"gateways_with_quota", plan.gatewaysWithQuota},
                   {"workers_needed", plan.workers},
                   {"quotas", quotasJson(plan)},
                   {"curve", Json::array()},
                   {"notices", noticesOf(capacity)}});
    for (const CapacityPoint& point : capacity.curves.back()) {
        report["curve"].push_back({{"scale", inThousandths(point.factor)}, {"success", point.success}});
    }
    return jsonText(report, 2) + '\n';
}

} // namespace spillway::lab

#include "report/drill_report.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"
#include "lab/alternatives.h"
#include "lab/chain_plan.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace spillway::lab {
namespace {

std::string counted(size_t count) {
    return localNumber(static_cast<double>(count));
}

/// As the subject of a sentence.
std::string subjectOf(const Contender& contender) {
    const std::string saved =
        contender.chain ? translate("Drills", "The saved chain") : translate("Drills", "The saved policy");
    const std::array<std::string, 5> subjects{printable(contender.name), saved, translate("Drills", "The draft"),
                                              translate("Drills", "The default policy"),
                                              translate("Drills", "The proposal")};
    return subjects.at(static_cast<size_t>(contender.role));
}

std::vector<std::string> noticesOnTheScenario(const Scenario& scenario, const std::vector<Contender>& contenders) {
    std::vector<std::string> notices;
    for (const Contender& contender : contenders) {
        const ChainPlan plan = contender.chain ? planChain(contender, scenario).value_or(ChainPlan()) : ChainPlan();
        std::ranges::copy_if(plan.notices, std::back_inserter(notices),
                             [&](const std::string& notice) { return std::ranges::count(notices, notice) == 0; });
    }
    if (const auto overridden = overrideNotice(scenario); overridden && !contenders.back().chain) {
        notices.push_back(*overridden);
    }
    if (scenario.twin && !scenario.twin->mismatch.empty()) {
        notices.push_back(
            translate("Results", "The twin does not match what was measured. {0}").with(scenario.twin->mismatch));
    }
    if (const auto guessed = noticeOnGuessedRetries(scenario)) {
        notices.push_back(*guessed);
    }
    if (!scenario.hasObjective()) {
        notices.push_back(translate("Drills", "The scenario has no objective, so 99% of requests must succeed."));
    }
    return notices;
}

/// The last contender that does not pass, or else the last.
const DrillResult& tellingResult(const std::vector<DrillResult>& results) {
    const auto found = std::find_if_not(results.rbegin(), results.rend(), std::mem_fn(&DrillResult::passes));
    return found != results.rend() ? *found : results.back();
}

std::string describeNeeds(const CapacityPlan& plan, const Scenario& scenario) {
    const int64_t gatewayCount = plan.gatewaysWithQuota.value_or(0);
    const int64_t workerCount = plan.workers.value_or(0);
    const std::string today = translate("Capacity", "%Ln gateways", nullptr, scenario.gateways);
    const std::string gateways = translate("Capacity", "%Ln gateways", nullptr, gatewayCount);
    const std::string workers = translate("Capacity", "%Ln workers", nullptr, workerCount);
    if (plan.gatewaysWithQuota && plan.workers) {
        return translate("Capacity", "The least that will do: {0} with this policy, or {1} with {2}.")
            .with(gateways, today, workers);
    }
    if (plan.gatewaysWithQuota) {
        return translate("Capacity", "The least that will do: {0} with these settings.").with(gateways);
    }
    if (plan.workers) {
        return translate("Capacity", "No number of gateways will do with this policy, but {0} with {1} will.")
            .with(today, workers);
    }
    return translate("Capacity", "More gateways, workers or provider quota would not help.");
}

} // namespace

std::string beyondTitleOf(const Contender& contender) {
    return contender.chain ? translate("Drills", "Beyond the chain") : translate("Drills", "Beyond the policy");
}

std::string markOf(Standing standing) {
    constexpr std::array marks{"✓ ", "? ", "✗ "};
    return marks.at(static_cast<size_t>(standing));
}

void JudgedTable::addRow(const std::vector<std::string>& cells) {
    table.push_back(cells);
    standings.emplace_back(cells.size());
}

void JudgedTable::addCell(std::string text, std::optional<Standing> standing) {
    table.back().push_back(std::move(text));
    standings.back().push_back(standing);
}

Table JudgedTable::marked() const {
    Table result = table;
    for (size_t row = 0; row < result.size(); ++row) {
        for (size_t column = 0; column < result[row].size(); ++column) {
            if (const std::optional<Standing> standing = standings[row][column]) {
                result[row][column].insert(0, markOf(*standing));
            }
        }
    }
    return result;
}

std::string headlineOf(const Drilled& drilled) {
    const size_t last = drilled.contenders.size() - 1;
    const int64_t total = std::ssize(drilled.drills);
    std::string text = translate("Drills", "{0} passes {1} of %Ln drills.", nullptr, total)
                           .with(subjectOf(drilled.contenders[last]), counted(drilled.passedBy(last)));
    for (size_t index = 0; index < last; ++index) {
        text += ' ' + translate("Drills", "{0} passes {1}.")
                          .with(subjectOf(drilled.contenders[index]), counted(drilled.passedBy(index)));
    }
    return text;
}

std::string statusOf(const Drilled& drilled) {
    const std::string subject = subjectOf(drilled.contenders.back());
    const size_t failed = drilled.drills.size() - drilled.passedBy(drilled.contenders.size() - 1);
    const int64_t total = std::ssize(drilled.drills);
    return failed == 0
               ? translate("Drills", "{0} passes every drill").with(subject)
               : translate("Drills", "{0} fails {1} of %Ln drills", nullptr, total).with(subject, counted(failed));
}

std::string adviceOf(const Drilled& drilled, const std::vector<DrillRemedy>& remedies) {
    if (remedies.empty()) {
        return {};
    }
    const auto more = static_cast<int64_t>(remedies.front().passed - drilled.passedBy(drilled.contenders.size() - 1));
    return translate("Drills", "This would pass %Ln more: {0}.", nullptr, more).with(remedies.front().remedy.text);
}

std::vector<std::string> noticesOf(const Drilled& drilled) {
    std::vector<std::string> notices = noticesOnTheScenario(drilled.scenario, drilled.contenders);
    if (drilled.scenario.gateways == 1) {
        notices.push_back(
            translate("Drills", "There is one gateway. Losing it stops everything, so that is not drilled."));
    }
    return notices;
}

std::string figureOf(const DrillResult& result) {
    using Kind = objective::Reason::Kind;
    const Figures& figures = result.figures;
    const std::vector<objective::Reason>& reasons = figures.verdict.value().reasons;
    const objective::Reason reason = reasons.empty() ? objective::Reason() : reasons.front();
    const auto time = [&](Metric metric) {
        return formatValue(reason.route ? valueOf(metric, figures.routes[*reason.route]) : valueOf(metric, figures),
                           Unit::Seconds);
    };
    switch (reason.kind) {
    case Kind::P99:
        return translate("Drills", "p99 {0}").with(time(Metric::LatencyP99));
    case Kind::FirstTokenP99:
        return translate("Drills", "first token {0}").with(time(Metric::FirstTokenP99));
    case Kind::Backlog:
        return translate("Drills", "backlog grows");
    default:
        return formatValue(valueOf(Metric::Success, figures.routes.at(result.worstRoute)), Unit::Share);
    }
}

JudgedTable tableOf(const Drilled& drilled) {
    JudgedTable rows;
    rows.addRow({translate("Drills", "What happens"), translate("Drills", "Worst route")});
    for (const Contender& contender : drilled.contenders) {
        rows.addCell(contender.label());
    }
    for (size_t index = 0; index < drilled.drills.size(); ++index) {
        const Drill& drill = drilled.drills[index];
        const size_t worst = tellingResult(drilled.results[index]).worstRoute;
        rows.addRow({drill.title(), drill.scenario.routes[worst].model});
        for (const DrillResult& result : drilled.results[index]) {
            const bool isOfAnother =
                result.worstRoute != worst && valueOf(Metric::Success, result.figures.routes[result.worstRoute]) <
                                                  drill.scenario.objective.requiredSuccess();
            rows.addCell(isOfAnother
                             ? translate("Drills", "{0} on {1}")
                                   .with(figureOf(result), printable(drill.scenario.routes[result.worstRoute].model))
                             : figureOf(result),
                         result.standing);
        }
    }
    return rows;
}

JudgedTable tableOf(const Drilled& drilled, const std::vector<DrillRemedy>& remedies) {
    JudgedTable rows;
    rows.addRow({beyondTitleOf(drilled.contenders.back()), translate("Drills", "Drills passed"),
                 translate("Capacity", "Headroom")});
    for (const DrillRemedy& row : remedies) {
        rows.addRow({row.remedy.text});
        rows.addCell(translate("Drills", "{0} of {1}").with(counted(row.passed), counted(drilled.drills.size())),
                     row.passed == drilled.drills.size() ? std::optional(Standing::Met) : std::nullopt);
        rows.addCell(formatFactor(row.headroom.factor));
    }
    return rows;
}

std::string formatFactor(double factor) {
    const int decimals = (factor < 2 ? 1 : 0) + (factor < 20 ? 1 : 0);
    const double unit = std::pow(10, decimals);
    return translate("Capacity", "{0}×").with(localDecimal(std::floor(factor * unit + 1e-9) / unit, decimals));
}

std::string describe(const Headroom& headroom) {
    return (headroom.limit.kind == Limit::Kind::None ? "≥ " : "") +
           translate("Capacity", "{0} · {1}/s").with(formatFactor(headroom.factor), localRounded(headroom.rate));
}

std::string describe(const Limit& limit) {
    const std::array texts{translate("Capacity", "None was reached"),
                           translate("Capacity", "Faults or slow calls, not traffic"),
                           translate("Capacity", "Workers for “{0}”"),
                           translate("Capacity", "The calls that “{0}” takes at once"),
                           translate("Capacity", "The rate limit of “{0}”"),
                           translate("Capacity", "The token limit of “{0}”"),
                           translate("Capacity", "“{0}” slows down under load"),
                           translate("Capacity", "The cap of the route “{0}”")};
    return texts.at(static_cast<size_t>(limit.kind)).with(printable(limit.name));
}

std::string headlineOf(const Capacity& capacity) {
    const Headroom& headroom = capacity.headrooms.back();
    const std::string subject = subjectOf(capacity.contenders.back());
    const std::string factor = formatFactor(headroom.factor);
    if (headroom.factor == 0) {
        return translate("Capacity", "{0} misses the objective however little traffic there is.").with(subject);
    }
    return (headroom.limit.kind == Limit::Kind::None
                ? translate("Capacity", "{0} holds at least {1} the traffic, or {2} requests a second.")
                : translate("Capacity", "{0} holds up to {1} the traffic, or {2} requests a second."))
        .with(subject, factor, localRounded(headroom.rate));
}

JudgedTable tableOf(const Capacity& capacity) {
    const bool isDoubted = capacity.scenario.twin && !capacity.scenario.twin->mismatch.empty();
    const Standing held = isDoubted ? Standing::Unknown : Standing::Met;
    JudgedTable rows;
    rows.addRow({""});
    for (const Contender& contender : capacity.contenders) {
        rows.addCell(contender.label());
    }
    rows.addRow({translate("Capacity", "Holds up to")});
    for (const Headroom& headroom : capacity.headrooms) {
        rows.addCell(describe(headroom), headroom.factor >= 1 ? held : Standing::Missed);
    }
    rows.addRow({translate("Capacity", "First limit")});
    for (const Headroom& headroom : capacity.headrooms) {
        rows.addCell(describe(headroom.limit));
    }
    return rows;
}

std::string describe(const CapacityPlan& plan, const Scenario& scenario) {
    const std::array verdicts{translate("Capacity", "At {0} the traffic, the objective is met."),
                              translate("Capacity", "At {0} the traffic, the objective is not shown to be met."),
                              translate("Capacity", "At {0} the traffic, the objective is missed.")};
    std::string text = verdicts.at(static_cast<size_t>(plan.figures.standing().value())).with(formatFactor(plan.scale));
    if (const auto& reasons = plan.figures.verdict.value().reasons; !reasons.empty()) {
        text += ' ' + reasons.front().text;
    }
    std::vector<std::string> lacks;
    for (const Quota& quota : plan.quotas) {
        if (plan.needsQuota && !quota.lacks.empty()) {
            lacks.push_back(describeLack(quota));
        }
    }
    if (!lacks.empty()) {
        text += ' ' + translate("Capacity", "It needs higher provider limits: {0}.").with(localList(lacks, 4));
    }
    return text + ' ' + describeNeeds(plan, scenario);
}

Table quotaTableOf(const CapacityPlan& plan) {
    Table table{{translate("Capacity", "Quota needed"), translate("Capacity", "Requests a minute"),
                 translate("Capacity", "Tokens a minute"), translate("Capacity", "Calls at once")}};
    for (const Quota& quota : plan.quotas) {
        const int64_t tokens = quota.inputTokensPerMinute + quota.outputTokensPerMinute;
        table.push_back({quota.provider, localNumber(static_cast<double>(quota.requestsPerMinute)),
                         tokens > 0 ? localNumber(static_cast<double>(tokens)) : "–",
                         localNumber(static_cast<double>(quota.openCalls))});
    }
    return table;
}

std::vector<std::string> noticesOf(const Capacity& capacity) {
    std::vector<std::string> notices = noticesOnTheScenario(capacity.scenario, capacity.contenders);
    if (std::ranges::any_of(capacity.scenario.providers, [](const Provider& each) { return !each.faults.empty(); })) {
        notices.push_back(translate("Capacity", "Capacity is measured with the scenario's own faults."));
    }
    if (capacity.scenario.hasAgents()) {
        notices.push_back(
            translate("Capacity", "The quotas are what the agents would ask for if they never had to queue."));
    }
    const double highest = std::max(capacity.headrooms.back().factor, capacity.plan.scale);
    if (capacity.seenFactor && highest > 1.1 * *capacity.seenFactor) {
        notices.push_back(translate("Capacity", "More than {0} requests a second were never measured. A provider may "
                                                "have a limit that the twin has not seen.")
                              .with(localRounded(capacity.scenario.twin->rate)));
    }
    return notices;
}

} // namespace spillway::lab

#include "lab/results/run_builder.h"

#include "advice/releases.h"
#include "base/amounts.h"
#include "base/translate.h"
#include "lab/chain_plan.h"
#include "lab/results/metrics.h"
#include "lab/settling.h"

#include <algorithm>

namespace spillway::lab {
namespace {

/// Parts of a valid scenario that have no effect.
void noteIdleParts(const Scenario& scenario, std::vector<std::string>& notices) {
    const Duration length = scenario.length();
    const auto noteIfLate = [&](Duration at, const std::string& what) {
        if (at >= length) {
            notices.push_back(
                translate("Results", "“{0}” at {1} comes after the last arrival: the scenario ends at {2}.")
                    .with(what, localSpan(at), localSpan(length)));
        }
    };
    for (const Provider& provider : scenario.providers) {
        for (const Fault& fault : provider.faults) {
            noteIfLate(fault.from, provider.name + ' ' + describe(fault));
        }
    }
    for (const GatewayOutage& outage : scenario.gatewayOutages) {
        noteIfLate(outage.from, describe(outage));
    }
    for (const PolicyChange& change : scenario.policyChanges) {
        noteIfLate(change.at, translate("Scenario", "policy change"));
    }
    for (const Route& route : scenario.routes) {
        const auto weighs = [&](const Target& target) { return target.weight != route.targets.front().weight; };
        if (route.strategy != engine::RouteStrategy::Weighted && std::ranges::any_of(route.targets, weighs)) {
            notices.push_back(
                translate("Results", "The weights of “{0}” count only under the strategy weighted.").with(route.model));
        }
    }
}

} // namespace

RunBuilder::RunBuilder(const Scenario& scenario, const Contender& contender, Run::Mode mode, size_t seeds)
    : m_scenario(scenario), m_run{.contender = contender, .mode = mode, .seeds = std::vector<Figures>(seeds)} {}

void RunBuilder::add(size_t seedIndex, Recording recording) {
    Figures figures = recording.figures(m_scenario);
    const std::scoped_lock lock(m_guard);
    m_run.seeds[seedIndex] = std::move(figures);
    m_total += recording;
    if (seedIndex == 0) {
        m_run.timeline = std::move(recording.timeline);
    }
}

Run RunBuilder::finish() {
    const Figures& total = m_run.total = m_total.figures(m_scenario);
    const Contender& contender = m_run.contender;
    const auto noteIf = [&](bool holds, std::string notice) {
        if (holds) {
            m_run.notices.push_back(std::move(notice));
        }
    };
    if (contender.chain) {
        m_run.notices = planChain(contender, m_scenario).map(&ChainPlan::notices).value_or(m_run.notices);
    } else {
        const auto overrides = [](const Route& route) { return route.retries || route.timeout; };
        const std::string workers = workersNotice(contender.policy, contender.release);
        noteIf(!workers.empty(), workers);
        noteIf(!profileOf(contender.release).honoursRouteOverrides && std::ranges::any_of(m_scenario.routes, overrides),
               translate("Results", "Release {0} ignores the retries and timeouts of routes.")
                   .with(name(contender.release)));
        const auto isCapped = [](const Route& route) { return route.concurrency.has_value(); };
        noteIf(
            !profileOf(contender.release).honoursRouteCaps && std::ranges::any_of(m_scenario.routes, isCapped),
            translate("Results", "Release {0} ignores the concurrency caps of routes.").with(name(contender.release)));
    }
    m_run.beyondSeen = beyondSeenLoad(total, m_run.seeds.size(), m_scenario);
    noteIf(m_run.beyondSeen.has_value(), m_run.beyondSeen.value_or(""));
    noteIdleParts(m_scenario, m_run.notices);
    const auto perSeed = [&](Metric metric) { return formatValue(spreadOf(metric, m_run).value().value, Unit::Count); };
    noteIf(total.earlyRetries > 0,
           translate("Results", "Retries that came before the provider's Retry-After allowed them: {0}.")
               .with(perSeed(Metric::EarlyRetries)));
    if (total.ranTwice > 0U) {
        m_run.notices.push_back(
            translate("Results", "POST or PATCH requests that reached a provider again after a call that may have "
                                 "done the work: {0}.")
                .with(perSeed(Metric::RanTwice)));
    }
    noteIf(
        total.duplicatedCalls > 0 && !total.ranTwice,
        translate("Results", "Calls that got no answer and were sent again, so they may be done and billed twice: {0}.")
            .with(perSeed(Metric::DuplicatedCalls)));
    noteIf(total.recovery && !total.recovery->complete,
           translate("Results", "It had not recovered from the fault when the scenario ended."));
    noteIf(total.backlogGrows,
           translate("Results", "Latency was still climbing when the scenario ended. Give it a longer "
                                "duration to see where that leads."));
    return std::move(m_run);
}

} // namespace spillway::lab

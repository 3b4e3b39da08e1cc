#include "base/translate.h"
#include "report/html_page.h"
#include "report/proposal_report.h"
#include "report/svg.h"
#include "report/trace_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace spillway::lab {
namespace {

std::string runVerdictHtml(const Run& run) {
    const std::optional<Standing> standing = run.standing();
    return standing ? verdictHtml(*standing, verdictOf(run)) : element("p", run.title());
}

std::string verdictsHtml(const Rehearsal& rehearsal) {
    std::string html;
    for (const Run& run : rehearsal.runs) {
        html += runVerdictHtml(run) + paragraphsHtml(run.notices, "muted");
    }
    return html;
}

std::string chartsHtml(const Rehearsal& rehearsal) {
    std::string html = "<p>";
    for (size_t index = 0; index < rehearsal.runs.size(); ++index) {
        html += legendSvg(index) + escapedHtml(rehearsal.runs[index].title()) + " &emsp; ";
    }
    html += "</p><div class=\"charts\">";
    for (const Curve curve : curves) {
        html += section(label(curve), chartSvg(curve, rehearsal));
    }
    return html + "</div>";
}

std::string openingOf(const Rehearsal& rehearsal) {
    const Run& before = rehearsal.runs.front();
    const Run& after = rehearsal.runs.back();
    const std::string why = before.standing() ? runVerdictHtml(before)
                                              : element("p", translate("Report", "The scenario has no objective."));
    const std::string gain =
        (after.standing() ? runVerdictHtml(after) : "") +
        element("p", describeGain(Candidate::of({}, {before.total}), Candidate::of({}, {after.total})));
    return isContest(rehearsal) ? openingHtml(before.contender, after.contender, why, gain) : "";
}

/// The drills that one passes and the other does not.
std::string drillsOnlyHtml(const Drilled& drilled, size_t passing, size_t failing, const Message& sentence) {
    std::vector<std::string> titles;
    for (size_t index = 0; index < drilled.drills.size(); ++index) {
        if (drilled.results[index][passing].passes() && !drilled.results[index][failing].passes()) {
            titles.push_back(drilled.drills[index].title());
        }
    }
    return titles.empty() ? "" : element("p", sentence.with(fmt::to_string(fmt::join(titles, "; "))));
}

std::string drillGainHtml(const Drilled& drilled) {
    const size_t last = drilled.contenders.size() - 1;
    return element("p", headlineOf(drilled)) +
           drillsOnlyHtml(drilled, last, 0, translate("Report", "It now gets through these bad days: {0}.")) +
           drillsOnlyHtml(drilled, 0, last, translate("Report", "It no longer gets through these: {0}."));
}

std::string drillsHtml(const Drilled& drilled) {
    return section(translate("Report", "Drills"),
                   verdictHtml(drilled.allPassed() ? Standing::Met : Standing::Missed, headlineOf(drilled)) +
                       element("p",
                               translate("Report", "A drill is a simulated bad day. It is passed if the objective is "
                                                   "still met. The figure is that of the worst route."),
                               "muted") +
                       tableHtml(tableOf(drilled)) + paragraphsHtml(noticesOf(drilled), "muted"));
}

std::string capacityHtml(const Capacity& capacity) {
    return section(translate("Report", "Capacity"), element("p", headlineOf(capacity)) + tableHtml(tableOf(capacity)) +
                                                        element("p", describe(capacity.plan, capacity.scenario)) +
                                                        tableHtml(quotaTableOf(capacity.plan)) +
                                                        paragraphsHtml(noticesOf(capacity), "muted"));
}

std::string versionHtml() {
    return element("p", translate("Report", "Simulated by Spillway {0}.").with(SPILLWAY_VERSION), "muted");
}

} // namespace

std::string toHtml(const Rehearsal& rehearsal) {
    const Scenario& scenario = rehearsal.scenario;
    std::string html = element("p", scenario.description) + openingOf(rehearsal);
    html += paragraphsHtml(describeTraces({&scenario, 1}));
    html += element(
        "p",
        translate("Report", "Spillway {0}. Seeds: {1}, from {2}. Counts are for one seed, brackets give the "
                            "range over the seeds, and charts show the first.")
            .with(SPILLWAY_VERSION, localNumber(static_cast<double>(rehearsal.seeds.count)), rehearsal.seeds.first),
        "muted");
    html += section(translate("Report", "Verdict"), verdictsHtml(rehearsal));
    html += chartsHtml(rehearsal);
    html += section(translate("Report", "Routes"), tableHtml(routeTableOf(rehearsal).table));
    html += section(translate("Report", "Results"), tableHtml(summaryOf(rehearsal)));
    for (const Run& run : rehearsal.runs) {
        if (const Waterfall* worst = run.worstRequest({}, scenario.length())) {
            html += section(translate("Report", "{0}: its worst request, number {1}").with(run.title(), worst->number),
                            waterfallSvg(*worst));
        }
    }
    std::vector<Contender> contenders(rehearsal.runs.size());
    std::ranges::transform(rehearsal.runs, contenders.begin(), &Run::contender);
    return pageHtml(scenario.name.empty() ? translate("Report", "Rehearsal")
                                          : translate("Report", "Rehearsal: {0}").with(scenario.name),
                    html + policiesHtml(contenders) + scenarioHtml(scenario));
}

std::string toHtml(const Drilled& drilled, const std::vector<DrillRemedy>& remedies, const Capacity* capacity) {
    Drilled before = drilled;
    before.contenders.resize(1);
    std::string html = openingHtml(drilled.contenders.front(), drilled.contenders.back(),
                                   element("p", statusOf(before) + '.'), drillGainHtml(drilled));
    html += drillsHtml(drilled);
    if (!remedies.empty()) {
        html += section(beyondTitleOf(drilled.contenders.back()), tableHtml(tableOf(drilled, remedies)));
    }
    html += capacity != nullptr ? capacityHtml(*capacity) : "";
    return pageHtml(translate("Report", "Drills: {0}").with(drilled.scenario.name),
                    html + policiesHtml(drilled.contenders) + scenarioHtml(drilled.scenario) + versionHtml());
}

std::string toHtml(const Proposal& proposal, const TuningTask& task) {
    const std::vector both{task.start(), asProposed(proposal.proposed)};
    const std::string verdict = verdictHtml(proposal.proposed.standing().value(), headlineOf(proposal));
    std::string gain = verdict + element("p", describeGain(proposal.saved, proposal.proposed));
    for (const Drilled& drilled : proposal.drills) {
        gain += drillGainHtml(drilled);
    }
    const std::string remarks =
        paragraphsHtml(remarksOn(proposal)) + paragraphsHtml({proposal.risk, proposal.sideEffect}, "unshown");
    std::string html = openingHtml(both.front(), both.back(), paragraphsHtml(reasonsFor(proposal)), gain + remarks);
    html = html.empty() ? section(translate("Report", "Verdict"), verdict + remarks) : html;
    if (!proposal.remedies.empty()) {
        html += section(beyondTitleOf(proposal.saved), tableHtml(remedyTableOf(proposal)));
    }
    html += section(translate("Report", "Results"), tableHtml(tableOf(proposal)));
    for (size_t index = 0; index < task.scenarios.size(); ++index) {
        html += section(translate("Report", "Routes: {0}").with(task.scenarios[index].name),
                        tableHtml(routeTableOf(proposal, task, index).table));
    }
    for (const Drilled& drilled : proposal.drills) {
        html += drillsHtml(drilled);
    }
    html += policiesHtml(both);
    for (const Scenario& scenario : task.scenarios) {
        html += scenarioHtml(scenario);
    }
    return pageHtml(translate("Report", "Proposal: {0}").with(task.scenarios.front().name), html + versionHtml());
}

} // namespace spillway::lab

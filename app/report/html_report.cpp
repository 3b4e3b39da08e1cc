#include "base/translate.h"
#include "report/report.h"
#include "report/svg.h"
#include "report/trace_report.h"
#include "scenario/scenario_file.h"

namespace spillway::lab {
namespace {

constexpr std::string_view reportHead = R"(<head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --page: #f4f5f7; --card: #fff; --text: #1b2230; --muted: #5d6779; --rule: #dfe2e8;
  --accent: #1e66d6; --good: #17804a; --bad: #c62f2f; --warn: #a8700a; }
@media (prefers-color-scheme: dark) { :root { --page: #14171c; --card: #1c2027; --text: #e8eaee; --muted: #9aa3b2;
  --rule: #2e343e; --accent: #6aa4ff; --good: #57d297; --bad: #ff8582; --warn: #dfb05c; } }
body { font: 14px/1.5 Inter, system-ui, sans-serif; background: var(--page); color: var(--text); max-width: 1160px;
  margin: 24px auto; padding: 0 16px; overflow-wrap: anywhere; }
h1 { font-size: 22px; margin: 0; } h2 { font-size: 15px; margin: 0 0 8px; } p { margin: 6px 0; }
section { background: var(--card); border: 1px solid var(--rule); border-radius: 8px; padding: 14px 16px; margin: 12px 0;
  break-inside: avoid; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr)); gap: 12px; }
.charts section { margin: 0; } .muted { color: var(--muted); } .meets { color: var(--good); } .misses { color: var(--bad); }
.unshown { color: var(--warn); }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
td, th { text-align: right; padding: 4px 8px; border-bottom: 1px solid var(--rule); } tr > :first-child { text-align: left; }
pre { white-space: pre-wrap; } svg { width: 100%; } svg.key { width: 28px; margin-right: 6px; }
text { fill: var(--muted); font-size: 11px; } .grid { stroke: var(--rule); }
.line { fill: none; stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round; }
.run0 { stroke: var(--muted); stroke-dasharray: 4 3; } .run1 { stroke: var(--accent); }
.run2 { stroke: var(--good); stroke-dasharray: 1 3; } .run3 { stroke: var(--bad); stroke-dasharray: 8 3; }
.run4 { stroke: var(--warn); stroke-dasharray: 8 3 1 3; } .run5 { stroke: var(--text); stroke-width: 1; }
.incident { fill: var(--warn); opacity: .16; } .hover { fill: transparent; } .hover:hover { fill: var(--muted); opacity: .3; }
.send { fill: var(--accent); opacity: .35; } .queue { fill: var(--warn); } .wait { fill: var(--muted); }
.good { fill: var(--good); } .bad { fill: var(--bad); }
</style>
)";

std::string element(std::string_view tag, std::string_view text, std::string_view style = {}) {
    return fmt::format("<{0}{1}>{2}</{0}>", tag, style.empty() ? "" : fmt::format(" class=\"{}\"", style),
                       escapedHtml(text));
}

std::string section(std::string_view title, std::string_view html) {
    return fmt::format("<section>{}{}</section>\n", element("h2", title), html);
}

std::string tableHtml(const Table& table) {
    std::string html = "<table>";
    for (const auto& row : table) {
        html += "<tr>";
        for (const std::string& cell : row) {
            html += element(&row == &table.front() ? "th" : "td", cell);
        }
        html += "</tr>\n";
    }
    return html + "</table>";
}

std::string verdictsHtml(const Rehearsal& rehearsal) {
    constexpr std::array marks{std::pair("✓ ", "meets"), std::pair("? ", "unshown"), std::pair("✗ ", "misses")};
    std::string html;
    for (const Run& run : rehearsal.runs) {
        if (const std::optional<Standing> standing = run.standing()) {
            const auto [mark, style] = marks.at(static_cast<size_t>(*standing));
            html += element("p", mark + verdictOf(run), style);
        } else {
            html += element("p", run.title());
        }
        for (const std::string& notice : run.notices) {
            html += element("p", notice, "muted");
        }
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

Table policyTable(const std::vector<Run>& runs) {
    Table table(1, {""});
    for (const policy::FieldSpec& field : policy::fields) {
        table.push_back({std::string(field.key)});
    }
    for (const Run& run : runs) {
        table.front().push_back(run.title());
        for (size_t index = 0; index < policy::fields.size(); ++index) {
            const policy::Field field = policy::fields[index].field;
            table[index + 1].push_back(run.contender.chain ? "–" : policy::literal(field, run.contender.policy[field]));
        }
    }
    return table;
}

/// A report is passed around, so it shows neither the user's folders nor thousands of rows.
Scenario forDisplay(Scenario scenario) {
    for (Traffic& traffic : scenario.traffic) {
        if (traffic.trace) {
            std::filesystem::path& file = traffic.trace->file;
            const int64_t rows = std::ssize(*traffic.trace->rows);
            file = file.empty() ? translate("Report", "(%Ln rows)", nullptr, rows) : file.filename().string();
        }
    }
    return scenario;
}

} // namespace

std::string toHtml(const Rehearsal& rehearsal) {
    const Scenario& scenario = rehearsal.scenario;
    const std::string title = scenario.name.empty() ? translate("Report", "Rehearsal")
                                                    : translate("Report", "Rehearsal: {0}").with(scenario.name);
    // Not the locale's language, which may have no catalogue.
    const std::string language = translate("Language code of this catalogue", "en");
    std::string html = fmt::format("<!DOCTYPE html>\n<html lang=\"{}\">{}{}</head><body>\n{}", escapedHtml(language),
                                   reportHead, element("title", title), element("h1", title));
    html += element("p", scenario.description);
    for (const std::string& trace : describeTraces({&scenario, 1})) {
        html += element("p", trace);
    }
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
    html += section(translate("Report", "Policies"), tableHtml(policyTable(rehearsal.runs)));
    html += section(translate("Report", "Scenario"), element("pre", toYaml(forDisplay(scenario))));
    return html + "</body></html>\n";
}

} // namespace spillway::lab

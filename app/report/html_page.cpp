#include "report/html_page.h"

#include "base/translate.h"
#include "policy/changes.h"
#include "report/proposal_report.h"
#include "report/svg.h"
#include "scenario/scenario_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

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
.words td, .words th { text-align: left; } .words td:not(:last-child) { white-space: nowrap; }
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

std::string_view styleOf(std::optional<Standing> standing) {
    constexpr std::array<std::string_view, 3> styles{"meets", "unshown", "misses"};
    return standing ? styles.at(static_cast<size_t>(*standing)) : "";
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

std::string pageHtml(std::string_view title, std::string_view html) {
    // Not the locale's language, which may have no catalogue.
    const std::string language = translate("Language code of this catalogue", "en");
    return fmt::format("<!DOCTYPE html>\n<html lang=\"{}\">{}{}</head><body>\n{}{}</body></html>\n",
                       escapedHtml(language), reportHead, element("title", title), element("h1", title), html);
}

std::string element(std::string_view tag, std::string_view text, std::string_view style) {
    return fmt::format("<{0}{1}>{2}</{0}>", tag, style.empty() ? "" : fmt::format(" class=\"{}\"", style),
                       escapedHtml(text));
}

std::string section(std::string_view title, std::string_view html) {
    return fmt::format("<section>{}{}</section>\n", element("h2", title), html);
}

std::string verdictHtml(Standing standing, std::string_view text) {
    return element("p", markOf(standing) + std::string(text), styleOf(standing));
}

std::string paragraphsHtml(const std::vector<std::string>& texts, std::string_view style) {
    std::string html;
    for (const std::string& text : texts) {
        html += text.empty() ? "" : element("p", text, style);
    }
    return html;
}

std::string tableHtml(const Table& table) {
    JudgedTable plain;
    for (const auto& row : table) {
        plain.addRow(row);
    }
    return tableHtml(plain);
}

std::string tableHtml(const JudgedTable& table) {
    const Table marked = table.marked();
    std::string html = "<table>";
    for (size_t row = 0; row < marked.size(); ++row) {
        html += "<tr>";
        for (size_t column = 0; column < marked[row].size(); ++column) {
            html += element(row == 0 ? "th" : "td", marked[row][column], styleOf(table.standings[row][column]));
        }
        html += "</tr>\n";
    }
    return html + "</table>";
}

std::string openingHtml(const Contender& from, const Contender& to, std::string_view whyHtml,
                        std::string_view gainHtml) {
    const Table changes = changeTableOf(from, to);
    if (changes.size() < 2) {
        return {};
    }
    return section(translate("Report", "What changes"), "<div class=\"words\">" + tableHtml(changes) + "</div>") +
           section(translate("Report", "Why"), whyHtml) + section(translate("Report", "What it buys"), gainHtml);
}

std::string policiesHtml(const std::vector<Contender>& contenders) {
    Table table(1, {""});
    std::ranges::transform(contenders, std::back_inserter(table.front()), &Contender::label);
    for (const policy::FieldSpec& field : policy::fields) {
        table.push_back({fmt::format("{} ({})", policy::label(field.field), field.key)});
        for (const Contender& contender : contenders) {
            table.back().push_back(contender.chain ? "–" : policy::shown(field.field, contender.policy[field.field]));
        }
    }
    const auto isChain = [](const Contender& contender) { return contender.chain.has_value(); };
    return std::ranges::all_of(contenders, isChain) ? "" : section(translate("Report", "Policies"), tableHtml(table));
}

std::string scenarioHtml(const Scenario& scenario) {
    return section(translate("Report", "Scenario"), element("pre", toYaml(forDisplay(scenario))));
}

} // namespace spillway::lab

#pragma once

#include "report/drill_report.h"

// The parts that all HTML reports share. Whatever is called text is escaped here.
namespace spillway::lab {

std::string pageHtml(std::string_view title, std::string_view html);
std::string element(std::string_view tag, std::string_view text, std::string_view style = {});
std::string section(std::string_view title, std::string_view html);
std::string verdictHtml(Standing standing, std::string_view text);
std::string paragraphsHtml(const std::vector<std::string>& texts, std::string_view style = {});
std::string tableHtml(const Table& table);
std::string tableHtml(const JudgedTable& table);

/// The sections that a report opens with: what changes from one contender to the other, why, and what that buys.
/// Empty if they are the same.
std::string openingHtml(const Contender& from, const Contender& to, std::string_view whyHtml,
                        std::string_view gainHtml);
/// The section of every setting, in the editor's labels.
std::string policiesHtml(const std::vector<Contender>& contenders);
std::string scenarioHtml(const Scenario& scenario);

} // namespace spillway::lab

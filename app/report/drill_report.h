#pragma once

#include "report/report.h"
#include "tuner/remedies.h"

// Drills, their remedies and capacity in the words that the window, the command line and the report share. All are
// translated.
namespace spillway::lab {

/// Such as "✓ ", to put before a verdict.
std::string markOf(Standing standing);

/// A table in which some cells are verdicts.
struct JudgedTable {
    Table table;
    /// Of the same shape, heads included. Nothing for a cell that is no verdict.
    std::vector<std::vector<std::optional<Standing>>> standings;

    void addRow(const std::vector<std::string>& cells);
    /// To the last row.
    void addCell(std::string text, std::optional<Standing> standing = {});
    /// With a mark such as "✓" before each verdict.
    [[nodiscard]] Table marked() const;
};

/// "The draft passes 6 of 8 drills. The saved policy passes 3."
std::string headlineOf(const Drilled& drilled);
/// Of the last contender, without a full stop: "The draft fails 2 of 8 drills".
std::string statusOf(const Drilled& drilled);
/// What the best remedy does for the drills that the last contender fails. Empty if there is none.
std::string adviceOf(const Drilled& drilled, const std::vector<DrillRemedy>& remedies);
/// What to know beside the results, such as that the twin does not match.
std::vector<std::string> noticesOf(const Drilled& drilled);

/// The figure that decides it: "99.9%" of the worst route, "p99 62 s" or "backlog grows".
std::string figureOf(const DrillResult& result);
/// What happens, the worst route, and each contender. Rows follow the drills.
JudgedTable tableOf(const Drilled& drilled);
/// The change, the drills passed, and the headroom.
JudgedTable tableOf(const Drilled& drilled, const std::vector<DrillRemedy>& remedies);

/// "2.3×", rounded down.
std::string formatFactor(double factor);
/// "2.3× · 271/s", with "≥" if no limit was found.
std::string describe(const Headroom& headroom);
/// Such as "Workers for “primary”" or "The rate limit of “primary”".
std::string describe(const Limit& limit);

/// "The draft holds up to 2.3× the traffic, or 271 requests a second."
std::string headlineOf(const Capacity& capacity);
/// "Holds up to" and "First limit", with a column for each contender.
JudgedTable tableOf(const Capacity& capacity);
/// A few sentences on what that much traffic needs. `scenario` has today's traffic and gateways.
std::string describe(const CapacityPlan& plan, const Scenario& scenario);
/// What each provider must allow.
Table quotaTableOf(const CapacityPlan& plan);
std::vector<std::string> noticesOf(const Capacity& capacity);

/// One page that loads nothing and has no script. `capacity` may be null.
std::string toHtml(const Drilled& drilled, const std::vector<DrillRemedy>& remedies,
                   const Capacity* capacity = nullptr);
/// What `spillwayctl drill --json` and `capacity --json` print.
std::string toJson(const Drilled& drilled, const std::vector<DrillRemedy>& remedies);
std::string toJson(const Capacity& capacity);

/// The heading of the remedies, such as "Beyond the policy".
std::string beyondTitleOf(const Contender& contender);

} // namespace spillway::lab

#pragma once

#include "base/json_fwd.h"
#include "lab/results/metrics.h"

namespace spillway::lab {

/// What `spillwayctl rehearse --json` prints.
std::string toJson(const Rehearsal& rehearsal);

/// Parts of that, for other reports to use.
Json toJson(const Figures& figures, const Scenario& scenario);
/// "meets_objective", which is true without an objective, and "verdict".
Json toJson(std::optional<Standing> standing);

/// One row for each run and seed, which ends with the columns of each route.
std::string toCsv(const Rehearsal& rehearsal);

/// One row for each run and slice of time.
std::string toTimelineCsv(const Rehearsal& rehearsal);

/// One page with tables, charts and the worst requests. It loads nothing and has no script.
std::string toHtml(const Rehearsal& rehearsal);

/// Translated, such as "better" or "within noise".
std::string label(Comparison comparison);
/// Over the run's seeds, such as "99.1% to 99.3%". Empty if all read the same.
std::string rangeOf(Metric metric, const Run& run);
/// Live beside simulated is a check of the simulator, and neither is better.
bool isContest(const Rehearsal& rehearsal);

struct ResultRow {
    struct Cell {
        std::string figure;
        std::string range;
        Comparison comparison = Comparison::Same;
    };

    std::string head;
    /// One for each run.
    std::vector<Cell> cells;
};

/// Every metric, with its range over the seeds and how it stands against the first run, then each way of failing.
std::vector<ResultRow> resultRowsOf(const Rehearsal& rehearsal);

/// Rows of text, the first being the heads: a column of labels, then one for each run.
using Table = std::vector<std::vector<std::string>>;

/// resultRowsOf(), with each cell as one text.
Table summaryOf(const Rehearsal& rehearsal);

/// The figures of some seeds together, under a name.
struct NamedFigures {
    std::string name;
    const Figures* figures;
    size_t seeds;
};

struct RouteTable {
    /// A row for each route and run, with the routes that the last run misses first.
    Table table;
    /// For each row after the heads.
    std::vector<std::optional<Standing>> standings;
};

RouteTable routeTableOf(const Scenario& scenario, const std::vector<NamedFigures>& runs);
/// Runs go by their titles unless `names` has one for each.
RouteTable routeTableOf(const Rehearsal& rehearsal, const std::vector<std::string>& names = {});

/// Translated: whether the run meets the objective, in how many seeds, and why not. Empty without an objective.
std::string verdictOf(const Run& run);

} // namespace spillway::lab

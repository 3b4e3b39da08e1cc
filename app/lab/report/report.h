#pragma once

#include "lab/report/json_object.h"
#include "lab/results/run.h"

namespace spillway::lab {

/// What `spillwayctl rehearse --json` prints.
std::string toJson(const Rehearsal& rehearsal);

/// Parts of that, for other reports to use.
JsonObject toJson(const policy::Policy& policy);
JsonObject toJson(const Figures& figures, const Objective& objective);

/// One row for each run and seed.
std::string toCsv(const Rehearsal& rehearsal);

/// One row for each run and slice of time.
std::string toTimelineCsv(const Rehearsal& rehearsal);

/// One page with tables, charts and the worst requests. It loads nothing and has no script.
std::string toHtml(const Rehearsal& rehearsal);

/// Rows of text, the first being the heads: a column of labels, then one for each run.
using Table = std::vector<std::vector<std::string>>;

/// Every metric, with its range over the seeds and how it stands against the first run, then each way of failing.
Table summaryOf(const Rehearsal& rehearsal);

/// Translated: whether the run meets the objective, in how many seeds, and what it misses. Empty without an objective.
std::string verdictOf(const Run& run, const Objective& objective);

} // namespace spillway::lab

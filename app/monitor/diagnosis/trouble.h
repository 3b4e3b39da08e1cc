#pragma once

#include "monitor/diagnosis/breakdown.h"
#include "objective/verdict.h"

namespace spillway::monitor {

/// The latest readings of some length, taken together.
struct Look {
    ReadingsView readings;
    Reading all;
    Breakdown figures;
    /// Its figures rest on a backlog that may yet turn out harmless.
    bool isOnlySuspected = false;

    static Look at(ReadingsView readings, const Usual& usual, const Setup& setup);
};

/// One way in which the objective is not met at present.
struct Trouble {
    objective::Reason::Kind kind = objective::Reason::Kind::Success;
    /// Nothing for the whole.
    std::optional<std::string> route;
    /// Otherwise it only stands in the way of a pass.
    bool isCertain = false;
    /// The share of requests that it concerns.
    double share = 0;
    std::string text; ///< A translated sentence.
};

struct Findings {
    /// The certain ones first.
    std::vector<Trouble> troubles;
    /// What shows them best. Without any, about the last minute, but nothing of trouble that is over.
    Look look;
    /// When the certain ones began.
    std::optional<WallTime> since;
    /// All from then on.
    std::optional<Breakdown> course;
    /// Those that account for a miss in latency.
    std::set<std::string> lateRoutes;
};

/// Judges the last 15 s to 5 minutes, so that gross trouble shows at once and slight trouble in time. Trouble is over
/// when the requests since then are better beyond chance. There must be a reading.
Findings findTrouble(ReadingsView readings, const Usual& usual, const Setup& setup);

} // namespace spillway::monitor

#pragma once

#include "lab/results/run.h"

namespace spillway::ui {

/// All that the Lab's results depend on.
struct Plan {
    lab::Scenario scenario;
    /// Multiplies the traffic of all routes.
    double traffic = 1;
    /// The last is the subject, and the one before it is what that is held against.
    std::vector<lab::Contender> contenders;
    lab::Seeds seeds;

    [[nodiscard]] lab::Scenario played() const { return scenario.withTraffic(traffic); }
    bool operator==(const Plan&) const = default;
};

} // namespace spillway::ui

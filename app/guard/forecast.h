#pragma once

#include "advice/advice.h"
#include "lab/job.h"
#include "scenario/scenario.h"
#include "scripted/outcome.h"

namespace spillway::guard {

/// What a twin expects of one policy.
struct Outlook {
    double requests = 0;
    double success = 1;
    /// Over the requests that succeed.
    std::optional<Duration> mean;
    std::optional<Duration> p99;
    bool backlogGrows = false;
};

/// One route, or the whole, under the policy in force and under the next.
struct Prospect {
    /// Empty for the whole.
    std::string model;
    Outlook now;
    Outlook after;
    /// The objective's, if it has one.
    std::optional<Duration> p99Limit;

    /// The share of requests that the change loses; negative if it gains.
    [[nodiscard]] double cost() const { return now.success - after.success; }
    /// By a point or more, and by more than the simulation's own chance.
    [[nodiscard]] bool losesRequests() const;
    [[nodiscard]] bool pilesUp() const { return after.backlogGrows && !now.backlogGrows; }
    /// Twice as slow, or newly too slow for the objective.
    [[nodiscard]] bool slowsDown() const;
    /// Time that buys success is a trade, and no harm.
    [[nodiscard]] bool tradesTime() const;
    [[nodiscard]] bool isHarmed() const { return losesRequests() || ((pilesUp() || slowsDown()) && !tradesTime()); }
};

/// What a change of policy would do to a twin.
struct Forecast {
    Prospect whole;
    std::vector<Prospect> routes;
    /// The way of failing that gains most, if any does.
    std::optional<lab::Outcome> cause;
    /// Under the next policy.
    bool meetsObjective = false;
    /// A translated sentence on why it may be off. It may be empty.
    std::string doubt;

    /// It blocks for some tens of milliseconds. The twin must name its release.
    static Result<Forecast> of(const lab::Scenario& twin, const policy::Policy& now, const policy::Policy& next,
                               const lab::Job& job = {});

    /// The whole's for an empty name, and for a route that the twin lacks.
    [[nodiscard]] const Prospect& prospectOf(const std::string& model) const;
    /// The worst first.
    [[nodiscard]] std::vector<Prospect> harmedRoutes() const;
    [[nodiscard]] bool doesHarm() const { return whole.isHarmed() || !harmedRoutes().empty(); }
};

/// The warnings on the next policy that the one in force does not earn too.
std::vector<policy::Advice> newWarnings(const std::vector<policy::Advice>& now, std::vector<policy::Advice> next);

} // namespace spillway::guard

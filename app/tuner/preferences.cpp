#include "tuner/preferences.h"

#include "policy/changes.h"

#include <algorithm>
#include <cmath>

namespace spillway::lab {
namespace {

/// How much of what the objective allows is used up: above 1 it is missed.
double strainOn(const Objective& objective, const Figures& figures) {
    const double failing = (1 - figures.success()) / std::max(1 - objective.requiredSuccess(), 1e-6);
    const double late =
        static_cast<double>(figures.late) / std::max(0.01 * static_cast<double>(figures.succeeded()), 1e-6);
    return std::max(failing, late);
}

double costOfResults(const Candidate& candidate, const std::vector<Scenario>& scenarios) {
    double cost = 0;
    for (size_t index = 0; index < scenarios.size(); ++index) {
        const Figures& figures = candidate.figures[index];
        // A policy that only just meets the objective is likely to miss it on other seeds.
        const double nearness = std::clamp((strainOn(scenarios[index].objective, figures) - 0.7) / 0.3, 0.0, 1.0);
        cost += costOfBadRequests(figures.badShare()) + nearness + (figures.meetsObjective() ? 0 : 2);
    }
    // A call that the provider did and that is then made again is billed twice, so it counts more than a refused one.
    return cost / static_cast<double>(scenarios.size()) + candidate.callsPerRequest +
           std::min(5 * candidate.duplicatedShare, 3 * costOfAField) + (candidate.meetsObjective ? 0 : 10);
}

double costOfChange(const policy::Policy& saved, const policy::Policy& policy) {
    // Without retries no call fails over, which costs nothing in a scenario that happens to have no fault.
    double cost = policy.maxRetries() == 0 && saved.maxRetries() > 0 ? 3 * costOfAField : 0;
    for (const policy::Change& change : diff(saved, policy)) {
        // A timeout that is off is nearer to the default than to the shortest one.
        const bool wasOff = change.from <= 0 && (change.field == policy::Field::ConnectTimeout ||
                                                 change.field == policy::Field::HeaderTimeout);
        const policy::Value from = wasOff ? spec(change.field).initial : std::max<policy::Value>(change.from, 0);
        const double ratio = static_cast<double>(change.to + 1) / static_cast<double>(from + 1);
        cost += costOfAField * (0.8 + 0.15 * std::abs(std::log2(ratio)));
    }
    return cost;
}

} // namespace

double costOfBadRequests(double share) {
    return std::log1p(share / 0.001) + 100 * share;
}

double costOf(const Candidate& candidate, const std::vector<Scenario>& scenarios, const policy::Policy& saved) {
    return costOfResults(candidate, scenarios) + costOfChange(saved, candidate.policy);
}

} // namespace spillway::lab

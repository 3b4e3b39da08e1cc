#include "tuner/yardstick.h"

#include "tuner/demand.h"
#include "tuner/moves.h"
#include "tuner/preferences.h"

#include <algorithm>
#include <cmath>

namespace spillway::lab {
namespace {

using policy::Field;
using policy::Policy;

/// Each policy plays enough requests for the yardstick to have this many bad ones, within these bounds.
constexpr double tellingBadRequests = 300;
constexpr double fewestRequests = 30'000;
constexpr double mostRequests = 200'000;
/// What the descent may simulate in all.
constexpr double requestBudget = 9e6;
constexpr size_t finalistBudget = 16;

/// With the rule of thumb at the mean and at the peak rate.
Policies untunedPolicies(const std::vector<Scenario>& scenarios) {
    double mean = 1;
    double peak = 1;
    for (const Scenario& scenario : scenarios) {
        mean = std::max(mean, scenario.expectedRequests() / toSeconds(scenario.length()));
        peak = std::max(peak, peakRate(scenario));
    }
    const auto ruleOfThumb = [](double rate) {
        const policy::Value workers = std::min<policy::Value>(std::lround(rate), spec(Field::Workers).max);
        return Policy().with(Field::Workers, workers).with(Field::Capacity, (3 * workers + 1) / 2);
    };
    return {Policy(), ruleOfThumb(mean), ruleOfThumb(peak)};
}

/// One set of seeds, and half of the yardstick's bad requests on them.
class Attempt {
public:
    Attempt(const TuningTask& task, const std::vector<Scenario>& scenarios, TuningPhase phase, double requests)
        : m_task(task), m_judge(scenarios, task.release, seedsFor(phase, task.seed, scenarios, requests, 500)) {}

    Result<> measureYardstick(const Job& job) {
        return m_judge.judge(untunedPolicies(m_judge.scenarios()), job).map([&](const auto& untuned) {
            m_half = std::ranges::min(untuned, {}, &Candidate::badShare).badShare / 2;
        });
    }

    /// Until a policy has no more than `margin` times the half, every 1% fewer bad requests pays for a changed field.
    [[nodiscard]] Ranking::CostsOf costs(double margin) {
        return [this, margin](const Policies& policies, const Job& job) {
            return m_judge.costsOf(policies, job, [&](const Candidate& each) {
                const double excess = (each.badShare + m_half / 100) / (margin * m_half + 1e-9);
                return costOf(each, m_judge.scenarios(), m_task.saved) +
                       100 * costOfAField * std::log(std::max(excess, 1.0));
            });
        };
    }

    /// Whether the policy has no more than `margin` times the half.
    Result<bool> halves(const Policy& policy, double margin, const Job& job) {
        return m_judge.judge(policy, job).map([&](const Candidate& each) { return each.badShare <= margin * m_half; });
    }

    [[nodiscard]] double half() const { return m_half; }
    [[nodiscard]] uint64_t simulatedRequests() const { return m_judge.simulatedRequests(); }

private:
    const TuningTask& m_task;
    Judge m_judge;
    double m_half = 0;
};

} // namespace

Result<Refinement> halveTheYardstick(const SearchSpace& space, const std::vector<Scenario>& scenarios,
                                     const Policy& settled, Policies leads, const Job& job) {
    Attempt pilot(space.task(), scenarios, TuningPhase::Pilot, fewestRequests);
    if (const Result<> measured = pilot.measureYardstick(job.part(0, 0.01)); !measured) {
        return failure(measured.error());
    }
    const double requests = std::clamp(tellingBadRequests / (2 * pilot.half() + 1e-9), fewestRequests, mostRequests);
    Attempt refinement(space.task(), scenarios, TuningPhase::Refinement, requests);
    Attempt check(space.task(), scenarios, TuningPhase::Check, requests);
    const auto outcome = [&](const Policy& best) {
        return Refinement{best, pilot.simulatedRequests() + refinement.simulatedRequests() + check.simulatedRequests()};
    };
    const Result<bool> isGoodEnough = refinement.measureYardstick(job.part(0.01, 0.05)).and_then([&] {
        return refinement.halves(settled, 0.7, job.part(0.05, 0.06));
    });
    if (!isGoodEnough || *isGoodEnough || refinement.half() == 0) {
        return isGoodEnough.map([&](bool /*isGoodEnough*/) { return outcome(settled); });
    }

    Ranking wide(
        refinement.costs(0.6),
        static_cast<size_t>(std::clamp(requestBudget / std::max(requests, expectedRequests(scenarios)), 16.0, 160.0)),
        job.part(0.06, 0.75));
    leads.push_back(settled);
    std::ranges::copy(withTimelyRetries(space, settled), std::back_inserter(leads));
    if (wide.consider(leads)) {
        descend(space, wide);
    }
    const Result<bool> isNear =
        wide.health().and_then([&] { return refinement.halves(wide.best(), 1.1, job.part(0.75, 0.75)); });
    if (!isNear || !*isNear) {
        return isNear.map([&](bool /*isNear*/) { return outcome(settled); });
    }

    Ranking narrow(check.costs(0.75), finalistBudget, job.part(0.8, 1));
    Policies finalists = wide.top(3);
    finalists.push_back(settled);
    return check.measureYardstick(job.part(0.75, 0.8))
        .and_then([&] {
            if (narrow.consider(finalists)) {
                polish(space, narrow);
            }
            return narrow.health();
        })
        .and_then([&] { return check.halves(narrow.best(), 1.1, job.part(1, 1)); })
        .map([&](bool halved) { return outcome(halved ? narrow.best() : settled); });
}

} // namespace spillway::lab

#include "lab/tuner/search.h"

#include "lab/tuner/moves.h"
#include "lab/tuner/preferences.h"
#include "lab/tuner/yardstick.h"

#include <algorithm>

namespace spillway::lab {
namespace {

/// Policies that each stage may try.
constexpr size_t searchBudget = 190;
constexpr size_t polishBudget = 36;
/// Headroom is judged at this much traffic.
constexpr double stressFactor = 1.25;

Policies withFewestBadRequests(std::vector<Candidate> candidates) {
    std::ranges::stable_sort(candidates, {}, &Candidate::badShare);
    candidates.resize(std::min<size_t>(candidates.size(), 4));
    Policies policies(candidates.size());
    std::ranges::transform(candidates, policies.begin(), &Candidate::policy);
    return policies;
}

} // namespace

Result<Finding> search(const SearchSpace& space, const Job& job) {
    const TuningTask& task = space.task();
    const std::vector<Scenario> few = condensed(task.scenarios, 60'000);
    const std::vector<Scenario> more = condensed(task.scenarios, 150'000);
    Judge rough(few, task.release, seedsFor(Stage::Search, task.seed, few, 6000, 8));
    Judge fine(more, task.release, seedsFor(Stage::Polish, task.seed, more, 30'000, 12));
    Judge stressed(withTraffic(few, stressFactor), task.release, seedsFor(Stage::Stress, task.seed, few, 6000, 8));

    const auto costsBy = [&](Judge& judge, const Policies& policies, const Job& part) {
        return judge.costsOf(policies, part, [&](const Candidate& each) { return costOf(each, judge.scenarios(), task.saved); });
    };
    Ranking wide(std::bind_front(costsBy, std::ref(rough)), searchBudget, job.part(0, 0.25));
    if (wide.consider(firstGuesses(space))) {
        descend(space, wide);
    }
    if (!wide.health()) {
        return failure(wide.health().error());
    }

    const auto costsWithHeadroom = [&](const Policies& policies, const Job& part) -> Result<std::vector<double>> {
        auto costs = costsBy(fine, policies, part.part(0, 0.7));
        const auto busier =
            costs.and_then([&](const auto& /*costs*/) { return stressed.judge(policies, part.part(0.7, 1)); });
        if (!busier) {
            return failure(busier.error());
        }
        for (size_t index = 0; index < policies.size(); ++index) {
            // Enough to choose a value, but less than it costs to change one more field.
            (*costs)[index] += 0.7 * costOfAField * std::min(1.0, costOfBadRequests((*busier)[index].badShare) / 4);
        }
        return costs;
    };
    Ranking narrow(costsWithHeadroom, polishBudget, job.part(0.25, 0.45));
    Policies finalists = wide.top(8);
    finalists.push_back(space.admitted(task.saved));
    if (narrow.consider(finalists)) {
        polish(space, narrow);
    }
    return narrow.health()
        .and_then([&] {
            return halveTheYardstick(space, more, narrow.best(), withFewestBadRequests(rough.known()), job.part(0.45, 0.99));
        })
        .and_then([&](const Pursuit& pursuit) {
            return costsWithHeadroom({pursuit.best}, job.part(0.99, 1)).map([&](const std::vector<double>& costs) {
                return Finding{pursuit.best, costs.front(), rough.known(),
                               rough.simulatedRequests() + fine.simulatedRequests() + stressed.simulatedRequests() +
                                   pursuit.simulatedRequests};
            });
        });
}

} // namespace spillway::lab

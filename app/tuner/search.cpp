#include "tuner/search.h"

#include "tuner/moves.h"
#include "tuner/preferences.h"
#include "tuner/yardstick.h"

#include <algorithm>

namespace spillway::lab {
namespace {

/// Policies that each descent, and the settling after them, may try.
constexpr size_t descentBudget = 190;
constexpr size_t polishBudget = 48;
/// Headroom is judged at this much traffic.
constexpr double stressFactor = 1.25;

Policies withFewestBadRequests(std::vector<Candidate> candidates) {
    std::ranges::stable_sort(candidates, {}, &Candidate::badShare);
    candidates.resize(std::min<size_t>(candidates.size(), 4));
    Policies policies(candidates.size());
    std::ranges::transform(candidates, policies.begin(), &Candidate::policy);
    return policies;
}

/// The best few of up to three descents. Where the first leaves many bad requests, another valley may lie deeper.
Result<Policies> explore(const SearchSpace& space, Judge& judge, const Ranking::CostsOf& costsOf, const Job& job) {
    Policies finalists;
    const auto descendFrom = [&](const Policies& starts, size_t budget, size_t kept, const Job& part) {
        Ranking ranking(costsOf, budget, part);
        if (ranking.consider(starts)) {
            descend(space, ranking);
        }
        std::ranges::copy(ranking.top(kept), std::back_inserter(finalists));
        return ranking.health();
    };
    const Result<Candidate> first = descendFrom(firstGuesses(space), descentBudget, 8, job.step(0, 3)).and_then([&] {
        return judge.judge(finalists.front(), {});
    });
    if (!first || first->badShare < 0.005) {
        return first.map([&](const Candidate& /*best*/) { return finalists; });
    }
    // Fewer policies where each takes long.
    const auto budget = static_cast<size_t>(
        std::clamp(3e6 / expectedRequests(judge.scenarios()), 50.0, static_cast<double>(descentBudget)));
    engine::Random random(space.task().seed);
    return descendFrom(withShortQueues(space, first->policy), budget, 3, job.step(1, 3))
        .and_then(
            [&] { return descendFrom(scattered(space, budget / 2, random), budget + budget / 2, 3, job.step(2, 3)); })
        .map([&] { return finalists; });
}

} // namespace

Result<Finding> search(const SearchSpace& space, const Job& job) {
    const TuningTask& task = space.task();
    const std::vector<Scenario> few = condensed(task.scenarios, 60'000);
    const std::vector<Scenario> more = condensed(task.scenarios, 150'000);
    Judge rough(few, task.release, seedsFor(TuningPhase::Search, task.seed, few, 6000, 8));
    Judge fine(more, task.release, seedsFor(TuningPhase::Polish, task.seed, more, 30'000, 12));
    Judge stressed(withTraffic(few, stressFactor), task.release,
                   seedsFor(TuningPhase::Stress, task.seed, few, 6000, 8));

    const auto costsBy = [&](Judge& judge, const Policies& policies, const Job& part) {
        return judge.costsOf(policies, part,
                             [&](const Candidate& each) { return costOf(each, judge.scenarios(), task.saved); });
    };
    Result<Policies> finalists = explore(space, rough, std::bind_front(costsBy, std::ref(rough)), job.part(0, 0.3));
    if (!finalists) {
        return failure(finalists.error());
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
    Ranking narrow(costsWithHeadroom, polishBudget, job.part(0.3, 0.45));
    finalists->push_back(space.admitted(task.saved));
    if (narrow.consider(*finalists)) {
        polish(space, narrow);
    }
    return narrow.health()
        .and_then([&] {
            return halveTheYardstick(space, more, narrow.best(), withFewestBadRequests(rough.known()),
                                     job.part(0.45, 0.99));
        })
        .and_then([&](const Refinement& refinement) {
            return costsWithHeadroom({refinement.best}, job.part(0.99, 1)).map([&](const std::vector<double>& costs) {
                return Finding{refinement.best, costs.front(), rough.known(),
                               rough.simulatedRequests() + fine.simulatedRequests() + stressed.simulatedRequests() +
                                   refinement.simulatedRequests};
            });
        });
}

} // namespace spillway::lab

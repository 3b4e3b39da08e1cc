#include "tuner/tried_remedies.h"

#include "tuner/safety.h"

#include <algorithm>
#include <iterator>

namespace spillway::lab {
namespace {

bool isClearGain(const Candidate& before, const Candidate& after) {
    bool gains = false;
    for (size_t index = 0; index < before.figures.size(); ++index) {
        gains = gains || isClearlyBetter(before.figures[index], after.figures[index]);
    }
    return after.meetsObjective || (gains && after.badShare < 0.75 * before.badShare);
}

/// The trials have the remedy. If none meets the objective, it gives the first.
Result<Candidate> firstThatMeets(const Contenders& contenders, std::vector<Trial> trials, const Job& job) {
    Candidate first;
    for (size_t index = 0; index < contenders.size(); ++index) {
        for (Trial& trial : trials) {
            trial.contender = contenders[index];
        }
        auto result = play(trials, job.step(index, contenders.size())).map([&](std::vector<Figures> figures) {
            return Candidate::of(contenders[index], std::move(figures));
        });
        if (!result || result->meetsObjective) {
            return result;
        }
        if (index == 0) {
            first = std::move(*result);
        }
    }
    return first;
}

/// A remedy may need other values to be of use, as a higher limit needs more workers. Bold ones are no advice, so
/// they are taken back as far as the objective is still met.
Result<Candidate> leastThatServes(const SearchSpace& space, const std::vector<Trial>& trials, const Job& job) {
    constexpr size_t mostRounds = 3;
    const Contender& proposed = trials.front().contender;
    Contenders contenders = space.boldest(proposed);
    contenders.insert(contenders.begin(), proposed);
    auto result = firstThatMeets(contenders, trials, job.part(0, 0.5));
    for (size_t round = 0; round < mostRounds && result && result->meetsObjective && *result != proposed; ++round) {
        contenders = space.undone(*result);
        std::ranges::copy(space.lessened(*result), std::back_inserter(contenders));
        std::ranges::stable_sort(contenders, {}, [&](const Contender& each) { return space.sizeOfChange(each); });
        auto smaller = firstThatMeets(contenders, trials, job.part(0.5, 1).step(round, mostRounds));
        if (smaller && !smaller->meetsObjective) {
            break;
        }
        result = std::move(smaller);
    }
    return result;
}

} // namespace

Result<std::vector<TriedRemedy>> triedRemedies(const SearchSpace& space, const std::vector<Trial>& trials,
                                               const Proposal& proposal, const Job& job) {
    const std::vector<Figures>& figures = proposal.proposed.figures;
    const auto trouble = [](const Figures& each) { return std::pair(!holds(each), each.badShare()); };
    const auto worst = static_cast<size_t>(std::ranges::max_element(figures, {}, trouble) - figures.begin());
    const std::vector<Remedy> remedies = remediesFor({trials[worst]}, {figures[worst]});
    std::vector<TriedRemedy> tried;
    for (size_t index = 0; index < remedies.size(); ++index) {
        const Remedy& remedy = remedies[index];
        std::vector<Trial> remedied = trials;
        remedy.apply(remedied[worst]);
        auto result = remedy.kind == Remedy::Kind::Upgrade
                          ? Result<Candidate>(proposal.afterUpgrade.value())
                          : leastThatServes(space, remedied, job.step(index, remedies.size()));
        if (!result) {
            return failure(result.error());
        }
        // Values that meet the objective without it were refused for their harm, and are no merit of the remedy.
        const bool hasOtherValues = remedy.kind != Remedy::Kind::Upgrade && *result != trials.front().contender;
        const auto without =
            hasOtherValues ? firstThatMeets({*result}, trials, {job.stop}) : Result<Candidate>(proposal.proposed);
        if (!without) {
            return failure(without.error());
        }
        if (!without->meetsObjective && isClearGain(proposal.proposed, *result)) {
            tried.push_back({remedy, std::move(*result)});
        }
    }
    std::ranges::stable_sort(
        tried, {}, [](const TriedRemedy& each) { return each.result.meetsObjective ? 0 : 1 + each.result.badShare; });
    return tried;
}

} // namespace spillway::lab

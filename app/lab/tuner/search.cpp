#include "lab/tuner/search.h"

#include "engine/random.h"
#include "lab/tuner/bottleneck.h"
#include "lab/tuner/judge.h"
#include "policy/changes.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace spillway::lab {
namespace {

using policy::Field;
using policy::Policy;
using Policies = std::vector<Policy>;

/// Policies that each stage may try.
constexpr size_t searchBudget = 190;
constexpr size_t polishBudget = 36;
/// Headroom is judged at this much traffic.
constexpr double stressFactor = 1.25;

/// Halving the bad requests is worth 0.7 and one point of them 0.3, down to about one in a thousand.
double costOfBadRequests(double share) {
    return std::log1p(share / 0.001) + 30 * share;
}

/// How much of what the objective allows is used up: above 1 it is missed.
double strainOn(const Objective& objective, const Figures& figures) {
    const double failing = objective.success ? (1 - figures.success()) / std::max(1 - *objective.success, 1e-6) : 0;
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
        cost += costOfBadRequests(figures.badShare()) + nearness + (figures.meets(scenarios[index].objective) ? 0 : 2);
    }
    return cost / static_cast<double>(scenarios.size()) + candidate.callsPerRequest +
           (candidate.meetsObjective ? 0 : 10);
}

double costOfChange(const Policy& saved, const Policy& policy) {
    double cost = 0;
    for (const policy::Change& change : diff(saved, policy)) {
        cost += 0.08 + 0.015 * std::abs(std::log2(static_cast<double>(change.to + 1) /
                                                  static_cast<double>(std::max<policy::Value>(change.from, 0) + 1)));
    }
    return cost;
}

/// The policies tried so far, from the best down.
class Ranking {
public:
    using CostsOf = std::function<Result<std::vector<double>>(const Policies&, const Job&)>;

    Ranking(CostsOf costsOf, size_t budget, Job job)
        : m_costsOf(std::move(costsOf)), m_budget(budget), m_job(std::move(job)) {}

    /// True if one of them is the new best. What goes past the budget is left out.
    bool consider(const Policies& policies) {
        Policies fresh;
        for (const Policy& policy : policies) {
            if (m_entries.size() + fresh.size() < m_budget && !has(policy) && std::ranges::count(fresh, policy) == 0) {
                fresh.push_back(policy);
            }
        }
        if (fresh.empty() || !m_health) {
            return false;
        }
        const auto share = [&](size_t count) { return static_cast<double>(count) / static_cast<double>(m_budget); };
        const auto costs =
            m_costsOf(fresh, m_job.part(share(m_entries.size()), share(m_entries.size() + fresh.size())));
        if (!costs) {
            m_health = failure(costs.error());
            return false;
        }
        for (size_t index = 0; index < fresh.size(); ++index) {
            m_entries.insert(std::ranges::upper_bound(m_entries, (*costs)[index], {}, &Entry::cost),
                             {fresh[index], (*costs)[index]});
        }
        return std::ranges::count(fresh, best()) > 0;
    }

    [[nodiscard]] const Result<>& health() const { return m_health; }
    [[nodiscard]] Policy best() const { return m_entries.front().policy; }
    [[nodiscard]] double bestCost() const { return m_entries.front().cost; }
    [[nodiscard]] Policies top(size_t count) const {
        Policies policies(std::min(count, m_entries.size()));
        std::ranges::transform(std::span(m_entries).first(policies.size()), policies.begin(), &Entry::policy);
        return policies;
    }

private:
    struct Entry {
        Policy policy;
        double cost;
    };

    [[nodiscard]] bool has(const Policy& policy) const {
        return std::ranges::count(m_entries, policy, &Entry::policy) > 0;
    }

    CostsOf m_costsOf;
    size_t m_budget;
    Job m_job;
    std::vector<Entry> m_entries;
    Result<> m_health;
};

/// Workers by Little's law, each with a short and a long timeout, queue and retry budget.
Policies firstGuesses(const SearchSpace& space) {
    const TuningTask& task = space.task();
    double busy = 1;
    double patience = toSeconds(task.saved.headerTimeout());
    for (const Scenario& scenario : task.scenarios) {
        busy = std::max(busy, workersAtPeak(scenario));
        for (const auto& limit : {scenario.objective.p99, scenario.objective.firstTokenP99}) {
            patience = limit && (patience == 0 || toSeconds(*limit) < patience) ? toSeconds(*limit) : patience;
        }
    }
    Policies guesses{space.admitted(task.saved)};
    for (const double factor : {3.0, 1.0, 0.4}) {
        const policy::Value workers = space.atLeast(Field::Workers, busy * factor);
        const Policy sized = task.saved.with(Field::Workers, workers);
        const Policy quick = sized.with(Field::HeaderTimeout, space.atLeast(Field::HeaderTimeout, patience * 0.35))
                                 .with(Field::ConnectTimeout, 1);
        const double places = static_cast<double>(engine::effectiveWorkers(sized, task.release));
        for (const Policy& guess : {sized, quick}) {
            guesses.push_back(space.admitted(guess));
            guesses.push_back(space.admitted(guess.with(Field::Capacity, space.atLeast(Field::Capacity, places))));
            guesses.push_back(space.admitted(guess.with(Field::MaxRetries, 0)));
        }
    }
    return guesses;
}

constexpr std::array mostTellingFirst{Field::Workers,      Field::HeaderTimeout,  Field::Capacity,
                                      Field::MaxRetries,   Field::ConnectTimeout, Field::BaseBackoff,
                                      Field::Backpressure, Field::BlockTimeout,   Field::BackoffCap};

/// One pass over the fields, each tried at these distances and at its saved value. True if it found a better policy.
bool scanFields(const SearchSpace& space, Ranking& ranking, std::initializer_list<int64_t> distances) {
    bool improved = false;
    for (const Field field : mostTellingFirst) {
        const Policy from = ranking.best();
        Policies line{space.admitted(from.with(field, space.task().saved[field]))};
        for (const int64_t distance : distances) {
            line.push_back(space.stepped(from, field, distance));
            line.push_back(space.stepped(from, field, -distance));
        }
        improved = ranking.consider(line) || improved;
    }
    return improved;
}

/// Changes of two or three fields at once, which reach what only works together, as workers and capacity often do.
Policies jointMoves(const SearchSpace& space, const Policies& starts, engine::Random& random) {
    Policies moves;
    for (size_t index = 0; index < 16; ++index) {
        Policy policy = starts[index % starts.size()];
        for (uint64_t changes = 2 + random() % 2; changes > 0; --changes) {
            // The lower of two draws, so that the most telling fields move most.
            const uint64_t one = random() % mostTellingFirst.size();
            const Field field = mostTellingFirst.at(std::min(one, random() % mostTellingFirst.size()));
            const auto distance = static_cast<int64_t>(1 + random() % 4);
            policy = space.stepped(policy, field, random() % 2 == 0 ? distance : -distance);
        }
        moves.push_back(policy);
    }
    return moves;
}

void descend(const SearchSpace& space, Ranking& ranking) {
    engine::Random random(space.task().seed);
    scanFields(space, ranking, {2, 5});
    // Ends after two rounds of joint moves in a row that find nothing, or with the budget.
    for (int idleRounds = 0; idleRounds < 2;) {
        while (scanFields(space, ranking, {1})) {
        }
        idleRounds = ranking.consider(jointMoves(space, ranking.top(2), random)) ? 0 : idleRounds + 1;
    }
}

/// Takes back each change that only fitted the search's own seeds, and moves the rest to where they have headroom.
void polish(const SearchSpace& space, Ranking& ranking) {
    for (bool improved = true; improved;) {
        improved = scanFields(space, ranking, {});
        for (const policy::Change& change : diff(space.task().saved, ranking.best())) {
            const Policy from = ranking.best();
            improved =
                ranking.consider({space.stepped(from, change.field, 1), space.stepped(from, change.field, -1)}) ||
                improved;
        }
    }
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
        return judge.judge(policies, part).map([&](const std::vector<Candidate>& candidates) {
            std::vector<double> costs(candidates.size());
            std::ranges::transform(candidates, costs.begin(), [&](const Candidate& each) {
                return costOfResults(each, judge.scenarios()) + costOfChange(task.saved, each.policy);
            });
            return costs;
        });
    };
    Ranking wide(std::bind_front(costsBy, std::ref(rough)), searchBudget, job.part(0, 0.6));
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
            (*costs)[index] += 0.07 * std::min(1.0, costOfBadRequests((*busier)[index].badShare) / 4);
        }
        return costs;
    };
    Ranking narrow(costsWithHeadroom, polishBudget, job.part(0.6, 1));
    Policies finalists = wide.top(8);
    finalists.push_back(space.admitted(task.saved));
    if (narrow.consider(finalists)) {
        polish(space, narrow);
    }
    return narrow.health().map([&] {
        return Finding{narrow.best(), narrow.bestCost(), rough.known(),
                       rough.simulatedRequests() + fine.simulatedRequests() + stressed.simulatedRequests()};
    });
}

} // namespace spillway::lab

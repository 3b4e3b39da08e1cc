#include "tuner/moves.h"

#include "policy/changes.h"
#include "tuner/demand.h"

#include <algorithm>

namespace spillway::lab {
namespace {

using policy::Field;
using policy::Policy;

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

double busyWorkers(const TuningTask& task) {
    double busy = 1;
    for (const Scenario& scenario : task.scenarios) {
        busy = std::max(busy, workersAtPeak(scenario));
    }
    return busy;
}

/// In seconds: the tightest latency of any objective, or the saved header timeout.
double patienceOf(const TuningTask& task) {
    double patience = toSeconds(task.saved.headerTimeout());
    for (const Scenario& scenario : task.scenarios) {
        for (const auto& limit : {scenario.objective.p99, scenario.objective.firstTokenP99}) {
            patience = limit && (patience == 0 || toSeconds(*limit) < patience) ? toSeconds(*limit) : patience;
        }
    }
    return patience;
}

} // namespace

Policies firstGuesses(const SearchSpace& space) {
    const TuningTask& task = space.task();
    const double busy = busyWorkers(task);

    Policies guesses{space.admitted(task.saved)};
    for (const double factor : {3.0, 1.0, 0.4}) {
        const policy::Value workers = space.atLeast(Field::Workers, busy * factor);
        const Policy sized = task.saved.with(Field::Workers, workers);
        const Policy quick =
            sized.with(Field::HeaderTimeout, space.atLeast(Field::HeaderTimeout, patienceOf(task) * 0.35))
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

Policies withShortQueues(const SearchSpace& space, const Policy& policy) {
    const double busy = busyWorkers(space.task());
    Policies shedding;
    for (const double factor : {0.1, 0.2, 0.35, 0.5, 0.7, 1.0, 1.5, 2.5}) {
        const Policy sized = policy.with(Field::Workers, space.atLeast(Field::Workers, busy * factor));
        for (const policy::Value capacity : {1, 4, 16}) {
            shedding.push_back(space.admitted(sized.with(Field::Capacity, capacity)));
        }
    }
    return shedding;
}

Policies scattered(const SearchSpace& space, size_t count, engine::Random& random) {
    Policies draws(count);
    for (Policy& draw : draws) {
        for (const policy::FieldSpec& field : policy::fields) {
            const std::vector<policy::Value>& values = space.values(field.field);
            draw[field.field] = values[random() % values.size()];
        }
        draw = space.admitted(draw);
    }
    return draws;
}

Policies withTimelyRetries(const SearchSpace& space, const Policy& policy) {
    Policies timely;
    for (const double share : {0.6, 0.4, 0.25, 0.15}) {
        const policy::Value timeout = space.atLeast(Field::HeaderTimeout, share * patienceOf(space.task()));
        timely.push_back(space.admitted(policy.with(Field::HeaderTimeout, timeout)));
    }
    return timely;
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

} // namespace spillway::lab

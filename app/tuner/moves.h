#pragma once

#include "engine/random.h"
#include "tuner/ranking.h"
#include "tuner/search_space.h"

namespace spillway::lab {

/// The saved policy, and workers by Little's law, each with a short and a long timeout, queue and retry budget.
Policies firstGuesses(const SearchSpace& space);

/// With few to many workers, each behind a queue so short that it sheds at once. That helps only if both fields move.
Policies withShortQueues(const SearchSpace& space, const policy::Policy& policy);

/// Drawn evenly from the whole space.
Policies scattered(const SearchSpace& space, size_t count, engine::Random& random);

/// With header timeouts that leave time for another call within the objective. No descent finds them from a long one,
/// since every timeout beyond the objective does equally well.
Policies withTimelyRetries(const SearchSpace& space, const policy::Policy& policy);

/// Moves from the ranking's best, one field at a time and then several at once, until nothing helps.
void descend(const SearchSpace& space, Ranking& ranking);

/// Takes back each change that only fitted other seeds, and tries the rest one value higher and lower.
void polish(const SearchSpace& space, Ranking& ranking);

} // namespace spillway::lab

#pragma once

#include "engine/random.h"

#include <bitset>
#include <vector>

namespace spillway::engine {

inline constexpr size_t maxTargets = 256;

/// Targets of one route, or servers of one service, by position.
using TargetSet = std::bitset<maxTargets>;

/// Spreads picks over weighted targets.
class Balancer {
public:
    enum class Strategy {
        RoundRobin, ///< Smooth: weights of 3 and 1 give A, A, B, A.
        Random,
        LeastLoaded,
        First,
    };

    /// A weight of 0 counts as 1.
    Balancer(Strategy strategy, const std::vector<int64_t>& weights);

    /// One of the targets outside `excluded`, which must leave at least one.
    size_t pick(const TargetSet& excluded, Random& random);

    /// LeastLoaded compares these counts of calls in progress.
    void addLoad(size_t target, int64_t calls) { m_targets[target].load += calls; }

private:
    struct Entry {
        int64_t weight = 1;
        int64_t score = 0;
        int64_t load = 0;
    };

    size_t pickInTurn(const TargetSet& excluded);
    size_t pickAtRandom(const TargetSet& excluded, Random& random) const;
    [[nodiscard]] TargetSet withoutBusier(TargetSet excluded) const;

    Strategy m_strategy;
    std::vector<Entry> m_targets;
};

} // namespace spillway::engine

#include "engine/balancer.h"

#include <algorithm>

namespace spillway::engine {

Balancer::Balancer(Strategy strategy, const std::vector<int64_t>& weights) : m_strategy(strategy) {
    m_targets.reserve(weights.size());
    for (const int64_t weight : weights) {
        m_targets.push_back({.weight = std::max<int64_t>(weight, 1)});
    }
}

size_t Balancer::pick(const TargetSet& excluded, Random& random) {
    switch (m_strategy) {
    case Strategy::RoundRobin:
        return pickInTurn(excluded);
    case Strategy::Random:
        return pickAtRandom(excluded, random);
    case Strategy::LeastLoaded:
        return pickInTurn(withoutBusier(excluded));
    case Strategy::First:
        break;
    }
    size_t first = 0;
    while (excluded[first]) {
        ++first;
    }
    return first;
}

size_t Balancer::pickInTurn(const TargetSet& excluded) {
    size_t best = m_targets.size();
    int64_t total = 0;
    for (size_t index = 0; index < m_targets.size(); ++index) {
        if (excluded[index]) {
            continue;
        }
        Entry& target = m_targets[index];
        target.score += target.weight;
        total += target.weight;
        if (best == m_targets.size() || target.score > m_targets[best].score) {
            best = index;
        }
    }
    m_targets[best].score -= total;
    return best;
}

size_t Balancer::pickAtRandom(const TargetSet& excluded, Random& random) const {
    const auto weightOf = [&](size_t index) { return excluded[index] ? 0 : m_targets[index].weight; };
    int64_t total = 0;
    for (size_t index = 0; index < m_targets.size(); ++index) {
        total += weightOf(index);
    }
    auto ticket = static_cast<int64_t>(random.unit() * static_cast<double>(total));
    size_t index = 0;
    for (; ticket >= weightOf(index); ++index) {
        ticket -= weightOf(index);
    }
    return index;
}

TargetSet Balancer::withoutBusier(TargetSet excluded) const {
    const auto busier = [](const Entry& left, const Entry& right) {
        return left.load * right.weight > right.load * left.weight;
    };
    const Entry* idlest = nullptr;
    for (size_t index = 0; index < m_targets.size(); ++index) {
        if (!excluded[index] && (idlest == nullptr || busier(*idlest, m_targets[index]))) {
            idlest = &m_targets[index];
        }
    }
    for (size_t index = 0; index < m_targets.size(); ++index) {
        excluded[index] = excluded[index] || busier(m_targets[index], *idlest);
    }
    return excluded;
}

} // namespace spillway::engine

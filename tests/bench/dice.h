#pragma once

#include "base/time.h"
#include "engine/random.h"

#include <cmath>

namespace spillway::bench {

class Dice {
public:
    explicit Dice(uint64_t seed) : m_random(engine::Random(seed).fork(1)) {}

    /// Even on a logarithmic scale.
    double between(double low, double high) { return low * std::pow(high / low, m_random.unit()); }
    Duration seconds(double low, double high) { return std::chrono::seconds(std::lround(between(low, high))); }
    int64_t below(int64_t count) { return static_cast<int64_t>(m_random() % static_cast<uint64_t>(count)); }
    bool chance(double share) { return m_random.unit() < share; }

private:
    engine::Random m_random;
};

} // namespace spillway::bench

#pragma once

#include <cstdint>

namespace spillway::engine {

/// SplitMix64. Its state is one word, so each request can afford a stream of its own, and it draws the same on every
/// platform. It fits Boost.Random's distributions.
class Random {
public:
    using result_type = uint64_t;

    explicit constexpr Random(uint64_t seed = 0) : m_state(seed) {}

    static constexpr uint64_t min() { return 0; }
    static constexpr uint64_t max() { return UINT64_MAX; }

    constexpr uint64_t operator()() {
        uint64_t bits = m_state += stride;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31U);
    }

    /// Uniform in [0, 1).
    constexpr double unit() { return static_cast<double>((*this)() >> 11U) * 0x1.0p-53; }

    /// An unrelated stream that depends only on this one's state and on `label`.
    [[nodiscard]] constexpr Random fork(uint64_t label) const { return Random(Random(m_state ^ Random(label)())()); }

    /// This stream as it will be after so many draws.
    [[nodiscard]] constexpr Random after(uint64_t draws) const { return Random(m_state + draws * stride); }

private:
    static constexpr uint64_t stride = 0x9E3779B97F4A7C15;

    uint64_t m_state;
};

} // namespace spillway::engine

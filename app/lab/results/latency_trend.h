#pragma once

#include "base/time.h"

#include <array>
#include <cstddef>

namespace spillway::lab {

/// How latency moves with the time of arrival. Wherever requests pile up, in a gateway's queue or at a provider that
/// slows with its load, each takes longer than the one before.
class LatencyTrend {
public:
    /// A run is cut into so many equal stretches.
    static constexpr size_t stretches = 128;

    void add(size_t stretch, Duration latency) {
        const auto time = static_cast<double>(latency.count());
        m_stretches[stretch] += {1, time, time * time};
    }

    LatencyTrend& operator+=(const LatencyTrend& other);

    /// Whether latency climbs to the end of a run of that length, further than a queue that keeps up would wander.
    /// The more `trends` are asked, the further one of them wanders by chance.
    [[nodiscard]] bool climbs(Duration length, size_t trends) const;

private:
    /// Of latencies in nanoseconds.
    struct Moments {
        double count = 0;
        double sum = 0;
        double squares = 0;

        void operator+=(const Moments& other) {
            count += other.count;
            sum += other.sum;
            squares += other.squares;
        }
        [[nodiscard]] double mean() const { return sum / count; }
        [[nodiscard]] double varianceOfMean() const { return (squares / count - mean() * mean()) / count; }
    };

    [[nodiscard]] bool climbsOverLast(size_t window, Duration length, double wandering) const;

    std::array<Moments, stretches> m_stretches{};
};

} // namespace spillway::lab

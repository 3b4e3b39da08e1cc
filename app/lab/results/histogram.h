#pragma once

#include "lab/results/figures.h"

#include <bit>

namespace spillway::lab {

/// Counts times in bins whose width grows with the time, so its size does not depend on how many it holds. Each bin
/// stands for the mean of its members, which keeps a constant time exact to the microsecond. A scenario can have
/// thousands of routes, so there are bins only across the times seen, and none for the first few times.
class TimeHistogram {
public:
    /// A bin is at most 2^-precision of its time wide.
    explicit TimeHistogram(int precision = 8) : m_precision(precision) {}

    void add(Duration time) {
        m_max = std::max(m_max, time);
        addMicros(static_cast<uint64_t>(time.count()) / 1000);
    }

    /// Starts to fetch the bin of a time that is about to be added.
    void prefetch(Duration time) const {
        if (const size_t place = indexOf(static_cast<uint64_t>(time.count()) / 1000) - m_first; place < m_bins.size()) {
            __builtin_prefetch(&m_bins[place], 1);
        }
    }

    /// Of the same precision.
    TimeHistogram& operator+=(const TimeHistogram& other);

    [[nodiscard]] Percentiles percentiles() const;

private:
    struct Bin {
        uint64_t count = 0;
        uint64_t micros = 0;
    };

    [[nodiscard]] size_t indexOf(uint64_t micros) const {
        const int shift = std::max(static_cast<int>(std::bit_width(micros)) - m_precision - 1, 0);
        return (static_cast<size_t>(shift) << m_precision) + (micros >> shift);
    }

    void addMicros(uint64_t micros) {
        // An index below the first wraps around, so one comparison checks both ends.
        if (const size_t place = indexOf(micros) - m_first; place < m_bins.size()) [[likely]] {
            ++m_bins[place].count;
            m_bins[place].micros += micros;
        } else {
            addOutsideBins(micros);
        }
    }

    void addOutsideBins(uint64_t micros);
    void binTheLoose();
    void cover(size_t first, size_t last);

    int m_precision;
    /// The index of the first of the bins.
    size_t m_first = 0;
    std::vector<Bin> m_bins;
    /// In microseconds, and in no bin yet.
    std::vector<uint64_t> m_loose;
    Duration m_max{};
};

} // namespace spillway::lab

#pragma once

#include "lab/results/figures.h"

#include <bit>

namespace spillway::lab {

/// Counts times in bins whose width grows with the time, so its size does not depend on how many it holds. Each bin
/// stands for the mean of its members, which keeps a constant time exact to the microsecond.
class TimeHistogram {
public:
    /// A bin is at most 2^-precision of its time wide.
    explicit TimeHistogram(int precision = 8) : m_precision(precision) {}

    void add(Duration time) {
        const auto micros = static_cast<uint64_t>(time.count()) / 1000;
        const int shift = std::max(static_cast<int>(std::bit_width(micros)) - m_precision - 1, 0);
        const size_t index = (static_cast<size_t>(shift) << m_precision) + (micros >> shift);
        if (index >= m_bins.size()) {
            m_bins.resize(index + 1);
        }
        ++m_bins[index].count;
        m_bins[index].micros += micros;
        m_max = std::max(m_max, time);
    }

    /// Of the same precision.
    TimeHistogram& operator+=(const TimeHistogram& other);

    [[nodiscard]] Percentiles percentiles() const;

private:
    struct Bin {
        uint64_t count = 0;
        uint64_t micros = 0;
    };

    int m_precision;
    std::vector<Bin> m_bins;
    Duration m_max{};
};

} // namespace spillway::lab

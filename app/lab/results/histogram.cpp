#include "lab/results/histogram.h"

namespace spillway::lab {

TimeHistogram& TimeHistogram::operator+=(const TimeHistogram& other) {
    m_bins.resize(std::max(m_bins.size(), other.m_bins.size()));
    for (size_t index = 0; index < other.m_bins.size(); ++index) {
        m_bins[index].count += other.m_bins[index].count;
        m_bins[index].micros += other.m_bins[index].micros;
    }
    m_max = std::max(m_max, other.m_max);
    return *this;
}

Percentiles TimeHistogram::percentiles() const {
    uint64_t count = 0;
    double micros = 0;
    for (const Bin& bin : m_bins) {
        count += bin.count;
        micros += static_cast<double>(bin.micros);
    }
    if (count == 0) {
        return {};
    }
    auto bin = m_bins.begin();
    uint64_t seen = bin->count;
    const auto upTo = [&](uint64_t percent) -> Duration {
        while (seen * 100 < count * percent) {
            seen += (++bin)->count;
        }
        return std::chrono::microseconds(bin->micros / bin->count);
    };
    return {.mean = std::chrono::microseconds(static_cast<int64_t>(micros / static_cast<double>(count))),
            .p50 = upTo(50),
            .p95 = upTo(95),
            .p99 = upTo(99),
            .max = m_max};
}

} // namespace spillway::lab

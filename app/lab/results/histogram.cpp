#include "lab/results/histogram.h"

#include <algorithm>

namespace spillway::lab {

void TimeHistogram::addOutsideBins(uint64_t micros) {
    constexpr size_t mostLoose = 256;
    m_loose.push_back(micros);
    if (m_loose.size() == mostLoose) {
        binTheLoose();
    }
}

void TimeHistogram::binTheLoose() {
    const auto [least, most] = std::ranges::minmax(m_loose);
    cover(indexOf(least), indexOf(most));
    for (const uint64_t micros : m_loose) {
        addMicros(micros);
    }
    m_loose.clear();
}

void TimeHistogram::cover(size_t first, size_t last) {
    const size_t added = m_bins.empty() ? 0 : m_first - std::min(m_first, first);
    m_first = m_bins.empty() ? first : m_first - added;
    m_bins.reserve(std::max(m_bins.size() + added, last + 1 - m_first));
    m_bins.insert(m_bins.begin(), added, Bin());
    m_bins.resize(std::max(m_bins.size(), last + 1 - m_first));
}

TimeHistogram& TimeHistogram::operator+=(const TimeHistogram& other) {
    if (!other.m_bins.empty()) {
        cover(other.m_first, other.m_first + other.m_bins.size() - 1);
    }
    for (size_t index = 0; index < other.m_bins.size(); ++index) {
        Bin& bin = m_bins[other.m_first - m_first + index];
        bin.count += other.m_bins[index].count;
        bin.micros += other.m_bins[index].micros;
    }
    for (const uint64_t micros : other.m_loose) {
        addMicros(micros);
    }
    m_max = std::max(m_max, other.m_max);
    return *this;
}

Percentiles TimeHistogram::percentiles() const {
    if (!m_loose.empty()) {
        TimeHistogram binned = *this;
        binned.binTheLoose();
        return binned.percentiles();
    }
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
    return {.count = count,
            .mean = std::chrono::microseconds(static_cast<int64_t>(micros / static_cast<double>(count))),
            .p50 = upTo(50),
            .p95 = upTo(95),
            .p99 = upTo(99),
            .max = m_max};
}

} // namespace spillway::lab

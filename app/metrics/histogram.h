#pragma once

#include "base/time.h"

#include <array>
#include <optional>

namespace spillway::metrics {

/// Durations in Rolter's buckets, with their sum.
struct Histogram {
    static constexpr std::array<double, 13> boundsMs{1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10000};
    /// One for each bound, and one more for all that is slower.
    static constexpr size_t bucketCount = boundsMs.size() + 1;

    /// In each bucket alone.
    std::array<double, bucketCount> counts{};
    double sumMs = 0;

    void add(Duration duration) {
        const double milliseconds = toMilliseconds(duration);
        size_t bucket = 0;
        while (bucket < boundsMs.size() && milliseconds > boundsMs[bucket]) {
            ++bucket;
        }
        ++counts[bucket];
        sumMs += milliseconds;
    }
    void add(const Histogram& other, double weight = 1);

    [[nodiscard]] double count() const;

    /// The fewest that can have taken longer than `limit`, given the buckets and the sum.
    [[nodiscard]] double surelySlowerThan(Duration limit) const;
    /// An estimate, in which the sum says where in their buckets the durations lie.
    [[nodiscard]] double likelySlowerThan(Duration limit) const;
    /// The same estimate the other way round. Beyond the last bound it rests on the sum alone. Nothing if empty.
    [[nodiscard]] std::optional<Duration> quantile(double share) const;

    bool operator==(const Histogram&) const = default;
};

/// Beyond this the buckets tell nothing.
inline constexpr Duration lastBound = std::chrono::milliseconds(static_cast<int64_t>(Histogram::boundsMs.back()));

} // namespace spillway::metrics

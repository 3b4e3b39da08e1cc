#pragma once

#include "scripted/answer.h"
#include "scripted/arrivals.h"

namespace spillway::lab {

/// A provider's limits by the minute. Each is a token bucket that holds one window's worth, and starts full.
class RateLimits {
public:
    /// The provider must outlive them.
    explicit RateLimits(const Provider& provider);

    [[nodiscard]] bool empty() const { return m_buckets.empty(); }
    /// Charges the request, or gives the 429 that refuses it.
    std::optional<Answer> charge(const Arrival& request, TimePoint now);

private:
    /// What a request costs for being one, and for each of its tokens.
    struct Price {
        double request = 0;
        double input = 0;
        double output = 0;
    };

    struct Bucket {
        Price price;
        double perMinute;
        double capacity;
        double left;
    };

    [[nodiscard]] double costOf(const Arrival& request, const Price& price) const;
    /// In seconds, until every bucket would let it in.
    [[nodiscard]] double waitFor(const Arrival& request) const;

    const Provider& m_provider;
    std::vector<Bucket> m_buckets;
    TimePoint m_filledAt;
};

} // namespace spillway::lab

#include "scripted/rate_limits.h"

#include <algorithm>
#include <cmath>

namespace spillway::lab {

RateLimits::RateLimits(const Provider& provider) : m_provider(provider) {
    const auto add = [&](std::optional<int64_t> limit, Price price) {
        if (limit) {
            const auto perMinute = static_cast<double>(*limit);
            const double capacity = perMinute * toSeconds(provider.limitWindow) / 60;
            m_buckets.push_back({price, perMinute, capacity, capacity});
        }
    };
    add(provider.requestsPerMinute, {.request = 1});
    add(provider.tokensPerMinute, {.input = 1, .output = 1});
    add(provider.inputTokensPerMinute, {.input = 1});
    add(provider.outputTokensPerMinute, {.output = 1});
}

std::optional<Answer> RateLimits::charge(const Arrival& request, TimePoint now) {
    for (Bucket& bucket : m_buckets) {
        bucket.left = std::min(bucket.capacity, bucket.left + bucket.perMinute * toSeconds(now - m_filledAt) / 60);
    }
    m_filledAt = now;
    const bool isRefused = waitFor(request) > 0;
    for (Bucket& bucket : m_buckets) {
        if (!isRefused) {
            bucket.left -= costOf(request, bucket.price);
        } else if (m_provider.countsRefused && bucket.left > -bucket.capacity) {
            // The debt is bounded, since a provider forgets what is older than its window.
            bucket.left = std::max(bucket.left - bucket.price.request, -bucket.capacity);
        }
    }
    if (!isRefused) {
        return std::nullopt;
    }
    if (!m_provider.computesRetryAfter) {
        return Answer{.status = 429, .retryAfter = m_provider.retryAfter};
    }
    return Answer{.status = 429, .retryAfter = boundedTime(1e9 * std::ceil(waitFor(request)))};
}

double RateLimits::costOf(const Arrival& request, const Price& price) const {
    const int32_t output =
        m_provider.chargesMaxTokens && request.maxTokens > 0 ? request.maxTokens : request.outputTokens;
    return price.request + price.input * request.inputTokens + price.output * output;
}

double RateLimits::waitFor(const Arrival& request) const {
    double wait = 0;
    for (const Bucket& bucket : m_buckets) {
        const double cost = costOf(request, bucket.price);
        // One that fits a minute but not the window takes a full bucket, and owes the rest.
        const double needed = cost > bucket.perMinute ? cost : std::min(cost, bucket.capacity);
        wait = std::max(wait, (needed - bucket.left) * 60 / bucket.perMinute);
    }
    return wait;
}

} // namespace spillway::lab

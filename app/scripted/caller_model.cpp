#include "scripted/caller_model.h"

namespace spillway::lab {

std::optional<Duration> waitBeforeRetry(const Caller& caller, int tries, const TryResult& result, engine::Random random) {
    constexpr engine::Backoff backoff{
        .base = std::chrono::milliseconds(500), .cap = std::chrono::seconds(8), .floorShare = 0.75};
    const int status = result.status;
    const bool retryable = status == 0 || status == 408 || status == 409 || status == 429 || status >= 500;
    if (!retryable || tries > caller.retries) {
        return std::nullopt;
    }
    if (result.retryAfter > Duration::zero()) {
        return caller.longestHint && result.retryAfter > caller.longestHint ? std::nullopt : result.retryAfter;
    }
    return backoff.wait(tries, random.unit());
}

} // namespace spillway::lab

#include "scripted/caller_model.h"

namespace spillway::lab {

std::optional<Duration> waitBeforeRetry(const Caller& caller, bool streams, int tries, const TryResult& result,
                                        engine::Random random) {
    constexpr engine::Backoff backoff{
        .base = std::chrono::milliseconds(500), .cap = std::chrono::seconds(8), .floorShare = 0.75};
    const int status = result.status;
    // An SDK reads an answer that does not stream to its end before it returns, so it can still try again.
    const bool brokeOff = status == 0 || (result.outcome == Outcome::StreamCut && !streams);
    const bool retryable = brokeOff || status == 408 || status == 409 || status == 429 || status >= 500;
    if (!retryable || tries > caller.retries) {
        return std::nullopt;
    }
    if (result.retryAfter > Duration::zero()) {
        return caller.longestHint && result.retryAfter > caller.longestHint ? std::nullopt : result.retryAfter;
    }
    return backoff.wait(tries, random.unit());
}

} // namespace spillway::lab

#include "engine/retry.h"

#include <algorithm>

namespace spillway::engine {

Duration Backoff::ceiling(int retry) const {
    const int doublings = std::clamp(retry - 1, 0, 62);
    return base.count() > (cap.count() >> doublings) ? cap : Duration(base.count() << doublings);
}

Duration Backoff::wait(int retry, double draw) const {
    const Duration exact = scaled(ceiling(retry), floorShare + (1 - floorShare) * draw);
    return exact - exact % grain;
}

RetryDecision decideRetry(const RetryRule& rule, int attempt, const CallResult& result, Reason obstacle,
                          Random& random) {
    if (!rule.isRetryable(result)) {
        return {.reason = result.status >= 400 ? Reason::StatusNotRetried : Reason::None};
    }
    if (attempt > rule.maxRetries) {
        return {.reason = rule.maxRetries == 0 ? Reason::RetriesOff : Reason::RetriesSpent};
    }
    if (obstacle != Reason::None) {
        return {.reason = obstacle};
    }
    RetryDecision decision{.retry = true, .reason = result.responded() ? Reason::RetryableStatus : Reason::NoResponse};
    const bool heedsHint =
        rule.hints == RetryRule::Hints::Always || (rule.hints == RetryRule::Hints::On429 && result.status == 429);
    if (heedsHint && result.retryAfter) {
        decision.wait = std::min(*result.retryAfter, rule.hintCap);
        decision.waitReason = decision.wait < *result.retryAfter ? Reason::RetryAfterCapped : Reason::RetryAfter;
    } else {
        decision.wait = rule.backoff.wait(attempt, random.unit());
        decision.waitReason = Reason::Backoff;
    }
    return decision;
}

} // namespace spillway::engine

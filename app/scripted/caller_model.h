#pragma once

#include "scripted/arrivals.h"
#include "scripted/outcome.h"

namespace spillway::lab {

/// How one send ended for the caller.
struct TryResult {
    Outcome outcome = Outcome::Ok;
    int status = 0; ///< 0 if no response began.
    std::optional<Duration> retryAfter;
};

/// How long the caller waits after try number `tries` before it sends again, as the official SDKs do. Nothing ends the
/// request.
std::optional<Duration> waitBeforeRetry(const Caller& caller, bool streams, int tries, const TryResult& result,
                                        engine::Random random);

} // namespace spillway::lab

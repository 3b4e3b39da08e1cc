#pragma once

#include "metrics/counts.h"

namespace spillway::monitor {

/// What became of every request. The fates below `arrived` add up to it, but for the few requests that end while a
/// page is being written.
struct Ledger {
    double arrived = 0;
    double succeeded = 0;
    double shed = 0;
    /// An error status, no response, or a response that broke off.
    double failed = 0;
    /// Derived: arrived and retried, and ended in no counter. Only Rolter 0.1.0 has these; later they are `failed`.
    double noTarget = 0;
    /// The caller left. Rolter 0.1.0 counts a response that broke off as this.
    double abandoned = 0;
    /// Refused before any provider: for a key, a budget or a rate limit or, derived, as malformed or for an unknown
    /// model. They count neither for nor against success.
    double turnedAway = 0;
    /// How many more requests are open than before. It may be negative.
    double stillOpen = 0;

    /// Among `failed`, those that got no response.
    double unanswered = 0;
    /// Among `abandoned`, those that are in no route's histogram.
    double untimed = 0;

    static Ledger of(const metrics::Counts& counts);

    [[nodiscard]] double lost() const { return shed + failed + noTarget + abandoned; }
    /// Those that went to a route.
    [[nodiscard]] double routed() const { return arrived - turnedAway; }
    /// Of the requests that have ended. Nothing if none has.
    [[nodiscard]] std::optional<double> success() const;
};

/// The name of a series without which the requests in these counts cannot be accounted for, or nothing.
std::optional<std::string_view> missingSeries(const metrics::Counts& counts);

} // namespace spillway::monitor

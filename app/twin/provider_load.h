#pragma once

#include "twin/usage.h"

namespace spillway::deployment {

/// One provider at one gateway, for a while.
struct Stretch {
    double seconds = 0;
    /// What it was given, what the queue shed of that, and the calls that ended.
    double offered = 0;
    double shed = 0;
    double calls = 0;
    double failed = 0;

    /// The calls that the sums below cover. Both sums of time to the first byte hold the wait in the queue.
    double timed = 0;
    double firstByteMs = 0;
    TimeRanges firstByte;
    double bodyMs = 0;
    /// Failures and retries that those times include.
    double troubles = 0;
    /// Nothing if the wait was not measured.
    std::optional<double> waitMs;
    double backlogMs = 0;
    double backlogCalls = 0;
    /// The times are those of a route that has other providers too.
    bool sharesTimes = false;
    /// How often its busy workers were counted, and the sum of those counts.
    double reads = 0;
    double busy = 0;

    /// The calls that it could be sent at a time; nothing while the queue was off.
    std::optional<int64_t> workers;

    Stretch& operator+=(const Stretch& later);
};

/// For each gateway, its stretches in order of time, idle ones included.
using Stretches = std::vector<std::vector<Stretch>>;

/// How hard a provider is used, and how long it takes by itself.
struct ProviderLoad {
    enum class Basis {
        WaitMeasured, ///< The gateway timed the wait, or there was no queue.
        BusyWorkers,  ///< A call took the workers' time divided by the calls.
        QueueModel,   ///< The call that would make a queue of this rate show these times.
    };

    double calls = 0;
    /// The calls that the times come from.
    double timed = 0;
    double failedShare = 0;
    /// Calls a second at one gateway, at the busiest time.
    double peakRate = 0;

    /// Means.
    Duration headers{};
    Duration body{};
    /// What was taken out of the gateway's figure to get `headers`.
    Duration wait{};
    Basis basis = Basis::WaitMeasured;
    /// `headers` is a mean over this provider and others of its routes.
    bool sharesTimes = false;
    /// From calls that neither waited nor were retried, if there were enough: the p99 time to the first byte, and a
    /// floor under the mean of the slowest 1%.
    std::optional<Duration> p99;
    std::optional<Duration> slowest;

    /// Fewer calls than this are no ground for advice.
    static constexpr double enoughCalls = 20;
};

/// Nothing if no call was timed.
std::optional<ProviderLoad> estimateLoad(const Stretches& stretches);

} // namespace spillway::deployment

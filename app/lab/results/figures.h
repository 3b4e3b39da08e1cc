#pragma once

#include "lab/results/outcome.h"
#include "lab/scenario/scenario.h"

namespace spillway::lab {

/// All zero if nothing was measured.
struct Percentiles {
    Duration mean{};
    Duration p50{};
    Duration p95{};
    Duration p99{};
    Duration max{};

    bool operator==(const Percentiles&) const = default;
};

struct Counts {
    /// A request is one call of the caller's, its own retries included.
    uint64_t requests = 0;
    std::array<uint64_t, outcomes.size()> endings{};
    /// Succeeded, but slower than the objective's p99 or first-token p99.
    uint64_t late = 0;
    /// What the callers sent, and how many of those the queue shed.
    uint64_t tries = 0;
    uint64_t shedTries = 0;
    /// Calls that reached a provider.
    uint64_t upstreamCalls = 0;
    /// Calls made or running for a caller that had given up.
    uint64_t abandonedCalls = 0;
    /// Calls that got no answer and were made again, so the provider may have done the work twice.
    uint64_t duplicatedCalls = 0;
    /// Calls that came back to a provider before its Retry-After had passed.
    uint64_t earlyRetries = 0;

    [[nodiscard]] uint64_t ended(Outcome outcome) const { return endings[static_cast<size_t>(outcome)]; }
    [[nodiscard]] uint64_t succeeded() const { return ended(Outcome::Ok); }
    /// Requests whose last try was shed.
    [[nodiscard]] uint64_t shed() const;
    [[nodiscard]] uint64_t wastedCalls() const { return abandonedCalls + duplicatedCalls; }
    /// Shares of 1. Without requests, nothing failed.
    [[nodiscard]] double success() const;
    /// Failed or late.
    [[nodiscard]] double badShare() const;
    [[nodiscard]] double callsPerRequest() const;

    Counts& operator+=(const Counts& other);
    bool operator==(const Counts&) const = default;
};

/// From the end of the last fault or surge until arriving requests fare as they did before the first.
struct Recovery {
    Duration time{};
    /// Otherwise it had not recovered when arrivals stopped, `time` later.
    bool complete = true;

    bool operator==(const Recovery&) const = default;
};

/// The result of one seed, or of several taken together.
struct Figures : Counts {
    /// From the first send, over requests that succeeded.
    Percentiles latency;
    Percentiles firstToken;
    /// Over attempts that got a worker.
    Percentiles queueWait;
    /// Nothing unless a fault or surge ends before the arrivals do. Of several seeds, the mean.
    std::optional<Recovery> recovery;

    [[nodiscard]] bool meets(const Objective& objective) const;
    bool operator==(const Figures&) const = default;
};

/// One translated sentence for each part of the objective that is missed.
std::vector<std::string> missesOf(const Figures& figures, const Objective& objective);

} // namespace spillway::lab

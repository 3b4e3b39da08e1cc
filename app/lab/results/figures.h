#pragma once

#include "objective/verdict.h"
#include "scenario/scenario.h"
#include "scripted/outcome.h"

namespace spillway::lab {

using objective::Standing;

struct Percentiles {
    /// How many times were measured. Without any, the others mean nothing.
    uint64_t count = 0;
    Duration mean{};
    Duration p50{};
    Duration p95{};
    Duration p99{};
    Duration max{};

    [[nodiscard]] std::optional<Duration> known(Duration Percentiles::* which) const {
        return count > 0 ? std::optional(this->*which) : std::nullopt;
    }
    bool operator==(const Percentiles&) const = default;
};

struct Counts {
    /// A request is one call of the caller's, its own retries included.
    uint64_t requests = 0;
    std::array<uint64_t, outcomes.size()> endings{};
    /// Succeeded, but slower than the p99 or first-token p99 of its route's objective, or else of the scenario's.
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
    /// POSTs and PATCHes of which providers took more than one call without refusing it. Counted for chains only.
    std::optional<uint64_t> ranTwice;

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

/// From the end of the last fault or surge until arriving requests fare well again.
struct Recovery {
    Duration time{};
    /// Otherwise it had not recovered when arrivals stopped, `time` later.
    bool complete = true;

    bool operator==(const Recovery&) const = default;
};

struct RouteFigures {
    uint64_t requests = 0;
    /// From the first send, over requests that succeeded.
    Percentiles latency;
    Percentiles firstToken;

    [[nodiscard]] uint64_t succeeded() const { return latency.count; }
    bool operator==(const RouteFigures&) const = default;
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
    /// In the order of the scenario's routes.
    std::vector<RouteFigures> routes;
    /// The calls that reached each of the scenario's providers.
    std::vector<uint64_t> providerCalls;
    /// The most that each had open at once, in any seed of a simulated policy.
    std::vector<int64_t> mostOpen;
    /// Requests were still piling up when arrivals stopped. Of several seeds, in half or more.
    bool backlogGrows = false;
    /// Nothing if the scenario has no objective.
    std::optional<objective::Verdict> verdict;

    [[nodiscard]] std::optional<Standing> standing() const;
    [[nodiscard]] std::optional<Standing> standingOfRoute(size_t route) const;
    /// Also true without an objective.
    [[nodiscard]] bool meetsObjective() const { return !verdict || verdict->met(); }
    bool operator==(const Figures&) const = default;
};

/// What the figures of a run of that scenario show to the judge.
objective::Evidence evidenceOf(const Figures& figures, const Scenario& scenario);

} // namespace spillway::lab

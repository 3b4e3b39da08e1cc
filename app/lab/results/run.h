#pragma once

#include "engine/trace.h"
#include "lab/results/figures.h"

namespace spillway::lab {

/// One request, from its first send to its end. Times count from the start of the run.
struct Waterfall {
    /// One send of the caller's. Between two of them the caller backs off.
    struct Try {
        TimePoint start;
        TimePoint end;
        size_t gateway = 0;
        Outcome outcome = Outcome::Ok;
        int status = 0; ///< 0 if no response began.
        /// What the gateway did. From a rolter program, only the calls that reached a provider.
        engine::Trace spans;

        /// Ends it, and its spans as far as its caller saw them.
        void close(Outcome ending, int finalStatus, TimePoint now);
    };

    uint64_t number = 0; ///< From 1, in order of arrival; the same request under every policy.
    std::string model;
    std::vector<Try> tries; ///< Never empty.

    [[nodiscard]] Duration latency() const { return tries.back().end - tries.front().start; }
};

/// One stretch of a run. A request belongs to the stretch in which it was first sent.
struct Slice {
    Duration from{};
    Duration length{};
    uint64_t requests = 0;
    uint64_t succeeded = 0;
    uint64_t upstreamCalls = 0;
    uint64_t shedTries = 0;
    /// The most requests that waited for a worker, over all queues. A rolter program does not show it.
    std::optional<int64_t> queueDepth;
    Percentiles latency;
    /// The slowest request that succeeded, and the slowest that failed.
    std::optional<Waterfall> slowest;
    std::optional<Waterfall> failed;
};

/// What is rehearsed.
struct Contender {
    enum class Role { Named, Saved, Draft, Defaults, Proposed };

    std::string name; ///< In JSON and CSV, in every language: "Saved", "Draft", "Defaults" or a file's name.
    policy::Policy policy;
    engine::Release release = engine::Release::Documented;
    /// The text of a file of middleware chains, which takes the place of policy and release.
    std::optional<std::string> chain;
    Role role = Role::Named;
    /// The chain's router that every route takes. If it is empty, planChain() chooses.
    std::string router;

    /// Named after its role.
    static Contender as(Role role, const policy::Policy& policy, engine::Release release = {});
    /// The name for people, translated unless it is a file's.
    [[nodiscard]] std::string label() const;
    bool operator==(const Contender&) const = default;
};

/// A twin's forecast under another explanation of the same readings.
struct Alternative {
    enum class Kind { CallersRetry, CallersDoNotRetry, Slower, Limited };

    Kind kind;
    Figures figures;
    /// Translated, if it differs enough from the run to be worth reading. It is among the run's notices too.
    std::optional<std::string> notice;
};

/// One contender's results.
struct Run {
    enum class Mode { Simulated, Live, Rolter };

    Contender contender;
    Mode mode = Mode::Simulated;
    /// Counts are sums over the seeds, and percentiles are over all their requests.
    Figures total;
    std::vector<Figures> seeds;
    /// Of the first seed, up to the scenario's length.
    std::vector<Slice> timeline;
    /// False for a live run that the machine could not play on time. A notice says so too.
    bool keptUp = true;
    /// Of a twin, if the run goes beyond the load that was seen. It is among the notices too.
    std::optional<std::string> beyondSeen;
    std::vector<Alternative> alternatives;
    /// Translated sentences to show with the results.
    std::vector<std::string> notices;

    /// That of the total, except that a run that did not keep up shows nothing. Nothing without an objective.
    [[nodiscard]] std::optional<Standing> standing() const;
    [[nodiscard]] size_t seedsMeeting() const;
    /// Translated, such as "Draft (simulated, release 0.1.0)".
    [[nodiscard]] std::string title() const;
    /// The slowest failed request of the slices that touch [from, to], or else the slowest. Null if there was none.
    [[nodiscard]] const Waterfall* worstRequest(Duration from, Duration to) const;
};

/// Seeds first, first + 1, and so on.
struct Seeds {
    static constexpr size_t maxCount = 10'000;

    uint64_t first = 1;
    size_t count = 1;

    bool operator==(const Seeds&) const = default;
};

struct Rehearsal {
    Scenario scenario;
    Seeds seeds;
    std::vector<Run> runs;
};

} // namespace spillway::lab

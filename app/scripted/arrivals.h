#pragma once

#include "engine/random.h"
#include "scenario/scenario.h"

namespace spillway::lab {

/// A request, and the random stream of all that befalls it. It depends on scenario and seed. Only the
/// time at which an agent asks depends on the policy.
struct Arrival {
    uint64_t number = 0; ///< From 1.
    TimePoint at = never;
    uint32_t traffic = 0; ///< Position in the scenario's traffic.
    uint32_t route = 0;
    int32_t inputTokens = 0;
    int32_t outputTokens = 0;
    int32_t maxTokens = 0; ///< 0 if it names none.
    /// Recorded times that take the place of the provider's.
    int32_t headersMs = TraceRow::unknown;
    int32_t bodyMs = TraceRow::unknown;
    /// Its size, which adds to those times.
    double firstTokenNs = 0;
    double restNs = 0;
    bool streams = true;
    bool isOfAgent = false;
    engine::Random random{0};
};

/// The random streams of one try. A call keeps its draws whichever provider gets it.
class TryRandom {
public:
    TryRandom() = default;
    TryRandom(const Arrival& arrival, int tryNumber) : m_root(arrival.random.fork(static_cast<uint64_t>(tryNumber))) {}

    [[nodiscard]] size_t gateway(size_t gateways) const { return gateways == 1 ? 0 : m_root.fork(0)() % gateways; }
    [[nodiscard]] engine::Random ofGateway() const { return m_root.fork(1); }
    [[nodiscard]] engine::Random ofCaller() const { return m_root.fork(2); }
    /// Calls that reach a provider count from 0.
    [[nodiscard]] engine::Random ofCall(int call) const { return m_root.fork(3 + static_cast<uint64_t>(call)); }

private:
    engine::Random m_root;
};

/// All of a scenario's requests in order of time, made one by one. The scenario must outlive it.
class Arrivals {
public:
    class Source;

    Arrivals(const Scenario& scenario, uint64_t seed);
    ~Arrivals();
    Arrivals(const Arrivals&) = delete;
    Arrivals& operator=(const Arrivals&) = delete;

    /// `never` after the last, and while all agents wait.
    [[nodiscard]] TimePoint nextTime() const { return m_nextTime; }
    Arrival take();
    /// Its agent, if it has one, asks again. `end` may lie ahead.
    void ended(const Arrival& request, TimePoint end) {
        if (request.isOfAgent) {
            askAgain(request, end);
        }
    }

private:
    void askAgain(const Arrival& request, TimePoint end);
    /// Enters the source's next time, and plays its matches again.
    void replay(size_t source);

    engine::Random m_random;
    TimePoint m_end;
    TimePoint m_nextTime;
    uint64_t m_taken = 0;
    /// Those that are not of agents.
    uint64_t m_planned = 0;
    /// By traffic, the position of its agents among the sources.
    std::vector<size_t> m_agentSources;
    std::vector<std::unique_ptr<Source>> m_sources;
    /// A tournament of the sources' next times: leaves in the second half, and the earliest at 1. A heap's branches
    /// cannot be predicted, which with many routes made it the largest cost of a run.
    std::vector<TimePoint> m_times;
    std::vector<size_t> m_winners;
};

} // namespace spillway::lab

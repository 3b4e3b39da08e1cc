#pragma once

#include "scripted/answer.h"
#include "scripted/arrivals.h"
#include "scripted/fault_schedule.h"
#include "scripted/rate_limits.h"
#include "scripted/time_sampler.h"

namespace spillway::lab {

/// Decides what a scenario's provider does with each call, in simulated and live runs alike.
class ProviderModel {
public:
    /// The provider must outlive the model.
    explicit ProviderModel(const Provider& provider);

    /// Call it after each edit to the provider's faults.
    void rereadFaults() { m_faults = FaultSchedule(m_provider.faults); }

    /// The fault that keeps connections from it now, if any.
    [[nodiscard]] const Fault* connectionFault(TimePoint now);
    /// Whether answer() looks at the calls that are open.
    [[nodiscard]] bool mindsLoad() const { return m_provider.maxConcurrency || m_provider.slowsAbove; }

    /// `open` counts the calls before this one that have not ended.
    Answer answer(const Arrival& request, engine::Random random, int64_t open, TimePoint now);
    /// Health checks meet the faults, but no limit, and take no time.
    Answer healthCheck(engine::Random random, TimePoint now);

    struct Probed {
        int status = 0; ///< 0 if no response came.
        TimePoint endsAt;
    };
    /// A health check as the gateway that sends it now will see it.
    Probed probe(engine::Random random, Duration timeout, TimePoint now);

    /// No fault touches a health check from `now` until then.
    [[nodiscard]] TimePoint healthyUntil(TimePoint now);

private:
    struct Trouble {
        std::optional<Answer> failure;
        double slowdown = 1;
        Answer::Kind body = Answer::Kind::Respond;
    };

    [[nodiscard]] Trouble troubleAt(engine::Random random, TimePoint now);

    const Provider& m_provider;
    FaultSchedule m_faults;
    TimeSampler m_headersAfter;
    TimeSampler m_bodyFor;
    RateLimits m_limits;
    uint64_t m_troubledChecks = 0;
};

/// For the health checks of the provider at that position.
constexpr engine::Random healthCheckRandom(uint64_t seed, size_t provider) {
    return engine::Random(~seed).fork(provider);
}

} // namespace spillway::lab

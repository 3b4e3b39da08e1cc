#pragma once

#include "base/time.h"

#include <optional>

namespace spillway::engine {

struct CooldownSettings {
    Duration base = std::chrono::seconds(5); ///< Zero turns cooldowns off.
    Duration max = std::chrono::seconds(300);

    bool operator==(const CooldownSettings&) const = default;
};

/// Parks a target of a model route for a while after a failure.
class Cooldown {
public:
    [[nodiscard]] bool isParked(TimePoint now) const { return now < m_until; }

    /// False if cooldowns are off.
    bool trip(const CooldownSettings& settings, std::optional<Duration> retryAfter, TimePoint now);

private:
    TimePoint m_until = TimePoint::min();
};

struct BreakerSettings {
    bool enabled = false;
    int failureThreshold = 5;
    Duration openFor = std::chrono::seconds(30);

    bool operator==(const BreakerSettings&) const = default;
};

/// A model route's breaker, which counts a target's failures in a row.
class Breaker {
public:
    [[nodiscard]] bool isOpen(TimePoint now) const { return m_openUntil && (now < *m_openUntil || m_probing); }

    /// If the breaker is half-open, keeps it shut to others until endProbe() and returns true.
    bool startProbe(TimePoint now);
    void endProbe() { m_probing = false; }

    /// True if this opened it.
    bool recordFailure(const BreakerSettings& settings, TimePoint now);
    /// True if this closed it.
    bool recordAnswer();

private:
    int m_failures = 0;
    std::optional<TimePoint> m_openUntil;
    bool m_probing = false;
};

struct HealthCheckSettings {
    bool enabled = false;
    Duration interval = std::chrono::seconds(10);
    Duration timeout = std::chrono::seconds(2);
    int downAfter = 3;
    int upAfter = 2;
    int concurrency = 2; ///< Probes at a time, in model routes.

    bool operator==(const HealthCheckSettings&) const = default;
};

/// Turns the results of health checks into up or down. It starts up.
class Health {
public:
    [[nodiscard]] bool isUp() const { return m_up; }

    /// Whether a check that passes would change nothing.
    [[nodiscard]] bool isSettled() const { return m_up && m_contrary == 0; }

    /// True if this changed the verdict.
    bool record(const HealthCheckSettings& settings, bool passed);

private:
    bool m_up = true;
    int m_contrary = 0;
};

struct EjectionSettings {
    int maxFailures = 0; ///< Zero turns ejection off.
    Duration period = std::chrono::seconds(10);

    bool operator==(const EjectionSettings&) const = default;
};

/// A chain's passive health check: so many failures within a period put a server out for as long.
class Ejection {
public:
    [[nodiscard]] bool isEjected(TimePoint now) const { return now < m_until; }
    void recordFailure(const EjectionSettings& settings, TimePoint now);

private:
    int m_failures = 0;
    TimePoint m_countingUntil = TimePoint::min();
    TimePoint m_until = TimePoint::min();
};

} // namespace spillway::engine

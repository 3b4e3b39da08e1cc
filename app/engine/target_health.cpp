#include "engine/target_health.h"

#include <algorithm>
#include <utility>

namespace spillway::engine {

bool Cooldown::trip(const CooldownSettings& settings, std::optional<Duration> retryAfter, TimePoint now) {
    if (settings.base == Duration::zero()) {
        return false;
    }
    const Duration asked = std::min(retryAfter.value_or(Duration::zero()), settings.max);
    m_until = std::max(m_until, now + std::max(settings.base, asked));
    return true;
}

bool Breaker::startProbe(TimePoint now) {
    if (!m_openUntil || isOpen(now)) {
        return false;
    }
    m_probing = true;
    return true;
}

bool Breaker::recordFailure(const BreakerSettings& settings, TimePoint now) {
    const bool opens = m_openUntil ? now >= *m_openUntil : ++m_failures >= settings.failureThreshold;
    if (opens) {
        m_openUntil = now + settings.openFor;
    }
    return opens;
}

bool Breaker::recordAnswer() {
    m_failures = 0;
    return std::exchange(m_openUntil, std::nullopt).has_value();
}

bool Health::record(const HealthCheckSettings& settings, bool passed) {
    m_contrary = passed == m_up ? 0 : m_contrary + 1;
    if (m_contrary == 0 || m_contrary < (m_up ? settings.downAfter : settings.upAfter)) {
        return false;
    }
    m_up = passed;
    m_contrary = 0;
    return true;
}

void Ejection::recordFailure(const EjectionSettings& settings, TimePoint now) {
    if (now >= m_countingUntil) {
        m_failures = 0;
        m_countingUntil = now + settings.period;
    }
    if (++m_failures == settings.maxFailures) {
        m_until = now + settings.period;
        m_countingUntil = now;
    }
}

} // namespace spillway::engine

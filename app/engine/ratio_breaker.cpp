#include "engine/ratio_breaker.h"

#include <algorithm>

namespace spillway::engine {

RatioBreaker::Admission RatioBreaker::admit(TimePoint now) {
    if (m_state == State::Open) {
        if (const Duration left = m_since + m_settings.openFor - now; left > Duration::zero()) {
            return {.retryAfter = std::chrono::ceil<std::chrono::seconds>(left)};
        }
        enter(State::HalfOpen, now);
    }
    if (m_state == State::HalfOpen) {
        if (m_probesAdmitted == m_settings.probes) {
            return {.retryAfter = std::chrono::seconds(1)};
        }
        ++m_probesAdmitted;
    }
    return {.admitted = true, .epoch = m_epoch};
}

void RatioBreaker::record(const Admission& admission, Verdict verdict, TimePoint now) {
    if (admission.epoch != m_epoch) {
        return;
    }
    if (verdict == Verdict::Unknown) {
        m_probesAdmitted -= m_state == State::HalfOpen ? 1 : 0;
    } else if (m_state == State::HalfOpen ? verdict == Verdict::Failure
                                          : tripsAfter(verdict == Verdict::Failure, now)) {
        enter(State::Open, now);
    } else if (m_state == State::HalfOpen && ++m_probesPassed == m_settings.probes) {
        enter(State::Closed, now);
    }
}

void RatioBreaker::moveWindowTo(TimePoint now) {
    const int64_t count = std::ssize(m_buckets);
    const Duration width = std::max(m_settings.window / count, Duration(1));
    const int64_t number = now.time_since_epoch() / width;
    m_current = static_cast<size_t>(number % count);
    m_currentEnds = TimePoint(width * (number + 1));
    m_buckets.at(m_current) = {.number = number};
    m_sum = {};
    for (const Bucket& bucket : m_buckets) {
        if (bucket.number > number - count) {
            m_sum.total += bucket.total;
            m_sum.failures += bucket.failures;
        }
    }
}

bool RatioBreaker::tripsAfter(bool failed, TimePoint now) {
    if (now >= m_currentEnds) {
        moveWindowTo(now);
    }
    for (Bucket* bucket : {&m_buckets.at(m_current), &m_sum}) {
        ++bucket->total;
        bucket->failures += failed ? 1 : 0;
    }
    return m_sum.total >= m_settings.minRequests &&
           static_cast<double>(m_sum.failures) / static_cast<double>(m_sum.total) >= m_settings.failureRatio;
}

void RatioBreaker::enter(State state, TimePoint now) {
    m_state = state;
    m_since = now;
    ++m_epoch;
    m_probesAdmitted = 0;
    m_probesPassed = 0;
    m_buckets = {};
    m_currentEnds = TimePoint::min();
}

} // namespace spillway::engine

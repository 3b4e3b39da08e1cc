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

bool RatioBreaker::tripsAfter(bool failed, TimePoint now) {
    const int64_t count = std::ssize(m_buckets);
    const int64_t number = now.time_since_epoch() / std::max(m_settings.window / count, Duration(1));
    Bucket& current = m_buckets.at(static_cast<size_t>(number % count));
    if (current.number != number) {
        current = {.number = number};
    }
    ++current.total;
    current.failures += failed ? 1 : 0;

    Bucket sum;
    for (const Bucket& bucket : m_buckets) {
        if (bucket.number > number - count) {
            sum.total += bucket.total;
            sum.failures += bucket.failures;
        }
    }
    return sum.total >= m_settings.minRequests &&
           static_cast<double>(sum.failures) / static_cast<double>(sum.total) >= m_settings.failureRatio;
}

void RatioBreaker::enter(State state, TimePoint now) {
    m_state = state;
    m_since = now;
    ++m_epoch;
    m_probesAdmitted = 0;
    m_probesPassed = 0;
    m_buckets = {};
}

} // namespace spillway::engine

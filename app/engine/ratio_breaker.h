#pragma once

#include "base/time.h"

#include <array>
#include <cstdint>

namespace spillway::engine {

/// A chain's circuit breaker, which opens on the share of failures in a sliding window.
class RatioBreaker {
public:
    struct Settings {
        double failureRatio = 0.5;
        int64_t minRequests = 10;
        Duration window = std::chrono::seconds(10);
        Duration openFor = std::chrono::seconds(30);
        int64_t probes = 1;

        bool operator==(const Settings&) const = default;
    };

    struct Admission {
        bool admitted = false;
        Duration retryAfter{};
        /// Results count only in the state that admitted them.
        uint64_t epoch = 0;
    };

    enum class Verdict { Success, Failure, Unknown };

    explicit RatioBreaker(const Settings& settings) : m_settings(settings) {}

    Admission admit(TimePoint now);
    /// Each admitted request must be reported once. Unknown only frees a probe's place.
    void record(const Admission& admission, Verdict verdict, TimePoint now);

private:
    enum class State { Closed, Open, HalfOpen };
    struct Bucket {
        int64_t number = 0;
        int64_t total = 0;
        int64_t failures = 0;
    };

    void moveWindowTo(TimePoint now);
    bool tripsAfter(bool failed, TimePoint now);
    void enter(State state, TimePoint now);

    Settings m_settings;
    State m_state = State::Closed;
    TimePoint m_since;
    uint64_t m_epoch = 0;
    int64_t m_probesAdmitted = 0;
    int64_t m_probesPassed = 0;
    std::array<Bucket, 10> m_buckets{};
    size_t m_current = 0;
    TimePoint m_currentEnds = TimePoint::min();
    /// Of the buckets in the window.
    Bucket m_sum;
};

} // namespace spillway::engine

#pragma once

#include "scenario/scenario.h"

namespace spillway::lab {

/// Follows which of a provider's faults are in force. Time must not go back.
class FaultSchedule {
public:
    /// The faults must outlive it.
    explicit FaultSchedule(const std::vector<Fault>& faults);

    /// In the order of the provider's list.
    const std::vector<const Fault*>& inForce(TimePoint now) {
        if (now >= m_nextChange) [[unlikely]] {
            advanceTo(now);
        }
        return m_inForce;
    }

    /// When one next starts or ends, after the time last asked about.
    [[nodiscard]] TimePoint nextChange() const { return m_nextChange; }

private:
    void advanceTo(TimePoint now);

    /// The next to start is the last.
    std::vector<const Fault*> m_ahead;
    std::vector<const Fault*> m_inForce;
    TimePoint m_nextChange;
};

} // namespace spillway::lab

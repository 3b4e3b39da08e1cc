#pragma once

#include "tuner/tuner.h"

namespace spillway::lab {

/// The policies that the tuner may propose for a task: round values, no locked or ignored field changed, and no
/// timeout off. The queue is on, unless the space is made for release 0.1.0 with the queue off.
class SearchSpace {
public:
    /// The task must outlive the space.
    SearchSpace(const TuningTask& task, bool queueOn);

    [[nodiscard]] const TuningTask& task() const { return m_task; }
    /// Whether a change to that field of that policy is allowed, and could make a difference.
    [[nodiscard]] bool isFree(policy::Field field, const policy::Policy& policy) const;
    /// Rising. They include the saved value, if that is a safe one.
    [[nodiscard]] const std::vector<policy::Value>& values(policy::Field field) const { return m_values[field]; }

    /// The nearest valid policy of this space.
    [[nodiscard]] policy::Policy admitted(policy::Policy policy) const;
    /// With one field so many values higher or lower, as far as they go.
    [[nodiscard]] policy::Policy stepped(const policy::Policy& policy, policy::Field field, int64_t steps) const;
    /// The least of the field's values that is not below `wanted`, or else the highest.
    [[nodiscard]] policy::Value atLeast(policy::Field field, double wanted) const;

private:
    const TuningTask& m_task;
    bool m_queueOn;
    bool m_routesRetry = false;
    policy::PerField<std::vector<policy::Value>> m_values;
};

/// Values that a person would type, across the field's range, without those that turn a safeguard off.
std::vector<policy::Value> roundValues(policy::Field field);

} // namespace spillway::lab

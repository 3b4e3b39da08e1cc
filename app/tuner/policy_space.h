#pragma once

#include "tuner/search_space.h"
#include "tuner/tuner.h"

namespace spillway::lab {

/// The policies that may be proposed for a task. None turns a timeout off, and only a release that ignores workers
/// may have its queue turned off.
class PolicySpace final : public SearchSpace {
public:
    explicit PolicySpace(const TuningTask& task);

    [[nodiscard]] const Contender& saved() const override { return m_saved; }
    [[nodiscard]] double sizeOfChange(const Contender& contender) const override;
    [[nodiscard]] bool shortensATimeout(const Contender& contender) const override;
    [[nodiscard]] Contenders guesses() const override;
    [[nodiscard]] Contenders boldest(const Contender& from) const override;
    [[nodiscard]] size_t settings() const override { return policy::fields.size(); }
    [[nodiscard]] Contenders moved(const Contender& from, size_t setting, Stride stride) const override;
    [[nodiscard]] Contenders undone(const Contender& from) const override;
    [[nodiscard]] std::optional<Contender> without(const Contender& from, std::string_view key) const override;
    [[nodiscard]] Contenders lessened(const Contender& from) const override;
    [[nodiscard]] Contender drawn(engine::Random& random) const override;

    /// The nearest policy of this space, or else the saved one.
    [[nodiscard]] Contender admitted(policy::Policy policy) const;

private:
    void learnFrom(const Scenario& scenario);
    [[nodiscard]] bool shortens(policy::Field field, const policy::Policy& policy) const;
    /// The least of the field's values that is not below `wanted`, or else the highest.
    [[nodiscard]] policy::Value atLeast(policy::Field field, double wanted) const;
    [[nodiscard]] policy::Policy withShortestTimeouts(const policy::Policy& policy) const;

    Contender m_saved;
    policy::PerField<bool> m_fixed;
    /// The lowest that a changed value may be.
    policy::PerField<policy::Value> m_floors;
    /// Rising: round ones, the saved one, and those of the scenarios' limits.
    policy::PerField<std::vector<policy::Value>> m_values;
    /// These three are of one gateway, at the peak of its busiest provider.
    double m_busyWorkers = 1;
    double m_callsASecond = 1;
    std::vector<policy::Value> m_workersAtLimits;
    policy::Value m_mostTargets = 1;
};

/// Values that a person would type, across the field's range, without those that turn a timeout off.
std::vector<policy::Value> roundValues(policy::Field field);

} // namespace spillway::lab

#pragma once

#include "lab/job.h"
#include "policy/policy.h"

namespace spillway::lab {

using Policies = std::vector<policy::Policy>;

/// The policies tried so far, from the cheapest up.
class Ranking {
public:
    using CostsOf = std::function<Result<std::vector<double>>(const Policies&, const Job&)>;

    /// It tries at most `budget` policies.
    Ranking(CostsOf costsOf, size_t budget, Job job);

    /// True if one of them is the new best. What goes past the budget is left out.
    bool consider(const Policies& policies);

    /// After a failure nothing more is tried.
    [[nodiscard]] const Result<>& health() const { return m_health; }
    [[nodiscard]] policy::Policy best() const { return m_entries.front().policy; }
    [[nodiscard]] Policies top(size_t count) const;

private:
    struct Entry {
        policy::Policy policy;
        double cost;
    };

    CostsOf m_costsOf;
    size_t m_budget;
    Job m_job;
    std::vector<Entry> m_entries;
    Result<> m_health;
};

} // namespace spillway::lab

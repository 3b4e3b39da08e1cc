#include "tuner/ranking.h"

#include <algorithm>
#include <span>

namespace spillway::lab {

Ranking::Ranking(CostsOf costsOf, size_t budget, Job job)
    : m_costsOf(std::move(costsOf)), m_budget(budget), m_job(std::move(job)) {}

bool Ranking::consider(const Policies& policies) {
    Policies fresh;
    for (const policy::Policy& policy : policies) {
        const bool isNew =
            std::ranges::count(m_entries, policy, &Entry::policy) + std::ranges::count(fresh, policy) == 0;
        if (isNew && m_entries.size() + fresh.size() < m_budget) {
            fresh.push_back(policy);
        }
    }
    if (fresh.empty() || !m_health) {
        return false;
    }
    const auto share = [&](size_t count) { return static_cast<double>(count) / static_cast<double>(m_budget); };
    const auto costs = m_costsOf(fresh, m_job.part(share(m_entries.size()), share(m_entries.size() + fresh.size())));
    if (!costs) {
        m_health = failure(costs.error());
        return false;
    }
    for (size_t index = 0; index < fresh.size(); ++index) {
        m_entries.insert(std::ranges::upper_bound(m_entries, (*costs)[index], {}, &Entry::cost),
                         {fresh[index], (*costs)[index]});
    }
    return std::ranges::count(fresh, best()) > 0;
}

Policies Ranking::top(size_t count) const {
    Policies policies(std::min(count, m_entries.size()));
    std::ranges::transform(std::span(m_entries).first(policies.size()), policies.begin(), &Entry::policy);
    return policies;
}

} // namespace spillway::lab

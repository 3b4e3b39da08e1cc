#include "tuner/search_space.h"

#include <algorithm>

namespace spillway::lab {

using policy::Field;

bool isHonoured(Field field, engine::Release release) {
    return field != Field::Workers || profileOf(release).honoursWorkers;
}

std::vector<policy::Value> roundValues(Field field) {
    switch (field) {
    case Field::MaxRetries:
        return {0, 1, 2, 3, 4, 5, 6, 8, 10};
    case Field::BaseBackoff:
        return {10, 25, 50, 100, 250, 500, 1000, 2000, 5000, 10'000, 30'000, 60'000};
    case Field::BackoffCap:
        return {100, 250, 500, 1000, 2000, 5000, 10'000, 30'000, 60'000, 600'000};
    case Field::ConnectTimeout:
        return {1, 2, 3, 5, 10, 20, 30, 60, 300};
    case Field::HeaderTimeout:
        return {1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180, 300, 600, 1800, 3600};
    case Field::QueueEnabled:
        return {1};
    case Field::Capacity:
        return {1, 2, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 1024, 2048, 4096, 10'000, 100'000};
    case Field::Workers:
        return {1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96, 128, 192, 256, 384, 512, 1024, 2048};
    case Field::Backpressure:
        return {0, 1, 2};
    case Field::BlockTimeout:
        break;
    }
    return {100, 250, 500, 1000, 2000, 5000, 10'000, 30'000, 60'000, 120'000};
}

SearchSpace::SearchSpace(const TuningTask& task, bool queueOn) : m_task(task), m_queueOn(queueOn) {
    for (const Scenario& scenario : task.scenarios) {
        for (const Route& route : scenario.routes) {
            m_routesRetry = m_routesRetry || route.retries > 0;
        }
    }
    for (const policy::FieldSpec& field : policy::fields) {
        std::vector<policy::Value>& values = m_values[field.field] = roundValues(field.field);
        const policy::Value saved = task.saved[field.field];
        const bool turnsOff = saved == 0 && field.field != Field::BaseBackoff && field.field != Field::BackoffCap;
        if (!turnsOff && saved >= field.min && saved <= field.max && !std::ranges::binary_search(values, saved)) {
            values.insert(std::ranges::lower_bound(values, saved), saved);
        }
    }
}

bool SearchSpace::isFree(Field field, const policy::Policy& policy) const {
    const bool isBackoff = field == Field::BaseBackoff || field == Field::BackoffCap;
    const bool changesNothing = isBackoff && policy.maxRetries() == 0 && !m_routesRetry;
    return field != Field::QueueEnabled && !m_task.locked[field] && isHonoured(field, m_task.release) &&
           policy.isEnabled(field) && !changesNothing;
}

policy::Policy SearchSpace::admitted(policy::Policy policy) const {
    policy[Field::QueueEnabled] = m_queueOn ? 1 : 0;
    // In the fields' order, which puts each switch before what it enables.
    for (const policy::FieldSpec& field : policy::fields) {
        policy::Value& value = policy[field.field];
        if (field.field != Field::QueueEnabled && !isFree(field.field, policy)) {
            value = m_task.saved[field.field];
        } else if (field.field != Field::QueueEnabled && !std::ranges::binary_search(m_values[field.field], value)) {
            value = value == 0 ? field.initial : atLeast(field.field, static_cast<double>(value));
        }
    }
    if (policy.backoffCap() < policy.baseBackoff()) {
        const Field yielding = m_task.locked[Field::BackoffCap] ? Field::BaseBackoff : Field::BackoffCap;
        policy[yielding] = policy[yielding == Field::BackoffCap ? Field::BaseBackoff : Field::BackoffCap];
    }
    const policy::FieldSpec& wait = spec(Field::BlockTimeout);
    if (policy.isEnabled(wait.field) && (policy[wait.field] < 1 || policy[wait.field] > wait.max)) {
        policy[Field::Backpressure] = m_task.saved[Field::Backpressure];
    }
    return policy;
}

policy::Policy SearchSpace::stepped(const policy::Policy& policy, Field field, int64_t steps) const {
    const std::vector<policy::Value>& all = m_values[field];
    const int64_t place = std::ranges::lower_bound(all, policy[field]) - all.begin();
    return admitted(policy.with(field, all[std::clamp<int64_t>(place + steps, 0, std::ssize(all) - 1)]));
}

policy::Value SearchSpace::atLeast(Field field, double wanted) const {
    const std::vector<policy::Value>& all = m_values[field];
    return *std::find_if(all.begin(), all.end() - 1,
                         [&](policy::Value value) { return static_cast<double>(value) >= wanted; });
}

} // namespace spillway::lab

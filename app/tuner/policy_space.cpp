#include "tuner/policy_space.h"

#include "policy/changes.h"
#include "policy/validation.h"
#include "tuner/demand.h"
#include "tuner/healthy_calls.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace spillway::lab {

using policy::Field;
using policy::Policy;

namespace {

constexpr std::array mostTellingFirst{
    Field::Workers,      Field::QueueEnabled, Field::HeaderTimeout,  Field::Capacity,    Field::MaxRetries,
    Field::Backpressure, Field::BlockTimeout, Field::ConnectTimeout, Field::BaseBackoff, Field::BackoffCap};
static_assert(mostTellingFirst.size() == policy::fields.size());

/// Scenarios have no time to connect. This outlasts a lost packet, which is sent again after a second.
constexpr policy::Value shortestConnectTimeout = 3;

/// The calls awaiting headers, over all gateways, at which the provider reaches each of its limits.
std::vector<double> workersAtLimitsOf(const Provider& provider, const ProviderLoad& load) {
    std::vector<double> workers;
    const auto add = [&](std::optional<int64_t> limit, double used) {
        if (limit && used > 0) {
            workers.push_back(load.workers * (static_cast<double>(*limit) / used));
        }
    };
    add(provider.maxConcurrency, load.openCalls);
    add(provider.slowsAbove, load.openCalls);
    add(provider.requestsPerMinute, 60 * load.calls);
    add(provider.tokensPerMinute, 60 * (load.inputTokens + load.outputTokens));
    add(provider.inputTokensPerMinute, 60 * load.inputTokens);
    add(provider.outputTokensPerMinute, 60 * load.outputTokens);
    return workers;
}

} // namespace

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
        return {0, 1};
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

PolicySpace::PolicySpace(const TuningTask& task)
    : m_saved(Contender::as(Contender::Role::Saved, task.saved, task.release)), m_fixed(task.locked) {
    const bool honoursWorkers = isHonoured(Field::Workers, task.release);
    m_fixed[Field::Workers] = m_fixed[Field::Workers] || !honoursWorkers;
    m_fixed[Field::QueueEnabled] = m_fixed[Field::QueueEnabled] || (honoursWorkers && task.saved.queueEnabled());
    for (const policy::FieldSpec& field : policy::fields) {
        m_floors[field.field] = field.min;
    }
    m_floors[Field::ConnectTimeout] = shortestConnectTimeout;
    m_floors[Field::HeaderTimeout] = 1;
    for (const Scenario& scenario : task.scenarios) {
        learnFrom(scenario);
    }
    // Not even the longest timeout that Rolter takes would be safe, if this is beyond it.
    if (policy::Value& floor = m_floors[Field::HeaderTimeout]; floor > spec(Field::HeaderTimeout).max) {
        floor = spec(Field::HeaderTimeout).max;
        m_fixed[Field::HeaderTimeout] = m_fixed[Field::HeaderTimeout] || task.saved[Field::HeaderTimeout] == 0;
    }
    m_values[Field::Workers] = m_workersAtLimits;
    for (const policy::FieldSpec& field : policy::fields) {
        std::vector<policy::Value>& values = m_values[field.field];
        std::ranges::copy(roundValues(field.field), std::back_inserter(values));
        values.insert(values.end(), {task.saved[field.field], m_floors[field.field]});
        std::erase_if(values, [&](policy::Value value) { return value < m_floors[field.field] || value > field.max; });
        std::ranges::sort(values);
        values.erase(std::ranges::unique(values).begin(), values.end());
    }
}

void PolicySpace::learnFrom(const Scenario& scenario) {
    const auto gateways = static_cast<double>(scenario.gateways);
    const std::vector<ProviderLoad> loads = peakLoadsOf(scenario);
    for (size_t index = 0; index < loads.size(); ++index) {
        m_busyWorkers = std::max(m_busyWorkers, loads[index].workers / gateways);
        m_callsASecond = std::max(m_callsASecond, loads[index].calls / gateways);
        for (const double workers : workersAtLimitsOf(scenario.providers[index], loads[index])) {
            m_workersAtLimits.push_back(static_cast<policy::Value>(std::clamp(workers / gateways + 1e-6, 1.0, 1e6)));
        }
    }
    const std::vector<std::chrono::seconds> safe = shortestSafeTimeouts(scenario);
    for (size_t index = 0; index < safe.size(); ++index) {
        const Route& route = scenario.routes[index];
        m_mostTargets = std::max<policy::Value>(m_mostTargets, std::ssize(route.targets));
        if (!route.timeout || !profileOf(m_saved.release).honoursRouteOverrides) {
            m_floors[Field::HeaderTimeout] =
                std::max<policy::Value>(m_floors[Field::HeaderTimeout], safe[index].count());
        }
    }
}

Contender PolicySpace::admitted(Policy policy) const {
    const Policy& before = m_saved.policy;
    if (policy.backoffCap() < policy.baseBackoff() && !m_fixed[Field::BaseBackoff]) {
        policy[Field::BackoffCap] = policy[Field::BaseBackoff];
    }
    // In the fields' order, which puts each switch before what it enables.
    for (const policy::FieldSpec& field : policy::fields) {
        policy::Value& value = policy[field.field];
        if (m_fixed[field.field] || !policy.isEnabled(field.field)) {
            value = before[field.field];
        } else if (value != before[field.field]) {
            value = std::clamp(value, m_floors[field.field], field.max);
        }
    }
    Contender contender = m_saved;
    if (policy::enabledProblems(policy).empty() && policy::updateProblems(before, policy).empty()) {
        contender.policy = policy;
    }
    return contender;
}

bool PolicySpace::shortens(Field field, const Policy& policy) const {
    const policy::Value before = m_saved.policy[field];
    return spec(field).panel == policy::Panel::Timeouts && policy[field] != before &&
           (before == 0 || policy[field] < before);
}

bool PolicySpace::shortensATimeout(const Contender& contender) const {
    return shortens(Field::HeaderTimeout, contender.policy) || shortens(Field::ConnectTimeout, contender.policy);
}

double PolicySpace::sizeOfChange(const Contender& contender) const {
    double size = 0;
    for (const auto& [field, from, to] : diff(m_saved.policy, contender.policy)) {
        const double doublings = std::abs(
            std::log2(static_cast<double>(to + 1) / static_cast<double>(std::max<policy::Value>(from, 0) + 1)));
        const bool takesASafeguard = shortens(field, contender.policy) ||
                                     (to == 0 && (field == Field::QueueEnabled || field == Field::MaxRetries));
        size += 1 + 0.1 * doublings + (takesASafeguard ? 3 : 0);
    }
    return size;
}

policy::Value PolicySpace::atLeast(Field field, double wanted) const {
    const std::vector<policy::Value>& all = m_values[field];
    return *std::find_if(all.begin(), all.end() - 1,
                         [&](policy::Value value) { return static_cast<double>(value) >= wanted; });
}

Policy PolicySpace::withShortestTimeouts(const Policy& policy) const {
    const policy::Value floor = m_floors[Field::HeaderTimeout];
    return policy.with(Field::HeaderTimeout, floor).with(Field::ConnectTimeout, shortestConnectTimeout);
}

Contenders PolicySpace::guesses() const {
    constexpr size_t mostLimits = 3;
    std::vector<policy::Value> workers = m_workersAtLimits;
    std::ranges::sort(workers);
    workers.resize(std::min(workers.size(), mostLimits));
    for (const double factor : {2.0, 1.0, 8.0, 0.5}) {
        workers.push_back(atLeast(Field::Workers, m_busyWorkers * factor));
    }
    Contenders all = boldest(m_saved);
    for (const policy::Value count : workers) {
        const Policy sized = m_saved.policy.with(Field::QueueEnabled, 1).with(Field::Workers, count);
        for (const Policy& guess : {sized, withShortestTimeouts(sized)}) {
            // A long queue rides out a surge. A short one sheds at once, so that callers try again elsewhere.
            for (const policy::Value capacity : {guess.capacity(), atLeast(Field::Capacity, 60 * m_callsASecond),
                                                 atLeast(Field::Capacity, static_cast<double>(count) / 2)}) {
                all.push_back(admitted(guess.with(Field::Capacity, capacity)));
            }
        }
    }
    return all;
}

Contenders PolicySpace::boldest(const Contender& from) const {
    const auto timeout = static_cast<double>(m_floors[Field::HeaderTimeout]);
    const Policy persistent =
        from.policy.with(Field::MaxRetries, std::max<policy::Value>(from.policy.maxRetries(), m_mostTargets - 1));
    Policy ample = persistent.with(Field::Workers,
                                   atLeast(Field::Workers, std::max(12 * m_busyWorkers, 2 * m_callsASecond * timeout)));
    if (!isHonoured(Field::Workers, from.release)) {
        ample[Field::QueueEnabled] = 0;
    }
    return {admitted(ample), admitted(withShortestTimeouts(ample)), admitted(withShortestTimeouts(persistent))};
}

Contenders PolicySpace::moved(const Contender& from, size_t setting, Stride stride) const {
    const Field field = mostTellingFirst.at(setting);
    const policy::Value value = from.policy[field];
    const std::vector<policy::Value>& all = m_values[field];
    const int64_t place = std::ranges::lower_bound(all, value) - all.begin();
    const auto at = [&](int64_t steps) {
        return all[static_cast<size_t>(std::clamp<int64_t>(place + steps, 0, std::ssize(all) - 1))];
    };
    std::vector<policy::Value> values;
    if (stride == Stride::Wide) {
        values = {at(3), at(-3), at(7), at(-7), all.front()};
    } else if (stride == Stride::Near) {
        values = {at(at(0) == value ? 1 : 0), at(-1), at(2), at(-2)};
    } else if (field == Field::Workers || field == Field::Capacity || field == Field::HeaderTimeout) {
        const policy::Value step = std::max<policy::Value>(value / 16, 1);
        for (const policy::Value steps : {1, -1, 2, -2}) {
            values.push_back(roundedUp(static_cast<double>(value + steps * step)));
        }
    }
    Contenders line;
    for (const policy::Value each : values) {
        line.push_back(admitted(from.policy.with(field, each)));
    }
    return line;
}

Contenders PolicySpace::undone(const Contender& from) const {
    Contenders all;
    for (const policy::Change& change : diff(m_saved.policy, from.policy)) {
        all.push_back(admitted(from.policy.with(change.field, change.from)));
    }
    return all;
}

std::optional<Contender> PolicySpace::without(const Contender& from, std::string_view key) const {
    const Field field = policy::fieldWithKey(key).value();
    return admitted(from.policy.with(field, m_saved.policy[field]));
}

Contenders PolicySpace::lessened(const Contender& from) const {
    Contenders all;
    for (const policy::Change& change : diff(m_saved.policy, from.policy)) {
        std::vector<policy::Value> between = m_values[change.field];
        // No timeout is the longest of all.
        const bool wasOff = change.from == 0 && spec(change.field).panel == policy::Panel::Timeouts;
        const policy::Value goal = wasOff ? spec(change.field).initial : change.from;
        std::erase_if(between, [&](policy::Value value) {
            return value <= std::min(goal, change.to) || value >= std::max(goal, change.to);
        });
        if (goal < change.to) {
            std::ranges::reverse(between);
        }
        for (size_t steps = between.size(); steps > 0; steps /= 2) {
            all.push_back(admitted(from.policy.with(change.field, between[steps - 1])));
        }
    }
    return all;
}

Contender PolicySpace::drawn(engine::Random& random) const {
    Policy policy = m_saved.policy;
    for (const policy::FieldSpec& field : policy::fields) {
        const std::vector<policy::Value>& values = m_values[field.field];
        policy[field.field] = values[random() % values.size()];
    }
    return admitted(policy);
}

} // namespace spillway::lab

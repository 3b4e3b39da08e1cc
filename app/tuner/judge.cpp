#include "tuner/judge.h"

#include "lab/simulator/simulator.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace spillway::lab {
namespace {

/// Calls keep their length when a scenario is condensed. An incident that shrank to a few calls' time would fit in a
/// queue, and mislead the search.
double requestsThatKeepIncidents(const Scenario& scenario) {
    constexpr Duration shortestThatTells = std::chrono::seconds(20);
    Duration shortest = scenario.length();
    for (const Incident& incident : incidentsOf(scenario)) {
        if (const Duration span = incident.to - incident.from; span > shortestThatTells) {
            shortest = std::min(shortest, span);
        }
    }
    return scenario.expectedRequests() * toSeconds(shortestThatTells) / toSeconds(shortest);
}

} // namespace

Judge::Judge(std::vector<Scenario> scenarios, engine::Release release, Seeds seeds)
    : m_scenarios(std::move(scenarios)), m_release(release), m_seeds(seeds) {}

Result<std::vector<Candidate>> Judge::judge(const std::vector<policy::Policy>& policies, const Job& job) {
    std::vector<policy::Policy> fresh;
    for (const policy::Policy& policy : policies) {
        if (std::ranges::count(m_known, policy, &Candidate::policy) + std::ranges::count(fresh, policy) == 0) {
            fresh.push_back(policy);
        }
    }
    const size_t scenarios = m_scenarios.size();
    std::vector<Recording> totals(fresh.size() * scenarios);
    std::vector<std::vector<Figures>> figures(fresh.size(), std::vector<Figures>(scenarios));
    std::mutex guard;
    const Result<> done = inParallel(totals.size() * m_seeds.count, job, [&](size_t index, const Job& part) {
        const size_t slot = index / m_seeds.count;
        return simulate(m_scenarios[slot % scenarios], fresh[slot / scenarios], m_release,
                        m_seeds.first + index % m_seeds.count, Recorder::Detail::Figures, part)
            .map([&](const Recording& recording) {
                const std::scoped_lock lock(guard);
                totals[slot] += recording;
                m_requests += recording.counts.requests;
                // Histograms of many routes are large, so none is kept longer than needed.
                if (totals[slot].seeds == m_seeds.count) {
                    figures[slot / scenarios][slot % scenarios] =
                        std::exchange(totals[slot], Recording()).figures(m_scenarios[slot % scenarios]);
                }
            });
    });
    if (!done) {
        return failure(done.error());
    }
    for (size_t index = 0; index < fresh.size(); ++index) {
        m_known.push_back(summarise(fresh[index], std::move(figures[index])));
    }
    std::vector<Candidate> candidates(policies.size());
    std::ranges::transform(policies, candidates.begin(), [&](const policy::Policy& policy) {
        return *std::ranges::find(m_known, policy, &Candidate::policy);
    });
    return candidates;
}

Result<Candidate> Judge::judge(const policy::Policy& policy, const Job& job) {
    return judge(std::vector{policy}, job).map([](std::vector<Candidate> one) { return std::move(one.front()); });
}

Result<std::vector<double>> Judge::costsOf(const std::vector<policy::Policy>& policies, const Job& job,
                                           const std::function<double(const Candidate&)>& cost) {
    return judge(policies, job).map([&](const std::vector<Candidate>& candidates) {
        std::vector<double> costs(candidates.size());
        std::ranges::transform(candidates, costs.begin(), cost);
        return costs;
    });
}

Candidate Judge::summarise(const policy::Policy& policy, std::vector<Figures> figures) const {
    Candidate candidate{.policy = policy, .figures = std::move(figures), .meetsObjective = true, .success = 1};
    const auto count = static_cast<double>(m_scenarios.size());
    for (size_t index = 0; index < m_scenarios.size(); ++index) {
        const Figures& each = candidate.figures[index];
        candidate.meetsObjective = candidate.meetsObjective && each.meetsObjective();
        candidate.success = std::min(candidate.success, each.success());
        candidate.p99 = std::max(candidate.p99, each.latency.p99);
        candidate.badShare += each.badShare() / count;
        candidate.callsPerRequest += each.callsPerRequest() / count;
        candidate.duplicatedShare += static_cast<double>(each.duplicatedCalls) /
                                     static_cast<double>(std::max<uint64_t>(each.requests, 1)) / count;
    }
    return candidate;
}

double expectedRequests(const std::vector<Scenario>& scenarios) {
    double requests = 0;
    for (const Scenario& scenario : scenarios) {
        requests += scenario.expectedRequests();
    }
    return requests;
}

std::vector<Scenario> condensed(std::vector<Scenario> scenarios, double requests) {
    std::vector<Scenario*> bySize(scenarios.size());
    std::ranges::transform(scenarios, bySize.begin(), [](Scenario& scenario) { return &scenario; });
    std::ranges::stable_sort(bySize, {}, &Scenario::expectedRequests);
    auto left = static_cast<double>(bySize.size());
    for (Scenario* scenario : bySize) {
        constexpr double fewestThatTell = 2000;
        const double share = std::max(requests / left--, fewestThatTell);
        *scenario = scenario->condensed(std::clamp(requestsThatKeepIncidents(*scenario), share, 5 * share));
        requests -= std::min(scenario->expectedRequests(), share);
    }
    return scenarios;
}

std::vector<Scenario> withTraffic(std::vector<Scenario> scenarios, double factor) {
    for (Scenario& scenario : scenarios) {
        scenario = scenario.withTraffic(factor);
    }
    return scenarios;
}

Seeds seedsFor(TuningPhase phase, uint64_t seed, const std::vector<Scenario>& scenarios, double requests, size_t most) {
    constexpr uint64_t seedsOfAPhase = 1000;
    return {.first = seed + seedsOfAPhase * (static_cast<uint64_t>(phase) + 1),
            .count = static_cast<size_t>(
                std::clamp(requests / expectedRequests(scenarios), 1.0, static_cast<double>(most)))};
}

} // namespace spillway::lab

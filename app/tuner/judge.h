#pragma once

#include "lab/results/run.h"
#include "tuner/tuner.h"

namespace spillway::lab {

/// Simulates many policies on the same scenarios and seeds, on all cores, and none of them twice.
class Judge {
public:
    Judge(std::vector<Scenario> scenarios, engine::Release release, Seeds seeds);

    /// In the order of the policies.
    Result<std::vector<Candidate>> judge(const std::vector<policy::Policy>& policies, const Job& job);
    Result<Candidate> judge(const policy::Policy& policy, const Job& job);
    Result<std::vector<double>> costsOf(const std::vector<policy::Policy>& policies, const Job& job,
                                        const std::function<double(const Candidate&)>& cost);

    [[nodiscard]] const std::vector<Scenario>& scenarios() const { return m_scenarios; }
    /// All that it has judged.
    [[nodiscard]] const std::vector<Candidate>& known() const { return m_known; }
    [[nodiscard]] uint64_t simulatedRequests() const { return m_requests; }

private:
    [[nodiscard]] Candidate summarise(const policy::Policy& policy, std::vector<Figures> figures) const;

    std::vector<Scenario> m_scenarios;
    engine::Release m_release;
    Seeds m_seeds;
    std::vector<Candidate> m_known;
    uint64_t m_requests = 0;
};

double expectedRequests(const std::vector<Scenario>& scenarios);

/// Condensed, the largest first, to about that many requests together, or up to five times as many where faults or
/// surges would otherwise become too short to tell.
std::vector<Scenario> condensed(std::vector<Scenario> scenarios, double requests);

std::vector<Scenario> withTraffic(std::vector<Scenario> scenarios, double factor);

/// The seeds of one phase of tuning, which no other phase shares: as many as make that many requests, from 1 to `most`.
enum class TuningPhase : uint64_t { Search, Polish, Stress, Confirmation, Pilot, Refinement, Check };
Seeds seedsFor(TuningPhase phase, uint64_t seed, const std::vector<Scenario>& scenarios, double requests, size_t most);

} // namespace spillway::lab

#pragma once

#include "lab/job.h"
#include "lab/results/metrics.h"

namespace spillway::lab {

struct TuningTask {
    /// Each needs an objective. To tune for another objective, set it in the copies given here.
    std::vector<Scenario> scenarios;
    policy::Policy saved;
    engine::Release release = engine::Release::Documented;
    /// These keep their saved values.
    policy::PerField<bool> locked;
    uint64_t seed = 1;
};

/// A policy, and how it does.
struct Candidate {
    policy::Policy policy;
    /// For each scenario, all seeds together.
    std::vector<Figures> figures;
    /// In every scenario.
    bool meetsObjective = false;
    /// The worst of the scenarios, for the search. What is shown comes from worst(), which knows a missing figure.
    double success = 0;
    Duration p99{};
    /// Means over the scenarios. Bad requests failed or were slower than the objective.
    double badShare = 0;
    double callsPerRequest = 0;
    /// Calls a request that got no answer and were made again, so that a provider may bill both.
    double duplicatedShare = 0;

    /// Of the scenarios. Nothing if any lacks that figure.
    [[nodiscard]] std::optional<double> worst(Metric metric) const;
    /// The worst of the scenarios. Nothing without an objective.
    [[nodiscard]] std::optional<Standing> standing() const;
    /// Translated: what keeps it from a pass in the scenario where it stands worst.
    [[nodiscard]] std::vector<std::string> reasons() const;
};

/// What one changed field buys: `without` is the proposal with that field back at its saved value.
struct FieldGain {
    policy::Field field;
    Candidate without;
};

/// Every figure in it comes from seeds that the search never saw.
struct Proposal {
    Candidate saved;
    /// The nearest one if none meets the objective. It may be the saved policy.
    Candidate proposed;
    size_t confirmationSeeds = 0;
    std::vector<FieldGain> gains;
    /// Policies that no other beats on both success and p99, by rising p99.
    std::vector<Candidate> tradeOff;
    /// How many times the traffic the proposal still meets the objective with, from 1 to maxHeadroom.
    std::optional<double> headroom;
    /// Translated, if the objective is missed: what stands in the way.
    std::string bottleneck;
    /// Translated, if the proposal has the queue off, as only release 0.1.0 may. Show it with the proposal.
    std::string risk;
    /// Translated, if its header timeout buys its gain by giving up on slow calls. Show it with the proposal.
    std::string sideEffect;
    /// For release 0.1.0: the best with the queue on, if the proposal has it off, and the best after an upgrade.
    std::optional<Candidate> withQueueOn;
    std::optional<Candidate> afterUpgrade;
    /// How many policies the search tried, and how many requests it simulated for that.
    size_t tried = 0;
    uint64_t simulatedRequests = 0;

    static constexpr double maxHeadroom = 4;
};

/// Searches on all cores. It blocks until done, and the same task always gives the same proposal.
Result<Proposal> tune(const TuningTask& task, const Job& job = {});

/// `task.saved` with one field at values across its range, in rising order and with its own value among them.
/// It needs no objective.
Result<std::vector<Candidate>> sweep(const TuningTask& task, policy::Field field, const Job& job = {});

/// False for a field that the release ignores, which is never tuned.
bool isHonoured(policy::Field field, engine::Release release);

} // namespace spillway::lab

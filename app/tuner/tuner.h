#pragma once

#include "lab/results/metrics.h"
#include "tuner/remedies.h"
#include "tuner/setting_changes.h"

namespace spillway::lab {

struct TuningTask {
    /// Each needs an objective. To tune for another objective, set it in the copies given here.
    std::vector<Scenario> scenarios;
    policy::Policy saved;
    engine::Release release = engine::Release::Documented;
    /// These keep their saved values.
    policy::PerField<bool> locked;
    uint64_t seed = 1;
    /// Whether to pass as many of the scenarios' drills as can be. Without a choice, it does for twins.
    std::optional<bool> drills;
    /// A chain to tune in place of the policy, and what keeps its values in it: again.attempts, app.order or a half.
    std::optional<Contender> chain;
    std::vector<std::string> lockedInChain;

    /// The chain, or else the saved policy.
    [[nodiscard]] Contender start() const {
        return chain.value_or(Contender::as(Contender::Role::Saved, saved, release));
    }
};

/// A policy or a chain, and how it does. Two are equal if they are the same contender.
struct Candidate : Contender {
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

    static Candidate of(const Contender& contender, std::vector<Figures> figures);
    /// Of the scenarios. Nothing if any lacks that figure.
    [[nodiscard]] std::optional<double> worst(Metric metric) const;
    /// The worst of the scenarios. Nothing without an objective.
    [[nodiscard]] std::optional<Standing> standing() const;
    /// Translated: what keeps it from a pass in the scenario where it stands worst.
    [[nodiscard]] std::vector<std::string> reasons() const;
};

/// What one changed field buys: `without` is the proposal with that field back at its saved value.
struct FieldGain {
    SettingChange change;
    Candidate without;
    /// How many fewer drills that passes, and how many fewer of the scenarios with rates or times a quarter off.
    int64_t drillsLost = 0;
    int64_t quarterOffLost = 0;
    /// The other changes are safe only with this one, so `without` is the saved chain.
    bool isSafeguard = false;
};

/// What a remedy would give. The result's policy is the proposal, unless the remedy needs another.
struct TriedRemedy {
    Remedy remedy;
    Candidate result;
};

/// Every figure in it comes from seeds that the search never saw.
struct Proposal {
    Candidate saved;
    /// The saved policy, unless a change that harms no route gains something. It is the nearest if none meets the
    /// objective.
    Candidate proposed;
    size_t confirmationSeeds = 0;
    std::vector<FieldGain> gains;
    /// Harmless policies that no other beats on both success and p99, by rising p99.
    std::vector<Candidate> tradeOff;
    /// How many times the traffic the proposal still meets the objective with, up to maxHeadroom.
    std::optional<double> headroom;
    /// Translated, if the objective is missed: what stands in the way.
    std::string bottleneck;
    /// If the objective is missed: the changes beyond the policy that help, the best first.
    std::vector<TriedRemedy> remedies;
    /// It also meets the objective with rates and call times a quarter off.
    bool holdsAQuarterOff = false;
    /// For each scenario whose drills counted: the saved policy and then the proposal in them.
    std::vector<Drilled> drills;
    /// Translated titles of the drills that none of the policies tried passes.
    std::vector<std::string> drillsBeyondPolicy;
    /// Translated, if the proposal has the queue off, as only release 0.1.0 may. Show it with the proposal.
    std::string risk;
    /// Translated, if its header timeout buys its gain by giving up on slow calls. Show it with the proposal.
    std::string sideEffect;
    /// Translated: what was left out and, for a chain, what the rules forbade and who else the changes reach.
    std::vector<std::string> cautions;
    /// For release 0.1.0: the best with the queue on, if the proposal turns it off, and the best after an upgrade, if
    /// it does that or misses the objective.
    std::optional<Candidate> withQueueOn;
    std::optional<Candidate> afterUpgrade;
    /// How many policies the search tried, and how many requests it simulated for that.
    size_t tried = 0;
    uint64_t simulatedRequests = 0;

    static constexpr double maxHeadroom = Headroom::most;
};

/// The same policy or chain, named as a proposal.
Contender asProposed(Contender contender);

/// Searches on all cores. It blocks until done, and the same task always gives the same proposal.
Result<Proposal> tune(const TuningTask& task, const Job& job = {});

/// `task.saved` with one field at values across its range, in rising order and with its own value among them.
/// It needs no objective.
Result<std::vector<Candidate>> sweep(const TuningTask& task, policy::Field field, const Job& job = {});

/// False for a field that the release ignores, which is never tuned.
bool isHonoured(policy::Field field, engine::Release release);

} // namespace spillway::lab

#pragma once

#include "guard/baseline.h"
#include "guard/forecast.h"
#include "twin/evidence.h"

namespace spillway::guard {

using Verdict = deployment::Story::Verdict;

/// What the readings say of a save so far.
struct Finding {
    /// What it would be if the watch ended here. Only Harmful is final, and it is never Reverted.
    Verdict verdict = Verdict::Undecided;
    deployment::Story::Figures before;
    deployment::Story::Figures since;
    /// Translated sentences on what is amiss. They quote names from outside. Empty for Kept.
    std::string text;
    /// Things are worse than before, beyond chance.
    bool hasDecline = false;
};

/// Judges one save from readings. It has no clock and no socket, and any one thread may work on a copy.
class Watch {
public:
    /// How much of the time before a save it is compared with.
    static constexpr std::chrono::minutes longestBefore{3};

    /// `at` is when the write was sent.
    Watch(monitor::WallTime at, const policy::Policy& from, const policy::Policy& to);

    /// Someone else saved this, and left the watched change in it.
    void noteLaterSave(monitor::WallTime at, const policy::Policy& policy);
    /// The control plane says that every gateway runs the save.
    void noteRollout() { m_isRolledOut = true; }

    /// Judges the evidence's readings, which reach from before the save up to `now`, whatever policies it names.
    /// Where things have got worse it learns a twin, which blocks for about a second.
    Finding look(twin::Evidence evidence, monitor::WallTime now, const lab::Job& job = {});

private:
    /// What the twin of the present says of a decline.
    enum class Opinion { None, Blames, Clears, Trade, Puzzled };

    struct Stretches {
        monitor::ReadingsView before;
        monitor::ReadingsView since;
        bool hasTakenEffect = false;
    };

    [[nodiscard]] Stretches divide(const twin::Evidence& evidence) const;
    [[nodiscard]] Result<Forecast> counterfactual(const twin::Evidence& evidence, monitor::ReadingsView readings,
                                                  const lab::Job& job) const;
    const Decline* foretold(const std::vector<Decline>& declines, const twin::Evidence& evidence,
                            monitor::ReadingsView before, const lab::Job& job);
    bool isBlamed(const std::vector<Decline>& declines, const twin::Evidence& evidence, const Stretches& stretches,
                  const Baseline& baseline, const lab::Job& job);
    [[nodiscard]] std::string whyUnproven(const Baseline& baseline, const Stretches& stretches,
                                          monitor::WallTime now) const;

    monitor::WallTime m_at;
    policy::Policy m_from;
    policy::Policy m_to;
    /// The save's own, and any later ones.
    std::map<monitor::WallTime, policy::Policy> m_saves;
    bool m_isRolledOut = false;

    /// From the time before the save alone. It is made when first needed.
    std::optional<Result<Forecast>> m_ifNothingElseChanged;
    Opinion m_opinion = Opinion::None;
    int m_opinions = 0;
    monitor::WallTime m_askAgainAt;
    /// Why the save was last cleared.
    std::string m_grounds;
};

} // namespace spillway::guard

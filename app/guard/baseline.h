#pragma once

#include "deployment/history/story.h"
#include "monitor/diagnosis/breakdown.h"

namespace spillway::guard {

/// One way in which things are worse than before a save.
struct Decline {
    enum class Kind { Loss, Backlog, Latency };

    Kind kind = Kind::Loss;
    /// Empty for the whole.
    std::string model;
    /// How far beyond chance it is, in standard deviations.
    double deviations = 0;
    /// The share that succeeds, the requests that are open, or the mean latency in seconds.
    double before = 0;
    double since = 0;
    /// Of all requests in the stretch that shows it.
    monitor::Ledger ledger;
};

/// The time before a save, with how much it varied by itself.
class Baseline {
public:
    /// There must be a reading. The setup must outlive it.
    Baseline(monitor::ReadingsView before, std::span<const monitor::Gateway> gateways, const monitor::Setup& setup);

    /// All that are large enough to matter and lie at least that many deviations beyond chance.
    [[nodiscard]] std::vector<Decline> declinesIn(monitor::ReadingsView stretch, double deviations) const;
    /// The largest share of requests that may have been lost beside those that used to be, unnoticed.
    [[nodiscard]] double mostHiddenLoss(monitor::ReadingsView since) const;

    [[nodiscard]] deployment::Story::Figures figures() const;
    [[nodiscard]] deployment::Story::Figures figuresOf(monitor::ReadingsView since) const;
    [[nodiscard]] const monitor::Ledger& ledger() const { return m_figures.ledger; }
    /// Of all requests.
    [[nodiscard]] double meanSeconds() const;

private:
    [[nodiscard]] Decline lossOf(double lostBefore, double requestsBefore, double lost, double requests) const;
    [[nodiscard]] Decline backlogOf(const monitor::Reading& all) const;
    [[nodiscard]] Decline latencyOf(const metrics::Histogram& before, const metrics::Histogram& since,
                                    std::optional<Duration> limit) const;

    const monitor::Setup& m_setup;
    monitor::Usual m_usual;
    monitor::Reading m_all;
    monitor::Breakdown m_figures;
    /// How many times as much losses vary as independent ones would. A cooldown or a full queue loses many at once.
    double m_clumping = 1;
    double m_meanOpen = 0;
    double m_openVariance = 0;
};

} // namespace spillway::guard

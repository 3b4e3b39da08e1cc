#pragma once

#include "lab/job.h"
#include "twin/fit/model.h"

namespace spillway::twin {

/// What a model makes the gateways show in each of a course's readings.
using Shown = std::vector<metrics::Counts>;

/// The readings of a phase as one.
metrics::Counts countsOf(const Shown& shown, const Phase& phase);

/// Plays models under the policy that was in force, with as many arrivals in each reading as were measured. Every model
/// meets the same arrivals and draws, so that a small change in one shows.
class Replay {
public:
    /// Both must outlive it.
    Replay(const Course& course, const Evidence& evidence);

    /// For each model, the mean over enough seeds that their chance is small beside that of the readings.
    [[nodiscard]] Result<std::vector<Shown>> mean(const std::vector<Model>& models, const lab::Job& job) const;
    /// One for each of several seeds, which shows how much chance there is.
    [[nodiscard]] Result<std::vector<Shown>> bySeed(const Model& model, const lab::Job& job) const;

    /// The requests in one mean().
    [[nodiscard]] double cost(const Model& model) const;

private:
    /// For each route.
    using Arrivals = std::vector<lab::TraceRows>;

    [[nodiscard]] Arrivals arrivalsOf(uint64_t seed) const;
    [[nodiscard]] lab::Scenario scenarioOf(const Model& model) const;
    /// Adds the totals at the start and after each reading.
    Result<> play(lab::Scenario scenario, double warmUp, size_t seed, Shown& totals, double weight,
                  const lab::Job& job) const;
    [[nodiscard]] Shown between(const Shown& totals) const;

    const Course& m_course;
    const Evidence& m_evidence;
    size_t m_seedsInMean;
    std::vector<Arrivals> m_arrivals;
};

} // namespace spillway::twin

#pragma once

#include "lab/job.h"
#include "twin/fit/logged_times.h"
#include "twin/fit/model.h"

namespace spillway::twin {

/// What a model makes the gateways show in each of a course's readings.
using Shown = std::vector<metrics::Counts>;

/// The readings of a phase as one.
metrics::Counts countsOf(const Shown& shown, const Phase& phase);

/// From the totals at the start and after each reading.
Shown between(const Shown& totals, Duration period);

struct Played {
    Shown shown;
    LoggedTimes times;
};

/// Plays models under the policy that was in force, with as many arrivals in each reading as were measured. Every model
/// meets the same arrivals and draws, so that a small change in one shows.
class Replay {
public:
    /// Both must outlive it.
    Replay(const Course& course, const Evidence& evidence);

    /// For each model, the mean over enough seeds that their chance is small beside that of the readings.
    [[nodiscard]] Result<std::vector<Played>> mean(const std::vector<Model>& models, const lab::Job& job) const;
    /// One for each of several seeds, which shows how much chance there is.
    [[nodiscard]] Result<std::vector<Played>> bySeed(const Model& model, const lab::Job& job) const;

    /// The requests in one mean().
    [[nodiscard]] double cost(const Model& model) const;

    [[nodiscard]] const LoggedTimes& loggedTimes() const { return m_loggedTimes; }

private:
    struct Arrival {
        Duration at;
        size_t phase = 0;
        /// Where it falls among the routes' shares, unless the log names its route.
        double place = 0;
        std::optional<size_t> route;
    };

    [[nodiscard]] std::vector<Arrival> arrivalsOf(uint64_t seed) const;
    [[nodiscard]] lab::Scenario scenarioOf(const Model& model) const;
    /// Adds its times, and the totals at the start and after each reading.
    Result<> play(lab::Scenario scenario, const Model& model, size_t seed, Played& totals, double weight,
                  const lab::Job& job) const;

    const Course& m_course;
    const Evidence& m_evidence;
    size_t m_seedsInMean;
    LoggedTimes m_loggedTimes;
    /// For each seed, in order of time.
    std::vector<std::vector<Arrival>> m_arrivals;
};

} // namespace spillway::twin

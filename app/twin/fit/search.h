#pragma once

#include "twin/fit/dials.h"

#include <cmath>

namespace spillway::twin {

struct Fitted {
    Model model;
    /// From the readings, and from the plain explanation.
    std::vector<Deviation> deviations;
    /// The sum of their squares.
    double score = HUGE_VAL;
};

/// Moves a model's unknowns until its replay lies closest to the readings: by least squares, with slopes from replays
/// in which one is nudged. Where that would take too long, several of a kind share a replay.
class Search {
public:
    /// All must outlive it.
    Search(const Course& course, const Evidence& evidence, const Replay& replay, const lab::Job& job)
        : m_course(course), m_evidence(evidence), m_replay(replay), m_job(job) {}

    [[nodiscard]] Result<Fitted> judge(Model model) const;
    /// From now on, a figure that differs widely between this model's seeds counts for that much less, as around a
    /// breaker or a queue at its limit. Earlier scores can no longer be compared.
    Result<> allowForChance(const Model& model);
    /// It stops when nothing moves any more, or after `rounds`. With no `kinds`, all are searched.
    [[nodiscard]] Result<Fitted> improve(Model model, int rounds, std::vector<Unknown> kinds = {}) const;
    /// The better of the two for each route's times, if that is better on the whole. `favour` is in squared deviations
    /// for each route that is taken from `other`.
    [[nodiscard]] Result<Fitted> bestOfRoutes(Fitted fitted, const Fitted& other, double favour) const;
    /// Bends each route's times until they fill the buckets as the measured ones do.
    [[nodiscard]] Result<Fitted> bend(Fitted fitted) const;

private:
    [[nodiscard]] Result<std::vector<Fitted>> judgeAll(std::vector<Model> models) const;
    /// One step of all the dials together. Each group is nudged by `nudge` steps in one replay.
    Result<> turn(const std::vector<std::vector<Dial>>& groups, double nudge, Fitted& best) const;

    const Course& m_course;
    const Evidence& m_evidence;
    const Replay& m_replay;
    const lab::Job& m_job;
    /// For each deviation from the readings, once it is known.
    std::vector<double> m_chance;
};

} // namespace spillway::twin

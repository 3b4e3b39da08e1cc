#pragma once

#include "twin/fit/distance.h"

#include <cmath>

namespace spillway::twin {

/// A kind of unknown. Each route or provider has its own.
enum class Unknown {
    FirstToken,
    Rest,
    Errors,
    Hangs,
    Patience,
    WarmUp,
    Concurrency,
    CallRate,
    RateWindow,
    SlowsAbove,
    Slowdown,
    FirstTokenSpread,
    RestSpread,
    Stream,
    Pace,
    Onset
};

struct Fitted {
    Model model;
    Distance distance;
    /// The distance, and what it costs to depart from the plain explanation.
    double score = HUGE_VAL;
};

/// Moves a model's unknowns until its replay lies closest to the readings. All unknowns of one kind are tried in one
/// replay, and each is judged by its own route's or provider's figures, so the cost does not grow with their number.
class Search {
public:
    /// All must outlive it.
    Search(const Course& course, const Evidence& evidence, const Replay& replay, const lab::Job& job)
        : m_course(course), m_evidence(evidence), m_replay(replay), m_job(job) {}

    [[nodiscard]] Result<Fitted> judge(Model model) const;
    /// It stops when nothing moves any more, or after `rounds`. With no `kinds`, all are searched.
    [[nodiscard]] Result<Fitted> improve(Model model, int rounds, std::vector<Unknown> kinds = {}) const;
    /// The better of the two for each route's times, if that is better on the whole. `favour` is in squared deviations
    /// for each route that is taken from `other`.
    [[nodiscard]] Result<Fitted> bestOfRoutes(Fitted fitted, const Fitted& other, double favour) const;
    /// Bends each route's times until they fill the buckets as the measured ones do.
    [[nodiscard]] Result<Fitted> bend(Fitted fitted) const;

private:
    struct Dial;

    [[nodiscard]] Result<std::vector<Fitted>> judgeAll(std::vector<Model> models) const;
    [[nodiscard]] std::vector<Dial> dialsOf(Unknown kind, Model& model) const;
    [[nodiscard]] double scoreOf(const Dial& dial, const Fitted& fitted) const;
    Result<> turn(std::vector<Dial>& dials, Fitted& best) const;

    const Course& m_course;
    const Evidence& m_evidence;
    const Replay& m_replay;
    const lab::Job& m_job;
};

} // namespace spillway::twin

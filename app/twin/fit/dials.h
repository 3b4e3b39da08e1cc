#pragma once

#include "twin/fit/distance.h"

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
    Onset,
    Share
};

inline constexpr size_t unknownKinds = static_cast<size_t>(Unknown::Share) + 1;

/// One unknown of a model. It moves in steps of its logarithm or, for a share, of its odds.
struct Dial {
    Unknown kind;
    /// Its position among the routes or the providers.
    size_t owner = 0;
    /// Nothing if it holds in all.
    std::optional<size_t> phase;

    [[nodiscard]] bool isOfRoute() const;
    void move(Model& model, double steps) const;
};

/// Those of that kind that are switched on, and that the readings can tell something of.
std::vector<Dial> dialsOf(Unknown kind, const Model& model, const Course& course, const Evidence& evidence);

/// How far the model departs from the plain explanation. Every model of a course gives as many.
std::vector<Deviation> departuresOf(const Model& model);

/// How much a dial is expected to bear on each figure: on its own, those of its neighbours, and those of the whole.
class Reach {
public:
    Reach(const Dial& dial, const Course& course);

    [[nodiscard]] double on(const Deviation& figure) const;

private:
    std::optional<size_t> m_phase;
    double m_whole = 0;
    std::vector<double> m_routes;
    std::vector<double> m_providers;
};

} // namespace spillway::twin

#pragma once

#include "twin/fit/replay.h"

namespace spillway::twin {

/// How often the callers of one route retry, and how that is known.
struct RouteRetries {
    enum class Basis { Assumed, Measured, Told };

    int count = 0;
    Basis basis = Basis::Assumed;
};

/// The course's last phase with callers who send again what failed. The fit takes every try for a new request, so this
/// is what tells how many requests there were.
struct RetryLoop {
    std::vector<RouteRetries> retries;
    /// For each route, the share of its arrivals that are new requests.
    std::vector<double> newShares;
    /// Readings of a long run, in which new requests come at random.
    Shown shown;

    static Result<RetryLoop> of(const Course& course, const Evidence& evidence, const Model& model,
                                std::vector<RouteRetries> retries, const lab::Job& job);

    /// Gives a scenario of that model these callers.
    void applyTo(lab::Scenario& scenario, const policy::Policy& policy) const;
    /// The share of a route's arrivals in that phase that were new requests.
    [[nodiscard]] double newShare(const Course& course, const Model& model, const Phase& phase, size_t route) const;
};

/// The share of a route's tries in that phase that failed in a way after which callers retry.
double failingShare(const Course& course, const Model& model, const Phase& phase, size_t route);
} // namespace spillway::twin

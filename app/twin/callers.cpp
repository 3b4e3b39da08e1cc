#include "twin/callers.h"

#include "lab/alternatives.h"
#include "twin/echoes.h"

#include <algorithm>
#include <cmath>

namespace spillway::twin {
namespace {

/// How many times as likely as none retries must make the evidence. Taking them for granted would flatter.
constexpr double oddsForAGuess = 3;
constexpr double oddsForAFinding = 100;
/// A wrong guess from bunching can halve the traffic, and real traffic is seldom as even as chance.
constexpr double oddsFromBunching = 20;

/// A provider began to fail, and arrivals rose by what retries would add.
bool arrivalsRoseWithFailures(const Course& course, const Model& model, int retries) {
    const Phase& calm = course.phases.front();
    const Phase& last = course.phases.back();
    const auto broke = [](const ProviderModel& provider) {
        return provider.limitsFrom > 0 ||
               provider.errors.back() + provider.hangs.back() > provider.errors.front() + provider.hangs.front() + 0.1;
    };
    if (std::ranges::none_of(model.providers, broke)) {
        return false;
    }
    const auto requestsPerArrival = [&](const Phase& phase) {
        double requests = 0;
        for (size_t route = 0; route < phase.mix.size(); ++route) {
            requests += phase.mix[route] * lab::newShareByChance(failingShare(course, model, phase, route), retries);
        }
        return requests;
    };
    const double expected = std::log(requestsPerArrival(calm) / requestsPerArrival(last));
    const double seen = std::log(course.rate(last.begin, last.end) / course.rate(calm.begin, calm.end));
    const double chance = std::sqrt(1 / calm.all.counts.requests + 2 / last.all.counts.requests);
    return seen > 2 * chance && std::abs(seen - expected) < std::min(seen, 3 * chance + 0.1);
}

/// How arrivals and losses vary from one reading to the next, alone and together.
struct Covariance {
    double arrived = 0;
    double both = 0;
    double lost = 0;

    static Covariance of(const Shown& shown) {
        std::vector<monitor::Ledger> all;
        std::ranges::transform(shown, std::back_inserter(all), monitor::Ledger::of);
        double meanArrived = 0;
        double meanLost = 0;
        const auto count = static_cast<double>(all.size());
        for (const monitor::Ledger& each : all) {
            meanArrived += each.arrived / count;
            meanLost += each.lost() / count;
        }
        Covariance sums;
        for (const monitor::Ledger& each : all) {
            sums.arrived += std::pow(each.arrived - meanArrived, 2) / (count - 1);
            sums.both += (each.arrived - meanArrived) * (each.lost() - meanLost) / (count - 1);
            sums.lost += std::pow(each.lost() - meanLost, 2) / (count - 1);
        }
        return sums;
    }

    [[nodiscard]] Covariance withBurstsUpTo(const Covariance& seen) const {
        const double more = std::max(seen.arrived - arrived, 0.0);
        return {arrived + more, both + slope() * more, lost + slope() * slope() * more};
    }

    /// What is left of the losses' variance beside that slope on the arrivals.
    [[nodiscard]] double lostBeside(double slope) const { return lost - 2 * slope * both + slope * slope * arrived; }
    [[nodiscard]] double slope() const { return both / (arrived + 0.5); }

    /// The logarithm, for each reading. Losses vary for many reasons that the model lacks, and that is no evidence.
    [[nodiscard]] double likelihoodOf(const Covariance& seen) const {
        const auto normal = [](double variance, double squares) {
            return -(std::log(variance) + squares / variance) / 2;
        };
        const double left = std::max(lostBeside(slope()), seen.lostBeside(seen.slope())) + 0.03 * seen.lost + 0.5;
        return normal(arrived + 0.5, seen.arrived) + normal(left, seen.lostBeside(slope()));
    }
};

/// Retries follow each other, so they make arrivals vary more than chance does, and with the losses. This tries
/// each count for the `unknown` routes, and gives the loop that the last phase's readings favour.
Result<RetryLoop> likeliestLoop(const Course& course, const Evidence& evidence, const Model& model, RetryLoop plain,
                                const std::vector<size_t>& unknown, const lab::Job& job) {
    constexpr size_t enoughReadings = 5;
    const Phase& last = course.phases.back();
    const auto fails = [&](size_t route) { return failingShare(course, model, last, route) > 0.03; };
    if (course.isPaced || last.end - last.begin < enoughReadings || plain.shown.size() < 10 * enoughReadings ||
        std::ranges::none_of(unknown, fails)) {
        return plain;
    }
    Shown readings;
    std::ranges::transform(std::span(course.readings).subspan(last.begin), std::back_inserter(readings),
                           [](const auto& reading) { return reading->counts; });
    const Covariance seen = Covariance::of(readings);
    const auto likelihoodOf = [&](const Covariance& played) {
        return static_cast<double>(readings.size() - 1) * played.likelihoodOf(seen);
    };
    const Covariance unretried = Covariance::of(plain.shown);
    // Traffic that comes in bursts of its own explains any amount of variation, and so counts for less.
    const double least = std::max(likelihoodOf(unretried) + std::log(oddsFromBunching),
                                  likelihoodOf(unretried.withBurstsUpTo(seen)) - std::log(oddsForAGuess));
    const int usual = lab::Caller().retries;
    double best = -HUGE_VAL;
    std::vector<RouteRetries> retries = plain.retries;
    for (int count = 1; count <= usual; ++count) {
        std::ranges::for_each(unknown, [&](size_t route) { retries[route].count = count; });
        Result<RetryLoop> loop = RetryLoop::of(course, evidence, model, retries, job);
        if (job.stop.stop_requested()) {
            return lab::cancelled();
        }
        // A storm too large to play is not what was seen.
        if (!loop) {
            continue;
        }
        const double likelihood = likelihoodOf(Covariance::of(loop->shown));
        const double favoured = likelihood + (count == usual ? std::log(oddsForTheDefault) : 0);
        if (likelihood > least && favoured > best) {
            best = favoured;
            plain = std::move(*loop);
        }
    }
    return plain;
}

} // namespace

Result<RetryLoop> callersOf(const Course& course, const Evidence& evidence, const Model& model, Purpose purpose,
                            const lab::Job& job) {
    using Basis = RouteRetries::Basis;
    const std::vector<lab::Route>& routes = course.deployment.routes;
    std::vector<Echoes> echoes(routes.size());
    // Requests at an even pace follow any failure after a whole second.
    for (size_t route = 0; evidence.logHasExactStamps && !course.isPaced && route < routes.size(); ++route) {
        echoes[route] = echoesIn(evidence.log, routes[route].model);
    }
    const auto isFound = [](const Echoes& each) { return each.support > std::log(oddsForAFinding); };
    // One deployment's callers are often alike, so a route that shows little goes with the others.
    const bool someRetry =
        std::ranges::any_of(echoes, isFound) || arrivalsRoseWithFailures(course, model, lab::Caller().retries);
    const double needed = std::log(oddsForAGuess) * (someRetry ? -1 : 1);
    const bool mayGuess = purpose == Purpose::Present;
    std::vector<RouteRetries> retries;
    std::vector<size_t> unknown;
    for (size_t route = 0; route < routes.size(); ++route) {
        if (const auto told = evidence.callerRetries.of(routes[route].model)) {
            retries.push_back({*told, Basis::Told});
        } else if (isFound(echoes[route])) {
            retries.push_back({echoes[route].retries, Basis::Measured});
        } else {
            // No echo proves nothing, since callers may wait otherwise than the SDKs do.
            retries.push_back({mayGuess && echoes[route].support > needed ? echoes[route].retries : 0, Basis::Assumed});
            if (mayGuess && !someRetry && !evidence.logHasExactStamps) {
                unknown.push_back(route);
            }
        }
    }
    return RetryLoop::of(course, evidence, model, std::move(retries), job).and_then([&](RetryLoop plain) {
        return likeliestLoop(course, evidence, model, std::move(plain), unknown, job);
    });
}

} // namespace spillway::twin

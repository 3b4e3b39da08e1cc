#include "tuner/safety.h"

#include <algorithm>
#include <cmath>

namespace spillway::lab {
namespace {

/// By how much one share exceeds another, beyond so many standard deviations of their counts.
double excessOf(uint64_t count, uint64_t requests, uint64_t otherCount, uint64_t otherRequests, double deviations) {
    const auto share = [](uint64_t part, uint64_t whole) {
        return static_cast<double>(part) / static_cast<double>(std::max<uint64_t>(whole, 1));
    };
    const double pooled = share(count + otherCount, requests + otherRequests);
    const double noise = std::sqrt(pooled * (1 - pooled) * (share(1, requests) + share(1, otherRequests)));
    return share(count, requests) - share(otherCount, otherRequests) - deviations * noise;
}

double moreFailures(const RouteFigures& route, const RouteFigures& other) {
    return excessOf(route.requests - route.succeeded(), route.requests, other.requests - other.succeeded(),
                    other.requests, 2.5);
}

/// Whoever sends them again: a caller does, when a shorter timeout answers it with an error.
double moreRunTwice(const Figures& before, const Figures& after) {
    const uint64_t was = before.ranTwice.value_or(0);
    return std::max(0.0, excessOf(after.ranTwice.value_or(0), after.requests, was, before.requests, was > 0 ? 1 : 0));
}

/// Beyond a quarter and 50 ms, at each percentile that enough requests stand behind.
double slowdownOf(const Percentiles& before, const Percentiles& after) {
    double most = 0;
    for (const auto& [which, fewest] :
         {std::pair(&Percentiles::p50, 20U), std::pair(&Percentiles::p95, 200U), std::pair(&Percentiles::p99, 2000U)}) {
        if (std::min(before.count, after.count) >= fewest) {
            most = std::max(most, std::log(toSeconds(after.*which) / (1.25 * toSeconds(before.*which) + 0.05)));
        }
    }
    return most;
}

/// Latency wanders less from seed to seed than failures do, so a given share of it leaves more room.
double latencyStrain(const Objective& objective, const Percentiles& latency, const Percentiles& firstToken) {
    const auto used = [](Duration time, std::optional<Duration> limit) {
        return limit ? std::pow(toSeconds(time) / toSeconds(*limit), 3) : 0;
    };
    return std::max(used(latency.p99, objective.p99), used(firstToken.p99, objective.firstTokenP99));
}

double failureStrain(const Objective& objective, uint64_t requests, uint64_t succeeded) {
    const double allowed = (1 - objective.requiredSuccess()) * static_cast<double>(requests);
    return static_cast<double>(requests - succeeded) / (allowed + 1);
}

} // namespace

std::vector<Scenario> aQuarterOff(const Scenario& scenario) {
    std::vector<Scenario> all;
    for (const auto& [traffic, pace] :
         {std::pair(1.25, 1.25), std::pair(1.25, 1.0), std::pair(1.0, 1.25), std::pair(0.75, 0.75)}) {
        for (Provider& provider : all.emplace_back(scenario.withTraffic(traffic)).providers) {
            provider.pace *= pace;
        }
    }
    return all;
}

double harmOf(const Figures& before, const Figures& after) {
    double harm = 10 * moreRunTwice(before, after);
    for (size_t index = 0; index < before.routes.size(); ++index) {
        const RouteFigures& was = before.routes[index];
        const RouteFigures& is = after.routes[index];
        if (was.requests == 0 || is.requests == 0) {
            continue;
        }
        harm += 10 * std::max(0.0, moreFailures(is, was));
        if (moreFailures(was, is) <= 0) {
            harm += std::max(slowdownOf(was.latency, is.latency), slowdownOf(was.firstToken, is.firstToken));
        }
    }
    return harm;
}

bool isClearlyBetter(const Figures& before, const Figures& after) {
    const auto bad = [](const Figures& figures) { return figures.requests - figures.succeeded() + figures.late; };
    // Bad requests come in runs, so their counts wander more than those of independent ones.
    if (excessOf(bad(before), before.requests, bad(after), after.requests, 4) > 0.1 * before.badShare()) {
        return true;
    }
    for (size_t index = 0; index < before.routes.size(); ++index) {
        const RouteFigures& was = before.routes[index];
        const RouteFigures& is = after.routes[index];
        if (before.standingOfRoute(index) == Standing::Missed &&
            (moreFailures(was, is) > 0 || slowdownOf(is.latency, was.latency) > 0)) {
            return true;
        }
    }
    return before.backlogGrows && !after.backlogGrows && slowdownOf(after.latency, before.latency) > 0;
}

double strainOf(const Figures& figures, const Scenario& scenario) {
    const Objective& whole = scenario.objective;
    double strain = std::max(failureStrain(whole, figures.requests, figures.succeeded()),
                             latencyStrain(whole, figures.latency, figures.firstToken));
    for (size_t index = 0; index < figures.routes.size(); ++index) {
        const RouteFigures& route = figures.routes[index];
        const Objective own = whole.forRoute(scenario.routes[index].objective);
        strain = std::max({strain, failureStrain(own, route.requests, route.succeeded()),
                           latencyStrain(own, route.latency, route.firstToken)});
    }
    return strain;
}

} // namespace spillway::lab

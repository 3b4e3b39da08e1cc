#include "twin/callers.h"

#include "twin/echoes.h"

#include <algorithm>
#include <cmath>

namespace spillway::twin {
namespace {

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
            requests += phase.mix[route] / triesPerRequest(course, phase, route, model, retries);
        }
        return requests;
    };
    const double expected = std::log(requestsPerArrival(calm) / requestsPerArrival(last));
    const double seen = std::log(course.rate(last.begin, last.end) / course.rate(calm.begin, calm.end));
    const double chance = std::sqrt(1 / calm.all.counts.requests + 2 / last.all.counts.requests);
    return seen > 2 * chance && std::abs(seen - expected) < std::min(seen, 3 * chance + 0.1);
}

} // namespace

std::vector<RouteRetries> retriesOf(const Course& course, const Evidence& evidence, const Model& model) {
    using Basis = RouteRetries::Basis;
    const int usual = lab::Caller().retries;
    const bool rose = arrivalsRoseWithFailures(course, model, usual);
    std::vector<RouteRetries> all;
    for (const lab::Route& route : course.deployment.routes) {
        if (const auto told = evidence.callerRetries.of(route.model)) {
            all.push_back({*told, Basis::Told});
        } else if (const auto logged = retriesInLog(evidence.log, route.model); logged || rose) {
            all.push_back({logged.value_or(usual), Basis::Measured});
        } else {
            all.emplace_back();
        }
    }
    return all;
}

double triesPerRequest(const Course& course, const Phase& phase, size_t route, const Model& model, int retries) {
    const lab::Route& config = course.deployment.routes[route];
    const auto failsForGood = [&](const lab::Target& target) {
        return model.providers[course.deployment.providerNamed(target.provider).value()].error.status == 400;
    };
    const monitor::Breakdown& figures = phase.figures;
    const double unserved =
        1 - monitor::entryOf(figures.routes, config.model).success().value_or(figures.success().value_or(1));
    // What still waits has not been sent again.
    const double failing = std::ranges::any_of(config.targets, failsForGood)
                               ? 0
                               : unserved * figures.ledger.lost() / std::max(figures.unserved(), 1.0);
    double tries = 1;
    for (int retry = 1; retry <= retries; ++retry) {
        tries += std::pow(failing, retry);
    }
    return tries;
}

} // namespace spillway::twin

#include "twin/callers.h"

#include <algorithm>
#include <cmath>

namespace spillway::twin {
namespace {

using namespace std::chrono_literals;

/// The SDKs' first retry comes from 375 to 500 ms after a failure, and their second twice as late.
bool arrivalsEchoFailures(const std::vector<LoggedTry>& log) {
    std::map<std::string_view, std::vector<monitor::WallTime>> arrivals;
    std::ranges::for_each(log, [&](const LoggedTry& row) { arrivals[row.model].push_back(row.arrived); });
    double failures = 0;
    double echoes = 0;
    double background = 0;
    for (const LoggedTry& row : log) {
        if (row.ending != LoggedTry::Ending::Succeeded) {
            const auto& times = arrivals[row.model];
            const auto ended = row.arrived + std::chrono::round<std::chrono::milliseconds>(row.latency);
            const auto countFrom = [&](std::chrono::milliseconds after) {
                return static_cast<double>(std::ranges::lower_bound(times, ended + after + 140ms) -
                                           std::ranges::lower_bound(times, ended + after));
            };
            ++failures;
            echoes += countFrom(370ms);
            background += (countFrom(220ms) + countFrom(560ms)) / 2;
        }
    }
    return echoes - background > std::max(0.15 * failures, 3 * std::sqrt(1.5 * background + 1));
}

/// A provider began to fail, and arrivals rose by what retries would add.
bool arrivalsRoseWithFailures(const Course& course, const Model& model, int retries) {
    const Phase& calm = course.phases.front();
    const Phase& last = course.phases.back();
    const auto broke = [](const ProviderModel& provider) {
        return provider.errors.back() + provider.hangs.back() > provider.errors.front() + provider.hangs.front() + 0.1;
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

std::optional<int> detectRetries(const Course& course, const Evidence& evidence, const Model& model) {
    const int retries = lab::Caller().retries;
    return arrivalsEchoFailures(evidence.log) || arrivalsRoseWithFailures(course, model, retries)
               ? std::optional(retries)
               : std::nullopt;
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

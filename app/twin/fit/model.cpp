#include "twin/fit/model.h"

#include "twin/fit/shapes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace spillway::twin {
namespace {

/// Joins neighbouring phases with the same value. `faultOf` gives nothing for a value that is no fault.
template <typename BeginOf, typename FaultOf>
void addFaults(lab::Provider& provider, const std::vector<double>& values, const Course& course, size_t firstPhase,
               BeginOf beginOf, FaultOf faultOf) {
    for (size_t phase = firstPhase, next = phase + 1; phase < course.phases.size(); phase = next++) {
        while (next < course.phases.size() && inPhase(values, next) == inPhase(values, phase)) {
            ++next;
        }
        if (std::optional<lab::Fault> fault = faultOf(inPhase(values, phase))) {
            fault->from = phase == firstPhase ? Duration::zero() : beginOf(phase);
            fault->to = next < course.phases.size() ? std::optional(beginOf(next)) : std::nullopt;
            provider.faults.push_back(*fault);
        }
    }
}

std::optional<lab::Fault> withShare(lab::Fault fault, double share) {
    fault.share = share > 0.985 ? 1 : share;
    // Connections are refused to all or to none.
    if (fault.blocksConnections() && fault.share < 1) {
        fault.effect = lab::Fault::Effect::Reset;
    }
    return share > 0 ? std::optional(fault) : std::nullopt;
}

std::optional<int64_t> limitOf(double value) {
    return value > 0 ? std::optional(std::max<int64_t>(std::llround(value), 1)) : std::nullopt;
}

} // namespace

lab::Timing RouteModel::firstTokenTimes() const {
    return reshaped(firstTokenShape, firstToken, firstTokenSpread);
}

lab::Timing RouteModel::restTimes() const {
    return reshaped(restShape, rest, restSpread);
}

void RouteModel::setFirstToken(lab::Timing times) {
    firstToken = toSeconds(times.mean());
    firstTokenSpread = 1;
    firstTokenShape = std::move(times);
}

void RouteModel::setRest(lab::Timing times) {
    rest = toSeconds(times.mean());
    restSpread = 1;
    restShape = std::move(times);
}

bool ProviderModel::changes() const {
    const auto varies = [](const std::vector<double>& values) {
        return std::ranges::min(values) < std::ranges::max(values);
    };
    return slowFrom > 0 || varies(errors) || varies(hangs) || varies(slowdown);
}

double Model::leadIn() const {
    double seconds = warmUp;
    for (const ProviderModel& provider : startsBacklogged ? std::span<const ProviderModel>() : std::span(providers)) {
        seconds =
            std::max(seconds, provider.callsPerSecond > 0 && provider.limitsFrom == 0 ? 10 * provider.rateWindow : 0);
    }
    return std::min(seconds, longestWarmUp);
}

std::vector<double> Model::mixIn(const Phase& phase) const {
    std::vector<double> mix = phase.mix;
    if (phase.figures.guessed) {
        std::ranges::transform(mix, routes, mix.begin(),
                               [](double share, const RouteModel& route) { return share * route.share; });
        const double total = std::accumulate(mix.begin(), mix.end(), 0.0);
        std::ranges::for_each(mix, [&](double& share) { share = total > 0 ? share / total : 0; });
    }
    return mix;
}

lab::Scenario Model::scenario(const Course& course, size_t firstPhase, Duration start) const {
    lab::Scenario scenario = course.deployment;
    for (size_t index = 0; const RouteModel& route : routes) {
        lab::Traffic& traffic = scenario.traffic.emplace_back(lab::Traffic{.model = scenario.routes[index++].model});
        traffic.stream = route.stream;
        traffic.size.firstToken = route.firstTokenTimes();
        traffic.size.rest = route.restTimes();
        // What callers sent again is among the arrivals.
        traffic.caller.retries = 0;
        traffic.caller.timeout = route.patience > 0 ? fromSeconds(route.patience) : traffic.caller.timeout;
    }
    const auto startOf = [&](size_t phase) {
        return start + course.timeOf(course.phases[phase].begin - course.phases[firstPhase].begin);
    };
    for (size_t index = 0; const ProviderModel& model : providers) {
        lab::Provider& provider = scenario.providers[index++];
        const auto beginOf = [&](size_t phase) {
            // The readings cannot place it more finely than this.
            return startOf(phase) + scaled(course.period, std::round(10 * std::log(model.onset)) / 10);
        };
        std::vector<double> slowdown = model.slowdown;
        if (model.slowFrom > 0) {
            slowdown.assign(model.slowFrom, 1);
            slowdown.resize(course.phases.size(), model.slowdown.front());
        }
        // A fault can only slow a provider down, so its pace is that of its quickest phase.
        const double quickest =
            slowdown.size() > 1
                ? *std::min_element(slowdown.begin() + static_cast<ptrdiff_t>(firstPhase), slowdown.end())
                : 1;
        const double base = std::min(quickest, 1.0);
        provider.pace = model.pace * base;
        provider.maxConcurrency = limitOf(model.concurrency);
        if (model.limitsFrom > firstPhase) {
            provider.limitsFrom = startOf(model.limitsFrom);
        }
        provider.slowsAbove = limitOf(model.slowsAbove);
        provider.requestsPerMinute = limitOf(60 * model.callsPerSecond);
        // Errors that come and go are not that limit's.
        provider.possibleLimit =
            firstPhase + 1 == course.phases.size() ? limitOf(60 * model.possibleRate) : std::nullopt;
        if (const double rate = std::max(model.callsPerSecond, model.possibleRate); rate > 0) {
            provider.limitWindow =
                fromSeconds(std::min(std::max(std::round(2 * model.rateWindow) / 2, std::ceil(1 / rate)), 60.0));
        }
        addFaults(provider, model.errors, course, firstPhase, beginOf,
                  [&](double share) { return withShare(model.error, share); });
        addFaults(provider, model.hangs, course, firstPhase, beginOf,
                  [](double share) { return withShare({.effect = lab::Fault::Effect::Hang}, share); });
        addFaults(provider, slowdown, course, firstPhase, beginOf, [base](double factor) {
            return factor > base
                       ? std::optional(lab::Fault{.effect = lab::Fault::Effect::Slowdown, .slowdown = factor / base})
                       : std::nullopt;
        });
    }
    return scenario;
}

} // namespace spillway::twin

#include "twin/retry_loop.h"

#include "lab/alternatives.h"
#include "lab/simulator/simulator.h"
#include "twin/fit/paces.h"
#include "twin/fit/shapes.h"

#include <algorithm>
#include <cmath>

namespace spillway::twin {
namespace {

/// Plays the loop for about so many tries, and takes its shares from that run.
Result<> settle(RetryLoop& loop, const Course& course, const Evidence& evidence, const Model& model, double tries,
                const lab::Job& job) {
    const Phase& last = course.phases.back();
    const double rate = course.rate(last.begin, last.end);
    // Health checks cost as much in a quiet hour as in a busy one.
    const double seconds = std::min(tries / (rate + 1e-3), toSeconds(std::chrono::hours(12)));
    const auto readings = static_cast<size_t>(std::clamp(seconds / toSeconds(course.period), 1.0, 500.0));
    const Duration start = fromSeconds(model.leadIn()) + course.timeOf(last.begin > 0 ? last.end - last.begin : 0);
    lab::Scenario scenario = model.scenario(course, course.phases.size() - 1, {});
    scenario.duration = start + course.timeOf(readings);
    for (size_t route = 0; const double share : model.mixIn(last)) {
        scenario.traffic[route].rate = {{{}, rate * share * loop.newShares[route]}};
        ++route;
    }
    loop.applyTo(scenario, evidence.lastPolicy());
    Shown totals(readings + 1);
    std::vector<double> failedTries(loop.retries.size());
    const lab::Metering metering{
        .period = course.period,
        .read = [&](Duration time, size_t,
                    const metrics::Counts& counts) { totals[(time - start) / course.period].addBeside(counts, 1); },
        .from = start,
        .countsAsLogged = evidence.readingsAreLogged,
        .log = [&](size_t route, size_t, const metrics::Ending& ending,
                   Duration) { failedTries[route] += ending.kind == metrics::Ending::Kind::Succeeded ? 0 : 1; }};
    return lab::simulate(scenario, evidence.lastPolicy(), scenario.release.value_or(engine::Release::Documented), 1,
                         lab::Recorder::Detail::Figures, {.stop = job.stop}, metering)
        .map([&](const lab::Recording& run) {
            for (size_t route = 0; route < failedTries.size(); ++route) {
                const lab::RouteFigures figures = run.routes[route].figures();
                if (failedTries[route] > 0) {
                    const double resent =
                        1 - static_cast<double>(figures.requests - figures.succeeded()) / failedTries[route];
                    loop.newShares[route] = std::max(1 - failingShare(course, model, last, route) * resent,
                                                     1.0 / (loop.retries[route].count + 1));
                }
            }
            loop.shown = between(totals, course.period);
        });
}

} // namespace

double failingShare(const Course& course, const Model& model, const Phase& phase, size_t route) {
    const lab::Route& config = course.deployment.routes[route];
    const auto failsForGood = [&](const lab::Target& target) {
        return model.providers[course.deployment.providerNamed(target.provider).value()].error.status == 400;
    };
    const monitor::Breakdown& figures = phase.figures;
    double served = monitor::entryOf(figures.routes, config.model).success().value_or(figures.success().value_or(1));
    // The fit may have moved losses that no label places.
    if (const double share = model.mixIn(phase)[route]; share > 0) {
        served = std::min(served * phase.mix[route] / share, 1.0);
    }
    // What still waits has not been sent again.
    const monitor::Ledger& ledger = figures.ledger;
    const double retried =
        ledger.lost() - (std::ranges::any_of(config.targets, failsForGood) ? ledger.failed - ledger.unanswered : 0);
    return std::clamp((1 - served) * retried / std::max(figures.unserved(), 1.0), 0.0, 1.0);
}

void RetryLoop::applyTo(lab::Scenario& scenario, const policy::Policy& policy) const {
    for (size_t route = 0; lab::Traffic & traffic : scenario.traffic) {
        const lab::Route& config = scenario.routes[route];
        const auto [count, basis] = retries[route++];
        traffic.caller.retries = count;
        traffic.guessesRetries = count > 0 && basis == RouteRetries::Basis::Assumed;
        // A guess must leave the times as they were seen, so that it can be taken back.
        if (traffic.guessesRetries) {
            continue;
        }
        // A request that is too long to be waited for was in the metrics once for each try.
        const Duration limit = policy.headerTimeout() > Duration::zero()
                                   ? std::min<Duration>(traffic.caller.timeout, policy.headerTimeout())
                                   : traffic.caller.timeout;
        const double pace = meanPace(config, scenario.providers);
        lab::Traffic::Size& size = traffic.size;
        const Duration rest = scaled(size.rest.mean(), 1 - traffic.stream);
        size.firstToken =
            countedOnce(std::move(size.firstToken), scaled(limit, 1 / pace) - rest, traffic.caller.retries + 1);
    }
}

double RetryLoop::newShare(const Course& course, const Model& model, const Phase& phase, size_t route) const {
    return &phase == &course.phases.back()
               ? newShares[route]
               : lab::newShareByChance(failingShare(course, model, phase, route), retries[route].count);
}

Result<RetryLoop> RetryLoop::of(const Course& course, const Evidence& evidence, const Model& model,
                                std::vector<RouteRetries> retries, const lab::Job& job) {
    RetryLoop loop{.retries = std::move(retries)};
    for (size_t route = 0; route < loop.retries.size(); ++route) {
        loop.newShares.push_back(
            lab::newShareByChance(failingShare(course, model, course.phases.back(), route), loop.retries[route].count));
    }
    // A retry often meets the same trouble as the try before it, so the shares take a few runs to settle.
    Result<> done;
    for (int round = 0; round < 2 && std::ranges::min(loop.newShares) < 1; ++round) {
        done = done.and_then([&] { return settle(loop, course, evidence, model, 8'000, job); });
    }
    done = done.and_then([&] { return settle(loop, course, evidence, model, 40'000, job); });
    return done.map([&] { return std::move(loop); });
}

} // namespace spillway::twin

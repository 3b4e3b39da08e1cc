#include "twin/twin.h"

#include "base/strings.h"
#include "base/translate.h"
#include "lab/simulator/simulator.h"
#include "scenario/validation.h"
#include "twin/callers.h"
#include "twin/fit/shapes.h"
#include "twin/forecast_traffic.h"
#include "twin/notes.h"

#include <fmt/chrono.h>

#include <cmath>

namespace spillway::twin {
namespace {

/// To three digits, and to a tenth of a millisecond at least.
void tidy(Duration& time) {
    constexpr std::chrono::microseconds unit{100};
    const Duration step =
        unit *
        std::llround(std::pow(10, std::max(std::floor(std::log10(toSeconds(time + unit) / toSeconds(unit))) - 2, 0.0)));
    time = (time + step / 2) / step * step;
}

void tidy(lab::Timing& timing) {
    double share = 0;
    for (lab::Timing::Point& point : timing.points) {
        tidy(point.time);
        share = point.share = std::max(std::round(point.share * 1e4), std::round(share * 1e4) + 1) / 1e4;
    }
}

void tidy(std::string& name) {
    name = std::string(trimmed(printable(name)));
}

/// For a file that people read and edit.
void tidy(lab::Scenario& scenario) {
    for (lab::Traffic& traffic : scenario.traffic) {
        tidy(traffic.model);
        tidy(traffic.size.firstToken);
        tidy(traffic.size.rest);
        tidy(traffic.caller.timeout);
        traffic.stream = rounded(traffic.stream);
    }
    for (lab::Route& route : scenario.routes) {
        tidy(route.model);
        std::ranges::for_each(route.targets, [](lab::Target& target) { tidy(target.provider); });
    }
    for (lab::Provider& provider : scenario.providers) {
        tidy(provider.name);
        provider.pace = rounded(provider.pace);
        provider.limitsFrom = std::chrono::round<std::chrono::milliseconds>(provider.limitsFrom);
        for (lab::Fault& fault : provider.faults) {
            fault.share = rounded(fault.share);
            fault.slowdown = rounded(fault.slowdown);
            fault.from = std::chrono::round<std::chrono::milliseconds>(fault.from);
            fault.to = fault.to ? std::optional<Duration>(std::chrono::round<std::chrono::milliseconds>(*fault.to))
                                : std::nullopt;
        }
    }
}

/// What the twin's own run asks of its providers is what has been seen, in the measure that later runs use.
Result<> recordSeenLoad(Twin& twin, const Course& course, const Evidence& evidence, const RetryLoop& callers) {
    constexpr double enoughRequests = 30'000;
    lab::Scenario& scenario = twin.scenario;
    scenario.twin = {.measuredUntil = fmt::format(
                         "{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(course.readings.back()->to))),
                     .watched = std::chrono::ceil<std::chrono::seconds>(course.length()),
                     .rate = rounded(scenario.expectedRequests() / toSeconds(scenario.length())),
                     .mismatch = twin.check.matches() ? "" : twin.check.mismatches.front()};
    const lab::Scenario brief = scenario.condensed(enoughRequests);
    return lab::simulate(brief, evidence.lastPolicy(), scenario.release.value_or(engine::Release::Documented), 1,
                         lab::Recorder::Detail::Figures)
        .map([&](const lab::Recording& run) {
            for (size_t index = 0; index < scenario.providers.size(); ++index) {
                scenario.providers[index].seenRate =
                    rounded(static_cast<double>(run.providerCalls[index]) / toSeconds(brief.length() - brief.warmUp()));
                scenario.providers[index].seenOpen = std::max<int64_t>(run.mostOpen[index], 1);
            }
            for (size_t index = 0; lab::Traffic & traffic : scenario.traffic) {
                const lab::RouteFigures route = run.routes[index].figures();
                if (callers.retries[index++].basis == RouteRetries::Basis::Assumed && !traffic.guessesRetries &&
                    route.requests > 0) {
                    traffic.seenSuccess =
                        rounded(static_cast<double>(route.succeeded()) / static_cast<double>(route.requests));
                }
                const lab::Percentiles& waits = route.firstToken;
                if (waits.count > 0 && traffic.caller.timeout == lab::Caller().timeout) {
                    tidy(traffic.seenWait.emplace(waits.p99));
                }
            }
        });
}

Result<Twin> twinOf(const Course& course, const Evidence& evidence, const Fit& fitted, const RetryLoop& callers,
                    Purpose purpose, Check checked) {
    // A provider's limits are shared by all gateways, and were fitted on those that were read.
    Model model = fitted.model;
    const int64_t gateways = std::max(evidence.deployment.gateways, course.deployment.gateways);
    for (ProviderModel& provider : model.providers) {
        for (double* limit :
             {&provider.concurrency, &provider.callsPerSecond, &provider.possibleRate, &provider.slowsAbove}) {
            *limit *= static_cast<double>(gateways) / static_cast<double>(course.deployment.gateways);
        }
    }
    Twin twin{model.scenario(course, purpose == Purpose::Incident ? 0 : course.phases.size() - 1, {}),
              std::move(checked)};
    twin.scenario.gateways = gateways;
    callers.applyTo(twin.scenario, evidence.lastPolicy());
    for (size_t route = 0; lab::Traffic & traffic : twin.scenario.traffic) {
        if (traffic.guessesRetries) {
            traffic.seenSuccess = rounded(1 - failingShare(course, model, course.phases.back(), route));
        }
        ++route;
    }
    const bool isBursty = addArrivals(twin.scenario, course, evidence, model, callers, purpose);
    tidy(twin.scenario);
    addNotes(twin, {course, evidence, fitted, purpose, callers.retries, isBursty});
    if (const Diagnostics problems = lab::problemsOf(twin.scenario); !problems.empty()) {
        return failure(translate("Twin", "This deployment does not fit a scenario. {0}: {1}")
                           .with(problems.front().key, problems.front().message));
    }
    return recordSeenLoad(twin, course, evidence, callers).map([&] { return std::move(twin); });
}

} // namespace

Result<Twin> learn(const Evidence& evidence, Purpose purpose, const lab::Job& job) {
    const Result<Course> course = Course::of(evidence);
    if (!course) {
        return failure(course.error());
    }
    for (const auto& told : evidence.callerRetries.byRoute) {
        if (!course->deployment.routeOf(told.first) && !evidence.deployment.routeOf(told.first)) {
            return failure(translate("Twin", "Retries were given for “{0}”, which is no route of this deployment.")
                               .with(printable(told.first)));
        }
    }
    const Replay replay(*course, evidence);
    return fit(*course, evidence, replay, job).and_then([&](const Fit& fitted) {
        return replay.bySeed(fitted.model, job).and_then([&](const std::vector<Played>& seeds) {
            return callersOf(*course, evidence, fitted.model, purpose, job).and_then([&](const RetryLoop& callers) {
                return twinOf(*course, evidence, fitted, callers, purpose, check(*course, evidence, seeds));
            });
        });
    });
}

} // namespace spillway::twin

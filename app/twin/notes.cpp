#include "twin/notes.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"
#include "twin/fit/shapes.h"

#include <algorithm>

namespace spillway::twin {
namespace {

/// Of routes, and of providers.
constexpr size_t mostDescribed = 6;

std::string inQuotes(const std::string& name) {
    return translate("Twin", "“{0}”").with(printable(name));
}

std::string allInQuotes(std::vector<std::string> names) {
    std::ranges::transform(names, names.begin(), inQuotes);
    return localList(names, mostDescribed);
}

void noteArrivals(Twin& twin, const Basis& basis) {
    const Course& course = basis.course;
    twin.measured.push_back(
        (basis.evidence.readingsAreLogged
             ? translate("Twin", "{0} requests a second, over {1} of the request log.")
             : translate("Twin", "{0} requests a second, over {1} of the gateways' metrics."))
            .with(localRounded(course.rate(0, course.readings.size())), localSpan(course.length())));
    if (const Duration offered = basis.evidence.readings.back()->to - basis.evidence.readings.front()->from;
        offered > scaled(course.length(), 1.5)) {
        twin.measured.push_back(translate("Twin", "That is the latest part of the {0} that has traffic, no gap and the "
                                                  "same gateways, and can be fitted in time.")
                                    .with(localSpan(offered)));
    }
    if (course.phases.size() > 1 && basis.purpose == Purpose::Present) {
        const Phase& last = course.phases.back();
        twin.assumed.push_back(
            translate("Twin", "Things changed within the range. They go on as they were in its last {0}.")
                .with(localSpan(course.timeOf(last.end - last.begin))));
    }
    if (!twin.scenario.traffic.front().bursts.empty()) {
        twin.measured.push_back(translate("Twin", "Requests come at an even pace."));
    } else {
        twin.assumed.push_back(basis.isBursty ? translate("Twin", "Requests come in the bursts that were seen.")
                                              : translate("Twin", "Requests come at random, at a steady rate."));
    }
    if (const int64_t read = course.deployment.gateways; read < twin.scenario.gateways) {
        twin.assumed.push_back(translate("Twin",
                                         "Only %Ln of {0} gateways were read. The others get the same traffic on top.",
                                         nullptr, read)
                                   .with(twin.scenario.gateways));
    }
}

void noteRoutes(Twin& twin, const Basis& basis) {
    std::vector<std::string> untimed;
    std::vector<std::string> patient;
    for (size_t index = 0; const lab::Traffic& traffic : twin.scenario.traffic) {
        const RouteModel& route = basis.fit.model.routes[index];
        if (route.isUntimed) {
            untimed.push_back(traffic.model);
        } else if (index < mostDescribed) {
            twin.measured.push_back(
                route.stream > 0 && route.rest > 0
                    ? translate("Twin", "{0} takes {1} to the first token and {2} more to the last, on average and "
                                        "without queue wait. {3} of its requests stream.")
                          .with(inQuotes(traffic.model), localSpan(fromSeconds(route.firstToken)),
                                localSpan(fromSeconds(route.rest)), localPercent(route.stream, 0))
                    : translate("Twin", "{0} takes {1} to answer, on average and without queue wait.")
                          .with(inQuotes(traffic.model), localSpan(fromSeconds(route.firstToken))));
        }
        if (route.patience <= 0) {
            patient.push_back(traffic.model);
        } else if (index < mostDescribed) {
            twin.measured.push_back(translate("Twin", "Callers of {0} give up after {1}.")
                                        .with(inQuotes(traffic.model), localSpan(traffic.caller.timeout)));
        }
        ++index;
    }
    if (!untimed.empty()) {
        twin.assumed.push_back(translate("Twin", "The times of {0} are a guess, as none of their requests succeeded.")
                                   .with(allInQuotes(untimed)));
    }
    if (!patient.empty()) {
        twin.assumed.push_back(translate("Twin", "Callers of {0} wait {1}, as none was seen to give up.")
                                   .with(allInQuotes(patient), localSpan(lab::Caller().timeout)));
    }
    if (!basis.course.hiddenRoutes.empty()) {
        twin.assumed.push_back(
            translate("Twin",
                      "The config does not show {0}. The targets are those that the metrics suggest, taken in turn.")
                .with(allInQuotes(basis.course.hiddenRoutes)));
    }
    if (std::ranges::any_of(basis.course.phases, [](const Phase& phase) { return phase.figures.guessed; })) {
        twin.assumed.push_back(
            translate("Twin", "The metrics do not say which route lost requests, so that is a guess."));
    }
}

void noteProvider(Twin& twin, const lab::Provider& provider) {
    const std::string name = inQuotes(provider.name);
    if (provider.maxConcurrency) {
        twin.measured.push_back(translate("Twin", "{0} refuses calls beyond about {1} at once.")
                                    .with(name, localRounded(static_cast<double>(*provider.maxConcurrency))));
    }
    if (provider.requestsPerMinute) {
        twin.measured.push_back(translate("Twin", "{0} refuses calls beyond about {1} a minute.")
                                    .with(name, localRounded(static_cast<double>(*provider.requestsPerMinute))));
    }
    if (provider.slowsAbove) {
        twin.measured.push_back(translate("Twin", "{0} slows down beyond about {1} calls at once.")
                                    .with(name, localRounded(static_cast<double>(*provider.slowsAbove))));
    }
    for (const lab::Fault& fault : provider.faults) {
        const std::string share = localPercent(fault.share, 1);
        std::string sentence = translate("Twin", "{0} fails {1} of its calls.").with(name, share);
        if (fault.effect == lab::Fault::Effect::Hang) {
            sentence = translate("Twin", "{0} leaves {1} of its calls unanswered.").with(name, share);
        } else if (fault.effect == lab::Fault::Effect::Slowdown) {
            sentence =
                translate("Twin", "{0} takes {1} times as long as before.").with(name, localRounded(fault.slowdown));
        }
        twin.measured.push_back(fault.from > Duration::zero() || fault.to
                                    ? translate("Twin", "From {0}: {1}").with(localSpan(fault.from), sentence)
                                    : sentence);
    }
}

void noteUnknowns(Twin& twin, const Basis& basis) {
    if (!basis.fit.undecided.empty()) {
        twin.assumed.push_back(translate("Twin", "The failures of {0} fit a limit about as well as a steady share. The "
                                                 "likelier was taken; with more traffic the two would differ.")
                                   .with(allInQuotes(basis.fit.undecided)));
    }
    twin.assumed.push_back(translate("Twin", "Providers have no limit that left no trace in this time."));
}

void noteRetries(Twin& twin, const Basis& basis) {
    std::map<std::pair<RouteRetries::Basis, int64_t>, std::vector<std::string>> groups;
    for (size_t index = 0; const RouteRetries& route : basis.retries) {
        groups[{route.basis, route.count}].push_back(twin.scenario.traffic[index++].model);
    }
    for (const auto& [group, models] : groups) {
        const auto& [known, count] = group;
        if (known == RouteRetries::Basis::Assumed && count > 0) {
            twin.assumed.push_back(
                translate("Twin", "Callers of {0} retry %Ln times. That is a guess from how arrivals follow failures.",
                          nullptr, count)
                    .with(allInQuotes(models)));
        } else if (known == RouteRetries::Basis::Assumed) {
            twin.assumed.push_back(
                translate("Twin", "Callers of {0} do not retry, because a gateway sees a retry as a new request. "
                                  "Callers that do retry see more success than is forecast, unless their retries "
                                  "overload a provider.")
                    .with(allInQuotes(models)));
        } else if (known == RouteRetries::Basis::Told) {
            twin.assumed.push_back(translate("Twin", "Callers of {0} retry %Ln times, as you said.", nullptr, count)
                                       .with(allInQuotes(models)));
        } else {
            twin.measured.push_back(
                translate("Twin", "Callers of {0} retry %Ln times: their arrivals follow failures.", nullptr, count)
                    .with(allInQuotes(models)));
        }
    }
}

} // namespace

void addNotes(Twin& twin, const Basis& basis) {
    noteArrivals(twin, basis);
    noteRoutes(twin, basis);
    for (size_t described = 0; const lab::Provider& provider : twin.scenario.providers) {
        if (const size_t before = twin.measured.size(); described < mostDescribed) {
            noteProvider(twin, provider);
            described += twin.measured.size() > before ? 1 : 0;
        }
    }
    noteUnknowns(twin, basis);
    noteRetries(twin, basis);
    std::ranges::copy(basis.evidence.measured, std::back_inserter(twin.measured));
    std::ranges::copy(basis.evidence.assumed, std::back_inserter(twin.assumed));
    for (const std::string& line : twin.measured) {
        twin.scenario.notes.push_back(translate("Twin", "Measured: {0}").with(line));
    }
    for (const std::string& line : twin.assumed) {
        twin.scenario.notes.push_back(translate("Twin", "Assumed: {0}").with(line));
    }
}

} // namespace spillway::twin

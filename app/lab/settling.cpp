#include "lab/settling.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace spillway::lab {
namespace {

/// A queue that filled in mid-run has stopped growing, but its calm start is still in the figures.
bool hasSettled(const Run& run) {
    struct Quarter {
        double requests = 0;
        double lost = 0;
        double seconds = 0;
    };
    const auto quarter = [&](size_t index) {
        Quarter sum;
        for (const Slice& slice :
             std::span(run.timeline).subspan(index * run.timeline.size() / 4, run.timeline.size() / 4)) {
            sum.requests += static_cast<double>(slice.requests);
            sum.lost += static_cast<double>(slice.requests - slice.succeeded);
            sum.seconds += static_cast<double>(slice.latency.count) * toSeconds(slice.latency.mean);
        }
        return sum;
    };
    const Quarter early = quarter(1);
    const Quarter late = quarter(3);
    const bool losesMore = late.lost - early.lost > 0.02 * late.requests + 4 * std::sqrt(late.lost + early.lost);
    return !run.total.backlogGrows && !losesMore && late.seconds <= 1.3 * early.seconds;
}

/// So much more load than was seen is new.
constexpr double unseenShare = 0.1;

bool isBeyond(double count, double seenCount) {
    return count > (1 + unseenShare) * seenCount + 4 * std::sqrt(seenCount + 1);
}

std::optional<std::string> beyondSeenWait(const Figures& figures, const Scenario& scenario) {
    for (const Traffic& traffic : scenario.traffic) {
        const auto route = scenario.routeOf(traffic.model);
        const Duration wait = route ? figures.routes[*route].firstToken.p99 : Duration();
        if (traffic.seenWait && wait > scaled(*traffic.seenWait, 1.25) + std::chrono::milliseconds(500)) {
            return translate("Results", "This goes beyond the waits that were seen: {0} against {1} for the first "
                                        "token of “{2}”. Its callers may give up in between.")
                .with(localSpan(wait), localSpan(*traffic.seenWait), printable(traffic.model));
        }
    }
    return std::nullopt;
}

/// Retries of the failures that were seen are among the twin's arrivals. Those of further failures are not.
std::optional<std::string> beyondSeenFailures(const Figures& figures, const Scenario& scenario) {
    for (const Traffic& traffic : scenario.traffic) {
        const auto route = scenario.routeOf(traffic.model);
        if (!route || !traffic.seenSuccess || traffic.caller.retries > 0) {
            continue;
        }
        const auto requests = static_cast<double>(figures.routes[*route].requests);
        const auto succeeded = static_cast<double>(figures.routes[*route].succeeded());
        const double further = *traffic.seenSuccess * requests - succeeded;
        const double chance = 4 * std::sqrt(*traffic.seenSuccess * (1 - *traffic.seenSuccess) * requests + 1);
        if (Caller().retries * (further - chance) > unseenShare * requests) {
            return translate("Results", "This goes beyond the failures that were seen: {0} of “{2}” succeed against "
                                        "{1}. If its callers retry, they add load that this forecast lacks.")
                .with(localPercent(succeeded / requests, 1), localPercent(*traffic.seenSuccess, 1),
                      printable(traffic.model));
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Scenario> longerUntilSettled(const Rehearsal& rehearsal) {
    constexpr int factor = 4;
    constexpr double mostRequests = 4'000'000;
    Scenario scenario = rehearsal.scenario;
    if (!scenario.isSustained() || std::ranges::all_of(rehearsal.runs, hasSettled) ||
        scenario.length() > std::chrono::hours(3) ||
        factor * scenario.expectedRequests() * static_cast<double>(rehearsal.seeds.count) > mostRequests) {
        return std::nullopt;
    }
    scenario.duration = factor * scenario.length();
    return scenario;
}

std::optional<std::string> beyondSeenLoad(const Figures& figures, size_t seeds, const Scenario& scenario) {
    if (!scenario.twin) {
        return std::nullopt;
    }
    const double seconds = toSeconds(scenario.length() - scenario.warmUp()) * static_cast<double>(seeds);
    if (const auto requests = static_cast<double>(figures.requests);
        isBeyond(requests, scenario.twin->rate * seconds)) {
        return translate("Results", "This goes beyond the load that was seen: {0} requests a second against {1}. A "
                                    "provider's limit may lie in between.")
            .with(localRounded(requests / seconds), localRounded(scenario.twin->rate));
    }
    for (size_t index = 0; index < figures.providerCalls.size(); ++index) {
        const Provider& provider = scenario.providers[index];
        if (const auto calls = static_cast<double>(figures.providerCalls[index]);
            provider.seenRate && isBeyond(calls, *provider.seenRate * seconds)) {
            return translate("Results", "This goes beyond the load that was seen: “{0}” gets {1} calls a second "
                                        "against {2}. It may have a limit in between.")
                .with(printable(provider.name), localRounded(calls / seconds), localRounded(*provider.seenRate));
        }
        // The peak of one run lies a deviation or two from that of another.
        if (const auto open = static_cast<double>(figures.mostOpen[index]),
            seen = static_cast<double>(provider.seenOpen.value_or(0));
            provider.seenOpen && open > seen + 2 * std::sqrt(seen)) {
            return translate("Results", "This goes beyond the load that was seen: “{0}” has up to {1} calls open "
                                        "against {2}. It may have a limit in between.")
                .with(printable(provider.name), localRounded(open), localRounded(seen));
        }
    }
    const auto wait = beyondSeenWait(figures, scenario);
    return wait ? wait : beyondSeenFailures(figures, scenario);
}

} // namespace spillway::lab

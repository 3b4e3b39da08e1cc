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

bool isBeyond(double count, double seenCount) {
    return count > 1.1 * seenCount + 4 * std::sqrt(seenCount + 1);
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
    }
    return std::nullopt;
}

} // namespace spillway::lab

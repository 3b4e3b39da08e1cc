#include "lab/alternatives.h"

#include "base/amounts.h"
#include "base/translate.h"

#include <algorithm>
#include <cmath>

namespace spillway::lab {
namespace {

/// About two standard errors of the load that so many requests show, and some room for the model's own.
double slownessInDoubt(const TwinRecord& twin) {
    return std::min(std::round(100 * (0.03 + 2 / std::sqrt(twin.rate * toSeconds(twin.watched) + 1))) / 100, 0.15);
}

std::string conditionOf(Alternative::Kind kind, const TwinRecord& twin) {
    switch (kind) {
    case Alternative::Kind::CallersRetry:
        return translate("Results", "Callers may retry as the SDKs do.");
    case Alternative::Kind::CallersDoNotRetry:
        return translate("Results", "Perhaps callers do not retry.");
    case Alternative::Kind::Limited:
        return translate("Results", "A provider's errors may come from a rate limit.");
    case Alternative::Kind::Slower:
        break;
    }
    return translate("Results", "Providers may be {0} slower than the twin found.")
        .with(localPercent(slownessInDoubt(twin), 0));
}

bool differs(const Figures& one, const Figures& other) {
    const double ratio = (toMilliseconds(one.latency.p95) + 1) / (toMilliseconds(other.latency.p95) + 1);
    return std::abs(one.success() - other.success()) >= 0.01 || std::abs(std::log(ratio)) >= 0.2;
}

/// Its callers may retry more or less often than it says.
bool isOpen(const Traffic& traffic) {
    return traffic.seenSuccess && (traffic.guessesRetries || traffic.caller.retries == 0);
}

Scenario withOpenRetriesAt(int retries, Scenario twin) {
    for (Traffic& traffic : twin.traffic) {
        if (isOpen(traffic)) {
            // The gateway saw just as many tries, so more of them being retries means fewer requests.
            const double failing = 1 - *traffic.seenSuccess;
            traffic.scale *= newShareByChance(failing, retries) / newShareByChance(failing, traffic.caller.retries);
            traffic.caller.retries = retries;
        }
    }
    return twin;
}

bool hasOpenRetriesBesides(int retries, const Scenario& scenario) {
    return std::ranges::any_of(
        scenario.traffic, [&](const Traffic& traffic) { return isOpen(traffic) && traffic.caller.retries != retries; });
}

/// Also if an earlier alternative has taken the pass away.
bool passesByItself(const Run& run) {
    const auto isOfAlternative = [](const objective::Reason& reason) {
        return reason.kind == objective::Reason::Kind::Uncertain;
    };
    return run.total.verdict && std::ranges::all_of(run.total.verdict->reasons, isOfAlternative);
}

} // namespace

double newShareByChance(double failing, int retries) {
    double tries = 1;
    for (int retry = 1; retry <= retries; ++retry) {
        tries += std::pow(failing, retry);
    }
    return 1 / tries;
}

bool bearsOn(Alternative::Kind kind, const Run& run, const Scenario& scenario) {
    if (!scenario.twin) {
        return false;
    }
    switch (kind) {
    case Alternative::Kind::CallersRetry:
        return run.total.tries > run.total.succeeded() && hasOpenRetriesBesides(Caller().retries, scenario);
    case Alternative::Kind::CallersDoNotRetry:
        // Even where nothing fails, this one has more requests.
        return hasOpenRetriesBesides(0, scenario);
    case Alternative::Kind::Limited:
        return passesByItself(run) && std::ranges::any_of(scenario.providers, [](const Provider& provider) {
                   return provider.possibleLimit.has_value();
               });
    case Alternative::Kind::Slower:
        break;
    }
    return passesByItself(run);
}

Scenario scenarioUnder(Alternative::Kind kind, Scenario twin) {
    using enum Alternative::Kind;
    if (kind == CallersRetry || kind == CallersDoNotRetry) {
        return withOpenRetriesAt(kind == CallersRetry ? Caller().retries : 0, std::move(twin));
    }
    for (Provider& provider : twin.providers) {
        if (kind == Slower) {
            provider.pace *= 1 + slownessInDoubt(twin.twin.value());
        } else if (provider.possibleLimit) {
            provider.requestsPerMinute = provider.possibleLimit;
            std::erase_if(provider.faults, [](const Fault& fault) { return fault.effect == Fault::Effect::Status; });
        }
    }
    return twin;
}

Scenario withoutGuessedRetries(Scenario scenario) {
    return withOpenRetriesAt(0, std::move(scenario));
}

std::optional<std::string> noticeOnGuessedRetries(const Scenario& scenario) {
    if (!hasOpenRetriesBesides(0, scenario)) {
        return std::nullopt;
    }
    return translate("Results", "The twin only guesses that callers retry, so each try counts as a request here. Tell "
                                "it how often they do when you build it.");
}

void addAlternative(Run& run, Alternative::Kind kind, const Result<Figures>& figures, const TwinRecord& twin) {
    const bool spoilsPass = passesByItself(run) && !(figures && figures->meetsObjective());
    const std::string condition = conditionOf(kind, twin);
    if (spoilsPass) {
        const std::string reason = translate("Results", "{0} The objective is then not met.").with(condition);
        run.total.verdict->putInDoubt(objective::Reason::Kind::Uncertain, reason);
        for (Figures& seed : run.seeds) {
            seed.verdict->putInDoubt(objective::Reason::Kind::Uncertain, reason);
        }
    }
    if (!figures) {
        run.notices.push_back(condition + ' ' + figures.error());
        return;
    }
    Alternative& alternative = run.alternatives.emplace_back(Alternative{kind, *figures});
    if (spoilsPass || (kind != Alternative::Kind::Slower && differs(*figures, run.total))) {
        run.notices.push_back(
            alternative.notice.emplace(translate("Results", "{0} Success is then {1}, with a p95 of {2}.")
                                           .with(condition, localPercent(figures->success(), 1),
                                                 figures->succeeded() > 0 ? localSpan(figures->latency.p95) : "–")));
    }
}

} // namespace spillway::lab

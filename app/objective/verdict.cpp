#include "objective/verdict.h"

#include "base/strings.h"
#include "base/translate.h"
#include "objective/chance.h"
#include "objective/wording.h"

#include <algorithm>
#include <array>
#include <functional>

namespace spillway::objective {
namespace {

using Kind = Reason::Kind;

std::optional<Reason> successReason(double required, const Observed& seen) {
    if (seen.requests == 0) {
        return Reason{.kind = Kind::NoRequests,
                      .standing = Standing::Unknown,
                      .text = translate("Results", "No request arrived, so nothing was shown.")};
    }
    if (seen.succeeded == 0) {
        return Reason{.text = translate("Results", "No request succeeds.")};
    }
    const double success = static_cast<double>(seen.succeeded) / static_cast<double>(seen.requests);
    if (success >= required) {
        return std::nullopt;
    }
    return Reason{.text = translate("Results", "{0} of requests succeed, and the objective is {1}.")
                              .with(measuredShare(success), exactShare(required))};
}

std::optional<Reason> latencyReason(Kind kind, std::optional<Duration> limit, std::optional<Duration> seen) {
    if (!limit || (seen && *seen <= *limit)) {
        return std::nullopt;
    }
    if (!seen) {
        return Reason{.kind = kind,
                      .standing = Standing::Unknown,
                      .text = kind == Kind::P99
                                  ? translate("Results", "The p99 latency is not known.")
                                  : translate("Results", "The p99 time to the first token is not known.")};
    }
    const Message sentence =
        kind == Kind::P99 ? translate("Results", "The p99 latency is {0}, and the objective is {1}.")
                          : translate("Results", "The p99 time to the first token is {0}, and the objective is {1}.");
    return Reason{.kind = kind, .text = sentence.with(measuredTime(toSeconds(*seen)), exactTime(toSeconds(*limit)))};
}

/// A shortfall in success that is at least as likely as `significance` is only Unknown.
std::vector<Reason> reasonsAgainst(const Objective& objective, const Observed& seen,
                                   std::optional<double> significance) {
    std::vector<Reason> reasons;
    const double required = objective.requiredSuccess();
    if (std::optional<Reason> reason = successReason(required, seen)) {
        if (significance &&
            chanceOfFailures(seen.requests - seen.succeeded, seen.requests, required) >= *significance) {
            reason->standing = Standing::Unknown;
        }
        reasons.push_back(std::move(*reason));
    }
    for (const auto& reason : {latencyReason(Kind::P99, objective.p99, seen.p99),
                               latencyReason(Kind::FirstTokenP99, objective.firstTokenP99, seen.firstTokenP99)}) {
        if (reason && seen.succeeded > 0) {
            reasons.push_back(*reason);
        }
    }
    return reasons;
}

Standing worstOf(const std::vector<Reason>& reasons) {
    return reasons.empty() ? Standing::Met : std::ranges::max_element(reasons, {}, &Reason::standing)->standing;
}

void judgeRoute(const Objective& objective, const Evidence& evidence, size_t index, double significance,
                Verdict& verdict) {
    const RouteEvidence& route = evidence.routes[index];
    // Then it is the whole under another name, and the two must not disagree.
    const bool isTheWhole = route.objective.empty() && route.observed.requests == evidence.whole.requests;
    if (isTheWhole) {
        std::vector<Reason> ofWhole = verdict.reasons;
        std::erase_if(ofWhole, [](const Reason& reason) { return reason.route.has_value(); });
        verdict.routes.push_back(worstOf(ofWhole));
        return;
    }
    std::vector<Reason> reasons = reasonsAgainst(objective.forRoute(route.objective), route.observed, significance);
    std::erase_if(reasons, [&](const Reason& reason) {
        return reason.kind == Kind::Success && reason.standing == Standing::Unknown && route.observed.succeeded > 0;
    });
    verdict.routes.push_back(worstOf(reasons));
    for (Reason& reason : reasons) {
        if (reason.kind != Kind::NoRequests || !route.objective.empty()) {
            reason.route = index;
            reason.text = translate("Results", "Route “{0}”: {1}").with(printable(route.model), reason.text);
            verdict.reasons.push_back(std::move(reason));
        }
    }
}

} // namespace

std::string_view key(Standing standing) {
    constexpr std::array<std::string_view, 3> keys{"met", "unknown", "missed"};
    return keys.at(static_cast<size_t>(standing));
}

std::vector<std::string> Verdict::sentences(size_t most) const {
    std::vector<std::string> texts;
    for (size_t index = 0; index < std::min(most, reasons.size()); ++index) {
        texts.push_back(reasons[index].text);
    }
    if (const int64_t others = std::ssize(reasons) - std::ssize(texts); others > 0) {
        texts.push_back(translate("Results", "There are %Ln more reasons.", nullptr, others));
    }
    return texts;
}

void Verdict::putInDoubt(Reason::Kind kind, std::string text) {
    reasons.push_back({.kind = kind, .standing = Standing::Unknown, .text = std::move(text)});
    std::ranges::replace(routes, Standing::Met, Standing::Unknown);
    standing = worstOf(reasons);
}

Verdict judge(const Objective& objective, const Evidence& evidence, const Caution& caution) {
    // The risk of a false alarm is shared among all that are tested, so that it does not grow with the routes.
    const auto isTested = [](const RouteEvidence& route) { return route.observed.requests > 0; };
    const auto tests = std::ranges::count_if(evidence.routes, isTested) + (caution.doubtsTheWhole ? 1 : 0);
    const double significance = caution.falseAlarm / std::max(1.0, static_cast<double>(tests));

    Verdict verdict;
    verdict.reasons =
        reasonsAgainst(objective, evidence.whole, caution.doubtsTheWhole ? std::optional(significance) : std::nullopt);
    for (size_t index = 0; index < evidence.routes.size(); ++index) {
        judgeRoute(objective, evidence, index, significance, verdict);
    }
    if (evidence.backlogGrows) {
        verdict.putInDoubt(Kind::Backlog,
                           translate("Results", "The backlog is still growing, so these figures will not hold."));
    }
    if (!evidence.doubt.empty()) {
        verdict.putInDoubt(Kind::Unproven, evidence.doubt);
    }
    std::ranges::stable_sort(verdict.reasons, std::greater(), &Reason::standing);
    verdict.standing = worstOf(verdict.reasons);
    return verdict;
}

} // namespace spillway::objective

#include "advice/worst_case.h"

#include "base/amounts.h"
#include "base/translate.h"
#include "engine/request.h"

#include <algorithm>
#include <span>

namespace spillway::lab {
namespace {

std::optional<Duration> waitInFullQueue(const policy::Policy& policy, engine::Release release) {
    if (!policy.queueEnabled()) {
        return Duration::zero();
    }
    if (policy.headerTimeout() == Duration::zero()) {
        return std::nullopt;
    }
    const int64_t workers = std::max<int64_t>(engine::effectiveWorkers(policy, release), 1);
    const int64_t turns = (policy.capacity() + workers - 1) / workers;
    const bool blocks = policy.backpressure() == policy::Backpressure::Block;
    return turns * policy.headerTimeout() + (blocks ? policy.blockTimeout() : std::chrono::milliseconds(0));
}

std::string warningAbout(const WorstCase& worst, Duration patience) {
    if (!worst.wait) {
        return translate("Lab", "Without a timeout, a silent provider outlasts the {0} that callers wait.")
            .with(localSpan(patience));
    }
    if (*worst.wait > patience) {
        return translate("Lab", "Attempts and backoff can take {0}, longer than the {1} that the callers' SDK waits. "
                                "It would give up and send the request again.")
            .with(localSpan(*worst.wait), localSpan(patience));
    }
    if (*worst.waitWithRetryAfter > patience) {
        return translate("Lab", "With a provider's Retry-After, attempts and waits can take {0}, longer than the {1} "
                                "that the callers' SDK waits.")
            .with(localSpan(*worst.waitWithRetryAfter), localSpan(patience));
    }
    // A retry joins the back of its own provider's queue.
    if (*worst.waitWithRetryAfter + worst.calls * *worst.queueWait > patience) {
        return translate("Lab", "If a provider hangs, each attempt can first wait {0} in its full queue, so a request "
                                "can outlast the {1} that the callers' SDK waits. Lower the capacity or the timeout.")
            .with(localSpan(*worst.queueWait), localSpan(patience));
    }
    return {};
}

WorstCase worstCaseOn(const policy::Policy& policy, engine::Release release, size_t targets, const Caller& caller) {
    const engine::RetryRule rule = engine::retryRuleOf(policy, release);
    const engine::Profile& profile = profileOf(release);
    WorstCase worst{.calls = std::max(1, std::min(rule.maxRetries + 1, static_cast<int>(targets))),
                    .queueWait = waitInFullQueue(policy, release)};
    worst.callsWithCaller = worst.calls * (caller.retries + 1);

    const bool sleepsInVain = !profile.stopsWhenTargetsRunOut && worst.calls <= rule.maxRetries;
    const int sleeps = sleepsInVain ? worst.calls : worst.calls - 1;
    Duration wait = worst.calls * policy.headerTimeout();
    Duration hinted = wait + (profile.readsFailedBodies ? worst.calls * engine::maxDrainTime : Duration());
    for (int retry = 1; retry <= sleeps; ++retry) {
        worst.backoff.push_back(rule.backoff.ceiling(retry));
        wait += worst.backoff.back();
        hinted += std::max(worst.backoff.back(), rule.hintCap);
    }
    if (policy.headerTimeout() > Duration::zero()) {
        worst.wait = wait;
        worst.waitWithRetryAfter = hinted;
    }
    worst.warning = warningAbout(worst, caller.timeout);
    return worst;
}

} // namespace

WorstCase worstCaseOf(const policy::Policy& policy, std::optional<engine::Release> release, size_t targets,
                      const Caller& caller) {
    WorstCase worst = worstCaseOn(policy, release.value_or(engine::releases.front()), targets, caller);
    for (const engine::Release each : std::span(engine::releases).last(release ? 0 : engine::releases.size() - 1)) {
        const WorstCase other = worstCaseOn(policy, each, targets, caller);
        worst.wait = std::max(worst.wait, other.wait);
        worst.waitWithRetryAfter = std::max(worst.waitWithRetryAfter, other.waitWithRetryAfter);
        worst.queueWait = std::max(worst.queueWait, other.queueWait);
        worst.warning = other.warning.empty() ? worst.warning : other.warning;
    }
    return worst;
}

} // namespace spillway::lab

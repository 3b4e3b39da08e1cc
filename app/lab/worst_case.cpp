#include "lab/worst_case.h"

#include "base/translate.h"
#include "engine/request.h"

#include <algorithm>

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

} // namespace

WorstCase worstCaseOf(const policy::Policy& policy, engine::Release release, size_t targets, const Caller& caller) {
    const engine::RetryRule rule = engine::retryRuleOf(policy, release);
    const engine::Profile profile = profileOf(release);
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
    if (policy.headerTimeout() == Duration::zero()) {
        worst.warning = translate("Lab", "Without a timeout, a silent provider outlasts the {0:g} s that callers wait.")
                            .with(toSeconds(caller.timeout));
        return worst;
    }
    worst.wait = wait;
    worst.waitWithRetryAfter = hinted;
    if (wait > caller.timeout) {
        worst.warning = translate("Lab", "Attempts and backoff can take {0:.0f} s, longer than the {1:g} s that the "
                                         "callers' SDK waits. It would give up and send the request again.")
                            .with(toSeconds(wait), toSeconds(caller.timeout));
    } else if (hinted > caller.timeout) {
        worst.warning = translate("Lab", "With a provider's Retry-After, attempts and waits can take {0:.0f} s, longer "
                                         "than the {1:g} s that the callers' SDK waits.")
                            .with(toSeconds(hinted), toSeconds(caller.timeout));
    }
    return worst;
}

} // namespace spillway::lab

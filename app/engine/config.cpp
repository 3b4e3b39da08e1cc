#include "engine/config.h"

#include <cmath>

namespace spillway::engine {

int64_t weightAmongVariants(int64_t variantWeight, double share) {
    // Fine enough for any share, and a multiple of most numbers of targets.
    constexpr double grain = 840;
    return std::max<int64_t>(std::llround(grain * static_cast<double>(variantWeight) * share), 1);
}

RetryRule retryRuleOf(const policy::Policy& policy, Release release) {
    RetryRule rule{
        .maxRetries = policy.maxRetries(),
        .backoff = {.base = policy.baseBackoff(), .cap = policy.backoffCap(), .grain = std::chrono::milliseconds(1)},
        .statuses = {408, 429},
        .hints = RetryRule::Hints::On429,
        .hintCap = std::chrono::seconds(30),
    };
    rule.statuses.add(500, StatusSet::highest);
    if (profileOf(release).failsOverOnAuthErrors) {
        rule.statuses.add(401, 401).add(403, 403);
    }
    return rule;
}

int64_t effectiveWorkers(const policy::Policy& policy, Release release) {
    return profileOf(release).honoursWorkers ? policy.workers() : 1;
}

} // namespace spillway::engine

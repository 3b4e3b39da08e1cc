#include "advice/releases.h"

#include "base/translate.h"

namespace spillway::lab {

Result<engine::Release> releaseFor(std::optional<engine::Release> option, std::optional<engine::Release> deployment,
                                   std::span<const Scenario> scenarios) {
    if (option || deployment) {
        return option ? *option : *deployment;
    }
    std::optional<engine::Release> agreed;
    for (const Scenario& scenario : scenarios) {
        agreed = agreed ? agreed : scenario.release;
        if (scenario.release && scenario.release != agreed) {
            return failure(translate("Advice", "The scenarios name different releases."));
        }
    }
    return agreed ? Result<engine::Release>(*agreed) : failure(unknownRelease());
}

std::string unknownRelease() {
    return translate("Advice", "Releases of Rolter queue and retry differently, and neither the deployment nor the "
                               "scenario says which this is.");
}

std::string workersNotice(const policy::Policy& policy, engine::Release release) {
    if (!policy.queueEnabled() || engine::effectiveWorkers(policy, release) == policy.workers()) {
        return {};
    }
    return translate("Advice", "Rolter {0} ignores Workers: while the queue is on, each gateway sends each provider "
                               "one call at a time.")
        .with(name(release));
}

} // namespace spillway::lab

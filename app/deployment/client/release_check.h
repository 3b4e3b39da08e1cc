#pragma once

#include "deployment/client/api.h"
#include "engine/release.h"
#include "policy/policy.h"

namespace spillway::deployment {

/// Whether a deployment's gateways honour queue_workers. Rolter 0.1.0 does not, and later builds can bear its number.
struct ReleaseCheck {
    enum class Basis { None, Metrics, Load, VersionEndpoint };

    std::optional<engine::Release> detected;
    Basis basis = Basis::None;
    /// Some gateways have the defect and some do not. It then counts as present.
    bool mixed = false;
    /// The user's choice, which outranks detection.
    std::optional<engine::Release> chosen;

    [[nodiscard]] std::optional<engine::Release> release() const { return chosen ? chosen : detected; }

    /// The calls that one gateway really sends one provider at once while the queue is on.
    [[nodiscard]] int64_t effectiveWorkers(const policy::Policy& policy) const;

    /// Translated: how the release is known, or that it is not.
    [[nodiscard]] QString evidence() const;
    /// Translated, for beside Workers: the defect and what to do about it. Empty if it does not affect the policy.
    [[nodiscard]] QString workersNotice(const policy::Policy& policy) const;

    bool operator==(const ReleaseCheck&) const = default;
};

/// Looks at the gateways' metrics and, if none can be read, at the control plane. It never fails.
/// Each of the two looks ends after `patience`.
void detectRelease(Api& api, std::chrono::milliseconds patience, const Reply<ReleaseCheck>& reply);

} // namespace spillway::deployment

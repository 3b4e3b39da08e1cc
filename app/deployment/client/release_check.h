#pragma once

#include "deployment/client/api.h"
#include "engine/release.h"
#include "policy/policy.h"

namespace spillway::deployment {

/// Which release a deployment runs, judged by what it can do: later builds can bear the number of an earlier one.
struct ReleaseCheck {
    enum class Basis { None, Metrics, Load, VersionEndpoint };

    std::optional<engine::Release> detected;
    Basis basis = Basis::None;
    /// The gateways differ. The older release then counts.
    bool mixed = false;
    /// The user's choice, which outranks detection.
    std::optional<engine::Release> chosen;

    /// What follows from a look that found its capability present, or absent.
    static ReleaseCheck from(Basis basis, bool isPresent);

    [[nodiscard]] std::optional<engine::Release> release() const { return chosen ? chosen : detected; }
    /// For what cannot wait until the release is known.
    [[nodiscard]] engine::Release assumed() const { return release().value_or(engine::Release::Documented); }

    /// The calls that one gateway really sends one provider at once while the queue is on.
    [[nodiscard]] int64_t effectiveWorkers(const policy::Policy& policy) const;

    /// Translated: how the release is known, or that it is not.
    [[nodiscard]] QString evidence() const;
    /// Translated, for beside Workers: the defect and what to do about it. Empty if it does not affect the policy.
    [[nodiscard]] QString workersNotice(const policy::Policy& policy) const;
    /// The same before a save, if that changes Workers or turns the queue on.
    [[nodiscard]] QString workersNotice(const policy::Policy& current, const policy::Policy& next) const;

    bool operator==(const ReleaseCheck&) const = default;
};

/// Looks at the gateways' metrics and, if none can be read, at the control plane. It never fails.
/// Each of the two looks ends after `patience`.
void detectRelease(Api& api, std::chrono::milliseconds patience, const Reply<ReleaseCheck>& reply);

} // namespace spillway::deployment

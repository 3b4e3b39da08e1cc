#pragma once

#include "tuner/capacity.h"
#include "tuner/drills.h"

namespace spillway::lab {

/// A change beyond the policy. It is only simulated and named, never made.
struct Remedy {
    enum class Kind { Gateways, SecondTarget, ProviderLimit, RouteCap, RouteTimeout, Upgrade };

    Kind kind = Kind::Gateways;
    /// Translated, such as "Run 4 gateways instead of 3".
    std::string text;
    std::function<void(Trial&)> apply;
};

/// As in JSON, such as "second_target".
std::string_view key(Remedy::Kind kind);

/// Those that might help with the trials that miss, at most one of each kind. `figures` has one for each trial, and
/// all trials are of one deployment.
std::vector<Remedy> remediesFor(const std::vector<Trial>& trials, const std::vector<Figures>& figures);

struct DrillRemedy {
    Remedy remedy;
    /// Of all the drills.
    size_t passed = 0;
    /// Rough.
    Headroom headroom;
};

/// The remedies with which the last contender passes more drills, the best first. It blocks until done.
Result<std::vector<DrillRemedy>> remediesOf(const Drilled& drilled, const Job& job = {});

} // namespace spillway::lab

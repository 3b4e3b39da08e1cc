#pragma once

#include "base/result.h"
#include "scenario/scenario.h"

namespace spillway::sandbox {

/// A play ends after this time. An arrival beyond either of the other two limits is left out.
inline constexpr std::chrono::minutes longestPlay{60};
inline constexpr int64_t mostPlayedPerSecond = 200;
inline constexpr int64_t mostOpenInPlay = 1000;

/// Light traffic that the default policy serves well. Each provider is some route's only target, and callers neither
/// retry nor wait long, so a broken provider loses requests within seconds.
lab::Scenario demoScenario();
inline constexpr std::string_view demoScenarioId = "demo";

/// A scenario fitted to the sandbox's one gateway and to the limits above.
struct Script {
    lab::Scenario scenario;
    /// Translated: each way in which it differs from the scenario that was asked for.
    std::vector<std::string> notices;
};
Result<Script> scriptFor(const lab::Scenario& scenario);

enum class Breakage { Hang, Unavailable, RateLimited, Refuse, Slow };
inline constexpr std::array breakages{Breakage::Hang, Breakage::Unavailable, Breakage::RateLimited, Breakage::Refuse,
                                      Breakage::Slow};

/// It touches every call and never ends.
lab::Fault faultOf(Breakage breakage);

struct PlayState {
    struct Provider {
        std::string name;
        /// What ails it now, by the scenario or by hand.
        std::optional<lab::Fault> fault;

        bool operator==(const Provider&) const = default;
    };

    std::string name;
    Duration left{};
    std::vector<Provider> providers;
    std::vector<std::string> notices;
    /// Arrivals that the limits kept from being sent.
    int64_t leftOut = 0;
};

} // namespace spillway::sandbox

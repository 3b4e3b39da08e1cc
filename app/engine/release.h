#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spillway::engine {

/// Each way in which the releases of Rolter differ. Code asks this, and never which release it has.
struct Profile {
    /// Otherwise each provider gets one call at a time while the queue is on.
    bool honoursWorkers;
    bool honoursRouteOverrides;
    bool honoursRouteCaps;
    bool honoursStandbyTargets;
    /// A provider's 401 or 403 counts against the target and moves on to the next. Otherwise it is relayed.
    bool failsOverOnAuthErrors;
    /// Otherwise a request with no target left still counts a retry and sleeps, then ends as "no target selected".
    bool stopsWhenTargetsRunOut;
    /// The start of a failed response's body is read before going on.
    bool readsFailedBodies;
    /// Otherwise a half-open breaker admits everyone.
    bool probesOneAtATime;
    /// Otherwise the metrics show no queues and only a request's last attempt, leave out a request without a target,
    /// and time one whose caller left.
    bool hasFullMetrics;
    bool hasVersionEndpoint;
    /// Otherwise it is Rolter as its documentation describes it, and its name is no version.
    bool hasVersionNumber;
};

/// A row of releaseTable.
enum class Release { Documented, V010 };

struct ReleaseSpec {
    /// As in files and on the command line.
    std::string_view name;
    Profile profile;
};

// A row that leaves a capability out does not compile.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wmissing-field-initializers"
/// The newest first.
inline constexpr std::array releaseTable{
    ReleaseSpec{"documented",
                {.honoursWorkers = true,
                 .honoursRouteOverrides = true,
                 .honoursRouteCaps = true,
                 .honoursStandbyTargets = true,
                 .failsOverOnAuthErrors = true,
                 .stopsWhenTargetsRunOut = true,
                 .readsFailedBodies = true,
                 .probesOneAtATime = true,
                 .hasFullMetrics = true,
                 .hasVersionEndpoint = true,
                 .hasVersionNumber = false}},
    ReleaseSpec{"0.1.0",
                {.honoursWorkers = false,
                 .honoursRouteOverrides = false,
                 .honoursRouteCaps = false,
                 .honoursStandbyTargets = false,
                 .failsOverOnAuthErrors = false,
                 .stopsWhenTargetsRunOut = false,
                 .readsFailedBodies = false,
                 .probesOneAtATime = false,
                 .hasFullMetrics = false,
                 .hasVersionEndpoint = false,
                 .hasVersionNumber = true}},
};
#pragma GCC diagnostic pop

inline constexpr auto releases = [] {
    std::array<Release, releaseTable.size()> all{};
    std::ranges::generate(all, [row = 0]() mutable { return static_cast<Release>(row++); });
    return all;
}();
static_assert(releases.back() == Release::V010, "Each release needs both an enumerator and a row.");

constexpr std::string_view name(Release release) {
    return releaseTable.at(static_cast<size_t>(release)).name;
}

constexpr const Profile& profileOf(Release release) {
    return releaseTable.at(static_cast<size_t>(release)).profile;
}

std::vector<std::string> releaseNames();
std::optional<Release> releaseNamed(std::string_view name);

using Capability = bool Profile::*;

/// The releases that have a capability, or that have it not. The oldest comes first, as the cautious guess.
std::vector<Release> releasesWhere(Capability capability, bool isPresent);

} // namespace spillway::engine

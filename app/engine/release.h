#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace spillway::engine {

/// Whose behaviour model routes follow: Rolter as its documentation describes it, or its release 0.1.0.
enum class Release { Documented, V010 };

inline constexpr std::array releases{Release::Documented, Release::V010};

/// "documented" or "0.1.0", as in files and on the command line.
std::string_view name(Release release);
std::optional<Release> releaseNamed(std::string_view name);

/// Each way in which the releases decide differently. The defaults are the documented behaviour.
struct Profile {
    /// Otherwise each provider gets one call at a time while the queue is on.
    bool honoursWorkers = true;
    bool honoursRouteOverrides = true;
    /// A provider's 401 or 403 counts against the target and moves on to the next. Otherwise it is relayed.
    bool failsOverOnAuthErrors = true;
    /// Otherwise a request with no target left still counts a retry and sleeps, then ends as "no target selected".
    bool stopsWhenTargetsRunOut = true;
    /// The start of a failed response's body is read before going on.
    bool readsFailedBodies = true;
    /// Otherwise a half-open breaker admits everyone.
    bool probesOneAtATime = true;
    /// Otherwise the metrics show no queues and only a request's last attempt, leave out a request without a target,
    /// and time one whose caller left.
    bool hasFullMetrics = true;
};

Profile profileOf(Release release);

} // namespace spillway::engine

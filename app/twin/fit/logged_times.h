#pragma once

#include "twin/fit/course.h"
#include "twin/fit/shapes.h"

namespace spillway::twin {

/// The times of successes as a request log shows them: more finely than buckets do, and for each provider.
struct LoggedTimes {
    struct Route {
        /// Of the answers that stream.
        Cumulative firstByte;
        Cumulative latency;
    };
    /// Sums of the logarithms of seconds.
    struct Provider {
        double count = 0;
        double firstByte = 0;
        double latency = 0;
    };

    /// Both are empty without a log.
    std::vector<Route> routes;
    /// By phase, and then as the deployment's.
    std::vector<std::vector<Provider>> providers;

    /// Each route's bounds are quantiles of its rows.
    static LoggedTimes of(const Course& course, const std::vector<LoggedTry>& log);
    /// With the same bounds and nothing counted.
    [[nodiscard]] LoggedTimes emptied() const;

    struct Success {
        size_t route;
        size_t provider;
        Duration firstByte;
        Duration latency;
        /// From the course's start. One that ended outside the course is not counted.
        Duration end;
    };
    void add(const Course& course, const Success& success, double weight);
    void add(const LoggedTimes& other);
};

} // namespace spillway::twin

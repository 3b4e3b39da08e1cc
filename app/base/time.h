#pragma once

#include <chrono>

namespace spillway {

using Duration = std::chrono::nanoseconds;

/// Time since an arbitrary start. It has no now(): an event loop or the simulator hands the time in.
struct Timeline {};
using TimePoint = std::chrono::time_point<Timeline, Duration>;

inline constexpr TimePoint never = TimePoint::max();

/// The deadline of a timeout that starts now, where zero means no timeout.
constexpr TimePoint deadlineAfter(TimePoint now, Duration timeout) {
    return timeout > Duration::zero() ? now + timeout : never;
}

constexpr double toSeconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

constexpr double toMilliseconds(Duration duration) {
    return std::chrono::duration<double, std::milli>(duration).count();
}

constexpr Duration scaled(Duration duration, double factor) {
    return Duration(static_cast<Duration::rep>(static_cast<double>(duration.count()) * factor));
}

} // namespace spillway

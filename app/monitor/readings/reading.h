#pragma once

#include "metrics/counts.h"

#include <memory>
#include <span>
#include <vector>

namespace spillway::monitor {

using WallTime = std::chrono::sys_time<std::chrono::milliseconds>;

/// What all the gateways that could be read did in one stretch of time.
struct Reading {
    WallTime from;
    WallTime to;
    metrics::Counts counts;
    /// How many gateways the counts cover; over a longer stretch, the most at any time.
    int gateways = 1;
    /// Some gateway is missing from the counts for some of the time.
    bool partial = false;
    /// What a gateway did between its last read and its restart is not known.
    int restarts = 0;
    /// The time within the stretch in which nothing was read.
    Duration unread{};

    /// The time that the counts cover.
    [[nodiscard]] double seconds() const { return toSeconds(to - from - unread); }
    void append(const Reading& later);

    bool operator==(const Reading&) const = default;
};

/// Oldest first, with gaps where nothing was read. A copy is cheap, and any thread may work on it.
using Readings = std::vector<std::shared_ptr<const Reading>>;
using ReadingsView = std::span<const std::shared_ptr<const Reading>>;

/// All as one. There must be at least one.
Reading joined(ReadingsView readings);

/// Those that end after `from`, and by `to`.
ReadingsView within(ReadingsView readings, WallTime from, WallTime to = WallTime::max());

/// Neighbours joined into stretches of about `length`, cut at its multiples, and never across a gap as long as that.
Readings coarsened(ReadingsView readings, std::chrono::milliseconds length);

} // namespace spillway::monitor

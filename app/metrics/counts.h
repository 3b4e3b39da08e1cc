#pragma once

#include "metrics/histogram.h"

#include <map>
#include <string>

namespace spillway::metrics {

/// A gauge, over the same stretch of time as the counters beside it.
struct Level {
    double last = 0;
    double rise = 0;
    /// Its integral over time.
    double seconds = 0;

    bool operator==(const Level&) const = default;
};

/// Of requests that have ended, however they did: the times hold queue waits, retries and sheds.
struct RouteCounts {
    Histogram latency;
    Histogram firstByte;

    bool operator==(const RouteCounts&) const = default;
};

struct TargetName {
    std::string provider;
    std::string upstreamModel;

    auto operator<=>(const TargetName&) const = default;
};

struct TargetCounts {
    double ok = 0;
    /// Sheds too. Whether attempts that were retried are among them depends on the release.
    double errors = 0;

    bool operator==(const TargetCounts&) const = default;
};

struct QueueCounts {
    /// Of the calls that got a worker.
    Histogram waits;
    Level waiting;
    /// Calls awaiting headers.
    Level busy;

    bool operator==(const QueueCounts&) const = default;
};

/// What Rolter's metrics say of one gateway or several, since they started or over a stretch of time.
struct Counts {
    /// All that arrived.
    double requests = 0;
    /// Turned away for a key, a budget, a rate limit or a guardrail.
    double denials = 0;
    double cacheHits = 0;
    double retries = 0;
    /// Shed at once, and after waiting for a place.
    double rejections = 0;
    double queueTimeouts = 0;
    /// Sheds, and requests that ended without any response.
    double upstreamErrors = 0;
    double connectErrors = 0;
    double disconnects = 0;
    double cooldowns = 0;
    double breakersOpened = 0;
    double breakersClosed = 0;
    double providersDown = 0;
    double providersRecovered = 0;
    double reloads = 0;
    /// Requests whose caller still waits.
    Level open;

    std::map<std::string, RouteCounts> routes;
    std::map<TargetName, TargetCounts> targets;
    /// By provider.
    std::map<std::string, QueueCounts> queues;

    /// Some gateway has the series of queues, and some gateway lacks them. The latter also counts a request without a
    /// target nowhere, and times one whose caller left.
    bool showsQueues = false;
    bool hidesQueues = false;

    /// Adds what other gateways did in the same time.
    void addBeside(const Counts& other, double weight = 1);
    /// Adds what the same gateways did next.
    void addLater(const Counts& later);

    [[nodiscard]] double shed() const { return rejections + queueTimeouts; }
    /// Of all routes together.
    [[nodiscard]] RouteCounts times() const;

    bool operator==(const Counts&) const = default;
};

/// Every counter without labels.
inline constexpr std::array counters{&Counts::requests,       &Counts::denials,        &Counts::cacheHits,
                                     &Counts::retries,        &Counts::rejections,     &Counts::queueTimeouts,
                                     &Counts::upstreamErrors, &Counts::connectErrors,  &Counts::disconnects,
                                     &Counts::cooldowns,      &Counts::breakersOpened, &Counts::breakersClosed,
                                     &Counts::providersDown,  &Counts::reloads,        &Counts::providersRecovered};

/// What one gateway did between two reads that lie `apart`. Nothing if a counter fell, as they do in a restart.
std::optional<Counts> countsBetween(const Counts& before, const Counts& after, Duration apart);

} // namespace spillway::metrics

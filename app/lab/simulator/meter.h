#pragma once

#include "metrics/tally.h"

#include <functional>

namespace spillway::lab {

/// Asks a simulation for what each gateway's metrics would show.
struct Metering {
    /// The first read is at `from`, and the last one no later than the end of the arrivals. A gateway that is
    /// down is not read, and one that has restarted counts from 0.
    Duration period = std::chrono::seconds(5);
    std::function<void(Duration time, size_t gateway, metrics::Counts sinceStart)> read;
    Duration from{};
    /// Counts only what a request log shows: no queues, and each request's last attempt.
    bool countsAsLogged = false;
    /// Is told of each try that leaves a gateway, with the provider of its last attempt. It needs `read`.
    std::function<void(size_t route, size_t provider, const metrics::Ending&, Duration at)> log;
};

/// One simulated gateway's metrics, counted as its release counts them.
class Meter {
public:
    /// Both must outlive it.
    Meter(const engine::Engine& gateway, const Metering& metering);

    void arrived() { ++m_counts.requests; }
    void gotWorker(size_t route, const engine::Request& request);
    void attemptFailed(size_t route, const engine::Request& request, engine::Fault fault, bool wasAwaited);
    /// A body's end is settled when it begins, so `at` may lie ahead. The request stays open until then.
    void ended(size_t route, const engine::Request& request, const metrics::Ending& ending, TimePoint at);

    metrics::Counts read(TimePoint now);

private:
    struct Target {
        metrics::RouteCounts* route;
        metrics::TargetCounts* counts;
        metrics::QueueCounts* queue;
    };
    struct Pending {
        TimePoint at;
        const Target* target;
        metrics::Ending ending;
    };

    const engine::Engine& m_gateway;
    const Metering& m_metering;
    engine::Profile m_profile;
    metrics::Counts m_counts;
    /// By position in the config.
    std::vector<std::vector<Target>> m_routes;
    std::vector<Pending> m_pending;
};

} // namespace spillway::lab

#pragma once

#include "monitor/readings/fleet_reader.h"
#include "monitor/readings/setup.h"
#include "scenario/scenario.h"

namespace spillway::twin {

/// One row of the request log, as the fit needs it.
struct LoggedTry {
    enum class Ending { Succeeded, Shed, Failed, Unanswered, Abandoned };

    monitor::WallTime arrived;
    std::string model;
    /// Of its last attempt.
    metrics::TargetName target;
    Ending ending = Ending::Succeeded;
    Duration latency{};
    /// Nothing if no body was relayed.
    std::optional<Duration> firstByte;
    bool streams = true;
    /// Nothing where the release does not log it.
    std::optional<int> attempts;
    /// How many requests it stands for, in a sampled log.
    double weight = 1;
    /// It failed because the provider answered 429.
    bool isThrottled = false;
};

/// How often callers retry, as far as the user knows. A gateway sees a retry as a new request.
struct CallerRetries {
    std::optional<int> usual;
    std::map<std::string, int> byRoute;

    [[nodiscard]] std::optional<int> of(const std::string& model) const {
        const auto own = byRoute.find(model);
        return own != byRoute.end() ? own->second : usual;
    }
};

/// All that a twin is learnt from. It holds names and numbers only.
struct Evidence {
    /// The config: release, gateways, routes, cooldown, breaker, health checks and objective. It has no traffic, and
    /// its providers are only names. Routes that the metrics show and this lacks are worked out from their labels.
    lab::Scenario deployment;
    /// The same routes as the metrics spell them, and the policy in force at the first reading.
    monitor::Setup setup;
    /// Each later policy, from when it was in force.
    std::map<monitor::WallTime, policy::Policy> policyChanges;

    /// From gateways or Prometheus, or else made from the log by readingsOf().
    monitor::Readings readings;
    /// Their totals since they started, which tell where unlabelled losses belong. It may be empty.
    std::vector<monitor::Gateway> gateways;
    /// In order of arrival. It gives exact arrivals and finer times than buckets do. It may be empty.
    std::vector<LoggedTry> log;
    /// The readings are the log's, which shows no queue and only a request's last attempt.
    bool readingsAreLogged = false;
    bool logHasExactStamps = false;

    CallerRetries callerRetries;
    /// Translated sentences on how it was come by.
    std::vector<std::string> measured;
    std::vector<std::string> assumed;
    /// A translated sentence on losses that this evidence cannot show. With one, no twin matches.
    std::optional<std::string> blindSpot;

    /// The one in force at the end.
    [[nodiscard]] policy::Policy lastPolicy() const {
        return policyChanges.empty() ? setup.policy.value_or(policy::Policy()) : policyChanges.rbegin()->second;
    }
};

/// What metrics would have shown of these rows between the two times.
monitor::Readings readingsOf(const std::vector<LoggedTry>& log, monitor::WallTime from, monitor::WallTime to,
                             int gateways);

} // namespace spillway::twin

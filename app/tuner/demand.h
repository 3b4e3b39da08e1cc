#pragma once

#include "scenario/scenario.h"

namespace spillway::lab {

/// What a route is asked for in a stretch in which no rate or fault changes.
struct Demand {
    const Route* route;
    Duration from;
    Duration to;
    double rate = 0;
    /// Means of a request.
    double inputTokens = 0;
    double outputTokens = 0;
    /// Seconds of its size, and the part of them that passes before the headers.
    double size = 0;
    double sizeToHeaders = 0;
    double unstreamedShare = 0;
    /// Other routes with the same providers are counted in.
    bool isPooled = false;

    void add(const Demand& more);
};

/// Route after route, in the order of time. They point into the scenario.
std::vector<Demand> demandsOf(const Scenario& scenario);

/// To a whole number of two digits and zeros, as a person would write a need.
int64_t roundedUp(double amount);

/// It fails every call then.
bool isDownAt(const Provider& provider, Duration time);

/// The mean time that a healthy provider takes to begin its answer to such a request.
double secondsToHeaders(const Provider& provider, const Demand& demand);
double secondsToLastToken(const Provider& provider, const Demand& demand);

/// The most that a provider is asked for at any time, if nothing waits or is retried. One that is down passes its
/// share to the route's other targets.
struct ProviderLoad {
    /// Of a route that has traffic.
    bool isTarget = false;
    /// These three are by the second.
    double calls = 0;
    double inputTokens = 0;
    double outputTokens = 0;
    /// Calls that await their headers, and those that have not ended, over all gateways.
    double workers = 0;
    double openCalls = 0;
};

/// In the order of the providers.
std::vector<ProviderLoad> peakLoadsOf(const Scenario& scenario);

/// The most of its requests that are open at once, if its providers are healthy. The route is one of the scenario's.
double peakOpenRequests(const Scenario& scenario, const Route& route);

} // namespace spillway::lab

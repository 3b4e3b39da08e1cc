#pragma once

#include "monitor/diagnosis/condition.h"

namespace spillway::monitor {

/// From best to worst.
enum class State { Idle, Healthy, Unknown, Degraded, Failing };

/// As in JSON: "idle", "healthy", "unknown", "degraded" or "failing".
std::string_view key(State state);
/// Translated.
std::string label(State state);

struct Cause {
    /// Translated sentences: what is wrong, and whether a policy setting can help. They quote names from outside.
    std::string text;
    std::optional<std::string> route;
    std::optional<std::string> provider;
    std::optional<std::string> gateway;
};

struct Diagnosis {
    State state = State::Unknown;
    /// When the trouble began, as far back as the readings go.
    std::optional<WallTime> since;
    /// Translated: how bad it is, such as "31% of requests are lost."
    std::string summary;
    /// The weightiest first. Empty if healthy or idle.
    std::vector<Cause> causes;
    /// What is amiss without costing the objective, such as failures that retries make good, or a restart.
    std::vector<Cause> remarks;

    /// The stretch that the figures cover. Nothing without a fresh reading, and the figures are then empty.
    std::optional<Reading> reading;
    Breakdown figures;
    /// Of each route and provider in the figures.
    std::map<std::string, State> routes;
    std::map<std::string, Condition> providers;
    Usual usual;
};

/// The state at `now` of gateways that are read about every `period`. Any thread may call it.
Diagnosis diagnose(ReadingsView readings, std::span<const Gateway> gateways, const Setup& setup, WallTime now,
                   Duration period);

/// The same for a stretch of the past, taken as a whole.
Diagnosis review(const Reading& reading, const Usual& usual, const Setup& setup);

} // namespace spillway::monitor

#pragma once

#include "monitor/diagnosis/trouble.h"

namespace spillway::monitor {

/// How a provider is doing. All from PassedOver on are trouble.
enum class Condition {
    Unknown,
    Idle,
    Serving,
    /// Derived: its routes' other targets serve what it used to, as they do after failures that Rolter 0.1.0 hides.
    PassedOver,
    Slow,
    /// Its queue grows or sheds.
    Overloaded,
    Failing,
    TimingOut,
    Unreachable,
    NotAnswering,
};

/// As in JSON, such as "not_answering".
std::string_view key(Condition condition);
/// Translated.
std::string label(Condition condition);

std::map<std::string, Condition> conditionsIn(const Findings& findings, const Usual& usual, const Setup& setup);

/// How many of those first bytes took over a third of the time after which the route's callers now leave. It is for
/// Rolter 0.1.0, which times such callers, and gives them a first byte of zero.
double answersNearPatience(const metrics::Histogram& firstBytes, const RouteFigures& route);

/// The mean time that the provider's calls held a worker. Nothing where the release does not show it.
std::optional<Duration> callTimeOf(const ProviderFigures& provider);

} // namespace spillway::monitor

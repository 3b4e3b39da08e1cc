#pragma once

#include "monitor/diagnosis/breakdown.h"

namespace spillway::monitor {

/// Shares of 1 by name; empty if nothing points anywhere.
using Shares = std::map<std::string, double>;

/// Where the requests went that bear no route's or provider's label: those left without a target, those whose caller
/// left, and those in a backlog.
struct Suspects {
    Shares routes;
    Shares providers;
    /// They were found only by ruling out others.
    bool guessed = false;
};

/// `labelled` holds all that the metrics do label.
Suspects findSuspects(const Breakdown& labelled, const Reading& reading, const Usual& usual, const Setup& setup);

/// How many times as long as usual a route's successes waited for their first byte, if that is beyond chance; else 1.
double slowdownOf(const std::string& model, const Breakdown& labelled, const Usual& usual);

/// The successes that a provider lacks beside the other providers of its routes, if that is beyond chance; else 0.
double shortfallAmongPeers(const std::string& provider, const Breakdown& labelled, const Usual& usual);

} // namespace spillway::monitor

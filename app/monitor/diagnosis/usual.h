#pragma once

#include "monitor/readings/fleet_reader.h"
#include "monitor/readings/ledger.h"

namespace spillway::monitor {

/// What the deployment does when nothing is wrong, as far as that has been seen. Losses that the metrics do not label
/// are placed by what is missing from it.
struct Usual {
    /// The latest calm readings or, with too few of them, all since the gateways started. It has an entry for every
    /// route and target that they have ever counted.
    metrics::Counts counts;
    Ledger ledger;
    /// Nothing for the time since the gateways started, which is not known.
    std::optional<double> seconds;
    /// The median of open requests. The start of a hang can pass for calm, and would spoil a mean.
    std::optional<double> open;
    /// Of all routes.
    metrics::Histogram latency;

    static Usual of(ReadingsView readings, std::span<const Gateway> gateways);
};

} // namespace spillway::monitor

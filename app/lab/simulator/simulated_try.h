#pragma once

#include "engine/engine.h"
#include "lab/results/recorder.h"
#include "lab/simulator/caller_deadlines.h"
#include "lab/simulator/meter.h"
#include "scripted/provider_model.h"

namespace spillway::lab {

/// A request as its caller has it, over all its tries.
struct SimulatedRequest {
    Arrival arrival;
    int tries = 0;
    CallHistory history;
    /// Kept only for a timeline. Entries past `tries` are spare.
    std::vector<Waterfall::Try> traced;
};

/// One try on its way through a gateway. If the caller leaves and the gateway goes on, the request moves to a new one.
struct SimulatedTry : engine::Request, CallerDeadlines::Entry {
    enum class Awaits { Nothing, Wake, Connection, CallEnd, NextTry };

    SimulatedRequest request;
    TryRandom random;
    engine::Engine* gateway = nullptr;
    /// Null unless the run is metered.
    Meter* meter = nullptr;
    TimePoint start;

    Awaits awaits = Awaits::Nothing;
    /// Of the one event that still counts.
    uint64_t eventNumber = 0;
    bool isQueued = false;

    int calls = 0;
    size_t provider = 0;
    bool isAtProvider = false;
    TimePoint headerDeadline;
    engine::CallResult result;
    Answer answer;
};

} // namespace spillway::lab

#pragma once

#include "engine/engine.h"
#include "engine/status_rules.h"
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

    /// Ends the span that its present try has open.
    void closeTrace(engine::Reason reason, TimePoint now) {
        if (!traced.empty()) {
            engine::Span& open = traced[tries - 1].spans.back();
            open.end = now;
            open.reason = reason;
        }
    }
};

/// One try on its way through a gateway. If the caller leaves and the gateway goes on, the request moves to a new one.
struct SimulatedTry : engine::Request, CallerDeadlines::Entry {
    enum class Awaits { Nothing, Wake, Connection, CallEnd, BodyEnd, NextTry };

    SimulatedRequest request;
    TryRandom random;
    engine::Engine* gateway = nullptr;
    /// Null unless the run is metered.
    Meter* meter = nullptr;
    TimePoint start;
    /// When its gateway will be lost.
    TimePoint lostAt;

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

    struct Body {
        TimePoint start;
        TimePoint end;
        Outcome outcome = Outcome::Ok;
    };
    Body body;

    void startTrace(size_t gatewayPosition, TimePoint now) {
        request.traced.resize(std::max<size_t>(request.traced.size(), request.tries));
        Waterfall::Try& traced = request.traced[request.tries - 1];
        traced.start = now;
        traced.gateway = gatewayPosition;
        traced.spans.clear();
        traceInto(&traced.spans);
    }

    /// Settles how the answer's body will end.
    void beginBody(Duration readTimeout, TimePoint now) {
        if (answer.kind == Answer::Kind::Cut) {
            body = {now, now + answer.bodyFor / 2, Outcome::StreamCut};
        } else if (answer.kind == Answer::Kind::Silent) {
            body = {now, now + readTimeout, Outcome::CallerTimeout};
        } else {
            body = {now, now + answer.bodyFor, engine::isSuccess(answer.status) ? Outcome::Ok : Outcome::UpstreamError};
        }
        if (body.end > lostAt) {
            body = {now, lostAt, Outcome::StreamCut};
        }
    }

    /// For when its gateway is lost.
    void dropEngineState() {
        unlink();
        static_cast<engine::Request&>(*this) = engine::Request();
    }
};

} // namespace spillway::lab

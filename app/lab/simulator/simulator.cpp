#include "lab/simulator/simulator.h"

#include "base/amounts.h"
#include "base/translate.h"
#include "lab/simulator/chain_simulator.h"
#include "lab/simulator/simulated_gateways.h"
#include "lab/simulator/simulated_provider.h"
#include "lab/simulator/simulated_try.h"
#include "scripted/caller_model.h"

#include <deque>

namespace spillway::lab {
namespace {

using Action = engine::Step::Action;
using Ending = metrics::Ending::Kind;

struct TryEvent {
    TimePoint at;
    uint64_t number; ///< Breaks ties in the order of scheduling.
    SimulatedTry* sent;

    bool operator>(const TryEvent& other) const { return at != other.at ? at > other.at : number > other.number; }
};

class Simulation {
public:
    Simulation(const Scenario& scenario, const policy::Policy& policy, engine::Release release, uint64_t seed,
               Recorder::Detail detail, const Metering& metering)
        : m_scenario(scenario), m_arrivals(scenario, seed), m_recorder(scenario, detail),
          m_gateways(scenario, scenario.engineConfig(policy, release), metering), m_deadlines(scenario) {
        for (const Provider& provider : scenario.providers) {
            m_providers.push_back({ProviderModel(provider)});
        }
        for (size_t index = 0; index < m_providers.size(); ++index) {
            m_gateways.probes().addProvider(m_providers[index].model, healthCheckRandom(seed, index));
        }
        for (size_t applied = 0; const auto& change : scenario.policyChanges) {
            m_scheduled.emplace(TimePoint(change.at), [this, changed = scenario.policyAfter(++applied, policy)] {
                m_gateways.changePolicy(changed);
            });
        }
        for (const GatewayOutage& outage : scenario.gatewayOutages) {
            const auto gateway = static_cast<size_t>(outage.gateway - 1);
            m_scheduled.emplace(TimePoint(outage.from), [this, gateway] { loseGateway(gateway); });
            if (outage.to) {
                m_scheduled.emplace(TimePoint(*outage.to), [this, gateway] { m_gateways.bringBack(gateway, m_now); });
            }
        }
        for (Duration time = metering.from; metering.read && time <= scenario.length(); time += metering.period) {
            m_scheduled.emplace(TimePoint(time), [this] { m_gateways.read(m_now); });
        }
        m_recorder.queueDepthIs(0, m_now);
    }

    Result<Recording> run(const Job& job) {
        for (uint64_t events = 1; handleNext(); ++events) {
            if (events % eventsBetweenLooks != 0) {
                continue;
            }
            if (const Result<> mayGoOn = lookUpFromRun(m_scenario, m_now, m_tries.size(), job); !mayGoOn) {
                return failure(mayGoOn.error());
            }
        }
        // What is left hangs for ever at a provider, with no timeout to end it.
        for (const SimulatedTry& sent : m_tries) {
            if (sent.isAtProvider) {
                m_recorder.callAbandoned();
            }
        }
        return m_recorder.finish();
    }

private:
    bool handleNext() {
        // Far beyond any caller's patience, and far enough from overflow.
        constexpr TimePoint horizon{std::chrono::years(100)};
        const TimePoint event = m_events.empty() ? never : m_events.top().at;
        const TimePoint scheduled = m_scheduled.empty() ? never : m_scheduled.begin()->first;
        m_now = std::min(std::min(event, m_arrivals.nextTime()), std::min(scheduled, m_deadlines.next()));
        if (m_now > horizon) {
            return false;
        }
        if (m_openRequests > 0 || m_arrivals.nextTime() != never) {
            m_gateways.probes().advanceTo(m_now);
        }
        if (m_now == scheduled) {
            m_scheduled.extract(m_scheduled.begin()).mapped()();
        } else if (m_now == m_deadlines.next()) {
            m_deadlines.expire(m_now,
                               [this](CallerDeadlines::Entry& late) { giveUp(static_cast<SimulatedTry&>(late)); });
        } else if (m_now == event) {
            const TryEvent due = m_events.top();
            m_events.pop();
            if (due.number == due.sent->eventNumber) {
                resume(*due.sent);
            }
        } else {
            SimulatedTry& sent = newTry();
            sent.request.arrival = m_arrivals.take();
            sent.request.tries = 0;
            sent.request.history.clear();
            ++m_openRequests;
            send(sent);
        }
        return true;
    }

    SimulatedTry& newTry() {
        if (m_spare.empty()) {
            return m_tries.emplace_back();
        }
        SimulatedTry& sent = *m_spare.back();
        m_spare.pop_back();
        return sent;
    }

    void await(SimulatedTry& sent, SimulatedTry::Awaits what, TimePoint at) {
        sent.awaits = what;
        sent.eventNumber = ++m_eventCount;
        if (at != never) {
            m_events.push({at, sent.eventNumber, &sent});
        }
    }

    void resume(SimulatedTry& sent) {
        switch (sent.awaits) {
        case SimulatedTry::Awaits::Wake:
            follow(sent, sent.gateway->wake(sent, m_now));
            break;
        case SimulatedTry::Awaits::Connection:
            reachProvider(sent);
            break;
        case SimulatedTry::Awaits::CallEnd:
            endCall(sent);
            break;
        case SimulatedTry::Awaits::BodyEnd:
            endBody(sent);
            break;
        case SimulatedTry::Awaits::NextTry:
            send(sent);
            break;
        case SimulatedTry::Awaits::Nothing:
            break;
        }
    }

    void send(SimulatedTry& sent) {
        SimulatedRequest& request = sent.request;
        sent.random = TryRandom(request.arrival, ++request.tries);
        sent.calls = 0;
        const std::optional<size_t> picked = m_gateways.balancer().pick(sent.random);
        if (m_recorder.keepsTimeline()) {
            sent.startTrace(picked.value_or(0), m_now);
        }
        if (!picked) {
            endTry(sent, {Outcome::GatewayError}, m_now);
            return;
        }
        const SimulatedGateway& gateway = m_gateways[*picked];
        sent.gateway = gateway.engine.get();
        sent.meter = gateway.meter.get();
        sent.start = m_now;
        sent.lostAt = gateway.lostAt;
        if (sent.meter != nullptr) {
            sent.meter->arrived();
        }
        m_deadlines.startWaiting(sent, request.arrival.traffic, m_now);
        follow(sent, sent.gateway->arrive(sent, request.arrival.route, sent.random.ofGateway(), m_now));
    }

    void follow(SimulatedTry& sent, const engine::Step& step) {
        if (step.action == Action::Continue) {
            return;
        }
        setQueued(sent, step.action == Action::Wait && sent.place() != engine::Waiter::Place::Outside);
        if (step.action == Action::Call) {
            startCall(sent);
        } else if (step.action == Action::Wait) {
            await(sent, SimulatedTry::Awaits::Wake, step.wakeAt);
        } else if (step.action == Action::Drain) {
            // A scripted error's body comes with its headers.
            await(sent, SimulatedTry::Awaits::Wake, m_now);
        } else if (step.action == Action::Relay) {
            relay(sent);
        } else if (step.action == Action::Refuse) {
            meterEnding(sent, {Ending::Refused, step.refusal}, m_now);
            endTry(sent,
                   {outcomeOf(step.refusal, sent.blamedResult().fault), engine::wireError(step.refusal).status,
                    sent.retryAfterWith(step.refusal)},
                   m_now);
        } else {
            retire(sent);
        }
    }

    void retire(SimulatedTry& sent) {
        await(sent, SimulatedTry::Awaits::Nothing, never);
        m_spare.push_back(&sent);
    }

    void setQueued(SimulatedTry& sent, bool queued) {
        if (std::exchange(sent.isQueued, queued) != queued) {
            m_recorder.queueDepthIs(m_depth += queued ? 1 : -1, m_now);
        }
    }

    void startCall(SimulatedTry& sent) {
        m_recorder.gotWorker(sent.queueWait());
        if (sent.meter != nullptr) {
            sent.meter->gotWorker(sent.request.arrival.route, sent);
        }
        const engine::Engine::CallLimits limits = sent.gateway->limits(sent);
        sent.provider = m_gateways.config().routes[sent.request.arrival.route].targets[sent.target()].provider;
        sent.headerDeadline = deadlineAfter(m_now, limits.headers);
        const Fault* fault = m_providers[sent.provider].model.connectionFault(m_now);
        if (fault == nullptr) {
            reachProvider(sent);
            return;
        }
        const TimePoint connectDeadline = deadlineAfter(m_now, limits.connect);
        const TimePoint givesUp = std::min(connectDeadline, sent.headerDeadline);
        if (fault->effect == Fault::Effect::Refuse) {
            failCall(sent, engine::Fault::Unreachable, m_now);
        } else if (fault->to && TimePoint(*fault->to) < givesUp) {
            await(sent, SimulatedTry::Awaits::Connection, TimePoint(*fault->to));
        } else {
            failCall(sent,
                     connectDeadline < sent.headerDeadline ? engine::Fault::ConnectTimeout
                                                           : engine::Fault::HeaderTimeout,
                     givesUp);
        }
    }

    void reachProvider(SimulatedTry& sent) {
        SimulatedProvider& provider = m_providers[sent.provider];
        m_recorder.callReached(sent.provider, sent.request.history, m_now);
        sent.answer = provider.model.answer(sent.request.arrival, sent.random.ofCall(sent.calls++),
                                            provider.openAt(m_now), m_now);
        sent.isAtProvider = true;
        m_recorder.providerHas(sent.provider, ++provider.open);
        const TimePoint answered = sent.answer.kind == Answer::Kind::Hang ? never : m_now + sent.answer.headersAfter;
        if (answered >= sent.headerDeadline) {
            failCall(sent, engine::Fault::HeaderTimeout, sent.headerDeadline);
        } else if (sent.answer.kind == Answer::Kind::Reset) {
            failCall(sent, engine::Fault::Closed, answered);
        } else {
            sent.result = {.status = sent.answer.status, .retryAfter = sent.answer.retryAfter};
            await(sent, SimulatedTry::Awaits::CallEnd, answered);
        }
    }

    void failCall(SimulatedTry& sent, engine::Fault fault, TimePoint at) {
        sent.result = {.fault = fault};
        await(sent, SimulatedTry::Awaits::CallEnd, at);
    }

    void endCall(SimulatedTry& sent) {
        leaveProvider(sent, sent.isAbandoned());
        engine::Engine& gateway = *sent.gateway;
        const engine::Step step = gateway.callEnded(sent, sent.result, m_now);
        if (sent.meter != nullptr && step.action != Action::Relay) {
            sent.meter->attemptFailed(sent.request.arrival.route, sent, sent.result.fault,
                                      step.action != Action::Forget);
        }
        follow(sent, step);
        while (engine::Request* ready = gateway.takeReady()) {
            follow(static_cast<SimulatedTry&>(*ready), {.action = Action::Call});
        }
    }

    void leaveProvider(SimulatedTry& sent, bool abandoned) {
        if (!std::exchange(sent.isAtProvider, false)) {
            return;
        }
        --m_providers[sent.provider].open;
        if (abandoned) {
            m_recorder.callAbandoned();
        } else {
            sent.request.history.callEnded(sent.provider, sent.result, m_now);
        }
    }

    /// All that can end a body is known when it begins, so it needs an event only if a route's cap counts it.
    void relay(SimulatedTry& sent) {
        sent.beginBody(callerOf(sent).timeout, m_now);
        if (SimulatedProvider& provider = m_providers[sent.provider];
            sent.body.end > m_now && provider.model.mindsLoad()) {
            provider.bodyEnds.push(sent.body.end);
        }
        if (sent.isCapped()) {
            sent.stopWaiting();
            await(sent, SimulatedTry::Awaits::BodyEnd, sent.body.end);
        } else {
            endBody(sent);
        }
    }

    void endBody(SimulatedTry& sent) {
        const auto [start, end, outcome] = sent.body;
        Ending ending = Ending::LeftMidBody;
        if (outcome == Outcome::CallerTimeout) {
            sent.gateway->callerLeft(sent, end);
        } else {
            const bool cut = outcome == Outcome::StreamCut;
            sent.gateway->relayEnded(sent, cut, end);
            const Ending whole = outcome == Outcome::Ok ? Ending::Succeeded : Ending::RelayedError;
            ending = cut ? Ending::Cut : whole;
        }
        meterEnding(sent, {.kind = ending, .firstByte = start - sent.start}, end);
        endTry(sent, {outcome, sent.answer.status}, end);
    }

    static void meterEnding(const SimulatedTry& sent, metrics::Ending ending, TimePoint end) {
        if (sent.meter != nullptr) {
            ending.latency = end - sent.start;
            sent.meter->ended(sent.request.arrival.route, sent, ending, end);
        }
    }

    void giveUp(SimulatedTry& sent) {
        meterEnding(sent, {Ending::LeftEarly}, m_now);
        if (sent.gateway->callerLeft(sent, m_now).action == Action::Forget) {
            setQueued(sent, false);
            leaveProvider(sent, true);
            endTry(sent, {Outcome::CallerTimeout}, m_now);
            return;
        }
        SimulatedTry& successor = newTry();
        std::swap(successor.request, sent.request);
        successor.random = sent.random;
        sent.request.arrival = successor.request.arrival;
        sent.request.history = {.hints = successor.request.history.hints};
        sent.traceInto(nullptr);
        successor.request.closeTrace(engine::Reason::CallerLeft, m_now);
        endTry(successor, {Outcome::CallerTimeout}, m_now);
    }

    void endTry(SimulatedTry& sent, const TryResult& result, TimePoint end) {
        SimulatedRequest& request = sent.request;
        sent.stopWaiting();
        m_recorder.tryEnded(result.outcome, m_now);
        if (m_recorder.keepsTimeline()) {
            Waterfall::Try& traced = request.traced[request.tries - 1];
            traced.end = end;
            traced.outcome = result.outcome;
            traced.status = result.status;
        }
        if (result.outcome != Outcome::Ok) {
            if (const auto wait = waitBeforeRetry(callerOf(sent), request.arrival.streams, request.tries, result,
                                                  sent.random.ofCaller())) {
                await(sent, SimulatedTry::Awaits::NextTry, end + *wait);
                return;
            }
        }
        if (std::optional<Waterfall>* worst = m_recorder.requestEnded(request.arrival.route, result.outcome,
                                                                      request.arrival.at, sent.body.start, end)) {
            *worst = Waterfall{request.arrival.number,
                               m_scenario.routes[request.arrival.route].model,
                               {request.traced.begin(), request.traced.begin() + request.tries}};
        }
        --m_openRequests;
        m_arrivals.ended(request.arrival, end);
        retire(sent);
    }

    void loseGateway(size_t gateway) {
        using enum SimulatedTry::Awaits;
        for (SimulatedTry& sent : m_tries) {
            if (sent.gateway != m_gateways[gateway].engine.get() || sent.awaits == Nothing || sent.awaits == NextTry) {
                continue;
            }
            if (sent.awaits == BodyEnd) {
                endBody(sent);
                continue;
            }
            const bool wasAbandoned = sent.isAbandoned();
            setQueued(sent, false);
            sent.result = {.fault = engine::Fault::Closed};
            leaveProvider(sent, wasAbandoned);
            sent.dropEngineState();
            if (wasAbandoned) {
                retire(sent);
            } else {
                sent.request.closeTrace(engine::Reason::None, m_now);
                endTry(sent, {Outcome::GatewayError}, m_now);
            }
        }
        m_gateways.lose(gateway, m_now);
    }

    [[nodiscard]] const Caller& callerOf(const SimulatedTry& sent) const {
        return m_scenario.traffic[sent.request.arrival.traffic].caller;
    }

    const Scenario& m_scenario;
    Arrivals m_arrivals;
    Recorder m_recorder;
    std::vector<SimulatedProvider> m_providers;
    SimulatedGateways m_gateways;
    /// Of the tries that await headers.
    CallerDeadlines m_deadlines;
    std::deque<SimulatedTry> m_tries;
    std::vector<SimulatedTry*> m_spare;
    EarliestFirst<TryEvent> m_events;
    std::multimap<TimePoint, std::function<void()>> m_scheduled;
    TimePoint m_now;
    uint64_t m_eventCount = 0;
    int64_t m_openRequests = 0;
    int64_t m_depth = 0;
};

} // namespace

Result<Recording> simulate(const Scenario& scenario, const policy::Policy& policy, engine::Release release,
                           uint64_t seed, Recorder::Detail detail, const Job& job, const Metering& metering) {
    return Simulation(scenario, policy, release, seed, detail, metering).run(job);
}

Result<Recording> simulate(const Scenario& scenario, const Contender& contender, uint64_t seed, Recorder::Detail detail,
                           const Job& job) {
    if (!contender.chain) {
        return simulate(scenario, contender.policy, contender.release, seed, detail, job);
    }
    return planChain(contender, scenario).and_then([&](const ChainPlan& plan) {
        return simulate(scenario, plan, seed, detail, job);
    });
}

Result<> lookUpFromRun(const Scenario& scenario, TimePoint now, size_t openRequests, const Job& job) {
    if (job.stop.stop_requested()) {
        return cancelled();
    }
    if (openRequests > maxOpenRequests) {
        return failure(
            translate("Lab",
                      "More than %Ln requests are open at once after {0}. Lower the traffic or the callers' timeout.",
                      nullptr, maxOpenRequests)
                .with(localSpan(now.time_since_epoch())));
    }
    job.report(std::min(1.0, toSeconds(now.time_since_epoch()) / toSeconds(scenario.length())));
    return {};
}

} // namespace spillway::lab

#include "lab/simulator/simulator.h"

#include "base/amounts.h"
#include "base/translate.h"
#include "engine/status_rules.h"
#include "lab/simulator/earliest_first.h"
#include "lab/simulator/flight.h"
#include "lab/simulator/simulated_probes.h"
#include "scripted/caller_model.h"

#include <deque>

namespace spillway::lab {
namespace {

using Action = engine::Step::Action;
using Ending = metrics::Ending::Kind;

struct FlightEvent {
    TimePoint at;
    uint64_t number; ///< Breaks ties in the order of scheduling.
    Flight* flight;

    bool operator>(const FlightEvent& other) const { return at != other.at ? at > other.at : number > other.number; }
};

struct SimulatedProvider {
    ProviderModel model;
    int64_t open = 0;
    /// Of bodies under way. They need no event, since only the next call asks how many have ended.
    EarliestFirst<TimePoint> bodyEnds;

    int64_t openAt(TimePoint now) {
        for (; !bodyEnds.empty() && bodyEnds.top() <= now; bodyEnds.pop()) {
        }
        return open + static_cast<int64_t>(bodyEnds.size());
    }
};

class Simulation {
public:
    Simulation(const Scenario& scenario, const policy::Policy& policy, engine::Release release, uint64_t seed,
               Recorder::Detail detail)
        : m_scenario(scenario), m_config(scenario.engineConfig(policy, release)), m_arrivals(scenario, seed),
          m_recorder(scenario, detail), m_deadlines(scenario) {
        for (const Provider& provider : scenario.providers) {
            m_providers.push_back({ProviderModel(provider)});
        }
        for (size_t applied = 0; const auto& change : scenario.policyChanges) {
            m_chores.emplace(TimePoint(change.at),
                             [this, changed = scenario.policyAfter(++applied, policy)] { changePolicy(changed); });
        }
        for (int64_t index = 0; index < scenario.gateways; ++index) {
            engine::Engine& gateway = *m_gateways.emplace_back(std::make_unique<engine::Engine>(m_config));
            m_probes.addGateway(gateway.probes());
        }
        for (size_t index = 0; index < m_providers.size(); ++index) {
            m_probes.addProvider(m_providers[index].model, healthCheckLuck(seed, index));
        }
        m_recorder.queueDepthIs(0, m_now);
    }

    void meterBy(const Metering& metering) {
        for (const auto& gateway : m_gateways) {
            m_meters.push_back(std::make_unique<Meter>(*gateway));
        }
        for (Duration time{}; time <= m_scenario.length(); time += metering.period) {
            m_chores.emplace(TimePoint(time), [this, &metering, time] {
                for (size_t gateway = 0; gateway < m_meters.size(); ++gateway) {
                    metering.read(time, gateway, m_meters[gateway]->read(m_now));
                }
            });
        }
    }

    Result<Recording> run(const Job& job) {
        constexpr uint64_t eventsBetweenReports = 1U << 15U;
        const double length = toSeconds(m_scenario.length());
        for (uint64_t events = 1; handleNext(); ++events) {
            if (events % eventsBetweenReports != 0) {
                continue;
            }
            if (job.stop.stop_requested()) {
                return cancelled();
            }
            if (m_flights.size() > maxOpenRequests) {
                return failure(
                    translate(
                        "Lab",
                        "More than %Ln requests are open at once after {0}. Lower the traffic or the callers' timeout.",
                        nullptr, maxOpenRequests)
                        .with(localSpan(m_now.time_since_epoch())));
            }
            job.report(std::min(1.0, toSeconds(m_now.time_since_epoch()) / length));
        }
        // What is left hangs for ever at a provider, with no timeout to end it.
        for (const Flight& flight : m_flights) {
            if (flight.isAtProvider) {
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
        const TimePoint chore = m_chores.empty() ? never : m_chores.begin()->first;
        m_now = std::min(std::min(event, m_arrivals.nextTime()), std::min(chore, m_deadlines.next()));
        if (m_now > horizon) {
            return false;
        }
        if (m_openRequests > 0 || m_arrivals.nextTime() != never) {
            m_probes.advanceTo(m_now);
        }
        if (m_now == chore) {
            m_chores.extract(m_chores.begin()).mapped()();
        } else if (m_now == m_deadlines.next()) {
            m_deadlines.expire(m_now, [this](CallerDeadlines::Entry& late) { giveUp(static_cast<Flight&>(late)); });
        } else if (m_now == event) {
            const FlightEvent due = m_events.top();
            m_events.pop();
            if (due.number == due.flight->eventNumber) {
                resume(*due.flight);
            }
        } else {
            Flight& flight = newFlight();
            flight.errand.arrival = m_arrivals.take();
            flight.errand.tries = 0;
            flight.errand.history.unanswered = false;
            flight.errand.history.hints.clear();
            ++m_openRequests;
            send(flight);
        }
        return true;
    }

    Flight& newFlight() {
        if (m_spare.empty()) {
            return m_flights.emplace_back();
        }
        Flight& flight = *m_spare.back();
        m_spare.pop_back();
        return flight;
    }

    void await(Flight& flight, Flight::Awaits what, TimePoint at) {
        flight.awaits = what;
        flight.eventNumber = ++m_eventCount;
        if (at != never) {
            m_events.push({at, flight.eventNumber, &flight});
        }
    }

    void resume(Flight& flight) {
        switch (flight.awaits) {
        case Flight::Awaits::Wake:
            follow(flight, flight.gateway->wake(flight, m_now));
            break;
        case Flight::Awaits::Connection:
            reachProvider(flight);
            break;
        case Flight::Awaits::CallEnd:
            endCall(flight);
            break;
        case Flight::Awaits::NextTry:
            send(flight);
            break;
        case Flight::Awaits::Nothing:
            break;
        }
    }

    void send(Flight& flight) {
        Errand& errand = flight.errand;
        flight.luck = TryLuck(errand.arrival, ++errand.tries);
        flight.calls = 0;
        const size_t gateway = flight.luck.gateway(m_gateways.size());
        flight.gateway = m_gateways[gateway].get();
        if (!m_meters.empty()) {
            flight.meter = m_meters[gateway].get();
            flight.meter->arrived();
            flight.sentAt = m_now;
        }
        m_deadlines.startWaiting(flight, errand.arrival.traffic, m_now);
        if (m_recorder.keepsTimeline()) {
            errand.traced.resize(std::max<size_t>(errand.traced.size(), errand.tries));
            Waterfall::Try& traced = errand.traced[errand.tries - 1];
            traced.start = m_now;
            traced.gateway = gateway;
            traced.spans.clear();
            flight.traceInto(&traced.spans);
        }
        follow(flight, flight.gateway->arrive(flight, errand.arrival.route, flight.luck.ofGateway(), m_now));
    }

    void follow(Flight& flight, const engine::Step& step) {
        if (step.action == Action::Continue) {
            return;
        }
        setQueued(flight, step.action == Action::Wait && flight.place() != engine::Waiter::Place::Outside);
        if (step.action == Action::Call) {
            startCall(flight);
        } else if (step.action == Action::Wait) {
            await(flight, Flight::Awaits::Wake, step.wakeAt);
        } else if (step.action == Action::Drain) {
            // A scripted error's body comes with its headers.
            await(flight, Flight::Awaits::Wake, m_now);
        } else if (step.action == Action::Relay) {
            relay(flight);
        } else if (step.action == Action::Refuse) {
            meterEnding(flight, {Ending::Refused, step.refusal}, m_now);
            const engine::CallResult& blamed = flight.blamedResult();
            const bool passesHint = step.refusal == engine::Refusal::UpstreamRateLimited;
            endTry(flight,
                   {outcomeOf(step.refusal, blamed.fault), engine::wireError(step.refusal).status,
                    passesHint ? blamed.retryAfter : std::nullopt},
                   m_now);
        } else {
            m_spare.push_back(&flight);
        }
    }

    void setQueued(Flight& flight, bool queued) {
        if (std::exchange(flight.isQueued, queued) != queued) {
            m_recorder.queueDepthIs(m_depth += queued ? 1 : -1, m_now);
        }
    }

    void startCall(Flight& flight) {
        m_recorder.gotWorker(flight.queueWait());
        if (flight.meter != nullptr) {
            flight.meter->gotWorker(flight.errand.arrival.route, flight);
        }
        const engine::Engine::CallLimits limits = flight.gateway->limits(flight);
        flight.provider = m_config.routes[flight.errand.arrival.route].targets[flight.target()].provider;
        flight.headerDeadline = deadlineAfter(m_now, limits.headers);
        const Fault* fault = m_providers[flight.provider].model.connectionFault(m_now);
        if (fault == nullptr) {
            reachProvider(flight);
            return;
        }
        const TimePoint connectDeadline = deadlineAfter(m_now, limits.connect);
        const TimePoint givesUp = std::min(connectDeadline, flight.headerDeadline);
        if (fault->effect == Fault::Effect::Refuse) {
            failCall(flight, engine::Fault::Unreachable, m_now);
        } else if (fault->to && TimePoint(*fault->to) < givesUp) {
            await(flight, Flight::Awaits::Connection, TimePoint(*fault->to));
        } else {
            failCall(flight,
                     connectDeadline < flight.headerDeadline ? engine::Fault::ConnectTimeout
                                                             : engine::Fault::HeaderTimeout,
                     givesUp);
        }
    }

    void reachProvider(Flight& flight) {
        SimulatedProvider& provider = m_providers[flight.provider];
        m_recorder.callReached(flight.provider, flight.errand.history, m_now);
        flight.answer = provider.model.answer(flight.errand.arrival, flight.luck.ofCall(flight.calls++),
                                              provider.openAt(m_now), m_now);
        flight.isAtProvider = true;
        ++provider.open;
        const TimePoint answered =
            flight.answer.kind == Answer::Kind::Hang ? never : m_now + flight.answer.headersAfter;
        if (answered >= flight.headerDeadline) {
            failCall(flight, engine::Fault::HeaderTimeout, flight.headerDeadline);
        } else if (flight.answer.kind == Answer::Kind::Reset) {
            failCall(flight, engine::Fault::Closed, answered);
        } else {
            flight.result = {.status = flight.answer.status, .retryAfter = flight.answer.retryAfter};
            await(flight, Flight::Awaits::CallEnd, answered);
        }
    }

    void failCall(Flight& flight, engine::Fault fault, TimePoint at) {
        flight.result = {.fault = fault};
        await(flight, Flight::Awaits::CallEnd, at);
    }

    void endCall(Flight& flight) {
        leaveProvider(flight, flight.isAbandoned());
        engine::Engine& gateway = *flight.gateway;
        const engine::Step step = gateway.callEnded(flight, flight.result, m_now);
        if (flight.meter != nullptr && step.action != Action::Relay) {
            flight.meter->attemptFailed(flight.errand.arrival.route, flight, flight.result.fault,
                                        step.action != Action::Forget);
        }
        follow(flight, step);
        while (engine::Request* ready = gateway.takeReady()) {
            follow(static_cast<Flight&>(*ready), {.action = Action::Call});
        }
    }

    void leaveProvider(Flight& flight, bool abandoned) {
        if (!std::exchange(flight.isAtProvider, false)) {
            return;
        }
        --m_providers[flight.provider].open;
        if (abandoned) {
            m_recorder.callAbandoned();
        } else {
            flight.errand.history.callEnded(flight.provider, flight.result, m_now);
        }
    }

    /// Nothing can change a body once it has begun, so its end is settled here.
    void relay(Flight& flight) {
        const bool cut = flight.answer.kind == Answer::Kind::Cut;
        const TimePoint end = m_now + (cut ? flight.answer.bodyFor / 2 : flight.answer.bodyFor);
        if (SimulatedProvider& provider = m_providers[flight.provider]; end > m_now && provider.model.mindsLoad()) {
            provider.bodyEnds.push(end);
        }
        flight.gateway->relayEnded(flight, cut, end);
        const Outcome whole = engine::isSuccess(flight.answer.status) ? Outcome::Ok : Outcome::UpstreamError;
        const Ending relayed = whole == Outcome::Ok ? Ending::Succeeded : Ending::RelayedError;
        meterEnding(flight, {.kind = cut ? Ending::Cut : relayed, .firstByte = m_now - flight.sentAt}, end);
        endTry(flight, {cut ? Outcome::StreamCut : whole, flight.answer.status}, end);
    }

    static void meterEnding(const Flight& flight, metrics::Ending ending, TimePoint end) {
        if (flight.meter != nullptr) {
            ending.latency = end - flight.sentAt;
            flight.meter->ended(flight.errand.arrival.route, flight, ending, end);
        }
    }

    void giveUp(Flight& flight) {
        meterEnding(flight, {Ending::LeftEarly}, m_now);
        if (flight.gateway->callerLeft(flight, m_now).action == Action::Forget) {
            setQueued(flight, false);
            leaveProvider(flight, true);
            endTry(flight, {Outcome::CallerTimeout}, m_now);
            return;
        }
        Flight& successor = newFlight();
        std::swap(successor.errand, flight.errand);
        successor.luck = flight.luck;
        flight.errand.arrival = successor.errand.arrival;
        flight.errand.history = {.hints = successor.errand.history.hints};
        flight.traceInto(nullptr);
        if (m_recorder.keepsTimeline()) {
            engine::Span& open = successor.errand.traced[successor.errand.tries - 1].spans.back();
            open.end = m_now;
            open.reason = engine::Reason::CallerLeft;
        }
        endTry(successor, {Outcome::CallerTimeout}, m_now);
    }

    void endTry(Flight& flight, const TryResult& result, TimePoint end) {
        Errand& errand = flight.errand;
        flight.stopWaiting();
        m_recorder.tryEnded(result.outcome, m_now);
        if (m_recorder.keepsTimeline()) {
            Waterfall::Try& traced = errand.traced[errand.tries - 1];
            traced.end = end;
            traced.outcome = result.outcome;
            traced.status = result.status;
        }
        if (result.outcome != Outcome::Ok) {
            if (const auto wait = waitBeforeRetry(callerOf(flight), errand.tries, result, flight.luck.ofCaller())) {
                await(flight, Flight::Awaits::NextTry, end + *wait);
                return;
            }
        }
        if (std::optional<Waterfall>* worst =
                m_recorder.requestEnded(errand.arrival.route, result.outcome, errand.arrival.at, m_now, end)) {
            *worst = Waterfall{errand.arrival.number,
                               m_scenario.routes[errand.arrival.route].model,
                               {errand.traced.begin(), errand.traced.begin() + errand.tries}};
        }
        --m_openRequests;
        await(flight, Flight::Awaits::Nothing, never);
        m_spare.push_back(&flight);
    }

    void changePolicy(const policy::Policy& policy) {
        m_config.policy = policy;
        for (const auto& gateway : m_gateways) {
            gateway->configure(m_config);
        }
    }

    [[nodiscard]] const Caller& callerOf(const Flight& flight) const {
        return m_scenario.traffic[flight.errand.arrival.traffic].caller;
    }

    const Scenario& m_scenario;
    engine::Config m_config;
    Arrivals m_arrivals;
    Recorder m_recorder;
    std::vector<std::unique_ptr<engine::Engine>> m_gateways;
    std::vector<SimulatedProvider> m_providers;
    SimulatedProbes m_probes;
    std::vector<std::unique_ptr<Meter>> m_meters;
    /// Of the tries that await headers.
    CallerDeadlines m_deadlines;
    std::deque<Flight> m_flights;
    std::vector<Flight*> m_spare;
    EarliestFirst<FlightEvent> m_events;
    std::multimap<TimePoint, std::function<void()>> m_chores;
    TimePoint m_now;
    uint64_t m_eventCount = 0;
    int64_t m_openRequests = 0;
    int64_t m_depth = 0;
};

} // namespace

Result<Recording> simulate(const Scenario& scenario, const policy::Policy& policy, engine::Release release,
                           uint64_t seed, Recorder::Detail detail, const Job& job, const Metering& metering) {
    Simulation simulation(scenario, policy, release, seed, detail);
    if (metering.read) {
        simulation.meterBy(metering);
    }
    return simulation.run(job);
}

} // namespace spillway::lab

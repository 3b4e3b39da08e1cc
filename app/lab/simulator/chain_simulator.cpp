#include "lab/simulator/chain_simulator.h"

#include "lab/simulator/chain_try.h"
#include "lab/simulator/simulated_service.h"
#include "lab/simulator/simulator.h"
#include "scripted/load_balancer.h"

#include <deque>
#include <list>

namespace spillway::lab {
namespace {

/// Hands out objects that have been used before, with their buffers.
template <typename T>
struct Recycled {
    std::deque<T> all;
    std::vector<T*> spare;

    T& take(http::EventLoop& loop, ChainCaller::Observer& observer) {
        if (spare.empty()) {
            return all.emplace_back(loop, observer);
        }
        T& taken = *spare.back();
        spare.pop_back();
        return taken;
    }
};

class ChainSimulation final : private ChainCaller::Observer {
public:
    ChainSimulation(const Scenario& scenario, const ChainPlan& plan, uint64_t seed, Recorder::Detail detail)
        : m_scenario(scenario), m_plan(plan), m_arrivals(scenario, seed), m_balancer(scenario),
          m_recorder(scenario, detail), m_upstreams{scenario, seed, m_recorder}, m_seeds(seed),
          m_gateways(static_cast<size_t>(scenario.gateways)) {
        m_recorder.countRepeats();
        m_recorder.queueDepthIs(0, {});
        for (const Provider& provider : scenario.providers) {
            m_upstreams.providers.push_back({ProviderModel(provider)});
        }
        for (const Traffic& traffic : scenario.traffic) {
            RequestForm form =
                requestForm(traffic.method, plan.paths[scenario.routeOf(traffic.model).value()], traffic.model, true);
            Sending& sending = m_sendings.emplace_back(Sending{std::move(form.head)});
            static_cast<void>(sending.body.append(form.body, form.body.size()));
        }
        for (size_t index = 0; index < m_gateways.size(); ++index) {
            start(index);
        }
        for (const GatewayOutage& outage : scenario.gatewayOutages) {
            const auto gateway = static_cast<size_t>(outage.gateway - 1);
            m_scheduled.emplace_back(m_loop, [this, gateway] { lose(gateway); }).startAt(TimePoint(outage.from));
            m_scheduled.emplace_back(m_loop, [this, gateway] { bringBack(gateway); })
                .startAt(outage.to ? TimePoint(*outage.to) : never);
        }
    }

    ~ChainSimulation() {
        m_isOver = true;
        // Stages go first, since they report to all the rest as they end.
        for (ChainTry& sent : m_tries.all) {
            sent.lose();
        }
        m_loop.finishEvent();
    }
    ChainSimulation(const ChainSimulation&) = delete;
    ChainSimulation& operator=(const ChainSimulation&) = delete;

    Result<Recording> run(const Job& job) {
        for (uint64_t events = 1; m_open > 0 || m_arrivals.nextTime() != never; ++events) {
            if (!m_loop.advance(m_arrivals.nextTime())) {
                arrive();
            }
            recycle();
            if (events % eventsBetweenLooks != 0) {
                continue;
            }
            if (const Result<> mayGoOn = lookUpFromRun(m_scenario, m_loop.now(), m_callers.all.size(), job); !mayGoOn) {
                return failure(mayGoOn.error());
            }
        }
        for (int64_t left = m_upstreams.unsettled; left > 0; --left) {
            m_recorder.callAbandoned();
        }
        return m_recorder.finish();
    }

private:
    /// What one traffic's callers send.
    struct Sending {
        http::RequestHead head;
        http::Body body;
    };

    struct Gateway {
        gateway::ChainCommons commons;
        std::vector<std::shared_ptr<gateway::Middleware>> middlewares;
        /// By route.
        std::vector<std::vector<gateway::Middleware*>> chains;
    };

    void start(size_t index) {
        Gateway& started = m_gateways[index];
        started.commons.random = engine::Random(m_seeds());
        for (const gateway::MiddlewareConfig& middleware : m_plan.config.middlewares) {
            const gateway::MiddlewareOrigin origin{m_loop, engine::lastingName(middleware.name), nullptr};
            const auto* service = std::get_if<gateway::ServiceConfig>(&middleware.settings);
            const auto make = [&](const auto& settings) { return gateway::makeMiddleware(settings, origin).value(); };
            started.middlewares.push_back(
                service != nullptr
                    ? makeSimulatedService(*service, origin, m_plan.providers[started.middlewares.size()], m_upstreams)
                    : std::visit(make, middleware.settings));
        }
        for (const gateway::RouterConfig& router : m_plan.config.routers) {
            std::ranges::transform(router.middlewares, std::back_inserter(started.chains.emplace_back()),
                                   [&](size_t position) { return started.middlewares[position].get(); });
        }
    }

    void lose(size_t gateway) {
        m_balancer.lose(gateway);
        for (ChainTry& sent : m_tries.all) {
            if (sent.gatewayPosition == gateway) {
                sent.lose();
            }
        }
        m_loop.finishEvent();
        m_gateways[gateway] = Gateway();
    }

    void bringBack(size_t gateway) {
        if (m_balancer.bringBack(gateway, m_loop.now())) {
            start(gateway);
        }
    }

    void arrive() {
        ChainCaller& caller = m_callers.take(m_loop, *this);
        caller.arrival = m_arrivals.take();
        caller.tries = 0;
        caller.holders = 1;
        caller.history.clear();
        if (m_scenario.traffic[caller.arrival.traffic].caller.sendsIdempotencyKey) {
            caller.keyedHead = m_sendings[caller.arrival.traffic].head;
            addIdempotencyKey(caller.keyedHead.headers, caller.arrival.number);
        }
        ++m_open;
        send(caller);
        m_loop.finishEvent();
    }

    void send(ChainCaller& caller) override {
        const TryRandom random(caller.arrival, ++caller.tries);
        const std::optional<size_t> picked = m_balancer.pick(random);
        if (m_recorder.keepsTimeline()) {
            caller.traced.resize(std::max<size_t>(caller.traced.size(), caller.tries));
            Waterfall::Try& traced = caller.traced[caller.tries - 1];
            traced.start = m_loop.now();
            traced.gateway = picked.value_or(0);
            traced.spans.clear();
        }
        if (!picked) {
            endTry(caller, random, {Outcome::GatewayError}, m_loop.now());
            return;
        }
        ChainTry& sent = m_tries.take(m_loop, *this);
        sent.caller = &caller;
        sent.draws = random;
        sent.gatewayPosition = *picked;
        ++caller.holders;
        const Caller& program = m_scenario.traffic[caller.arrival.traffic].caller;
        const Sending& sending = m_sendings[caller.arrival.traffic];
        Gateway& gateway = m_gateways[*picked];
        sent.send({&gateway.commons, &gateway.chains[caller.arrival.route],
                   program.sendsIdempotencyKey ? &caller.keyedHead : &sending.head, &sending.body, "127.0.0.1"},
                  program.timeout);
    }

    void tryEnded(ChainTry& sent, const TryResult& result, TimePoint firstByte) override {
        if (m_isOver) {
            return;
        }
        if (m_recorder.keepsTimeline()) {
            sent.caller->traced[sent.caller->tries - 1].spans = sent.trace();
        }
        endTry(*sent.caller, sent.draws, result, firstByte);
    }

    void endTry(ChainCaller& caller, const TryRandom& random, const TryResult& result, TimePoint firstByte) {
        const TimePoint end = m_loop.now();
        const Arrival& arrival = caller.arrival;
        m_recorder.tryEnded(result.outcome, end);
        if (m_recorder.keepsTimeline()) {
            caller.traced[caller.tries - 1].close(result.outcome, result.status, end);
        }
        if (result.outcome != Outcome::Ok) {
            if (const auto wait = waitBeforeRetry(m_scenario.traffic[arrival.traffic].caller, arrival.streams,
                                                  caller.tries, result, random.ofCaller())) {
                caller.backoff.startAt(end + *wait);
                return;
            }
        }
        if (std::optional<Waterfall>* worst =
                m_recorder.requestEnded(arrival.route, result.outcome, arrival.at, firstByte, end)) {
            *worst = Waterfall{arrival.number,
                               m_scenario.routes[arrival.route].model,
                               {caller.traced.begin(), caller.traced.begin() + caller.tries}};
        }
        --m_open;
        m_arrivals.ended(arrival, end);
        letGo(caller);
    }

    void tryIsIdle(ChainTry& sent) override { m_idle.push_back(&sent); }

    void recycle() {
        for (ChainTry* sent : m_idle) {
            letGo(*sent->caller);
            m_tries.spare.push_back(sent);
        }
        m_idle.clear();
    }

    void letGo(ChainCaller& caller) {
        if (--caller.holders == 0) {
            m_callers.spare.push_back(&caller);
        }
    }

    const Scenario& m_scenario;
    const ChainPlan& m_plan;
    http::EventLoop m_loop{http::EventLoop::manualTime};
    Arrivals m_arrivals;
    LoadBalancer m_balancer;
    Recorder m_recorder;
    SimulatedUpstreams m_upstreams;
    engine::Random m_seeds;
    std::vector<Sending> m_sendings;
    std::vector<Gateway> m_gateways;
    std::list<http::Timer> m_scheduled;
    Recycled<ChainCaller> m_callers;
    Recycled<ChainTry> m_tries;
    /// Their stages may still be on the stack.
    std::vector<ChainTry*> m_idle;
    int64_t m_open = 0;
    bool m_isOver = false;
};

} // namespace

Result<Recording> simulate(const Scenario& scenario, const ChainPlan& plan, uint64_t seed, Recorder::Detail detail,
                           const Job& job) {
    return ChainSimulation(scenario, plan, seed, detail).run(job);
}

} // namespace spillway::lab

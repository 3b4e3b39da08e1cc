#include "lab/simulator/simulated_service.h"

#include "lab/simulator/chain_try.h"

#include <list>

namespace spillway::lab {
namespace {

/// One server's health checks: at once, and again an interval after each began.
class SimulatedCheck {
public:
    SimulatedCheck(http::EventLoop& loop, const gateway::ServiceConfig::HealthCheck& check, engine::Health& health,
                   ProviderModel& provider, engine::Random random)
        : m_loop(loop), m_check(check), m_health(health), m_provider(provider), m_random(random),
          m_next(loop, [this] { send(); }), m_answer(loop, [this] { record(); }) {
        send();
    }

private:
    void send() {
        m_sentAt = m_loop.now();
        m_result = m_provider.probe(m_random, m_check.settings.timeout, m_sentAt);
        m_answer.startAt(m_result.endsAt);
    }

    void record() {
        m_health.record(m_check.settings, m_result.status != 0 && m_check.passing.contains(m_result.status));
        const Duration interval = m_check.settings.interval;
        // Checks that would pass and change nothing are not played.
        const TimePoint horizon = m_sentAt + std::chrono::days(1);
        const TimePoint quiet =
            m_health.isSettled() ? std::min(m_provider.healthyUntil(m_loop.now()), horizon) : m_sentAt;
        m_next.startAt(m_sentAt + interval * std::max<int64_t>((quiet - m_sentAt) / interval, 1));
    }

    http::EventLoop& m_loop;
    const gateway::ServiceConfig::HealthCheck& m_check;
    engine::Health& m_health;
    ProviderModel& m_provider;
    engine::Random m_random;
    TimePoint m_sentAt;
    ProviderModel::Probed m_result;
    http::Timer m_next;
    http::Timer m_answer;
};

class SimulatedService final : public gateway::ServerPool {
public:
    SimulatedService(const gateway::ServiceConfig& settings, const gateway::MiddlewareOrigin& origin,
                     const std::vector<size_t>& positions, SimulatedUpstreams& called)
        : ServerPool(settings, origin, namesOf(positions, called.scenario)), providers(positions), upstreams(called) {
        for (size_t index = 0; config.healthCheck.settings.enabled && index < servers.size(); ++index) {
            m_checks.emplace_back(origin.loop, config.healthCheck, servers[index].health,
                                  upstreams.providers[providers[index]].model,
                                  healthCheckRandom(upstreams.seed, providers[index]));
        }
    }

    std::unique_ptr<gateway::Stage> makeStage(const gateway::Stage::Link& link) override;

    /// Valid until the next call.
    const http::ResponseHead& headOf(const Answer& answer) {
        m_head.status = answer.status;
        if (!m_head.headers.empty()) {
            m_head.headers.clear();
        }
        if (answer.retryAfter) {
            const auto seconds = std::chrono::ceil<std::chrono::seconds>(*answer.retryAfter);
            m_head.headers.addChecked("Retry-After", std::to_string(seconds.count()));
        }
        return m_head;
    }

    /// By server.
    const std::vector<size_t> providers;
    SimulatedUpstreams& upstreams;
    const http::Headers noTrailers;

private:
    static std::vector<std::string> namesOf(const std::vector<size_t>& positions, const Scenario& scenario) {
        std::vector<std::string> names(positions.size());
        std::ranges::transform(positions, names.begin(), [&](size_t at) { return scenario.providers[at].name; });
        return names;
    }

    http::ResponseHead m_head;
    std::list<SimulatedCheck> m_checks;
};

/// One call to a scripted provider. As over a socket, nothing comes back before the present event has ended.
class SimulatedAttempt final : public gateway::AttemptStage {
public:
    SimulatedAttempt(const Link& link, SimulatedService& service)
        : AttemptStage(link, service), m_service(service), m_upstreams(service.upstreams),
          m_timer(request().loop(), [this] { (this->*m_step)(); }) {}

    // A stage of a lost gateway is never stopped.
    ~SimulatedAttempt() override { leaveProvider(); }
    SimulatedAttempt(const SimulatedAttempt&) = delete;
    SimulatedAttempt& operator=(const SimulatedAttempt&) = delete;

private:
    using Step = void (SimulatedAttempt::*)();
    enum class Place { Away, AwaitingHead, InBody };

    [[nodiscard]] ChainTry& sent() const { return static_cast<ChainTry&>(request()); }
    [[nodiscard]] TimePoint now() const { return request().loop().now(); }

    void await(Step step, TimePoint at) {
        m_step = step;
        m_timer.startAt(at);
    }

    void failAt(engine::Fault fault, TimePoint at) {
        m_fault = fault;
        await(&SimulatedAttempt::fail, at);
    }

    void call(size_t server) override {
        m_provider = m_service.providers[server];
        const Fault* fault = m_upstreams.providers[m_provider].model.connectionFault(now());
        const TimePoint givesUp = deadlineAfter(now(), m_service.config.dialTimeout);
        if (fault == nullptr) {
            reach();
        } else if (fault->effect == Fault::Effect::Refuse) {
            failAt(engine::Fault::Unreachable, now());
        } else if (fault->to && TimePoint(*fault->to) < givesUp) {
            await(&SimulatedAttempt::reach, TimePoint(*fault->to));
        } else {
            failAt(engine::Fault::ConnectTimeout, givesUp);
        }
    }

    void reach() {
        SimulatedProvider& provider = m_upstreams.providers[m_provider];
        ChainCaller& caller = *sent().caller;
        const TimePoint at = now();
        setSent(true);
        if (sent().hasCaller()) {
            m_upstreams.recorder.callReached(m_provider, caller.history, at);
        } else {
            CallHistory unwatched{.hints = caller.history.hints};
            m_upstreams.recorder.callReached(m_provider, unwatched, at);
        }
        m_answer = provider.model.answer(caller.arrival, sent().draws.ofCall(sent().calls++), provider.open++, at);
        m_upstreams.recorder.callTaken(caller.arrival, m_answer, caller.history);
        ++m_upstreams.unsettled;
        m_place = Place::AwaitingHead;
        sent().goesSilent = m_answer.kind == Answer::Kind::Silent;

        const TimePoint answered = m_answer.kind == Answer::Kind::Hang ? never : at + m_answer.headersAfter;
        if (const TimePoint deadline = deadlineAfter(at, m_service.config.responseHeaderTimeout);
            answered >= deadline) {
            failAt(engine::Fault::HeaderTimeout, deadline);
        } else if (m_answer.kind == Answer::Kind::Reset) {
            failAt(engine::Fault::Closed, answered);
        } else {
            await(&SimulatedAttempt::respond, answered);
        }
    }

    void respond() {
        settle({.status = m_answer.status, .retryAfter = m_answer.retryAfter});
        m_place = Place::InBody;
        responded(m_service.headOf(m_answer));
        if (m_place == Place::InBody) {
            Stage::onData("{}");
        }
        if (m_place != Place::InBody || m_answer.kind == Answer::Kind::Silent) {
            return;
        }
        if (m_answer.kind == Answer::Kind::Cut) {
            failAt(engine::Fault::Closed, now() + m_answer.bodyFor / 2);
        } else if (m_answer.bodyFor > Duration::zero()) {
            await(&SimulatedAttempt::endBody, now() + m_answer.bodyFor);
        } else {
            endBody();
        }
    }

    void endBody() { ended(m_service.noTrailers); }
    void fail() { failed(m_fault, {}); }

    void hangUp() override {
        m_timer.stop();
        leaveProvider();
    }

    void leaveProvider() {
        if (m_place == Place::AwaitingHead) {
            settle({.fault = engine::Fault::Closed});
        }
        if (std::exchange(m_place, Place::Away) != Place::Away) {
            --m_upstreams.providers[m_provider].open;
        }
    }

    void settle(const engine::CallResult& result) {
        --m_upstreams.unsettled;
        if (sent().wasGivenUp()) {
            m_upstreams.recorder.callAbandoned();
        } else {
            sent().caller->history.callEnded(m_provider, result, now());
        }
    }

    SimulatedService& m_service;
    SimulatedUpstreams& m_upstreams;
    size_t m_provider = 0;
    Place m_place = Place::Away;
    engine::Fault m_fault = engine::Fault::None;
    Answer m_answer;
    Step m_step = nullptr;
    http::Timer m_timer;
};

std::unique_ptr<gateway::Stage> SimulatedService::makeStage(const gateway::Stage::Link& link) {
    return std::make_unique<SimulatedAttempt>(link, *this);
}

} // namespace

std::shared_ptr<gateway::Middleware> makeSimulatedService(const gateway::ServiceConfig& config,
                                                          const gateway::MiddlewareOrigin& origin,
                                                          const std::vector<size_t>& providers,
                                                          SimulatedUpstreams& upstreams) {
    return std::make_shared<SimulatedService>(config, origin, providers, upstreams);
}

} // namespace spillway::lab

#include "lab/live/live_run.h"

#include "base/translate.h"
#include "engine/status_rules.h"
#include "lab/results/metrics.h"

#include <algorithm>
#include <deque>

namespace spillway::lab {

using namespace std::chrono_literals;

struct LiveRun::Send {
    Request* request;
    TryRandom random;
    /// Its spans are the calls that providers saw, until a gateway reports its own.
    Waterfall::Try traced;
    int calls = 0;
    bool isOver = false;
};

struct LiveRun::Request {
    Request(LiveRun& run, const Arrival& planned)
        : arrival(planned), caller(run.m_scenario.traffic[planned.traffic].caller),
          call(run.m_loop, caller, run.formOf(planned), std::bind_front(&LiveRun::endTry, &run, std::ref(*this))),
          backoff(run.m_loop, [&run, this] { run.send(*this); }) {}

    Arrival arrival;
    const Caller& caller;
    LiveCall call;
    http::Timer backoff;
    CallHistory history;
    std::deque<Send> sends;
    bool wasAbandoned = false;
    /// Where its waterfall went, once it has ended.
    std::optional<Waterfall>* shown = nullptr;
};

struct LiveRun::Upstream {
    struct OpenCall {
        std::string tag;
        engine::CallResult result;
    };

    ProviderModel model;
    std::unique_ptr<ScriptedProvider> server;
    /// Calls that await their headers, by number.
    std::unordered_map<uint64_t, OpenCall> calls;
};

LiveRun::LiveRun(http::EventLoop& loop, double speed, const Scenario& scenario, const policy::Policy& policy,
                 uint64_t seed)
    : m_loop(loop), m_speed(speed), m_scenario(scenario), m_policy(policy), m_seed(seed), m_arrivals(scenario, seed),
      m_balancer(scenario), m_recorder(scenario, Recorder::Detail::Timeline),
      m_nextArrival(loop, [this] { sendDue(); }), m_watch(loop, [this] { watch(); }) {}

LiveRun::~LiveRun() {
    // Gateways and providers report what they close as they go, and must find no request for it.
    m_requests.clear();
    m_gateways.reset();
    for (const auto& provider : m_providers) {
        if (provider->server) {
            provider->server->onSettled({});
        }
    }
}

Result<> LiveRun::start(const StartGateways& startGateways) {
    LiveGateways::Testbed testbed{m_loop, m_scenario, {}, m_seed, std::bind_front(&LiveRun::takeRecord, this)};
    for (size_t index = 0; index < m_scenario.providers.size(); ++index) {
        if (Result<> started = startProvider(index); !started) {
            return started;
        }
        testbed.providers.push_back(m_providers.back()->server->url());
    }
    auto gateways = startGateways(testbed);
    if (!gateways) {
        return failure(gateways.error());
    }
    m_gateways = std::move(*gateways);
    if (m_gateways->chain) {
        m_recorder.countRepeats();
    }
    m_origin = m_loop.now().time_since_epoch();
    for (size_t index = 0; index < m_providers.size(); ++index) {
        updateReach(index);
        for (const Fault& fault : m_scenario.providers[index].faults) {
            if (fault.blocksConnections()) {
                after(fault.from, [this, index] { updateReach(index); });
                after(fault.to.value_or(fault.from), [this, index] { updateReach(index); });
            }
        }
    }
    for (size_t index = 0; index < m_scenario.policyChanges.size(); ++index) {
        after(m_scenario.policyChanges[index].at,
              [this, index] { m_gateways->changePolicy(m_scenario.policyAfter(index + 1, m_policy)); });
    }
    for (const GatewayOutage& outage : m_scenario.gatewayOutages) {
        scheduleOutage(outage);
    }
    m_nextArrival.startAfter({});
    m_watch.startAfter({});
    return m_health;
}

Result<LiveRun::Report> LiveRun::finish() {
    if (!m_health) {
        return failure(m_health.error());
    }
    for (const auto& provider : m_providers) {
        for (size_t left = provider->calls.size(); left > 0; --left) {
            m_recorder.callAbandoned();
        }
    }
    Report report{.recording = m_recorder.finish(), .notices = m_gateways->notices};
    // What delays a send delays every call too, and a call holds its worker for that much longer. A busy queue
    // multiplies the error, so the measure is the time of a call and not the latency of a request.
    const Duration call = m_callTimes.percentiles().p50;
    const Percentiles late = m_lateness.percentiles();
    if (late.mean > std::max<Duration>(call / 100, 3ms) || late.p99 > std::max<Duration>(call / 5, 50ms)) {
        report.keptUp = false;
        report.notices.push_back(translate("Lab",
                                           "This machine could not keep up: requests went out {0} late on average, "
                                           "and up to {1}. Lower the speed or the traffic.")
                                     .with(formatValue(toSeconds(late.mean), Unit::Seconds),
                                           formatValue(toSeconds(late.max), Unit::Seconds)));
    }
    if (m_brokenSends > 0) {
        report.keptUp = false;
        const auto sends = static_cast<int64_t>(m_brokenSends);
        report.notices.push_back(translate("Lab",
                                           "This machine could not keep up: %Ln sends found no connection to the "
                                           "gateway. Lower the traffic, or raise the limit on open files.",
                                           nullptr, sends));
    }
    if (m_cutShort) {
        report.notices.push_back(translate("Lab",
                                           "Abandoned requests were still being sent when the run was stopped, so "
                                           "upstream and wasted calls may be higher."));
    }
    return report;
}

void LiveRun::after(Duration time, std::function<void()> work) {
    m_scheduled.emplace_back(m_loop, std::move(work)).startAt(TimePoint(m_origin + time));
}

Result<> LiveRun::startProvider(size_t index) {
    Upstream& provider =
        *m_providers.emplace_back(std::make_unique<Upstream>(Upstream{ProviderModel(m_scenario.providers[index])}));
    auto server = ScriptedProvider::start(m_loop, std::bind_front(&LiveRun::answer, this, index));
    if (!server) {
        return failure(server.error().message);
    }
    provider.server = std::move(*server);
    provider.server->onSettled(std::bind_front(&LiveRun::callSettled, this, index));
    provider.server->setHealthScript([this, &provider, index](const http::RequestHead& /*head*/) {
        return provider.model.healthCheck(healthCheckRandom(m_seed, index), m_gateways ? now() : TimePoint());
    });
    return {};
}

void LiveRun::updateReach(size_t index) {
    std::optional<http::DeadPort::Mode> mode;
    if (const Fault* fault = m_providers[index]->model.connectionFault(now())) {
        mode = fault->effect == Fault::Effect::Refuse ? http::DeadPort::Mode::Refuses : http::DeadPort::Mode::Stalls;
    }
    fail(m_providers[index]->server->setUnreachable(mode));
}

void LiveRun::scheduleOutage(const GatewayOutage& outage) {
    const auto gateway = static_cast<size_t>(outage.gateway - 1);
    const auto bringBack = [this, gateway] {
        if (m_balancer.bringBack(gateway, now())) {
            fail(m_gateways->bringBack(gateway).or_else(
                [&](const std::string& /*reason*/) { m_balancer.lose(gateway); }));
        }
    };
    after(outage.from, [this, gateway, bringBack] {
        m_balancer.lose(gateway);
        m_gateways->lose(gateway);
        std::erase_if(m_pools, [&](const auto& pool) { return pool.first.first == gateway; });
        bringBack();
    });
    after(outage.to.value_or(outage.from), bringBack);
}

void LiveRun::faultsChanged(size_t provider) {
    m_providers[provider]->model.rereadFaults();
    m_providers[provider]->server->resetHungCalls();
    updateReach(provider);
}

void LiveRun::sendDue() {
    // A bounded batch, so that a machine that falls behind still serves what is open.
    for (int sent = 0; sent < 256 && m_arrivals.nextTime() <= now(); ++sent) {
        const Arrival arrival = m_arrivals.take();
        if (m_admits && !m_admits(m_open)) {
            m_arrivals.ended(arrival, now() + 1s);
            continue;
        }
        m_lateness.add(now() - arrival.at);
        ++m_open;
        send(*(m_requests[arrival.number] = std::make_unique<Request>(*this, arrival)));
    }
    awaitArrival();
}

void LiveRun::awaitArrival() {
    if (m_arrivals.nextTime() != never) {
        m_nextArrival.startAt(std::max(m_arrivals.nextTime(), now()) + m_origin);
    }
}

RequestForm LiveRun::formOf(const Arrival& arrival) const {
    const Traffic& traffic = m_scenario.traffic[arrival.traffic];
    const std::optional<ChainPlan>& chain = m_gateways->chain;
    RequestForm form = chain ? requestForm(traffic.method, chain->paths[arrival.route], traffic.model, arrival.streams)
                             : requestForm(Method::Post, livePath, traffic.model, arrival.streams);
    if (traffic.caller.sendsIdempotencyKey) {
        addIdempotencyKey(form.head.headers, arrival.number);
    }
    return form;
}

void LiveRun::send(Request& request) {
    const int tryNumber = static_cast<int>(request.sends.size()) + 1;
    const TryRandom random(request.arrival, tryNumber);
    const std::optional<size_t> picked = m_balancer.pick(random);
    const size_t gateway = picked.value_or(0);
    request.sends.push_back(
        {&request, random, {.start = tryNumber == 1 ? request.arrival.at : now(), .gateway = gateway}});
    if (!picked) {
        endTry(request, {Outcome::GatewayError}, m_loop.now());
        return;
    }
    std::shared_ptr<http::Upstream>& pool = m_pools[{gateway, request.arrival.route}];
    if (!pool) {
        // Well below the time after which a gateway closes an idle connection, so that none closes under a send.
        pool = std::make_shared<http::Upstream>(
            m_loop, http::Url{.address = m_gateways->address(gateway, request.arrival.route)},
            http::Upstream::Options{.idleTimeout = 20s});
    }
    request.call.send(pool, {request.arrival.number, tryNumber});
}

void LiveRun::endTry(Request& request, const TryResult& result, TimePoint firstByte) {
    const TimePoint end = now();
    Send& send = request.sends.back();
    send.isOver = true;
    send.traced.end = end;
    send.traced.outcome = result.outcome;
    send.traced.status = result.status;
    const bool left = result.outcome == Outcome::CallerTimeout;
    request.wasAbandoned = request.wasAbandoned || left;
    m_someoneLeft = m_someoneLeft || left;
    if (result.outcome == Outcome::GatewayError && result.status == 0) {
        // A rolter program takes a moment to listen again.
        m_brokenSends +=
            m_balancer.nextLoss(send.traced.gateway, send.traced.start - scaled(5s, m_speed)) > end ? 1 : 0;
    }
    m_recorder.tryEnded(result.outcome, end);
    if (const auto wait = waitBeforeRetry(request.caller, request.arrival.streams,
                                          static_cast<int>(request.sends.size()), result, send.random.ofCaller())) {
        request.backoff.startAfter(*wait);
        return;
    }
    request.shown =
        m_recorder.requestEnded(request.arrival.route, result.outcome, request.arrival.at, firstByte - m_origin, end);
    if (request.shown != nullptr) {
        *request.shown = waterfallOf(request);
    }
    --m_open;
    m_lastEnd = end;
    if (request.arrival.isOfAgent) {
        m_arrivals.ended(request.arrival, end);
        awaitArrival();
    }
    if (!request.wasAbandoned) {
        m_loop.dispose(std::move(m_requests.extract(request.arrival.number).mapped()));
    }
}

LiveRun::Send* LiveRun::find(std::string_view tag) {
    const auto parsed = TryTag::parse(tag);
    const auto found = parsed ? m_requests.find(parsed->request) : m_requests.end();
    if (found == m_requests.end() || parsed->tryNumber < 1 || parsed->tryNumber > std::ssize(found->second->sends)) {
        return nullptr;
    }
    return &found->second->sends[parsed->tryNumber - 1];
}

Answer LiveRun::answer(size_t provider, const http::RequestHead& head) {
    const std::string_view tag = head.headers[TryTag::header];
    Send* send = find(tag);
    if (send == nullptr) {
        // Not the run's own, such as a user's request to the sandbox.
        const ScriptedProvider& server = *m_providers[provider]->server;
        return m_providers[provider]->model.answer({}, engine::Random(m_seed).fork(server.calls()),
                                                   static_cast<int64_t>(server.openCalls()), now());
    }
    const TimePoint at = now();
    Upstream& upstream = *m_providers[provider];
    CallHistory unwatched{.hints = send->request->history.hints};
    m_recorder.callReached(provider, send->isOver ? unwatched : send->request->history, at);
    if (send->calls == 0 && !m_gateways->queueDepth()) {
        m_recorder.gotWorker(at - send->traced.start);
    }
    const Answer answer = upstream.model.answer(send->request->arrival, send->random.ofCall(send->calls++),
                                                static_cast<int64_t>(upstream.server->openCalls()), at);
    m_recorder.callTaken(send->request->arrival, answer, send->request->history);
    if (!send->isOver) {
        send->request->call.expectSilence(answer.kind == Answer::Kind::Silent);
    }
    if (answer.kind == Answer::Kind::Respond && engine::isSuccess(answer.status)) {
        m_callTimes.add(answer.headersAfter);
    }
    upstream.calls[upstream.server->calls()] = {std::string(tag),
                                                {.status = answer.status, .retryAfter = answer.retryAfter}};
    send->traced.spans.push_back({.start = at, .place = engine::lastingName(m_scenario.providers[provider].name)});
    return answer;
}

void LiveRun::callSettled(size_t provider, uint64_t call, bool answered) {
    const auto open = m_providers[provider]->calls.extract(call);
    Send* send = open ? find(open.mapped().tag) : nullptr;
    if (send == nullptr) {
        return;
    }
    if (send->isOver && send->traced.outcome == Outcome::CallerTimeout) {
        m_recorder.callAbandoned();
        return;
    }
    const engine::CallResult result =
        answered ? open.mapped().result : engine::CallResult{.fault = engine::Fault::Closed};
    send->request->history.callEnded(provider, result, now());
    if (engine::Trace& spans = send->traced.spans; !spans.empty() && spans.back().end == never) {
        spans.back().end = now();
        spans.back().status = result.status;
        spans.back().fault = result.fault;
    }
}

void LiveRun::takeRecord(const gateway::RequestRecord& record) {
    Send* send = find(record.requestId);
    if (send == nullptr) {
        return;
    }
    send->traced.spans = record.trace;
    Duration waited{};
    for (engine::Span& span : send->traced.spans) {
        if (span.kind == engine::Span::Kind::Attempt && !m_gateways->chain) {
            m_recorder.gotWorker(waited);
        }
        waited = span.kind == engine::Span::Kind::Queue ? span.end - span.start : Duration();
        span.start -= m_origin;
        span.end -= m_origin;
    }
    // A gateway reports an abandoned request only when it has sent it after all.
    const Request& request = *send->request;
    if (request.shown != nullptr && (*request.shown)->number == request.arrival.number) {
        *request.shown = waterfallOf(request);
    }
}

Waterfall LiveRun::waterfallOf(const Request& request) const {
    Waterfall waterfall{request.arrival.number, m_scenario.routes[request.arrival.route].model};
    for (const Send& send : request.sends) {
        Waterfall::Try& traced = waterfall.tries.emplace_back(send.traced);
        traced.close(traced.outcome, traced.status, traced.end);
        for (engine::Span& span : traced.spans) {
            // A chain knows its servers only by their addresses.
            for (size_t index = 0; index < m_providers.size(); ++index) {
                if (span.place == m_providers[index]->server->url().authority()) {
                    span.place = engine::lastingName(m_scenario.providers[index].name);
                }
            }
        }
    }
    return waterfall;
}

void LiveRun::watch() {
    constexpr Duration realPatience = 30s;
    fail(m_gateways->check());
    const auto depth = m_gateways->queueDepth();
    if (depth) {
        m_recorder.queueDepthIs(*depth, now());
    }
    if (m_open > 0 || m_arrivals.nextTime() != never) {
        m_watch.startAfter(std::clamp(m_recorder.sliceLength() / 10, scaled(2ms, m_speed), scaled(100ms, m_speed)));
        return;
    }
    // Gateways still send what callers have abandoned. Two quiet looks in a row say that they are through.
    const bool quiet = depth.value_or(0) == 0 &&
                       std::ranges::all_of(m_providers, [](const auto& each) { return each->calls.empty(); });
    m_cutShort = !quiet && now() - m_lastEnd > scaled(realPatience, m_speed);
    m_isOver = m_isOver || !m_someoneLeft || m_cutShort || (std::exchange(m_wasQuiet, quiet) && quiet);
    m_watch.startAt(m_isOver ? never : m_loop.now() + scaled(50ms, m_speed));
}

void LiveRun::fail(const Result<>& result) {
    if (!result && m_health) {
        m_health = result;
        m_isOver = true;
    }
}

} // namespace spillway::lab

#include "engine/engine.h"

#include <cassert>
#include <utility>

namespace spillway::engine {
namespace {

constexpr Step refuseWith(Refusal refusal) {
    return {.action = Step::Action::Refuse, .refusal = refusal};
}

constexpr bool isAuthError(int status) {
    return status == 401 || status == 403;
}

[[maybe_unused]] bool addsUp(const Provider& provider) {
    const AdmissionQueue* queue = provider.queue.get();
    return provider.calling >= 0 && provider.depth >= 0 && std::cmp_less_equal(provider.calling, provider.calls) &&
           (queue == nullptr ||
            (queue->isConsistent() && (provider.hasOlderRequests || queue->holds(provider.calling, provider.depth))));
}

} // namespace

void Engine::configure(std::shared_ptr<const Config> config) {
    m_config = std::move(config);
    m_profile = profileOf(m_config->release);
    const policy::Policy& policy = m_config->policy;
    const AdmissionQueue::Settings queue{.workers = effectiveWorkers(policy, m_config->release),
                                         .capacity = policy.capacity(),
                                         .backpressure = policy.backpressure(),
                                         .blockTimeout = policy.blockTimeout()};
    m_current.clear();
    for (const std::string& configured : m_config->providers) {
        auto& [name, provider] = *m_providers.try_emplace(configured).first;
        provider.name = name;
        provider.tracedName = lastingName(name);
        if (!policy.queueEnabled()) {
            provider.queue.reset();
        } else if (!provider.queue || provider.queue->settings() != queue) {
            provider.queue = std::make_shared<AdmissionQueue>(queue);
            provider.hasOlderRequests = provider.calling + provider.depth > 0;
        }
        m_current.push_back(&provider);
    }
    m_probes.configure(m_config->healthCheck, m_current);
    m_routes.assign(m_config->routes.size(), nullptr);
}

std::shared_ptr<Route> Engine::buildRoute(const RouteConfig& config) {
    std::vector<Target> targets;
    std::vector<int64_t> weights;
    targets.reserve(config.targets.size());
    for (const TargetConfig& target : config.targets) {
        targets.push_back({m_current.at(target.provider)});
        weights.push_back(config.strategy == RouteStrategy::Weighted ? target.weight : 1);
    }
    const auto strategy =
        config.strategy == RouteStrategy::Random ? Balancer::Strategy::Random : Balancer::Strategy::RoundRobin;
    Route route{.targets = std::move(targets),
                .balancer = Balancer(strategy, weights),
                .memory = &m_memories[config.model],
                .cap = m_profile.honoursRouteCaps ? config.concurrency : std::nullopt,
                .retry = retryRuleOf(m_config->policy, m_config->release)};
    if (m_profile.honoursRouteOverrides) {
        route.retry.maxRetries = config.maxRetries.value_or(route.retry.maxRetries);
        route.headerTimeout = config.headerTimeout;
    }
    return std::make_shared<Route>(std::move(route));
}

Step Engine::arrive(Request& request, size_t route, Random random, TimePoint now) {
    assert(request.m_phase == Request::Phase::Over);
    if (!m_routes[route]) [[unlikely]] {
        m_routes[route] = buildRoute(m_config->routes[route]);
    }
    if (request.m_route != m_routes[route]) {
        request.m_route = m_routes[route];
    }
    request.m_random = random;
    request.m_tried.reset();
    request.m_blamed = {};
    request.m_attempts = 0;
    request.m_abandoned = false;
    if (const Route& chosen = *request.m_route; chosen.cap) {
        if (chosen.memory->open >= *chosen.cap) {
            request.m_target = 0;
            return refuseWith(Refusal::RouteCap);
        }
        ++chosen.memory->open;
    }
    ++m_counters.open;
    return startAttempt(request, now);
}

Step Engine::callEnded(Request& request, const CallResult& result, TimePoint now) {
    assert(request.m_phase == Request::Phase::Calling);
    leaveProvider(request, now);
    if (request.m_trace != nullptr) {
        request.m_trace->back().status = result.status;
        request.m_trace->back().fault = result.fault;
    }
    if (request.m_abandoned) {
        ++m_counters.wastedCalls;
        closeSpan(request, Reason::CallerLeft, now);
        return finish(request, {.action = Step::Action::Forget});
    }
    learnFrom(request, result, now);

    const Route& route = *request.m_route;
    const bool targetsSpent = std::cmp_equal(request.m_attempts, route.targets.size());
    const Reason obstacle = targetsSpent && m_profile.stopsWhenTargetsRunOut ? Reason::NoTargetLeft : Reason::None;
    const RetryDecision decision = decideRetry(route.retry, request.m_attempts, result, obstacle, request.m_random);
    closeSpan(request, decision.retry && targetsSpent ? Reason::NoTargetLeft : decision.reason, now);

    const bool hidden =
        decision.reason == Reason::NoTargetLeft || (m_profile.failsOverOnAuthErrors && isAuthError(result.status));
    if (result.responded() && !decision.retry && !hidden) {
        request.m_phase = Request::Phase::Relaying;
        openSpan(request, Span::Kind::Body, Reason::None, now);
        return {.action = Step::Action::Relay};
    }
    // A release that does not stop there remembers an attempt without a response over any later status.
    if (m_profile.stopsWhenTargetsRunOut || !result.responded() || request.m_blamed.responded()) {
        request.m_blamed = result;
    }
    request.m_decision = decision;
    if (result.responded() && m_profile.readsFailedBodies) {
        request.m_phase = Request::Phase::Draining;
        return {.action = Step::Action::Drain, .wakeAt = now + maxDrainTime};
    }
    return afterFailure(request, now);
}

Step Engine::wake(Request& request, TimePoint now) {
    if (request.m_phase == Request::Phase::Draining) {
        return afterFailure(request, now);
    }
    if (request.m_phase == Request::Phase::BackingOff) {
        closeSpan(request, request.m_decision.waitReason, now);
        if (std::cmp_less(request.m_attempts, request.m_route->targets.size())) {
            return startAttempt(request, now);
        }
        // The pick that finds nothing left still takes its turn.
        request.m_route->balancer.pick({}, request.m_random);
        return finish(request, refuseWith(refusalFor(request.m_blamed)));
    }
    if (request.place() == Waiter::Place::Blocked) {
        ++targetOf(request).provider->timeouts;
        leaveProvider(request, now);
        closeSpan(request, Reason::BlockTimedOut, now);
        return finish(request, refuseWith(Refusal::QueueTimeout));
    }
    // It found a place in the buffer in time, where it has no deadline.
    return {.action = Step::Action::Continue};
}

Step Engine::callerLeft(Request& request, TimePoint now) {
    // Rolter's workers never look for the caller: what is buffered is still sent, and what is running runs on.
    if (request.place() == Waiter::Place::Buffered || request.holdsWorker()) {
        stopCounting(request);
        request.m_abandoned = true;
        return {.action = Step::Action::Continue};
    }
    if (request.m_phase == Request::Phase::Queued || request.m_phase == Request::Phase::Calling) {
        leaveProvider(request, now);
    }
    closeSpan(request, Reason::CallerLeft, now);
    return finish(request, {.action = Step::Action::Forget});
}

void Engine::relayEnded(Request& request, bool cut, TimePoint now) {
    assert(request.m_phase == Request::Phase::Relaying);
    closeSpan(request, cut ? Reason::CutByUpstream : Reason::None, now);
    finish(request, {});
}

Request* Engine::takeReady() {
    if (m_ready.empty()) {
        return nullptr;
    }
    auto* request = static_cast<Request*>(&m_ready.front());
    m_ready.pop_front();
    return request;
}

Engine::CallLimits Engine::limits(const Request& request) const {
    return {.connect = m_config->policy.connectTimeout(),
            .headers = request.m_route->headerTimeout.value_or(m_config->policy.headerTimeout())};
}

void Engine::chooseTarget(Request& request, TimePoint now) const {
    request.m_target = request.m_route->balancer.pick({}, request.m_random);
    request.m_choice = objectionTo(request, request.m_target, now);
    if (request.m_choice == Reason::None) {
        return;
    }
    // Cooldown, breaker and health only steer: with nothing usable, the first untried target gets the call.
    for (size_t index = 0; index < request.m_route->targets.size(); ++index) {
        if (objectionTo(request, index, now) == Reason::None) {
            request.m_target = index;
            return;
        }
    }
    request.m_choice = Reason::NoUsableTarget;
    request.m_target = 0;
    while (request.m_tried[request.m_target]) {
        ++request.m_target;
    }
}

Reason Engine::objectionTo(const Request& request, size_t index, TimePoint now) const {
    Target& target = request.m_route->targets[index];
    if (target.memory == nullptr) [[unlikely]] {
        target.memory = &request.m_route->memory->targets[{index, target.provider}];
    }
    return request.m_tried[index] ? Reason::PickAlreadyTried : objectionTo(*target.provider, *target.memory, now);
}

Reason Engine::objectionTo(const Provider& provider, TimePoint now) const {
    for (const RouteConfig& route : m_config->routes) {
        for (size_t index = 0; index < route.targets.size(); ++index) {
            if (m_current[route.targets[index].provider] != &provider) {
                continue;
            }
            const auto memories = m_memories.find(route.model);
            const bool isKnown = memories != m_memories.end() && memories->second.targets.contains({index, &provider});
            const TargetMemory memory = isKnown ? memories->second.targets.at({index, &provider}) : TargetMemory();
            if (const Reason reason = objectionTo(provider, memory, now); reason != Reason::None) {
                return reason;
            }
        }
    }
    return Reason::None;
}

Reason Engine::objectionTo(const Provider& provider, const TargetMemory& memory, TimePoint now) const {
    if (m_config->cooldown.base > Duration::zero() && memory.cooldown.isParked(now)) {
        return Reason::PickCoolingDown;
    }
    if (m_config->breaker.enabled && memory.breaker.isOpen(now)) {
        return Reason::PickBreakerOpen;
    }
    return m_config->healthCheck.enabled && !provider.health.isUp() ? Reason::PickUnhealthy : Reason::None;
}

Step Engine::startAttempt(Request& request, TimePoint now) {
    chooseTarget(request, now);
    request.m_tried[request.m_target] = true;
    ++request.m_attempts;
    assert(std::cmp_equal(request.m_attempts, request.m_tried.count()) &&
           request.m_attempts <= request.m_route->retry.maxRetries + 1);
    request.m_queuedAt = now;

    Provider& provider = *targetOf(request).provider;
    if (request.m_queue != provider.queue) {
        request.m_queue = provider.queue;
    }
    const Waiter::Place place = request.m_queue ? request.m_queue->admit(request) : Waiter::Place::Working;
    if (place == Waiter::Place::Outside) {
        ++provider.rejections;
        openSpan(request, Span::Kind::Queue, Reason::QueueFull, now);
        closeSpan(request, Reason::QueueFull, now);
        const bool drops = request.m_queue->settings().backpressure == policy::Backpressure::Drop;
        return finish(request, refuseWith(drops ? Refusal::QueueDropped : Refusal::QueueFull));
    }
    request.m_isProbe = m_profile.probesOneAtATime && targetOf(request).memory->breaker.startProbe(now);
    if (place == Waiter::Place::Working) {
        startCall(request, now);
        return {.action = Step::Action::Call};
    }
    ++provider.depth;
    assert(addsUp(provider));
    request.m_phase = Request::Phase::Queued;
    openSpan(request, Span::Kind::Queue, Reason::WaitedForWorker, now);
    return {.action = Step::Action::Wait,
            .wakeAt = place == Waiter::Place::Blocked ? now + request.m_queue->settings().blockTimeout : never};
}

void Engine::startCall(Request& request, TimePoint now) {
    Provider& provider = *targetOf(request).provider;
    ++provider.calling;
    ++provider.calls;
    assert(addsUp(provider));
    request.m_queueWait = now - request.m_queuedAt;
    request.m_phase = Request::Phase::Calling;
    openSpan(request, Span::Kind::Attempt, Reason::None, now);
}

void Engine::leaveProvider(Request& request, TimePoint now) {
    const Target& target = targetOf(request);
    --(request.m_phase == Request::Phase::Calling ? target.provider->calling : target.provider->depth);
    if (std::exchange(request.m_isProbe, false)) {
        target.memory->breaker.endProbe();
    }
    if (Waiter* successor = request.m_queue ? request.m_queue->release(request) : nullptr) {
        auto& next = static_cast<Request&>(*successor);
        --target.provider->depth;
        closeSpan(next, Reason::WaitedForWorker, now);
        startCall(next, now);
        m_ready.push_back(next);
    }
    assert(addsUp(*target.provider));
}

void Engine::learnFrom(const Request& request, const CallResult& result, TimePoint now) {
    TargetMemory& memory = *targetOf(request).memory;
    if (!request.m_route->retry.isRetryable(result)) {
        m_counters.breakersClosed += memory.breaker.recordAnswer() ? 1 : 0;
        return;
    }
    m_counters.cooldownsTripped += memory.cooldown.trip(m_config->cooldown, result.retryAfter, now) ? 1 : 0;
    if (m_config->breaker.enabled && memory.breaker.recordFailure(m_config->breaker, now)) {
        ++m_counters.breakersOpened;
    }
}

Step Engine::afterFailure(Request& request, TimePoint now) {
    if (!request.m_decision.retry) {
        return finish(request, refuseWith(refusalFor(request.m_blamed)));
    }
    ++m_counters.retries;
    request.m_phase = Request::Phase::BackingOff;
    openSpan(request, Span::Kind::Backoff, request.m_decision.waitReason, now);
    return {.action = Step::Action::Wait, .wakeAt = now + request.m_decision.wait};
}

Refusal Engine::refusalFor(const CallResult& result) const {
    if (!result.responded()) {
        return Refusal::NoResponse;
    }
    if (!m_profile.stopsWhenTargetsRunOut) {
        return Refusal::NoTargetSelected;
    }
    if (isAuthError(result.status)) {
        return Refusal::UpstreamAuthFailed;
    }
    return result.status == 429 ? Refusal::UpstreamRateLimited : Refusal::UpstreamUnavailable;
}

void Engine::stopCounting(const Request& request) {
    --m_counters.open;
    if (request.isCapped()) {
        --request.m_route->memory->open;
    }
}

Step Engine::finish(Request& request, Step step) {
    if (!request.m_abandoned) {
        stopCounting(request);
    }
    assert(m_counters.open >= 0 && request.place() == Waiter::Place::Outside);
    request.m_phase = Request::Phase::Over;
    return step;
}

void Engine::openSpan(Request& request, Span::Kind kind, Reason reason, TimePoint now) {
    if (request.m_trace != nullptr) {
        request.m_trace->push_back({.kind = kind,
                                    .start = now,
                                    .place = targetOf(request).provider->tracedName,
                                    .reason = reason,
                                    .choice = kind == Span::Kind::Attempt ? request.m_choice : Reason::None});
    }
}

void Engine::closeSpan(Request& request, Reason reason, TimePoint now) {
    if (request.m_trace != nullptr) {
        request.m_trace->back().end = now;
        request.m_trace->back().reason = reason;
    }
}

} // namespace spillway::engine

#include "tuner/chains/knobs.h"

#include <cmath>

namespace spillway::lab {
namespace {

using Settings = gateway::MiddlewareSettings;
constexpr double millionths = 1e6;

int64_t asNumber(int64_t count) {
    return count;
}

int64_t asNumber(int count) {
    return count;
}

int64_t asNumber(Duration time) {
    return time.count();
}

int64_t asNumber(double ratio) {
    return std::llround(ratio * millionths);
}

/// `member` gives a reference into a Config.
template <typename Config>
Knob knob(size_t middleware, std::string_view key, Knob::Kind kind, std::vector<int64_t> values, auto member) {
    const auto read = [member](Settings settings) { return asNumber(member(std::get<Config>(settings))); };
    const auto write = [member](Settings& settings, int64_t value) {
        auto& target = member(std::get<Config>(settings));
        using Type = std::remove_reference_t<decltype(target)>;
        if constexpr (std::is_same_v<Type, double>) {
            target = static_cast<double>(value) / millionths;
        } else {
            target = static_cast<Type>(value);
        }
    };
    return {middleware, key, kind, std::move(values), read, write};
}

std::vector<int64_t> inMilliseconds(std::vector<int64_t> times) {
    for (int64_t& time : times) {
        time = Duration(std::chrono::milliseconds(time)).count();
    }
    return times;
}

std::vector<int64_t> roundTimeouts() {
    return inMilliseconds({2000, 3000, 4000, 5000, 6000, 8000, 10'000, 15'000, 20'000, 30'000, 45'000, 60'000, 90'000,
                           120'000, 180'000, 300'000, 600'000, 1'800'000, 3'600'000});
}

std::vector<Knob> retryKnobs(size_t at) {
    using gateway::RetryConfig;
    using enum Knob::Kind;
    return {
        knob<RetryConfig>(at, "attempts", Attempts, {0, 1, 2, 3, 4, 5, 6, 8},
                          [](auto& retry) -> auto& { return retry.rule.maxRetries; }),
        knob<RetryConfig>(at, "initial_interval", Plain, inMilliseconds({10, 25, 50, 100, 250, 500, 1000, 2000, 5000}),
                          [](auto& retry) -> auto& { return retry.rule.backoff.base; }),
        knob<RetryConfig>(at, "max_interval", Plain, inMilliseconds({100, 250, 500, 1000, 2000, 5000, 10'000, 30'000}),
                          [](auto& retry) -> auto& { return retry.rule.backoff.cap; })};
}

std::vector<Knob> breakerKnobs(size_t at) {
    using gateway::BreakerConfig;
    using enum Knob::Kind;
    return {knob<BreakerConfig>(at, "failure_ratio", Plain,
                                {100'000, 200'000, 300'000, 400'000, 500'000, 600'000, 700'000, 800'000, 900'000},
                                [](auto& breaker) -> auto& { return breaker.settings.failureRatio; }),
            knob<BreakerConfig>(at, "open_duration", Plain,
                                inMilliseconds({1000, 2000, 5000, 10'000, 20'000, 30'000, 60'000}),
                                [](auto& breaker) -> auto& { return breaker.settings.openFor; }),
            knob<BreakerConfig>(at, "min_requests", Plain, {5, 10, 20, 50, 100},
                                [](auto& breaker) -> auto& { return breaker.settings.minRequests; }),
            knob<BreakerConfig>(at, "window", Plain, inMilliseconds({5000, 10'000, 20'000, 30'000, 60'000}),
                                [](auto& breaker) -> auto& { return breaker.settings.window; }),
            knob<BreakerConfig>(at, "half_open_requests", Plain, {1, 2, 3, 5, 10},
                                [](auto& breaker) -> auto& { return breaker.settings.probes; })};
}

} // namespace

std::vector<Knob> knobsOf(const gateway::ChainConfig& config, size_t middleware) {
    using gateway::ServiceConfig;
    using enum Knob::Kind;
    const Settings& settings = config.middlewares[middleware].settings;
    if (std::holds_alternative<gateway::RetryConfig>(settings)) {
        return retryKnobs(middleware);
    }
    if (std::holds_alternative<gateway::BreakerConfig>(settings)) {
        return breakerKnobs(middleware);
    }
    if (std::holds_alternative<gateway::TimeoutConfig>(settings)) {
        return {knob<gateway::TimeoutConfig>(middleware, "duration", Deadline, roundTimeouts(),
                                             [](auto& timeout) -> auto& { return timeout.duration; })};
    }
    if (std::holds_alternative<ServiceConfig>(settings)) {
        return {knob<ServiceConfig>(middleware, "timeouts.response_header", HeaderTimeout, roundTimeouts(),
                                    [](auto& service) -> auto& { return service.responseHeaderTimeout; }),
                // Scenarios have no time to connect. The least outlasts a lost packet, which is sent again after 1 s.
                knob<ServiceConfig>(middleware, "timeouts.dial", DialTimeout,
                                    inMilliseconds({3000, 5000, 10'000, 30'000}),
                                    [](auto& service) -> auto& { return service.dialTimeout; })};
    }
    return {};
}

} // namespace spillway::lab

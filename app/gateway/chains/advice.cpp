#include "gateway/chains/advice.h"

#include "base/reader.h"
#include "base/strings.h"
#include "base/translate.h"
#include "gateway/chains/router_table.h"

#include <cmath>
#include <limits>

namespace spillway::gateway {
namespace {

using RunningChain = std::vector<const MiddlewareConfig*>;
constexpr double unbounded = std::numeric_limits<double>::infinity();

template <typename Settings>
const Settings* as(const MiddlewareConfig* middleware) {
    return std::get_if<Settings>(&middleware->settings);
}

template <typename Settings>
bool isA(const MiddlewareConfig* middleware) {
    return as<Settings>(middleware) != nullptr;
}

/// The middlewares that run: those up to the first service.
RunningChain runningChain(const ChainConfig& config, const RouterConfig& router) {
    RunningChain chain;
    for (const size_t index : router.middlewares) {
        if (isA<ServiceConfig>(chain.emplace_back(&config.middlewares[index]))) {
            break;
        }
    }
    return chain;
}

double secondsOrUnbounded(Duration timeout) {
    return timeout > Duration::zero() ? toSeconds(timeout) : unbounded;
}

double longestAttempt(const ServiceConfig& service) {
    const bool secure = std::ranges::any_of(service.servers, [](const auto& server) { return server.url.secure; });
    return toSeconds(service.dialTimeout) + (secure ? toSeconds(service.handshakeTimeout) : 0) +
           secondsOrUnbounded(service.responseHeaderTimeout);
}

double longestDeadline(const TimeoutConfig& timeout) {
    double longest = secondsOrUnbounded(timeout.duration);
    for (const TimeoutConfig::Rule& rule : timeout.rules) {
        longest = std::max(longest, secondsOrUnbounded(rule.duration));
    }
    return longest;
}

/// In seconds, from the inside out.
double worstWait(std::span<const MiddlewareConfig* const> chain, bool withRetryAfter) {
    if (chain.empty()) {
        return 0;
    }
    double wait = worstWait(chain.subspan(1), withRetryAfter);
    if (const auto* service = as<ServiceConfig>(chain.front())) {
        wait = longestAttempt(*service);
    } else if (const auto* timeout = as<TimeoutConfig>(chain.front())) {
        wait = std::min(wait, longestDeadline(*timeout));
    } else if (const auto* retry = as<RetryConfig>(chain.front())) {
        const engine::RetryRule& rule = retry->rule;
        const bool hinted = withRetryAfter && rule.hints != engine::RetryRule::Hints::Ignored;
        wait *= rule.maxRetries + 1;
        for (int number = 1; number <= rule.maxRetries; ++number) {
            wait += toSeconds(hinted ? rule.hintCap : rule.backoff.ceiling(number));
        }
    }
    return wait;
}

std::optional<Duration> boundedDuration(double seconds) {
    const bool fits = seconds < toSeconds(std::chrono::years(100));
    return fits ? std::optional<Duration>(std::chrono::microseconds(std::llround(seconds * 1e6))) : std::nullopt;
}

int64_t maxCalls(const RunningChain& chain) {
    int64_t calls = !chain.empty() && isA<ServiceConfig>(chain.back()) ? 1 : 0;
    for (const MiddlewareConfig* middleware : chain) {
        if (const auto* retry = as<RetryConfig>(middleware)) {
            calls = std::min<int64_t>(calls * (retry->rule.maxRetries + 1), INT32_MAX);
        }
    }
    return calls;
}

class ChainAdviser {
public:
    Diagnostics advise(const ChainConfig& config) {
        std::vector<bool> used(config.middlewares.size());
        for (const RouterConfig& router : config.routers) {
            adviseRouter(router, runningChain(config, router));
            for (const size_t index : router.middlewares) {
                used[index] = true;
            }
        }
        for (size_t index = 0; index < used.size(); ++index) {
            m_place = &config.middlewares[index].place;
            warnIf(!used[index], translate("ChainAdvice", "No router lists this middleware."));
            std::visit([this](const auto& settings) { adviseSettings(settings); }, config.middlewares[index].settings);
        }
        for (size_t entrypoint = 0; entrypoint < config.entrypoints.size(); ++entrypoint) {
            const RouterTable table(config, entrypoint);
            for (const auto& [winner, loser] : table.clashes()) {
                m_place = &config.routers[loser].place;
                warnIf(true,
                       translate("ChainAdvice", "The router “{0}” has the same host and path, and gets those requests.")
                           .with(printable(config.routers[winner].name)));
            }
        }
        sortByLine(m_warnings);
        m_warnings.erase(std::unique(m_warnings.begin(), m_warnings.end()), m_warnings.end());
        return std::move(m_warnings);
    }

private:
    void warnIf(bool condition, std::string message) {
        if (condition) {
            m_warnings.push_back({m_place->line, m_place->key, std::move(message)});
        }
    }

    void adviseSettings(const RetryConfig& retry) {
        const engine::RetryRule& rule = retry.rule;
        if (rule.maxRetries == 0) {
            warnIf(true, translate("ChainAdvice", "With attempts: 0 this never retries."));
            return;
        }
        warnIf(
            true,
            std::ranges::count(retry.methods, "POST") > 0
                ? translate("ChainAdvice", "POST is retried, so one whose response is lost runs, and is billed, again.")
                : translate("ChainAdvice", "This never retries a POST without an Idempotency-Key header, which "
                                           "the OpenAI and Anthropic SDKs do not send."));
        warnIf(rule.backoff.base > rule.backoff.cap,
               translate("ChainAdvice", "initial_interval is above max_interval, so every wait is capped at {0}.")
                   .with(formatDuration(rule.backoff.cap)));
        warnIf(rule.hints != engine::RetryRule::Hints::Ignored && !rule.statuses.contains(429),
               translate("ChainAdvice", "Retry-After mostly comes with 429, which is not among the retried statuses."));
    }

    void adviseSettings(const TimeoutConfig& /*timeout*/) {
        warnIf(true,
               translate("ChainAdvice", "This also cuts a response that is still streaming. To bound only the wait "
                                        "for headers, use the service's timeouts.response_header."));
    }

    void adviseSettings(const BreakerConfig& /*breaker*/) {}
    void adviseSettings(const PathConfig& /*path*/) {}
    void adviseSettings(const HeadersConfig& /*headers*/) {}

    void adviseSettings(const IdempotencyConfig& idempotency) {
        warnIf(
            !equalsIgnoringCase(idempotency.header, "Idempotency-Key"),
            translate("ChainAdvice", "retry looks only at Idempotency-Key, so {0} does not make a request retryable.")
                .with(idempotency.header));
    }

    void adviseSettings(const ServiceConfig& service) {
        warnIf(service.servers.empty(), translate("ChainAdvice", "With no servers, every request gets 503."));
        const auto isHosted = [](const auto& server) { return server.url.secure; };
        warnIf(service.passHostHeader && std::ranges::any_of(service.servers, isHosted),
               translate("ChainAdvice", "The caller's Host header is passed on, which hosted APIs refuse. Set "
                                        "pass_host_header: false for them."));
    }

    void adviseRouter(const RouterConfig& router, const RunningChain& chain) {
        m_place = &router.place;
        warnIf(router.paths.empty(), translate("ChainAdvice", "Without a path this router matches nothing."));
        warnIf(std::ranges::none_of(chain, isA<ServiceConfig>),
               translate("ChainAdvice", "The chain has no service, so every request gets an empty 204."));
        warnIf(chain.size() < router.middlewares.size(),
               translate("ChainAdvice", "A service ends the chain: the middlewares listed after it never run."));
        const auto retry = std::ranges::find_if(chain, [](const MiddlewareConfig* middleware) {
            return isA<RetryConfig>(middleware) && as<RetryConfig>(middleware)->rule.maxRetries > 0;
        });
        if (retry == chain.end()) {
            return;
        }
        const std::span outside(chain.begin(), retry);
        const std::span inside(retry + 1, chain.end());
        warnIf(std::ranges::any_of(inside, isA<RetryConfig>),
               translate("ChainAdvice", "Nested retries multiply: up to %Ln upstream calls for one request.", nullptr,
                         maxCalls(chain)));
        warnIf(std::ranges::any_of(inside, isA<BreakerConfig>),
               translate("ChainAdvice", "The breaker is inside the retry, so it counts every attempt, and an open "
                                        "breaker does not fail fast if its status is retried."));
        warnIf(std::ranges::any_of(outside, isA<IdempotencyConfig>) &&
                   std::ranges::none_of(inside, isA<IdempotencyConfig>),
               translate("ChainAdvice", "idempotency is outside the retry, so a keyed request whose response is lost "
                                        "reaches the upstream again. List it after the retry."));
        warnIf(std::isinf(worstWait(inside, false)),
               translate("ChainAdvice", "No timeout bounds each attempt, so an upstream that hangs is never retried."));
        for (const MiddlewareConfig* middleware : outside) {
            const auto* timeout = as<TimeoutConfig>(middleware);
            warnIf(timeout != nullptr &&
                       longestDeadline(*timeout) <= toSeconds(as<RetryConfig>(*retry)->rule.backoff.floor(1)),
                   translate("ChainAdvice",
                             "The timeout expires before the first backoff ends, so nothing is ever retried."));
        }
    }

    Diagnostics m_warnings;
    const Diagnostic* m_place = nullptr;
};

} // namespace

std::vector<RouterOutlook> outlookOf(const ChainConfig& config) {
    std::vector<RouterOutlook> outlooks;
    for (const RouterConfig& router : config.routers) {
        const RunningChain chain = runningChain(config, router);
        RouterOutlook outlook{.router = router.name,
                              .maxCalls = maxCalls(chain),
                              .worstWait = boundedDuration(worstWait(chain, false)),
                              .worstWaitWithRetryAfter = boundedDuration(worstWait(chain, true))};
        if (const auto retry = std::ranges::find_if(chain, isA<RetryConfig>); retry != chain.end()) {
            const engine::RetryRule& rule = as<RetryConfig>(*retry)->rule;
            for (int number = 1; number <= rule.maxRetries; ++number) {
                outlook.backoff.push_back({rule.backoff.floor(number), rule.backoff.ceiling(number)});
            }
        }
        outlooks.push_back(std::move(outlook));
    }
    return outlooks;
}

Diagnostics warningsAbout(const ChainConfig& config) {
    return ChainAdviser().advise(config);
}

} // namespace spillway::gateway

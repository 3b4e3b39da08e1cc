#include "gateway/chains/middleware_types.h"

#include "base/translate.h"

#include <algorithm>

namespace spillway::gateway {
namespace {

MiddlewareFields retryFields(MiddlewareSettings& settings, Diagnostics& /*leftOut*/) {
    auto& config = std::get<RetryConfig>(settings);
    engine::RetryRule& rule = config.rule;
    const bool retries = rule.maxRetries > 0;
    return {
        {"attempts", field::number(rule.maxRetries, 0, 100), translate("ChainFields", "Attempts"),
         translate("ChainFields", "After the first try. 0 turns it off")},
        {"initial_interval", field::duration(rule.backoff.base), translate("ChainFields", "First wait"),
         translate("ChainFields", "Doubles each time"), retries},
        {"max_interval", field::duration(rule.backoff.cap), translate("ChainFields", "Longest wait"),
         translate("ChainFields", "No wait is longer"), retries},
        {"statuses", field::statuses(rule.statuses), translate("ChainFields", "Statuses"),
         translate("ChainFields", "And any try that gets no answer"), retries},
        {"methods", field::methods(config.methods), translate("ChainFields", "Methods"),
         translate("ChainFields", "And any with an Idempotency-Key"), retries},
        {"respect_retry_after", field::hints(rule.hints), translate("ChainFields", "Obey Retry-After"),
         translate("ChainFields", "Up to the longest wait"), retries},
        {"max_body_size", field::sizeOrNegative(config.maxBodySize), translate("ChainFields", "Largest body kept"),
         translate("ChainFields", "Larger ones are sent once"), retries},
        {"attempt_header", field::headerName(config.attemptHeader), translate("ChainFields", "Attempt header"),
         translate("ChainFields", "Such as X-Retry-Attempt"), retries},
    };
}

MiddlewareFields timeoutFields(MiddlewareSettings& settings, Diagnostics& /*leftOut*/) {
    auto& config = std::get<TimeoutConfig>(settings);
    return {
        {"duration", field::duration(config.duration), translate("ChainFields", "Deadline"),
         translate("ChainFields", "Up to the end of the response")},
        {"rules", field::rules(config.rules), translate("ChainFields", "Deadlines by path"),
         translate("ChainFields", "One on each line, such as /events 0s. 0s means none")},
    };
}

MiddlewareFields breakerFields(MiddlewareSettings& settings, Diagnostics& /*leftOut*/) {
    auto& config = std::get<BreakerConfig>(settings);
    engine::RatioBreaker::Settings& breaker = config.settings;
    return {
        {"failure_ratio", field::share(breaker.failureRatio), translate("ChainFields", "Failure ratio"),
         translate("ChainFields", "It opens at this share, up to 1")},
        {"min_requests", field::count(breaker.minRequests), translate("ChainFields", "Fewest results"),
         translate("ChainFields", "With fewer it stays closed")},
        {"window", field::duration(breaker.window), translate("ChainFields", "Window"),
         translate("ChainFields", "Older results do not count")},
        {"open_duration", field::duration(breaker.openFor), translate("ChainFields", "Open for"),
         translate("ChainFields", "Then it lets probes through")},
        {"half_open_requests", field::count(breaker.probes), translate("ChainFields", "Probes"),
         translate("ChainFields", "It closes when all succeed")},
        {"slow_threshold", field::duration(config.slowThreshold), translate("ChainFields", "Too slow after"),
         translate("ChainFields", "A slower request is a failure")},
        {"failure_statuses", field::statuses(config.failureStatuses), translate("ChainFields", "Failing statuses"),
         translate("ChainFields", "And any call that gets no answer")},
        {"status_code", field::number(config.rejectionStatus, 200, 599), translate("ChainFields", "Status when open"),
         translate("ChainFields", "What a rejected request gets")},
    };
}

MiddlewareFields idempotencyFields(MiddlewareSettings& settings, Diagnostics& /*leftOut*/) {
    auto& config = std::get<IdempotencyConfig>(settings);
    return {
        {"header", field::headerName(config.header), translate("ChainFields", "Key header"),
         translate("ChainFields", "Holds the caller's key")},
        {"required", field::toggle(config.required), translate("ChainFields", "Require a key"),
         translate("ChainFields", "A request without one gets 400")},
        {"status_header", field::headerNameOrNone(config.statusHeader), translate("ChainFields", "Replay header"),
         translate("ChainFields", "Marks a replay. A dash means none")},
        {"methods", field::methods(config.methods), translate("ChainFields", "Methods"),
         translate("ChainFields", "Others pass untouched")},
        {"statuses", field::statuses(config.statuses), translate("ChainFields", "Stored statuses"),
         translate("ChainFields", "Any other frees the key")},
        {"ttl", field::duration(config.ttl), translate("ChainFields", "Keep responses for"),
         translate("ChainFields", "From when they are stored")},
        {"lock_timeout", field::duration(config.lockTimeout), translate("ChainFields", "Keep a lock for"),
         translate("ChainFields", "After a call with an unknown outcome")},
        {"max_body_size", field::size(config.maxBodySize), translate("ChainFields", "Largest body"),
         translate("ChainFields", "A larger keyed request gets 413")},
        {"scope", field::scope(config.scope), translate("ChainFields", "Tell callers apart by"),
         translate("ChainFields", "Such as credentials, ip, header:NAME")},
        {"trusted_proxies", field::subnets(config.trustedProxies), translate("ChainFields", "Trusted proxies"),
         translate("ChainFields", "Such as 10.0.0.0/8")},
        {"max_size", field::size(config.maxSize), translate("ChainFields", "Size of the store"),
         translate("ChainFields", "In memory")},
    };
}

MiddlewareFields serviceFields(MiddlewareSettings& settings, Diagnostics& /*leftOut*/) {
    auto& config = std::get<ServiceConfig>(settings);
    ServiceConfig::HealthCheck& check = config.healthCheck;
    const bool checks = check.settings.enabled;
    const bool ejects = config.ejection.maxFailures > 0;
    const bool usesTls = usesTlsTo(config);
    return {
        {"loadbalancer.servers", field::servers(config.servers), translate("ChainFields", "Servers"),
         translate("ChainFields", "A URL on each line, and after it any weight")},
        {"loadbalancer.strategy", field::strategy(config.strategy), translate("ChainFields", "Strategy"),
         translate("ChainFields", "How a server is picked"), config.servers.size() > 1},
        {"pass_host_header", field::toggle(config.passHostHeader), translate("ChainFields", "Pass the Host header"),
         translate("ChainFields", "Hosted APIs need it off")},
        {"timeouts.response_header", field::duration(config.responseHeaderTimeout),
         translate("ChainFields", "Wait for headers"), translate("ChainFields", "Then the call ends in 502")},
        {"timeouts.dial", field::duration(config.dialTimeout), translate("ChainFields", "Wait for a connection"),
         translate("ChainFields", "Then the call ends in 502")},
        {"timeouts.tls_handshake", field::duration(config.handshakeTimeout), translate("ChainFields", "Wait for TLS"),
         translate("ChainFields", "Only for https servers"), usesTls},
        {"timeouts.idle_conn", field::duration(config.idleTimeout), translate("ChainFields", "Keep idle for"),
         translate("ChainFields", "A connection, for the next call")},
        {"loadbalancer.passive_health_check.max_fails", field::count(config.ejection.maxFailures),
         translate("ChainFields", "Failures to eject"), translate("ChainFields", "Take a server out of use")},
        {"loadbalancer.passive_health_check.fail_timeout", field::duration(config.ejection.period),
         translate("ChainFields", "Eject for"), translate("ChainFields", "Also the time in which they count"), ejects},
        {"loadbalancer.passive_health_check.fail_statuses", field::statuses(config.ejectingStatuses),
         translate("ChainFields", "Ejecting statuses"), translate("ChainFields", "And any call that gets no answer"),
         ejects},
        {"loadbalancer.health_check", field::section(check.settings.enabled), translate("ChainFields", "Health checks"),
         translate("ChainFields", "Turning them off removes their settings")},
        {"loadbalancer.health_check.interval", field::duration(check.settings.interval),
         translate("ChainFields", "Check every"), "", checks},
        {"loadbalancer.health_check.timeout", field::duration(check.settings.timeout),
         translate("ChainFields", "Wait for a check"), "", checks},
        {"loadbalancer.health_check.method", field::method(check.method), translate("ChainFields", "Method of a check"),
         "", checks},
        {"loadbalancer.health_check.path", field::probePath(check.path), translate("ChainFields", "Path of a check"),
         "", checks},
        {"loadbalancer.health_check.host", field::probeHost(check.headers), translate("ChainFields", "Host of a check"),
         "", checks},
        {"loadbalancer.health_check.status", field::statuses(check.passing, FieldKind::Text),
         translate("ChainFields", "Passing statuses"), "", checks},
        {"loadbalancer.health_check.unhealthy_threshold", field::count(check.settings.downAfter),
         translate("ChainFields", "Failures to go down"), "", checks},
        {"loadbalancer.health_check.healthy_threshold", field::count(check.settings.upAfter),
         translate("ChainFields", "Passes to come up"), "", checks},
        {"loadbalancer.health_check.headers", field::probeHeaders(check.headers),
         translate("ChainFields", "Headers of a check"), translate("ChainFields", "Name: value, one on each line"),
         checks},
        {"tls.ca_file", field::lines(config.caFiles), translate("ChainFields", "Further authorities"),
         translate("ChainFields", "A PEM file on each line, for https servers"), usesTls},
    };
}

MiddlewareFields stripPrefixFields(MiddlewareSettings& settings, Diagnostics& /*leftOut*/) {
    auto& config = std::get<PathConfig>(settings);
    return {
        {"prefix", field::strippedPrefix(config.stripped), translate("ChainFields", "Prefix"),
         translate("ChainFields", "Compared as plain text"), config.stripped.size() <= 1},
        {"force_slash", field::toggle(config.cleans), translate("ChainFields", "Clean the path"),
         translate("ChainFields", "Drops empty, . and .. segments")},
        {"prefixes", field::lines(config.stripped), translate("ChainFields", "Several prefixes instead"),
         translate("ChainFields", "One on each line. The first that matches is removed")},
    };
}

MiddlewareFields addPrefixFields(MiddlewareSettings& settings, Diagnostics& /*leftOut*/) {
    auto& config = std::get<PathConfig>(settings);
    return {
        {"prefix", field::addedPrefix(config.added), translate("ChainFields", "Prefix"),
         translate("ChainFields", "Such as /v1")},
    };
}

MiddlewareFields headersFields(MiddlewareSettings& settings, Diagnostics& leftOut) {
    auto& config = std::get<HeadersConfig>(settings);
    return {
        {"custom_request_headers", field::headers(config.request.replaced, leftOut),
         translate("ChainFields", "Set in the request"),
         translate("ChainFields", "Name: value, one on each line. An empty value removes the header")},
        {"append_request_headers", field::headers(config.request.appended, leftOut),
         translate("ChainFields", "Add to the request"), translate("ChainFields", "Name: value, one on each line")},
        {"custom_response_headers", field::headers(config.response.replaced, leftOut),
         translate("ChainFields", "Set in the response"),
         translate("ChainFields", "Name: value, one on each line. An empty value removes the header")},
        {"append_response_headers", field::headers(config.response.appended, leftOut),
         translate("ChainFields", "Add to the response"), translate("ChainFields", "Name: value, one on each line")},
    };
}

} // namespace

std::span<const MiddlewareType> middlewareTypes() {
    static const std::vector<MiddlewareType> types{
        {"retry", RetryConfig(), retryFields,
         [] { return translate("ChainFields", "Sends a request again when the upstream fails."); }},
        {"timeout", TimeoutConfig(), timeoutFields,
         [] { return translate("ChainFields", "Sets a deadline for everything after it."); }},
        {"circuit_breaker", BreakerConfig(), breakerFields,
         [] { return translate("ChainFields", "Rejects requests at once while too many fail."); }},
        {"idempotency", IdempotencyConfig(), idempotencyFields,
         [] { return translate("ChainFields", "Answers a repeated request with the stored response."); }},
        {"service", ServiceConfig(), serviceFields,
         [] { return translate("ChainFields", "Sends the request to one of the servers, and ends the chain."); }},
        {"strip_prefix", PathConfig(), stripPrefixFields,
         [] { return translate("ChainFields", "Removes the start of the path."); }},
        {"add_prefix", PathConfig(), addPrefixFields,
         [] { return translate("ChainFields", "Puts a prefix before the path."); }},
        {"headers", HeadersConfig(), headersFields,
         [] { return translate("ChainFields", "Sets, adds and removes headers."); }},
    };
    return types;
}

bool usesTlsTo(const ServiceConfig& service) {
    return std::ranges::any_of(service.servers, [](const auto& server) { return server.url.secure; });
}

} // namespace spillway::gateway

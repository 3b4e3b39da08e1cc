#pragma once

#include "base/document.h"
#include "engine/balancer.h"
#include "engine/ratio_breaker.h"
#include "engine/retry.h"
#include "engine/target_health.h"
#include "http/address.h"

#include <variant>

namespace spillway::gateway {

struct RetryConfig {
    engine::RetryRule rule{
        .maxRetries = 2,
        .backoff = {.base = std::chrono::milliseconds(100), .cap = std::chrono::seconds(2), .floorShare = 0.5},
        .statuses = {502, 503, 504},
        .hintCap = std::chrono::seconds(2)};
    std::vector<std::string> methods{"GET", "HEAD", "OPTIONS", "TRACE", "PUT", "DELETE"};
    uint64_t maxBodySize = mebibyte;
    std::string attemptHeader;

    bool operator==(const RetryConfig&) const = default;
};

struct TimeoutConfig {
    struct Rule {
        std::vector<std::string> prefixes;
        Duration duration{};

        bool operator==(const Rule&) const = default;
    };

    Duration duration{}; ///< Zero, here and in a rule, means none.
    std::vector<Rule> rules;

    bool operator==(const TimeoutConfig&) const = default;
};

struct BreakerConfig {
    engine::RatioBreaker::Settings settings;
    engine::StatusSet failureStatuses{502, 503, 504};
    Duration slowThreshold{};
    int rejectionStatus = 503;

    bool operator==(const BreakerConfig&) const = default;
};

struct IdempotencyConfig {
    /// One of the things that tell callers apart, so that they cannot read each other's responses.
    struct ScopePart {
        enum class Kind { Credentials, ClientIp, Path, Host, Method, Header, Query, Cookie };

        Kind kind = Kind::ClientIp;
        std::string name;

        bool operator==(const ScopePart&) const = default;
    };

    std::string header = "Idempotency-Key";
    std::vector<std::string> methods{"POST", "PATCH"};
    bool required = false;
    Duration ttl = std::chrono::hours(24);
    Duration lockTimeout = std::chrono::minutes(1); ///< From the end of a call whose outcome is unknown.
    std::vector<ScopePart> scope{{.kind = ScopePart::Kind::Credentials}};
    std::vector<http::Subnet> trustedProxies;
    engine::StatusSet statuses = engine::StatusSet().add(200, 499).remove({401, 403, 407, 408, 409, 425, 429, 499});
    uint64_t maxBodySize = mebibyte;
    std::string statusHeader = "Idempotent-Replayed"; ///< Empty for none.
    uint64_t maxSize = 64 * mebibyte;

    bool operator==(const IdempotencyConfig&) const = default;
};

struct ServiceConfig {
    struct Server {
        http::Url url;
        int64_t weight = 1;

        bool operator==(const Server&) const = default;
    };

    struct HealthCheck {
        engine::HealthCheckSettings settings{.timeout = std::chrono::seconds(5), .downAfter = 1, .upAfter = 1};
        std::string method = "GET";
        std::string path = "/";
        std::vector<std::pair<std::string, std::string>> headers;
        engine::StatusSet passing = engine::StatusSet().add(200, 399);

        bool operator==(const HealthCheck&) const = default;
    };

    std::vector<Server> servers;
    engine::Balancer::Strategy strategy = engine::Balancer::Strategy::RoundRobin;
    HealthCheck healthCheck;
    engine::EjectionSettings ejection;
    engine::StatusSet ejectingStatuses;
    bool passHostHeader = true;
    Duration dialTimeout = std::chrono::seconds(30);
    Duration handshakeTimeout = std::chrono::seconds(10);
    Duration responseHeaderTimeout{};
    Duration idleTimeout = std::chrono::seconds(90);
    std::vector<std::string> caFiles;

    bool operator==(const ServiceConfig&) const = default;
};

/// strip_prefix or add_prefix.
struct PathConfig {
    std::vector<std::string> stripped; ///< Only the first that matches.
    std::string added;
    bool cleans = true;

    bool operator==(const PathConfig&) const = default;
};

struct HeadersConfig {
    using Fields = std::vector<std::pair<std::string, std::string>>;

    struct Edits {
        Fields replaced; ///< An empty value removes the header.
        Fields appended;

        bool operator==(const Edits&) const = default;
    };

    Edits request;
    Edits response;

    bool operator==(const HeadersConfig&) const = default;
};

struct MiddlewareConfig {
    std::string name;
    Diagnostic place; ///< Its line and key in the file.
    std::variant<RetryConfig, TimeoutConfig, BreakerConfig, IdempotencyConfig, ServiceConfig, PathConfig, HeadersConfig>
        settings;
};

struct RouterConfig {
    std::string name;
    Diagnostic place;
    std::vector<std::string> paths;
    std::vector<std::string> hosts;  ///< In lower case. Empty matches any.
    std::vector<size_t> entrypoints; ///< Positions in ChainConfig::entrypoints. Empty means all.
    std::vector<size_t> middlewares; ///< Positions in ChainConfig::middlewares, outermost first.
    bool addsRequestId = true;
    bool addsServerHeader = true;
};

/// A gateway of middleware chains, as a file in Turna's format describes it.
struct ChainConfig {
    /// Never empty, and on loopback whatever the file names, until listenOn().
    std::vector<http::Address> entrypoints;
    std::vector<MiddlewareConfig> middlewares;
    std::vector<RouterConfig> routers;
    /// Where the gateway does not do as the file says. Show them to the user.
    Diagnostics notices;
    /// The notices that hold wherever it listens.
    Diagnostics leftOut;

    /// Moves every entrypoint to that host, and the first to that port. Port 0 gives each any free port.
    void listenOn(const http::Address& address);
};

/// What becomes of a Turna feature that a router uses and Spillway lacks.
enum class Unsupported {
    Refused, ///< Real callers must not pass a chain that has lost, say, its authentication.
    LeftOut, ///< For a rehearsal. A router that is left without a service goes too.
};

/// Reads YAML, TOML or JSON. Reports all errors at once, each with its line, key and cause.
Parsed<ChainConfig> parseChainConfig(std::string_view text, Unsupported unsupported = Unsupported::Refused);

} // namespace spillway::gateway

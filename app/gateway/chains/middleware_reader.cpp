#include "gateway/chains/middleware_reader.h"

#include "base/strings.h"
#include "base/translate.h"
#include "gateway/ca_files.h"
#include "gateway/chains/rewrite_reader.h"
#include "gateway/chains/turna_file.h"
#include "http/message.h"

#include <utility>

namespace spillway::gateway {
namespace {

constexpr int64_t maxChainRetries = 100;
constexpr int64_t maxChainCount = 1'000'000;

/// Zero, like no value, leaves the default.
void readDuration(const Reader& value, Duration& into) {
    if (const auto duration = value.duration(); duration && *duration > Duration::zero()) {
        into = *duration;
    }
}

template <typename Count>
void readPositive(const Reader& value, Count& into) {
    if (const auto count = value.integer(0, maxChainCount); count && *count > 0) {
        into = static_cast<Count>(*count);
    }
}

void readSize(const Reader& value, uint64_t& into) {
    if (const auto size = value.size(); size && *size > 0) {
        into = *size;
    }
}

std::string readMethod(const Reader& place, std::string word) {
    if (!http::isToken(word)) {
        place.fail(translate("ChainConfig", "“{0}” is not an HTTP method.").with(printable(word)));
    }
    std::ranges::transform(word, word.begin(), [](char c) { return c >= 'a' && c <= 'z' ? char(c - 'a' + 'A') : c; });
    return word;
}

void readMethods(const Reader& value, std::vector<std::string>& into) {
    std::vector<std::string> methods;
    for (const auto& [word, place] : wordsOf(value)) {
        methods.push_back(readMethod(place, word));
    }
    if (!methods.empty()) {
        into = std::move(methods);
    }
}

void addStatusRange(const Reader& place, std::string_view range, engine::StatusSet& statuses) {
    const size_t dash = range.find('-');
    const int first = parseNumber<int>(range.substr(0, dash)).value_or(0);
    const int last = dash != std::string_view::npos ? parseNumber<int>(range.substr(dash + 1)).value_or(0) : first;
    if (std::min(first, last) < 100 || std::max(first, last) > 599) {
        place.fail(translate("ChainConfig", "“{0}” is not a status from 100 to 599, or a range such as 500-599.")
                       .with(printable(range)));
    } else if (first > last) {
        place.fail(translate("ChainConfig", "The range {0} runs backwards.").with(range));
    } else {
        statuses.add(first, last);
    }
}

void readStatuses(const Reader& value, engine::StatusSet& into) {
    // Words around a dash belong together: "500 - 599".
    std::vector<std::pair<std::string, Reader>> ranges;
    for (auto& word : wordsOf(value)) {
        if (!ranges.empty() && (word.first.starts_with('-') || ranges.back().first.ends_with('-'))) {
            ranges.back().first += word.first;
        } else {
            ranges.push_back(std::move(word));
        }
    }
    if (!ranges.empty()) {
        into = {};
    }
    for (const auto& [range, place] : ranges) {
        addStatusRange(place, range, into);
    }
}

void readHeaderName(const Reader& value, std::string& into) {
    if (const auto name = value.text(); name && !name->empty()) {
        into = value.accept(http::customHeaderName(*name)).value_or("");
    }
}

RetryConfig readRetry(Reader map) {
    RetryConfig config;
    engine::RetryRule& rule = config.rule;
    rule.maxRetries = static_cast<int>(map["attempts"].integer(0, maxChainRetries).value_or(rule.maxRetries));
    readStatuses(map["statuses"], rule.statuses);
    readMethods(map["methods"], config.methods);
    readDuration(map["initial_interval"], rule.backoff.base);
    readDuration(map["max_interval"], rule.backoff.cap);
    rule.hintCap = rule.backoff.cap;
    if (map["respect_retry_after"].boolean().value_or(false)) {
        rule.hints = engine::RetryRule::Hints::Always;
    }
    if (const Reader size = map["max_body_size"]; parseNumber<int64_t>(size.node().text).value_or(1) > 0) {
        readSize(size, config.maxBodySize);
    }
    readHeaderName(map["attempt_header"], config.attemptHeader);
    map.rejectUnknownKeys();
    return config;
}

TimeoutConfig readTimeout(Reader map) {
    TimeoutConfig config;
    const auto duration = map["duration"].duration();
    config.duration = duration.value_or(Duration::zero());
    for (Reader& entry : map["rules"].items()) {
        TimeoutConfig::Rule& rule = config.rules.emplace_back();
        for (const auto& [prefix, place] : wordsOf(entry["prefix"].required())) {
            if (!rule.prefixes.emplace_back(prefix).starts_with('/')) {
                place.fail(translate("ChainConfig", "A path starts with a slash."));
            }
        }
        readDuration(entry["duration"], rule.duration);
        entry.rejectUnknownKeys();
    }
    if (config.rules.empty() && (duration == Duration::zero() || !map["duration"].present())) {
        map.fail(translate("ChainConfig", "A timeout needs a duration or rules."));
    }
    map.rejectUnknownKeys();
    return config;
}

BreakerConfig readBreaker(Reader map) {
    BreakerConfig config;
    if (const auto ratio = map["failure_ratio"].real(0, 1); ratio && *ratio > 0) {
        config.settings.failureRatio = *ratio;
    }
    readPositive(map["min_requests"], config.settings.minRequests);
    readDuration(map["window"], config.settings.window);
    readDuration(map["open_duration"], config.settings.openFor);
    readPositive(map["half_open_requests"], config.settings.probes);
    readStatuses(map["failure_statuses"], config.failureStatuses);
    readDuration(map["slow_threshold"], config.slowThreshold);
    config.rejectionStatus = static_cast<int>(map["status_code"].integer(200, 599).value_or(config.rejectionStatus));
    map.rejectUnknownKeys();
    return config;
}

IdempotencyConfig::ScopePart readScopePart(const Reader& place, std::string_view word) {
    using Kind = IdempotencyConfig::ScopePart::Kind;
    constexpr std::array<std::pair<std::string_view, Kind>, 9> kinds{{{"credentials", Kind::Credentials},
                                                                      {"ip", Kind::ClientIp},
                                                                      {"realip", Kind::ClientIp},
                                                                      {"path", Kind::Path},
                                                                      {"host", Kind::Host},
                                                                      {"method", Kind::Method},
                                                                      {"header:", Kind::Header},
                                                                      {"query:", Kind::Query},
                                                                      {"cookie:", Kind::Cookie}}};
    for (const auto& [prefix, kind] : kinds) {
        if (equalsIgnoringCase(word.substr(0, prefix.size()), prefix) &&
            (word.size() > prefix.size()) == prefix.ends_with(':')) {
            return {kind, std::string(word.substr(prefix.size()))};
        }
    }
    place.fail(translate("ChainConfig",
                         "“{0}” is none of: credentials, ip, realip, path, host, method, header:NAME, query:NAME, "
                         "cookie:NAME.")
                   .with(printable(word)));
    return {};
}

IdempotencyConfig readIdempotency(Reader map, Diagnostics& unsupported) {
    IdempotencyConfig config;
    readHeaderName(map["header"], config.header);
    readMethods(map["methods"], config.methods);
    config.required = map["required"].boolean().value_or(false);
    readDuration(map["ttl"], config.ttl);
    readDuration(map["lock_timeout"], config.lockTimeout);
    if (const auto parts = wordsOf(map["scope"]); !parts.empty()) {
        config.scope.clear();
        for (const auto& [word, place] : parts) {
            config.scope.push_back(readScopePart(place, word));
        }
    }
    for (const auto& [word, place] : wordsOf(map["trusted_proxies"])) {
        config.trustedProxies.push_back(place.accept(http::Subnet::parse(word)).value_or(http::Subnet()));
    }
    readStatuses(map["statuses"], config.statuses);
    readSize(map["max_body_size"], config.maxBodySize);
    readHeaderName(map["status_header"], config.statusHeader);
    if (config.statusHeader == "-") {
        config.statusHeader.clear();
    }
    readSize(map["max_size"], config.maxSize);
    noteIfPresent(map["redis"], unsupported);
    map.rejectUnknownKeys();
    return config;
}

void readHealthCheck(Reader map, ServiceConfig::HealthCheck& check) {
    check.settings.enabled = map.written();
    check.path = map["path"].text().value_or(check.path);
    if (!check.path.starts_with('/') || std::ranges::any_of(check.path, [](unsigned char c) { return c <= ' '; })) {
        map["path"].fail(translate("ChainConfig", "A path starts with a slash, and has no spaces."));
    }
    check.method = readMethod(map["method"], map["method"].text().value_or(check.method));
    if (const auto host = map["host"].text()) {
        check.headers.emplace_back("Host", *host);
    }
    for (const Reader& header : map["headers"].entries()) {
        check.headers.emplace_back(header.accept(http::customHeaderName(header.key())).value_or(""),
                                   header.text().value_or(""));
    }
    readDuration(map["interval"], check.settings.interval);
    readDuration(map["timeout"], check.settings.timeout);
    readStatuses(map["status"], check.passing);
    readPositive(map["healthy_threshold"], check.settings.upAfter);
    readPositive(map["unhealthy_threshold"], check.settings.downAfter);
    map.rejectUnknownKeys();
}

void addServer(const Reader& place, std::string_view url, int64_t weight, ServiceConfig& config) {
    config.servers.push_back({place.accept(http::parseUrl(url)).value_or(http::Url()), weight});
}

void readServers(Reader entry, ServiceConfig& config) {
    const Reader value = entry.isMap() ? entry["url"] : entry;
    int64_t weight = 1;
    if (entry.isMap()) {
        readPositive(entry["weight"], weight);
        entry.rejectUnknownKeys();
    }
    const auto text = value.required().text();
    // A URL may hold commas, so only one before another URL separates.
    std::string url;
    for (const std::string_view piece : split(text ? *text : std::string_view(), ",")) {
        if (!url.empty() && piece.find("://") != std::string_view::npos) {
            addServer(value, std::exchange(url, {}), weight, config);
        }
        url.append(url.empty() ? "" : ",").append(piece);
    }
    if (text) {
        addServer(value, url, weight, config);
    }
}

void readLoadBalancer(Reader map, ServiceConfig& config, Diagnostics& unsupported) {
    for (const Reader& server : map["servers"].items()) {
        readServers(server, config);
    }
    if (config.servers.size() > engine::maxTargets) {
        const int64_t most = engine::maxTargets;
        map["servers"].fail(translate("ChainConfig", "A service can have %Ln servers at most.", nullptr, most));
    }
    if (foldedName(map["strategy"].node().text) == "hash") {
        noteIfPresent(map["strategy"], unsupported);
    } else if (const auto strategy = map["strategy"].choice({"round_robin", "random", "least_conn", "first"})) {
        config.strategy = static_cast<engine::Balancer::Strategy>(*strategy);
    }
    readHealthCheck(map["health_check"], config.healthCheck);
    Reader passive = map["passive_health_check"];
    readPositive(passive["max_fails"], config.ejection.maxFailures);
    readDuration(passive["fail_timeout"], config.ejection.period);
    readStatuses(passive["fail_statuses"], config.ejectingStatuses);
    passive.rejectUnknownKeys();
    noteIfPresent(map["sticky"]["cookie"], unsupported);
    for (const char* onlyForHashing : {"hash_key", "trusted_proxies"}) {
        static_cast<void>(map[onlyForHashing]);
    }
    map.rejectUnknownKeys();
}

ServiceConfig readService(Reader map, Diagnostics& unsupported) {
    ServiceConfig config;
    readLoadBalancer(map["loadbalancer"], config, unsupported);
    config.passHostHeader = map["pass_host_header"].boolean().value_or(true);
    Reader timeouts = map["timeouts"];
    readDuration(timeouts["dial"], config.dialTimeout);
    readDuration(timeouts["tls_handshake"], config.handshakeTimeout);
    readDuration(timeouts["response_header"], config.responseHeaderTimeout);
    readDuration(timeouts["idle_conn"], config.idleTimeout);
    timeouts.rejectUnknownKeys();
    Reader tls = map["tls"];
    config.caFiles = readCaFiles(tls["ca_file"]);
    // These change nothing without a certificate to check, or another server to try.
    Diagnostics idle;
    const bool usesTls = std::ranges::any_of(config.servers, [](const auto& server) { return server.url.secure; });
    noteIfOn(map["insecure_skip_verify"], usesTls ? unsupported : idle);
    noteIfOn(map["retry"], config.servers.size() > 1 ? unsupported : idle);
    for (const char* key : {"ca", "server_name", "subject_alt_names", "client_cert", "client_key"}) {
        noteIfOn(tls[key], usesTls ? unsupported : idle);
    }
    tls.rejectUnknownKeys();
    for (const char* key : {"prefixbalancer", "h2c", "proxy", "mirror"}) {
        noteIfOn(map[key], unsupported);
    }
    map.rejectUnknownKeys();
    return config;
}

} // namespace

MiddlewareConfig readMiddleware(Reader entry, Diagnostics& unsupported, Diagnostics& leftOut) {
    MiddlewareConfig middleware{.name = entry.key(), .place = entry.note({})};
    const auto readAs = [&](std::string_view type, auto read) {
        if (const Reader settings = entry[type]; settings.present()) {
            middleware.settings = read(settings);
        } else if (settings.written()) {
            settings.fail(translate("ChainConfig", "Nothing follows. Write “{0}: {{}}” for the defaults.").with(type));
        }
    };
    readAs("retry", readRetry);
    readAs("timeout", readTimeout);
    readAs("circuit_breaker", readBreaker);
    readAs("idempotency", [&](const Reader& map) { return readIdempotency(map, unsupported); });
    readAs("service", [&](const Reader& map) { return readService(map, unsupported); });
    readAs("strip_prefix", readStripPrefix);
    readAs("add_prefix", readAddPrefix);
    readAs("headers", [&](const Reader& map) { return readHeaders(map, leftOut); });
    for (const Reader& other : entry.unknownEntries()) {
        if (isUnsupportedMiddleware(other.key())) {
            unsupported.push_back(
                entry[other.key()].note(translate("ChainConfig", "Spillway lacks this Turna middleware.")));
            middleware.settings = HeadersConfig();
        }
    }
    entry.rejectUnknownKeys();
    if (entry.node().children.size() != 1) {
        entry.fail(translate("ChainConfig", "A middleware has exactly one type, such as retry or service."));
    }
    return middleware;
}

std::vector<std::pair<std::string, Reader>> wordsOf(const Reader& value) {
    std::vector<std::pair<std::string, Reader>> words;
    for (const Reader& item : value.items()) {
        const std::string text = item.text().value_or("");
        for (const std::string_view word : split(text, ", \t")) {
            words.emplace_back(word, item);
        }
    }
    return words;
}

} // namespace spillway::gateway

#include "gateway/chains/caller_scope.h"

#include "base/strings.h"
#include "gateway/chains/forwarding.h"

#include <array>

namespace spillway::gateway {
namespace {

using ScopeKind = IdempotencyConfig::ScopePart::Kind;

/// Vendors invent names without end, so a word of the name decides.
bool namesCaller(std::string_view name) {
    constexpr std::array words{"auth",      "key",    "token",   "secret",    "pass",         "pwd",     "cred",
                               "bearer",    "jwt",    "cookie",  "session",   "sig",          "hmac",    "cert",
                               "assertion", "ticket", "access",  "oidc",      "saml",         "login",   "identity",
                               "principal", "user",   "email",   "consumer",  "customer",     "account", "tenant",
                               "team",      "org",    "project", "workspace", "subscription", "license", "clientid",
                               "appid",     "caller", "device",  "sslclient", "clientdn"};
    const std::string folded = foldedName(name);
    return folded != "useragent" && folded.find("idempoten") == std::string::npos &&
           std::ranges::any_of(words, [&](const char* word) { return folded.find(word) != std::string::npos; });
}

/// Others, such as a tenant's name or a cookie that holds a language, may be the same for many callers.
bool isCallersOwn(std::string_view name) {
    const std::string folded = foldedName(name);
    return folded == "authorization" || folded == "key" || folded.ends_with("apikey");
}

std::vector<std::string> credentialsOf(const IdempotencyConfig& config, const http::RequestHead& head,
                                       std::string_view peer) {
    std::vector<std::string> values;
    bool hasOwn = false;
    const auto consider = [&](std::string_view mark, std::string_view name, std::string_view value) {
        if (!value.empty() && namesCaller(name)) {
            values.push_back(std::string(mark).append(lowered(name)).append("=").append(value));
            hasOwn = hasOwn || isCallersOwn(name);
        }
    };
    for (const http::Header header : head.headers) {
        const bool isPlain = header.field == http::Field::ContentType || header.field == http::Field::ContentLength ||
                             header.field == http::Field::Host;
        consider(":", header.name, isPlain || equalsIgnoringCase(header.name, config.header) ? "" : header.value);
    }
    for (const std::string_view pair : split(head.query(), "&")) {
        const size_t equals = std::min(pair.find('='), pair.size());
        consider("?", http::percentDecoded(pair.substr(0, equals)), pair.substr(std::min(equals + 1, pair.size())));
    }
    // Headers may come in any order, but that of one name's values decides which the upstream believes.
    std::ranges::stable_sort(
        values, {}, [](const std::string& value) { return std::string_view(value).substr(0, value.find('=')); });
    if (!hasOwn) {
        // What an untrusted proxy claims can only part callers further, since the address stands beside it.
        const std::string_view forwarded = head.headers[http::Field::XForwardedFor];
        values.push_back('@' + clientIp(head, peer, config.trustedProxies));
        values.emplace_back(forwarded.substr(0, forwarded.find(',')));
        values.emplace_back(forwarded.empty() ? head.headers[http::Field::XRealIp] : "");
        values.emplace_back(head.headers["user-agent"]);
    }
    return values;
}

std::string cookieValue(const http::Headers& headers, const std::string& name) {
    for (const http::Header header : headers) {
        for (const std::string_view cookie :
             split(equalsIgnoringCase(header.name, "cookie") ? header.value : "", ";")) {
            if (cookie.starts_with(name + '=')) {
                return std::string(cookie.substr(name.size() + 1));
            }
        }
    }
    return {};
}

std::string scopeValue(const IdempotencyConfig::ScopePart& part, const http::RequestHead& head) {
    switch (part.kind) {
    case ScopeKind::Path:
        return std::string(head.path());
    case ScopeKind::Host:
        return head.host;
    case ScopeKind::Method:
        return head.method;
    case ScopeKind::Header:
        return std::string(head.headers[part.name]);
    case ScopeKind::Query:
        return head.parameter(part.name).value_or("");
    case ScopeKind::Cookie:
        return cookieValue(head.headers, part.name);
    case ScopeKind::ClientIp:
    case ScopeKind::Credentials:
        break;
    }
    return {};
}

} // namespace

std::vector<std::string> callerScope(const IdempotencyConfig& config, const http::RequestHead& head,
                                     std::string_view peer) {
    std::vector<std::string> values;
    bool wantsCredentials = false;
    bool asksForName = false;
    bool foundName = false;
    for (const IdempotencyConfig::ScopePart& part : config.scope) {
        if (part.kind == ScopeKind::Credentials) {
            wantsCredentials = true;
            continue;
        }
        // The marks keep a caller from passing off another's address as its header.
        const std::string value = scopeValue(part, head);
        values.push_back(value.empty() ? '@' + clientIp(head, peer, config.trustedProxies) : '=' + value);
        asksForName = asksForName || !part.name.empty();
        foundName = foundName || (!part.name.empty() && !value.empty());
    }
    if (wantsCredentials || (asksForName && !foundName)) {
        std::ranges::move(credentialsOf(config, head, peer), std::back_inserter(values));
    }
    return values;
}

} // namespace spillway::gateway

#include "gateway/chains/config.h"

#include "base/strings.h"
#include "base/translate.h"
#include "gateway/chains/middleware_reader.h"
#include "gateway/chains/router_table.h"
#include "gateway/chains/turna_file.h"

#include <unordered_map>

namespace spillway::gateway {
namespace {

/// Each stage of a chain calls the next, so its length bounds the stack.
constexpr size_t maxChainLength = 64;

/// The names that the user declared in one map.
class DeclaredNames {
public:
    void add(const std::string& name) {
        m_places.emplace(name, m_names.size());
        m_names.push_back(name);
    }

    /// The positions of the names that `list` refers to.
    [[nodiscard]] std::vector<size_t> resolve(const Reader& list) const {
        std::vector<size_t> places;
        for (const Reader& item : list.items()) {
            const std::string text = item.required().text().value_or("");
            for (const std::string_view name :
                 m_places.contains(text) ? std::vector<std::string_view>{text} : split(text, ",")) {
                if (const auto found = m_places.find(std::string(name)); found != m_places.end()) {
                    places.push_back(found->second);
                } else if (const auto nearest = nearestName(name, m_names, 3)) {
                    item.fail(translate("ChainConfig", "“{0}” is not declared. Did you mean “{1}”?")
                                  .with(printable(name), printable(*nearest)));
                } else {
                    item.fail(translate("ChainConfig", "“{0}” is not declared.").with(printable(name)));
                }
            }
        }
        return places;
    }

private:
    std::vector<std::string> m_names;
    std::unordered_map<std::string, size_t> m_places;
};

http::Address readEntrypoint(Reader entry, Diagnostics& notices) {
    const Reader value = entry["address"];
    const auto text = value.required().text();
    http::Address address = text ? value.accept(http::parseAddress(*text)).value_or(http::Address()) : http::Address();
    if (!http::isLoopback(address.host)) {
        notices.push_back(
            value.note(translate("ChainConfig", "Listens on loopback, unless --listen names another host.")));
        address.host = http::Address().host;
    }
    static_cast<void>(entry["network"].choice({"tcp", "tcp4", "tcp6"}));
    static_cast<void>(entry["http3"]); // Only for routers with TLS.
    entry.rejectUnknownKeys();
    return address;
}

std::string readHost(const Reader& place, std::string_view word) {
    const bool isIpv6 = std::ranges::count(word, ':') > 1;
    const std::string_view host = isIpv6 && !word.starts_with('[') ? word : http::hostOf(word);
    const std::string_view name = host.starts_with("*.") ? host.substr(2) : host;
    if (name.empty() || name.find_first_of("*/") != std::string_view::npos || (!isIpv6 && host != word)) {
        place.fail(translate("ChainConfig", "A host is a name or *.name, without scheme or port."));
    }
    return lowered(host);
}

RouterConfig readRouter(Reader entry, const DeclaredNames& entrypoints, const DeclaredNames& middlewares,
                        Diagnostics& unsupported) {
    RouterConfig router{.name = entry.key(),
                        .place = entry.note({}),
                        .entrypoints = entrypoints.resolve(entry["entrypoints"]),
                        .middlewares = middlewares.resolve(entry["middlewares"])};
    if (router.middlewares.size() > maxChainLength) {
        entry["middlewares"].fail(
            translate("ChainConfig", "A chain can have %Ln middlewares at most.", nullptr, maxChainLength));
    }
    for (const Reader& item : entry["path"].items()) {
        // A path may hold commas and spaces, but not a comma before another path.
        const std::string text = item.text().value_or("/");
        for (const std::string_view path :
             text.find(", /") != std::string::npos ? split(text, ",") : std::vector<std::string_view>{text}) {
            router.paths.push_back(item.accept(checkedPathPattern(path)).value_or("/"));
        }
    }
    for (const auto& [word, place] : wordsOf(entry["host"])) {
        router.hosts.push_back(readHost(place, word));
    }
    Reader before = entry["pre_middlewares"];
    router.addsRequestId = before["request_id"].boolean().value_or(true);
    router.addsServerHeader = before["server_info"].boolean().value_or(true);
    before.rejectUnknownKeys();
    noteIfPresent(entry["tls"], unsupported);
    entry.rejectUnknownKeys();
    return router;
}

/// What the file asks for and only Turna has.
struct UnsupportedParts {
    Diagnostics needed;
    Diagnostics unneeded;
};

bool hasService(const ChainConfig& config, const RouterConfig& router) {
    return std::ranges::any_of(router.middlewares, [&](size_t index) {
        return std::holds_alternative<ServiceConfig>(config.middlewares[index].settings);
    });
}

void readHttp(Reader http, const DeclaredNames& entrypoints, ChainConfig& config, UnsupportedParts& unsupported) {
    DeclaredNames middlewares;
    std::vector<Diagnostics> unsupportedIn;
    for (const Reader& entry : http["middlewares"].entries()) {
        middlewares.add(entry.key());
        config.middlewares.push_back(readMiddleware(entry, unsupportedIn.emplace_back(), config.leftOut));
    }
    const std::vector<Reader> routers = http["routers"].entries();
    std::vector<bool> used(config.middlewares.size());
    for (const Reader& entry : routers) {
        RouterConfig router = readRouter(entry, entrypoints, middlewares, unsupported.needed);
        bool isWhole = true;
        for (const size_t index : router.middlewares) {
            used[index] = true;
            isWhole = isWhole && unsupportedIn[index].empty();
        }
        if (isWhole || hasService(config, router)) {
            config.routers.push_back(std::move(router));
        }
    }
    for (size_t index = 0; index < used.size(); ++index) {
        std::ranges::copy(unsupportedIn[index],
                          std::back_inserter(used[index] ? unsupported.needed : unsupported.unneeded));
        if (!used[index] && !unsupportedIn[index].empty()) {
            // Half a service would still send its health checks.
            config.middlewares[index].settings = HeadersConfig();
        }
    }
    if (routers.empty()) {
        http["routers"].fail(translate("ChainConfig", "At least one router is required."));
    }
    static_cast<void>(http["tls"]); // Only for routers with TLS.
    http.rejectUnknownKeys();
}

/// Turna also starts programs and writes files for them. None of that bears on a request.
void readProcessSettings(Reader& root, UnsupportedParts& unsupported) {
    for (const char* key : {"log_level", "print", "env", "env_values", "reload"}) {
        static_cast<void>(root[key]);
    }
    for (const char* key : {"loads", "preprocess", "services", "telemetry"}) {
        noteIfOn(root[key], unsupported.unneeded);
    }
}

ChainConfig readChains(Reader root, UnsupportedParts& unsupported) {
    ChainConfig config;
    Reader server = root["server"];
    DeclaredNames entrypoints;
    for (const Reader& entry : server["entrypoints"].entries()) {
        entrypoints.add(entry.key());
        const http::Address address = readEntrypoint(entry, config.notices);
        if (address.port != 0 && std::ranges::count(config.entrypoints, address) > 0) {
            entry.fail(translate("ChainConfig", "Another entrypoint has this address."));
        }
        config.entrypoints.push_back(address);
    }
    if (config.entrypoints.empty()) {
        config.entrypoints.push_back({.port = 8080});
    }
    readHttp(server["http"], entrypoints, config, unsupported);
    for (const char* protocol : {"tcp", "udp"}) {
        noteIfOn(server[protocol]["routers"], unsupported.needed);
    }
    noteIfOn(server["load_value"], unsupported.needed);
    server.rejectUnknownKeys();
    noteIfOn(root["providers"], unsupported.needed);
    readProcessSettings(root, unsupported);
    root.rejectUnknownKeys();
    return config;
}

} // namespace

void ChainConfig::listenOn(const http::Address& address) {
    for (http::Address& entrypoint : entrypoints) {
        entrypoint = {.host = address.host, .port = address.port == 0 ? address.port : entrypoint.port};
    }
    entrypoints.front() = address;
    notices = leftOut;
}

Parsed<ChainConfig> parseChainConfig(std::string_view text, Unsupported unsupported) {
    return parseTurnaDocument(text).and_then([unsupported](const Node& document) {
        Diagnostics problems;
        UnsupportedParts parts;
        ChainConfig config = readChains({document, problems, Reader::Keys::Relaxed}, parts);
        const bool runsWithout = unsupported == Unsupported::LeftOut && !config.routers.empty();
        std::ranges::move(parts.needed, std::back_inserter(runsWithout ? parts.unneeded : problems));
        for (Diagnostic& part : parts.unneeded) {
            part.message = translate("ChainConfig", "{0} It is left out.").with(part.message);
            config.leftOut.push_back(std::move(part));
        }
        sortByLine(config.leftOut);
        std::ranges::copy(config.leftOut, std::back_inserter(config.notices));
        return unlessProblems(std::move(config), std::move(problems));
    });
}

} // namespace spillway::gateway

#include "gateway/chains/middleware_reader.h"

#include "base/strings.h"
#include "gateway/ca_files.h"
#include "gateway/chains/turna_file.h"

#include <map>

namespace spillway::gateway {
namespace {

/// Finds values by dotted keys, and remembers the maps on the way, so as to know their other keys.
class DottedReader {
public:
    explicit DottedReader(const Reader& map) { m_maps.emplace("", map); }

    Reader operator[](std::string_view key) {
        const size_t dot = key.rfind('.');
        const std::string_view parent = key.substr(0, dot == std::string_view::npos ? 0 : dot);
        if (!m_maps.contains(parent)) {
            m_maps.emplace(parent, (*this)[parent]);
        }
        return m_maps.at(parent)[key.substr(dot + 1)];
    }

    void rejectUnknownKeys() const {
        for (const auto& [key, map] : m_maps) {
            map.rejectUnknownKeys();
        }
    }

private:
    std::map<std::string_view, Reader> m_maps;
};

MiddlewareSettings readDeclaredFields(const MiddlewareType& type, DottedReader& map, Diagnostics& leftOut) {
    MiddlewareSettings settings = type.defaults;
    for (const MiddlewareField& field : type.fields(settings, leftOut)) {
        field.value.read(map[field.key]);
    }
    if (auto* retry = std::get_if<RetryConfig>(&settings)) {
        retry->rule.hintCap = retry->rule.backoff.cap;
    }
    return settings;
}

void noteTurnaOnlyParts(const ServiceConfig& service, DottedReader& map, Diagnostics& unsupported) {
    if (foldedName(map["loadbalancer.strategy"].node().text) == "hash") {
        noteIfPresent(map["loadbalancer.strategy"], unsupported);
    }
    noteIfPresent(map["loadbalancer.sticky"]["cookie"], unsupported);
    for (const char* onlyForHashing : {"loadbalancer.hash_key", "loadbalancer.trusted_proxies"}) {
        static_cast<void>(map[onlyForHashing]);
    }
    // These change nothing without a certificate to check, or another server to try.
    Diagnostics idle;
    noteIfOn(map["retry"], service.servers.size() > 1 ? unsupported : idle);
    for (const char* key : {"insecure_skip_verify", "tls.ca", "tls.server_name", "tls.subject_alt_names",
                            "tls.client_cert", "tls.client_key"}) {
        noteIfOn(map[key], usesTlsTo(service) ? unsupported : idle);
    }
    for (const char* key : {"prefixbalancer", "h2c", "proxy", "mirror"}) {
        noteIfOn(map[key], unsupported);
    }
}

MiddlewareSettings readSettings(const MiddlewareType& type, const Reader& written, Diagnostics& unsupported,
                                Diagnostics& leftOut) {
    DottedReader map(written);
    MiddlewareSettings settings = readDeclaredFields(type, map, leftOut);
    if (auto* service = std::get_if<ServiceConfig>(&settings)) {
        service->caFiles = readCaFiles(map["tls.ca_file"]);
        noteTurnaOnlyParts(*service, map, unsupported);
    } else if (const auto* timeout = std::get_if<TimeoutConfig>(&settings); timeout && timeout->rules.empty()) {
        if (!map["duration"].present() || map["duration"].duration() == Duration::zero()) {
            written.fail(translate("ChainConfig", "A timeout needs a duration or rules."));
        }
    } else if (std::holds_alternative<IdempotencyConfig>(settings)) {
        noteIfPresent(map["redis"], unsupported);
    }
    map.rejectUnknownKeys();
    return settings;
}

} // namespace

MiddlewareSettings readFields(const MiddlewareType& type, const Reader& map) {
    DottedReader dotted(map);
    Diagnostics leftOut;
    return readDeclaredFields(type, dotted, leftOut);
}

MiddlewareConfig readMiddleware(Reader entry, Diagnostics& unsupported, Diagnostics& leftOut) {
    MiddlewareConfig middleware{.name = entry.key(), .place = entry.note({})};
    for (const MiddlewareType& type : middlewareTypes()) {
        if (const Reader settings = entry[type.key]; settings.present()) {
            middleware.settings = readSettings(type, settings, unsupported, leftOut);
        } else if (settings.written()) {
            settings.fail(
                translate("ChainConfig", "Nothing follows. Write “{0}: {{}}” for the defaults.").with(type.key));
        }
    }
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

} // namespace spillway::gateway

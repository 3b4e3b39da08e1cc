#include "gateway/chains/rewrite_reader.h"

#include "base/translate.h"
#include "http/message.h"

namespace spillway::gateway {
namespace {

HeadersConfig::Fields readHeaderFields(const Reader& map, Diagnostics& leftOut) {
    HeadersConfig::Fields fields;
    for (const Reader& header : map.entries()) {
        const Result<std::string> name = http::customHeaderName(header.key());
        if (!name && http::isToken(header.key())) {
            leftOut.push_back(
                header.note(translate("ChainConfig", "The gateway sets this header itself, so the entry is ignored.")));
        } else if (header.accept(name)) {
            fields.emplace_back(*name, header.text().value_or(""));
        }
    }
    return fields;
}

} // namespace

PathConfig readStripPrefix(Reader map) {
    PathConfig config{.cleans = map["force_slash"].boolean().value_or(true)};
    const std::string only = map["prefix"].text().value_or("");
    for (const Reader& item : map["prefixes"].items()) {
        config.stripped.push_back(item.text().value_or(""));
    }
    if (config.stripped.empty()) {
        config.stripped.push_back(only);
    }
    map.rejectUnknownKeys();
    return config;
}

PathConfig readAddPrefix(Reader map) {
    PathConfig config{.added = map["prefix"].text().value_or("")};
    if (std::ranges::any_of(config.added,
                            [](unsigned char c) { return c <= ' ' || c > '~' || c == '?' || c == '#'; })) {
        map["prefix"].fail(translate("ChainConfig", "Percent-encode spaces, ?, # and letters outside ASCII."));
    }
    map.rejectUnknownKeys();
    return config;
}

HeadersConfig readHeaders(Reader map, Diagnostics& leftOut) {
    const auto fields = [&](std::string_view key) { return readHeaderFields(map[key], leftOut); };
    HeadersConfig config{.request = {fields("custom_request_headers"), fields("append_request_headers")},
                         .response = {fields("custom_response_headers"), fields("append_response_headers")}};
    map.rejectUnknownKeys();
    return config;
}

} // namespace spillway::gateway

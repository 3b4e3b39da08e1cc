#pragma once

#include "base/reader.h"
#include "http/tls.h"

namespace spillway::gateway {

/// The PEM files that a configuration names, each checked at its own line.
inline std::vector<std::string> readCaFiles(const Reader& list) {
    std::vector<std::string> files;
    for (const Reader& item : list.items()) {
        if (const auto file = item.text(); file && item.accept(http::TlsContext::create({*file}))) {
            files.push_back(*file);
        }
    }
    return files;
}

} // namespace spillway::gateway

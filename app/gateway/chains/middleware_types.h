#pragma once

#include "base/translate.h"
#include "gateway/chains/field_values.h"

#include <span>

namespace spillway::gateway {

using MiddlewareSettings = decltype(MiddlewareConfig::settings);

/// A key of a middleware, declared once for reading files, for writing them and for the form.
struct MiddlewareField {
    std::string_view key; ///< With dots, such as timeouts.dial.
    FieldValue value;
    std::string label;
    std::string hint;
    bool hasEffect = true; ///< Given the other fields.
};
using MiddlewareFields = std::vector<MiddlewareField>;

struct MiddlewareType {
    std::string_view key;
    MiddlewareSettings defaults;
    /// In the order of the form, each bound to its member of the settings.
    MiddlewareFields (*fields)(MiddlewareSettings& settings, Diagnostics& leftOut);
    Message (*summary)();
};

std::span<const MiddlewareType> middlewareTypes();

bool usesTlsTo(const ServiceConfig& service);

} // namespace spillway::gateway

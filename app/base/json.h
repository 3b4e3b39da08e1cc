#pragma once

#include "base/json_fwd.h"

#include <nlohmann/json.hpp>

#include <optional>
#include <string>

namespace nlohmann {

template <typename T>
struct adl_serializer<std::optional<T>> {
    // NOLINTNEXTLINE(readability-identifier-naming)
    static void to_json(spillway::Json& json, const std::optional<T>& value) {
        json = value ? spillway::Json(*value) : spillway::Json();
    }
};

/// Qt's text.
template <typename T>
    requires requires(const T& text) { text.toStdString(); }
struct adl_serializer<T, void> {
    // NOLINTNEXTLINE(readability-identifier-naming)
    static void to_json(spillway::Json& json, const T& text) { json = text.toStdString(); }
};

} // namespace nlohmann

namespace spillway {

/// On one line unless it is given an indent. A whole number has no ".0", and bytes that are not UTF-8 become U+FFFD.
std::string jsonText(Json json, int indent = -1);

Json withSortedKeys(const Json& json);

Json textOrNull(std::string_view text);

/// An object without nulls as a TOML document.
std::string tomlText(const Json& object);

} // namespace spillway

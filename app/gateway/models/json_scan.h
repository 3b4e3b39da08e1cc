#pragma once

#include <functional>
#include <string_view>

namespace spillway::gateway {

/// A member of the outermost object, as it stands in the text. Strings have their quotes and escapes.
struct JsonMember {
    std::string_view key;
    std::string_view value;
    size_t items = 0; ///< Of a value that is an array.
};

/// Whether Rolter takes `text` as JSON. Beyond RFC 8259 it demands at most 127 levels, numbers within a double's range
/// and surrogates in pairs. Nothing is converted or copied. `onMember` may have run even if the answer is no.
bool scanJson(std::string_view text, const std::function<void(const JsonMember&)>& onMember);

} // namespace spillway::gateway

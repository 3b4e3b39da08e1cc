#pragma once

#include "base/result.h"
#include "base/units.h"

#include <string_view>
#include <vector>

namespace spillway {

/// Something to tell the user about one place in a file.
struct Diagnostic {
    int line = 0;    ///< From 1; 0 if it concerns the whole file.
    std::string key; ///< Such as routes[0].model; may be empty.
    std::string message;

    bool operator==(const Diagnostic&) const = default;
};
using Diagnostics = std::vector<Diagnostic>;

/// A value read from a file, or everything that is wrong with the file.
template <typename T>
using Parsed = tl::expected<T, Diagnostics>;

inline tl::unexpected<Diagnostics> rejected(int line, std::string message) {
    return tl::unexpected(Diagnostics{{.line = line, .message = std::move(message)}});
}

/// One line each, as "file:line: key: message".
std::string describe(const Diagnostics& diagnostics, std::string_view fileName);

/// A JSON, TOML or YAML value that remembers its line, so that one Reader serves all three formats.
struct Node {
    /// Plain is a YAML scalar, which is text, a number or a switch as the reader wishes.
    enum class Type { Null, Boolean, Integer, Real, Text, Plain, List, Map };

    Type type = Type::Null;
    int line = 0;
    std::string key;  ///< Its name in the parent map.
    std::string text; ///< A scalar's value.
    std::vector<Node> children;
};

inline constexpr size_t maxDocumentBytes = 16 * mebibyte;
inline constexpr size_t maxDocumentDepth = 64;
inline constexpr size_t maxDocumentNodes = 1'000'000;

/// These refuse a document past the limits above, and a key that stands twice in one map.
Parsed<Node> parseJson(std::string_view text);
Parsed<Node> parseToml(std::string_view text);
Parsed<Node> parseYaml(std::string_view text);

/// `text` as a JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string jsonString(std::string_view text);

} // namespace spillway

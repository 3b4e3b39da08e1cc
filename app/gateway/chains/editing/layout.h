#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spillway::gateway {

enum class Syntax { Yaml, Json, Toml };

/// Where a value stands in a text, in bytes. No parser of ours tells where a value ends.
struct Place {
    enum class Form {
        Empty, ///< Nothing follows the key.
        Scalar,
        Alias,
        Flow,    ///< In brackets or braces.
        Block,   ///< Indented YAML.
        Table,   ///< Under a TOML header of its own.
        Implied, ///< Named only within TOML headers.
        Dotted,  ///< Named only within TOML keys.
    };

    Form form = Form::Empty;
    bool isList = false;
    std::string key;
    size_t start = 0; ///< Of its key, dash or header.
    size_t lead = 0;  ///< The end of its colon or dash, and of any anchor or tag.
    size_t begin = 0;
    size_t end = 0; ///< For a TOML table, of its last own line.
    std::optional<size_t> comma;
    std::vector<Place> children;
};

/// The text must be valid. Nothing if it uses a spelling that is not known here, such as YAML's "? key".
std::optional<Place> layoutOf(std::string_view text, Syntax syntax);

size_t lineStart(std::string_view text, size_t at);
/// Before the line break.
size_t lineEnd(std::string_view text, size_t at);

} // namespace spillway::gateway

#pragma once

#include "base/document.h"
#include "gateway/chains/editing/layout.h"

namespace spillway::gateway {

/// How to write a new value so that it reads back as it is. A scalar of the type Text stays text, even if it is "1".
struct Spelling {
    Syntax syntax = Syntax::Yaml;
    bool isInFlow = false;
    /// That of the value which it replaces or stands beside, or none.
    char quote = '\0';

    [[nodiscard]] std::string key(const std::string& name) const;
    /// On one line.
    [[nodiscard]] std::string value(const Node& node) const;
    /// With its key, on one line.
    [[nodiscard]] std::string entry(const Node& node) const;
    /// An entry of an indented YAML map or list. `newline` has the indentation of the first line, `step` one more
    /// level.
    [[nodiscard]] std::string block(const Node& node, bool isItem, const std::string& newline,
                                    const std::string& step) const;
};

} // namespace spillway::gateway

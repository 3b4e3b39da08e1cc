#pragma once

#include "base/document.h"

#include <fmt/core.h>

#include <optional>

namespace spillway::lab {

/// The text of a JSON object, with its members in the order in which they are added.
class JsonObject {
public:
    /// A number, a switch, text, an object, or an optional or a vector of those.
    template <typename T>
    JsonObject& add(std::string_view key, const T& value) {
        return addLiteral(key, spell(value));
    }

    JsonObject& addLiteral(std::string_view key, const std::string& json) {
        return append(jsonString(key) + ": " + json);
    }
    JsonObject& merge(const JsonObject& other) { return append(other.m_members); }

    [[nodiscard]] std::string text() const { return enclosed('{', m_members, '}'); }

private:
    JsonObject& append(const std::string& members) {
        m_members.append(m_members.empty() ? "" : ",\n").append(members);
        return *this;
    }

    static std::string enclosed(char open, std::string_view lines, char close) {
        std::string text(1, open);
        text += lines.empty() ? "" : "\n  ";
        for (const char letter : lines) {
            text.append(1, letter).append(letter == '\n' ? "  " : "");
        }
        return text.append(lines.empty() ? "" : "\n") + close;
    }

    static std::string spell(const JsonObject& object) { return object.text(); }
    static std::string spell(std::string_view text) { return jsonString(text); }

    template <typename T>
        requires std::is_arithmetic_v<T>
    static std::string spell(T value) {
        return fmt::format("{}", value);
    }

    template <typename T>
    static std::string spell(const std::optional<T>& value) {
        return value ? spell(*value) : "null";
    }

    template <typename T>
    static std::string spell(const std::vector<T>& values) {
        std::string items;
        for (const T& value : values) {
            items.append(items.empty() ? "" : ",\n").append(spell(value));
        }
        return enclosed('[', items, ']');
    }

    std::string m_members;
};

} // namespace spillway::lab

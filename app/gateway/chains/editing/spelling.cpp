#include "gateway/chains/editing/spelling.h"

#include "base/strings.h"
#include "base/switch_word.h"

#include <fmt/format.h>

#include <algorithm>

namespace spillway::gateway {
namespace {

bool hasControlLetters(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; });
}

/// A number or a switch that every format gives back letter for letter.
bool isBareLiteral(const std::string& text) {
    if (const auto whole = parseNumber<int64_t>(text)) {
        return std::to_string(*whole) == text;
    }
    const auto real = parseNumber<double>(text);
    return text == "true" || text == "false" ||
           (real && text.find('.') != std::string::npos && fmt::format("{}", *real) == text);
}

bool isSafePlain(std::string_view text, bool isInFlow) {
    const auto has = [text](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return !text.empty() && text.find_first_of(" -?:,[]{}#&*!|>'\"%@`~<=") != 0 && !text.ends_with(' ') &&
           !text.ends_with(':') && !has(": ") && !has(" #") && !has("\u00A0") && !hasControlLetters(text) &&
           !equalsIgnoringCase(text, "null") && (!isInFlow || text.find_first_of(",[]{}?") == std::string_view::npos);
}

std::string spellScalar(const Node& node, const Spelling& spelling) {
    const std::string& text = node.text;
    const bool isText = node.type == Node::Type::Text;
    const bool mayBeBare =
        spelling.syntax == Syntax::Yaml
            ? isSafePlain(text, spelling.isInFlow) && !(isText && (parseNumber<double>(text) || parseSwitch(text)))
            : !isText && isBareLiteral(text);
    if (spelling.quote == '\0' && mayBeBare) {
        return text;
    }
    const bool fitsSingleQuotes = text.find('\'') == std::string::npos && !hasControlLetters(text);
    return spelling.quote == '\'' && fitsSingleQuotes ? '\'' + text + '\'' : jsonString(text);
}

bool takesLines(const Node& node) {
    return node.type == Node::Type::Map ? !node.children.empty() : std::ranges::any_of(node.children, takesLines);
}

} // namespace

std::string Spelling::key(const std::string& name) const {
    const bool isWord =
        !name.empty() && lowered(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
    return syntax == Syntax::Toml && isWord
               ? name
               : spellScalar({.type = Node::Type::Text, .text = name}, {.syntax = syntax, .isInFlow = isInFlow});
}

std::string Spelling::value(const Node& node) const {
    if (node.type == Node::Type::Null) {
        return "null";
    }
    if (node.type != Node::Type::Map && node.type != Node::Type::List) {
        return spellScalar(node, *this);
    }
    const Spelling inner{.syntax = syntax, .isInFlow = true};
    const bool isMap = node.type == Node::Type::Map;
    std::string text;
    for (const Node& child : node.children) {
        text.append(text.empty() ? "" : ", ").append(isMap ? inner.entry(child) : inner.value(child));
    }
    return isMap ? '{' + text + '}' : '[' + text + ']';
}

std::string Spelling::entry(const Node& node) const {
    return key(node.key) + (syntax == Syntax::Toml ? " = " : ": ") + value(node);
}

std::string Spelling::block(const Node& node, bool isItem, const std::string& newline, const std::string& step) const {
    if (!takesLines(node)) {
        return isItem ? "- " + value(node) : entry(node);
    }
    const std::string inner = newline + (isItem ? "  " : step);
    std::string text = isItem ? "- " : key(node.key) + ':' + inner;
    for (const Node& child : node.children) {
        text.append(&child == &node.children.front() ? "" : inner)
            .append(block(child, node.type == Node::Type::List, inner, step));
    }
    return text;
}

} // namespace spillway::gateway

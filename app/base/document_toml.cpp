#include "base/document_builder.h"
#include "base/strings.h"
#include "base/translate.h"

#include <toml++/toml.h>

#include <sstream>

namespace spillway {
namespace {

int lineOf(const toml::source_region& source) {
    return static_cast<int>(source.begin.line);
}

void addToml(const toml::node& node, DocumentBuilder& builder) {
    const int line = lineOf(node.source());
    if (const auto* table = node.as_table()) {
        builder.open(Node::Type::Map, line);
        for (const auto& [name, value] : *table) {
            builder.key(std::string(name.str()), lineOf(name.source()));
            addToml(value, builder);
        }
        builder.close();
    } else if (const auto* array = node.as_array()) {
        builder.open(Node::Type::List, line);
        for (const toml::node& item : *array) {
            addToml(item, builder);
        }
        builder.close();
    } else if (const auto* integer = node.as_integer()) {
        builder.scalar(Node::Type::Integer, std::to_string(integer->get()), line);
    } else if (const auto* real = node.as_floating_point()) {
        builder.scalar(Node::Type::Real, fmt::format("{}", real->get()), line);
    } else if (const auto* boolean = node.as_boolean()) {
        builder.scalar(Node::Type::Boolean, boolean->get() ? "true" : "false", line);
    } else if (const auto* moment = node.as_date_time()) {
        builder.scalar(Node::Type::Text, (std::ostringstream() << moment->get()).str(), line);
    } else {
        builder.scalar(Node::Type::Text, node.value_or(std::string()), line);
    }
}

/// toml++ bounds nested values but not dotted keys, and recurses once for each dot.
void refuseEndlessKeys(std::string_view text) {
    constexpr size_t maxDots = 2000;
    int line = 1;
    size_t dots = 0;
    for (const char letter : text) {
        line += letter == '\n' ? 1 : 0;
        dots = letter == '\n' ? 0 : dots + (letter == '.' ? 1 : 0);
        if (dots > maxDots) {
            throw DocumentBuilder::Refusal{line,
                                           translate("Document", "A line has more than %Ln dots.", nullptr, maxDots)};
        }
    }
}

} // namespace

Parsed<Node> parseToml(std::string_view text) {
    return DocumentBuilder::build(text, [&](DocumentBuilder& builder) {
        refuseEndlessKeys(text);
        try {
            addToml(toml::parse(text), builder);
        } catch (const toml::parse_error& error) {
            // What the library saw may be the start of an unquoted key.
            const std::string_view cause = error.description().substr(0, error.description().find(", saw '"));
            throw DocumentBuilder::Refusal{
                lineOf(error.source()), translate("Document", "This is not valid TOML: {0}.").with(printable(cause))};
        }
    });
}

} // namespace spillway

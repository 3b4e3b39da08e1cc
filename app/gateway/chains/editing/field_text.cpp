#include "gateway/chains/editing/field_text.h"

#include "base/strings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

namespace spillway::gateway {
namespace {

std::span<const Node> itemsOfValue(const Node* value) {
    if (value == nullptr || value->type == Node::Type::Null) {
        return {};
    }
    return value->type == Node::Type::List ? std::span(value->children) : std::span(value, 1);
}

template <typename Spell>
std::string joinedNodes(std::span<const Node> nodes, std::string_view separator, Spell spell) {
    std::vector<std::string> texts;
    std::ranges::transform(nodes, std::back_inserter(texts), spell);
    return fmt::format("{}", fmt::join(texts, separator));
}

std::string wordsText(const Node* value) {
    return joinedNodes(itemsOfValue(value), ", ", &Node::text);
}

/// The keys of a server's or a rule's two parts.
struct RowKeys {
    std::string_view first;
    std::string_view last;
};
constexpr RowKeys serverKeys{"url", "weight"};
constexpr RowKeys ruleKeys{"prefix", "duration"};

std::string rowText(const Node& row, const RowKeys& keys) {
    const std::string last = wordsText(entryOf(&row, keys.last));
    return row.type == Node::Type::Map ? wordsText(entryOf(&row, keys.first)) + (last.empty() ? "" : ' ' + last)
                                       : row.text;
}

Node plainNode(std::string_view text) {
    return {.type = Node::Type::Plain, .text = std::string(text)};
}

std::vector<std::string> typedWords(std::string_view text) {
    Diagnostics none;
    const Node typed = plainNode(text);
    std::vector<std::string> words;
    for (auto& [word, place] : wordsOf({typed, none, Reader::Keys::Relaxed})) {
        words.push_back(std::move(word));
    }
    return words;
}

Node rowOfLine(std::string_view line, const RowKeys& keys, const Node* model) {
    const size_t space = line.find_last_of(" \t");
    const bool hasLast = space != std::string_view::npos && line[space + 1] != '/';
    const std::string_view first = hasLast ? trimmed(line.substr(0, space)) : line;
    const bool isServer = keys.first == serverKeys.first;
    if (isServer && !hasLast && model != nullptr && model->type != Node::Type::Map) {
        return plainNode(first);
    }
    Node row{.type = Node::Type::Map};
    const auto add = [&](std::string_view key, Node value) {
        const Node* written = entryOf(model, key);
        value.key = written != nullptr ? written->key : std::string(key);
        row.children.push_back(std::move(value));
    };
    const Node single = plainNode({});
    const Node* oldFirst = entryOf(model, keys.first);
    add(keys.first,
        isServer ? plainNode(first) : listLike(typedWords(first), oldFirst ? oldFirst : &single, Node::Type::Plain));
    if (hasLast) {
        add(keys.last, plainNode(line.substr(space + 1)));
    }
    return row;
}

Node rowsOfText(std::string_view text, const RowKeys& keys, const Node* old) {
    const std::span<const Node> oldRows = itemsOfValue(old);
    Node rows{.type = Node::Type::List};
    for (const std::string_view line : split(text, "\n")) {
        const auto same = std::ranges::find_if(oldRows, [&](const Node& row) { return rowText(row, keys) == line; });
        const Node* model = oldRows.empty() ? nullptr : &oldRows[std::min(rows.children.size(), oldRows.size() - 1)];
        rows.children.push_back(same != oldRows.end() ? *same : rowOfLine(line, keys, model));
        rows.children.back().key.clear();
    }
    const bool staysSingle = !oldRows.empty() && old->type != Node::Type::List && rows.children.size() == 1;
    return staysSingle ? rows.children.front() : rows;
}

Node headersOfText(std::string_view text, const Node* old) {
    Node headers{.type = Node::Type::Map};
    for (const std::string_view line : split(text, "\n")) {
        const size_t colon = std::min(line.find(':'), line.size());
        Node header{.type = Node::Type::Text,
                    .key = std::string(trimmed(line.substr(0, colon))),
                    .text = std::string(trimmed(line.substr(std::min(colon + 1, line.size()))))};
        if (const Node* written = entryOf(old, header.key); written != nullptr && written->text == header.text) {
            header.type = written->type;
        }
        std::erase_if(headers.children, [&](const Node& earlier) { return earlier.key == header.key; });
        headers.children.push_back(std::move(header));
    }
    return headers;
}

} // namespace

const Node* entryOf(const Node* map, std::string_view key) {
    if (map == nullptr || map->type != Node::Type::Map) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(
        map->children, [name = foldedName(key)](const Node& entry) { return foldedName(entry.key) == name; });
    return found != map->children.end() ? &*found : nullptr;
}

std::string textOfField(FieldKind kind, const Node& value) {
    switch (kind) {
    case FieldKind::Section:
        return "true";
    case FieldKind::Lines:
        return joinedNodes(itemsOfValue(&value), "\n", &Node::text);
    case FieldKind::Servers:
    case FieldKind::Rules:
        return joinedNodes(itemsOfValue(&value), "\n", [kind](const Node& row) {
            return rowText(row, kind == FieldKind::Servers ? serverKeys : ruleKeys);
        });
    case FieldKind::Headers:
        return joinedNodes(value.children, "\n", [](const Node& header) { return header.key + ": " + header.text; });
    default:
        return wordsText(&value);
    }
}

Node valueOfField(FieldKind kind, std::string_view text, const Node* old) {
    switch (kind) {
    case FieldKind::Section:
        return old != nullptr ? *old : Node{.type = Node::Type::Map};
    case FieldKind::Words:
        return listLike(typedWords(text), old, Node::Type::Plain);
    case FieldKind::Lines: {
        const std::vector<std::string_view> lines = split(text, "\n");
        return listLike({lines.begin(), lines.end()}, lines.size() == 1 ? old : nullptr, Node::Type::Text);
    }
    case FieldKind::Servers:
    case FieldKind::Rules:
        return rowsOfText(text, kind == FieldKind::Servers ? serverKeys : ruleKeys, old);
    case FieldKind::Headers:
        return headersOfText(text, old);
    default:
        return {.type = kind == FieldKind::Text ? Node::Type::Text : Node::Type::Plain,
                .text = std::string(trimmed(text))};
    }
}

Node listLike(const std::vector<std::string>& items, const Node* old, Node::Type type) {
    const bool wasSingle = old != nullptr && old->type == Node::Type::Plain;
    if (wasSingle && !items.empty() && (items.size() == 1 || old->text.find(',') != std::string::npos)) {
        return {.type = type, .text = fmt::format("{}", fmt::join(items, ", "))};
    }
    Node list{.type = Node::Type::List};
    for (const std::string& item : items) {
        list.children.push_back({.type = type, .text = item});
    }
    return list;
}

} // namespace spillway::gateway

#include "policy/rolter_document.h"

#include "base/reader.h"
#include "base/translate.h"

#include <algorithm>
#include <array>

namespace spillway::policy {
namespace {

/// At any depth, since an umbrella chart and a kubectl list both nest them.
void findEmbeddedToml(const Node& parent, std::vector<const Node*>& found) {
    for (const Node& child : parent.children) {
        const bool named = child.key.ends_with(".toml") || (parent.key == "config" && child.key == "file");
        if (named && child.text.find('=') != std::string::npos) {
            found.push_back(&child);
        }
        findEmbeddedToml(child, found);
    }
}

std::vector<const Node*> embeddedToml(const Parsed<Node>& wrapper) {
    std::vector<const Node*> found;
    if (wrapper) {
        findEmbeddedToml(*wrapper, found);
    }
    const auto isOther = [](const Node* node) { return node->key != "rolter.toml"; };
    if (!std::ranges::all_of(found, isOther)) {
        std::erase_if(found, isOther);
    }
    return found;
}

/// A block keeps its lines. A quoted string has them all on its key's.
struct EmbeddedLines {
    int keyLine;
    bool isBlock;

    [[nodiscard]] int outer(int line) const { return keyLine + (isBlock ? line : 0); }

    void renumber(Node& node) const {
        node.line = outer(node.line);
        for (Node& child : node.children) {
            renumber(child);
        }
    }
};

Parsed<Node> parseEmbedded(const Node& embedded, std::string_view text) {
    for (int line = 1; line < embedded.line; ++line) {
        text.remove_prefix(text.find('\n') + 1);
    }
    const EmbeddedLines lines{embedded.line, text.substr(0, text.find('\n')).find(" |") != std::string_view::npos};
    Parsed<Node> document = parseToml(embedded.text);
    if (!document) {
        return rejected(lines.outer(document.error().front().line), document.error().front().message);
    }
    lines.renumber(*document);
    return document;
}

} // namespace

Parsed<Node> parseRolterDocument(std::string_view text) {
    Parsed<Node> document = parseToml(text);
    if (document) {
        return document;
    }
    const Parsed<Node> wrapper = parseYaml(text);
    const std::vector<const Node*> found = embeddedToml(wrapper);
    if (found.size() == 1) {
        return parseEmbedded(*found.front(), text);
    }
    const auto isYamlKey = [](const Node& entry) { return entry.key.find('=') == std::string::npos; };
    const bool isYaml = wrapper ? wrapper->type == Node::Type::Map && std::ranges::all_of(wrapper->children, isYamlKey)
                                : text.find("kind: ConfigMap") != std::string_view::npos ||
                                      text.find(" file: |") != std::string_view::npos;
    if (!isYaml) {
        return document;
    }
    return rejected(0, translate("PolicyFile", "This is YAML, and no single rolter.toml can be read from it. Copy the "
                                               "text under config.file (Helm values) or under data (a ConfigMap) "
                                               "into a .toml file."));
}

bool wrapsRolterToml(std::string_view text) {
    // The YAML parser is slow, so it sees only text that has such a key.
    const std::array keyEnds{".toml:", ".toml\":", "file:", "file\":"};
    const auto isInText = [&](const char* part) { return text.find(part) != std::string_view::npos; };
    return std::ranges::any_of(keyEnds, isInText) && !embeddedToml(parseYaml(text)).empty();
}

bool isTurnaDocument(const Node& document) {
    Diagnostics ignored;
    Reader root(document, ignored, Reader::Keys::Relaxed);
    Reader server = root["server"];
    const auto hasAny = [](Reader& map, std::initializer_list<std::string_view> keys) {
        return std::ranges::any_of(keys, [&](std::string_view key) { return map[key].written(); });
    };
    return !root["routes"].written() && (hasAny(server, {"http", "entrypoints", "tcp", "udp", "load_value"}) ||
                                         hasAny(root, {"loads", "preprocess", "services"}));
}

} // namespace spillway::policy

#include "base/document.h"

#include "base/document_builder.h"
#include "base/strings.h"
#include "base/translate.h"

#include <utility>

namespace spillway {
namespace {

/// A parser names what it stumbled over, which is seldom what pasting brought along.
std::string pastingCause(std::string_view text) {
    if (trimmed(text).starts_with("```")) {
        return ' ' + translate("Document", "Remove the ``` lines around the text.");
    }
    if (text.find("\u00A0") != std::string_view::npos) {
        return ' ' + translate("Document", "The text has no-break spaces, as from a web page. Make them plain spaces.");
    }
    return {};
}

} // namespace

std::string describe(const Diagnostics& diagnostics, std::string_view fileName) {
    std::string lines;
    for (const auto& [line, key, message] : diagnostics) {
        lines += fmt::format("{}{}{}: {}{}", lines.empty() ? "" : "\n", fileName,
                             line > 0 ? fmt::format(":{}", line) : "", key.empty() ? "" : key + ": ", message);
    }
    return lines;
}

Parsed<Node> DocumentBuilder::build(std::string_view text, const std::function<void(DocumentBuilder&)>& parse) {
    if (text.size() > maxDocumentBytes) {
        return rejected(0, translate("Document", "The text is larger than {0}.").with(formatSize(maxDocumentBytes)));
    }
    DocumentBuilder builder;
    try {
        parse(builder);
    } catch (const Refusal& refusal) {
        return rejected(refusal.line, refusal.message + pastingCause(text));
    }
    std::vector<Node>& roots = builder.m_open.front().node.children;
    std::erase_if(roots, [](const Node& root) { return root.type == Node::Type::Null; });
    if (roots.size() > 1) {
        return rejected(roots[1].line, translate("Document", "A second document starts here. Keep one in each file."));
    }
    return roots.empty() ? Node{} : std::move(roots.front());
}

void DocumentBuilder::key(std::string name, int line) {
    if (!m_open.back().keys.insert(name).second) {
        throw Refusal{line, translate("Document", "The key “{0}” is given twice.").with(printable(name))};
    }
    m_named = {.line = line, .key = std::move(name)};
}

void DocumentBuilder::scalar(Node::Type type, std::string text, int line) {
    m_bytes += text.size();
    Node node = start(type, line);
    node.text = std::move(text);
    m_open.back().node.children.push_back(std::move(node));
}

void DocumentBuilder::open(Node::Type type, int line) {
    if (m_open.size() > maxDocumentDepth) {
        throw Refusal{line, translate("Document", "Values are nested more than {0} deep.").with(maxDocumentDepth)};
    }
    m_open.push_back({.node = start(type, line)});
}

void DocumentBuilder::close() {
    Node node = std::move(m_open.back().node);
    m_open.pop_back();
    m_open.back().node.children.push_back(std::move(node));
}

Node DocumentBuilder::start(Node::Type type, int line) {
    Node node = std::exchange(m_named, {});
    node.type = type;
    node.line = node.line > 0 ? node.line : line;
    // Bytes are counted again here because YAML aliases make a small text into a large tree.
    m_bytes += node.key.size();
    if (++m_nodes > maxDocumentNodes || m_bytes > maxDocumentBytes) {
        throw Refusal{node.line, translate("Document", "The document expands to more than %Ln values or {0}.", nullptr,
                                           maxDocumentNodes)
                                     .with(formatSize(maxDocumentBytes))};
    }
    return node;
}

} // namespace spillway

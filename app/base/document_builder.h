#pragma once

#include "base/document.h"

#include <functional>
#include <unordered_set>

namespace spillway {

/// Grows a Node tree from a parser's events, and holds every format to the same limits.
class DocumentBuilder {
public:
    /// Ends the parse from inside a parser's callback.
    struct Refusal {
        int line;
        std::string message;
    };

    /// Runs `parse`, which feeds the builder or throws a Refusal.
    static Parsed<Node> build(std::string_view text, const std::function<void(DocumentBuilder&)>& parse);

    /// Names the next value, which then counts as standing on `line`.
    void key(std::string name, int line);
    void scalar(Node::Type type, std::string text, int line);
    void open(Node::Type type, int line);
    void close();

private:
    struct Level {
        Node node;
        std::unordered_set<std::string> keys;
    };

    Node start(Node::Type type, int line);

    std::vector<Level> m_open{1};
    Node m_named;
    size_t m_nodes = 0;
    size_t m_bytes = 0;
};

} // namespace spillway

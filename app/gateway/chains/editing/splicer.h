#pragma once

#include "gateway/chains/editing/spelling.h"

namespace spillway::gateway {

/// Single changes to a text, each of as few bytes as will do. Each one outdates all places in that text.
class Splicer {
public:
    Splicer(std::string text, Syntax syntax);

    [[nodiscard]] const std::string& text() const { return m_text; }

    void replace(const Place& parent, const Place& place, const Node& value);
    /// Before the child at `index`, or after the last. `keys` lead to the parent, for a TOML header.
    void insert(const Place& parent, size_t index, const Node& value, const std::vector<std::string>& keys);
    /// A comment after a setting of one line stays.
    void remove(const Place& parent, size_t index);
    /// Two items of a list, `first` before `second`, with the comments after them.
    void exchange(const Place& parent, const Place& first, const Place& second);
    /// Turns *name into {<<: *name}, which can take keys of its own.
    void openAlias(const Place& alias);

private:
    struct Span {
        size_t begin;
        size_t end;
    };

    [[nodiscard]] Spelling spellingBeside(const Place& parent, const Place* model) const;
    [[nodiscard]] std::string newlineAs(const Place& place) const;
    [[nodiscard]] size_t afterSpaces(size_t at) const;
    [[nodiscard]] bool startsLine(size_t at) const;
    /// The spaces and any comment after the entry and its comma, if the line has no more than that.
    [[nodiscard]] std::optional<Span> tailOf(const Place& entry) const;

    void insertInFlow(const Place& parent, size_t index, const std::string& entry);
    void insertInBlock(const Place& parent, size_t index, const Node& value, const Spelling& spelling);
    void insertInToml(const Place& parent, size_t index, const Node& value, const std::vector<std::string>& keys);
    void removeFromFlow(const Place& parent, size_t index);
    void removeFromToml(const Place& place);
    /// With the line, if that leaves it blank.
    void cut(Span span);

    std::string m_text;
    Syntax m_syntax;
    std::string m_newline;
};

} // namespace spillway::gateway

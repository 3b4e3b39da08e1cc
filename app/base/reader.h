#pragma once

#include "base/document.h"

#include <initializer_list>
#include <optional>

namespace spillway {

/// Reads typed values from a Node, and collects every problem with its line and key instead of stopping at the first.
/// Each getter gives nothing for a value that is absent or null, and reports one of the wrong kind or range.
class Reader {
public:
    /// Relaxed keys ignore letter case, dashes, underscores and spaces. With them, 32.0 is a whole number too.
    enum class Keys { Exact, Relaxed };

    /// The node and the list must outlive the reader and all that it hands out.
    Reader(const Node& root, Diagnostics& problems, Keys keys);

    /// The value under `key`, possibly absent. The key then counts as known.
    Reader operator[](std::string_view key);

    /// The values of a map whose keys the user chose, in order.
    [[nodiscard]] std::vector<Reader> entries() const;

    /// The items of a list. Any other value stands for a list of one.
    [[nodiscard]] std::vector<Reader> items() const;

    /// The entries that operator[] was not asked for.
    [[nodiscard]] std::vector<Reader> unknownEntries() const;

    /// The key among those asked for that is at most `maxEdits` letters from `typed`.
    [[nodiscard]] std::optional<std::string> nearestKey(std::string_view typed, size_t maxEdits) const;

    /// Reports each unknown entry, with the nearest known key. Call it after reading the map.
    /// Top-level keys that start with "x-" pass.
    void rejectUnknownKeys() const;

    [[nodiscard]] bool present() const { return node().type != Node::Type::Null; }
    /// True also for a key with nothing after it.
    [[nodiscard]] bool written() const { return m_node != nullptr; }
    [[nodiscard]] bool isMap() const { return node().type == Node::Type::Map; }
    [[nodiscard]] bool isList() const { return node().type == Node::Type::List; }
    [[nodiscard]] const Node& node() const;
    [[nodiscard]] const std::string& key() const { return node().key; }
    [[nodiscard]] int line() const { return m_line; }

    /// Reports the value if it is absent. Chains: `route["model"].required().text()`.
    const Reader& required() const;

    [[nodiscard]] std::optional<std::string> text() const;
    [[nodiscard]] std::optional<bool> boolean() const;
    [[nodiscard]] std::optional<int64_t> integer(int64_t min, int64_t max) const;
    [[nodiscard]] std::optional<double> real(double min, double max) const;
    [[nodiscard]] std::optional<Duration> duration() const;
    [[nodiscard]] std::optional<uint64_t> size() const;

    /// The position of the value among `words`, compared as keys are.
    [[nodiscard]] std::optional<size_t> choice(const std::vector<std::string_view>& words) const;

    /// A diagnostic for this place.
    [[nodiscard]] Diagnostic note(std::string message) const;
    void fail(std::string message) const;

    /// The value of `result`, or nothing after reporting its error here.
    template <typename T>
    std::optional<T> accept(Result<T> result) const {
        if (!result) {
            fail(std::move(result.error()));
            return std::nullopt;
        }
        return std::move(*result);
    }

private:
    [[nodiscard]] Reader child(const Node* value, std::string path) const;
    [[nodiscard]] std::string pathTo(std::string_view key) const;
    [[nodiscard]] bool sameKey(std::string_view left, std::string_view right) const;
    [[nodiscard]] bool is(std::initializer_list<Node::Type> types) const;
    [[nodiscard]] bool expectMap() const;

    const Node* m_node;
    Diagnostics* m_problems;
    Keys m_keys;
    int m_line; ///< For an absent value, the line of its parent.
    std::string m_path;
    std::vector<std::string> m_knownKeys;
};

/// Scripts write 32.0 for 32. But 60.000 may be sixty thousand, so it gives nothing.
std::optional<int64_t> wholeDespitePoint(std::string_view text);

void sortByLine(Diagnostics& diagnostics);

/// `value` if there are no problems, else the problems in the order of their lines.
template <typename T>
Parsed<T> unlessProblems(T value, Diagnostics problems) {
    if (problems.empty()) {
        return value;
    }
    sortByLine(problems);
    return tl::unexpected(std::move(problems));
}

} // namespace spillway

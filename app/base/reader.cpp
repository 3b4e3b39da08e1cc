#include "base/reader.h"

#include "base/strings.h"
#include "base/switch_word.h"
#include "base/translate.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace spillway {
namespace {
/// More than anyone reads; a file that is wrong throughout stays cheap to refuse.
constexpr size_t maxProblems = 200;
} // namespace

Reader::Reader(const Node& root, Diagnostics& problems, Keys keys)
    : m_node(&root), m_problems(&problems), m_keys(keys), m_line(root.line) {}

const Node& Reader::node() const {
    static const Node absent;
    return m_node != nullptr ? *m_node : absent;
}

Reader Reader::operator[](std::string_view key) {
    m_knownKeys.emplace_back(key);
    const Node* found = nullptr;
    if (expectMap()) {
        for (const Node& entry : node().children) {
            if (!sameKey(entry.key, key)) {
                continue;
            }
            if (found != nullptr) {
                child(&entry, pathTo(entry.key)).fail(translate("Document", "The key “{0}” is given twice.").with(key));
            }
            found = &entry;
        }
    }
    return child(found, pathTo(key));
}

std::vector<Reader> Reader::entries() const {
    std::vector<Reader> values;
    if (expectMap()) {
        for (const Node& entry : node().children) {
            values.push_back(child(&entry, pathTo(entry.key)));
        }
    }
    return values;
}

std::vector<Reader> Reader::items() const {
    if (!isList()) {
        return present() ? std::vector{*this} : std::vector<Reader>{};
    }
    std::vector<Reader> values;
    values.reserve(node().children.size());
    for (const Node& item : node().children) {
        values.push_back(child(&item, fmt::format("{}[{}]", m_path, values.size())));
    }
    return values;
}

std::vector<Reader> Reader::unknownEntries() const {
    std::vector<Reader> unknown = entries();
    std::erase_if(unknown, [&](const Reader& entry) {
        return std::ranges::any_of(m_knownKeys, [&](const std::string& known) { return sameKey(known, entry.key()); });
    });
    return unknown;
}

std::optional<std::string> Reader::nearestKey(std::string_view typed, size_t maxEdits) const {
    return nearestName(typed, m_knownKeys, maxEdits);
}

void Reader::rejectUnknownKeys() const {
    for (const Reader& entry : unknownEntries()) {
        // As in Compose files, these hold what YAML anchors share.
        if (m_path.empty() && entry.key().starts_with("x-")) {
            continue;
        }
        const auto nearest = nearestKey(entry.key(), SIZE_MAX);
        const std::string cause = translate("Document", "Unknown key.");
        entry.fail(nearest ? translate("Document", "{0} The nearest known key is “{1}”.").with(cause, *nearest)
                           : cause);
    }
}

const Reader& Reader::required() const {
    if (!present()) {
        fail(translate("Document", "A value is required."));
    }
    return *this;
}

std::optional<std::string> Reader::text() const {
    if (is({Node::Type::Text, Node::Type::Plain})) {
        return node().text;
    }
    if (present()) {
        fail(translate("Document", "Expected text."));
    }
    return std::nullopt;
}

std::optional<bool> Reader::boolean() const {
    if (is({Node::Type::Boolean, Node::Type::Plain})) {
        if (const std::optional<bool> isOn = parseSwitch(node().text)) {
            return isOn;
        }
    }
    if (present()) {
        fail(translate("Document", "Expected true or false, without quotes."));
    }
    return std::nullopt;
}

std::optional<int64_t> Reader::integer(int64_t min, int64_t max) const {
    const std::string_view digits = trimmed(node().text);
    std::optional<int64_t> value =
        is({Node::Type::Integer, Node::Type::Plain}) ? parseNumber<int64_t>(digits) : std::nullopt;
    if (!value && m_keys == Keys::Relaxed && is({Node::Type::Real, Node::Type::Plain})) {
        value = wholeDespitePoint(digits);
    }
    if (value && *value >= min && *value <= max) {
        return value;
    }
    if (!value && (is({Node::Type::Text, Node::Type::Real}) || digits.ends_with(".000"))) {
        fail(translate("Document", "Expected a whole number, without quotes or a decimal point."));
    } else if (present()) {
        fail(translate("Document", "Expected a whole number from {0} to {1}.").with(min, max));
    }
    return std::nullopt;
}

std::optional<double> Reader::real(double min, double max) const {
    if (is({Node::Type::Integer, Node::Type::Real, Node::Type::Plain})) {
        if (const auto value = parseNumber<double>(trimmed(node().text)); value && *value >= min && *value <= max) {
            return value;
        }
    }
    if (present()) {
        fail(translate("Document", "Expected a number from {0} to {1}, with a point before any decimals.")
                 .with(min, max));
    }
    return std::nullopt;
}

std::optional<Duration> Reader::duration() const {
    const auto written = text();
    return written ? accept(parseDuration(*written)) : std::nullopt;
}

std::optional<uint64_t> Reader::size() const {
    const auto written = text();
    return written ? accept(parseSize(*written)) : std::nullopt;
}

std::optional<size_t> Reader::choice(const std::vector<std::string_view>& words) const {
    if (!present()) {
        return std::nullopt;
    }
    const auto found = std::ranges::find_if(words, [&](std::string_view word) { return sameKey(word, node().text); });
    if (found == words.end()) {
        fail(translate("Document", "Expected one of: {0}.").with(fmt::format("{}", fmt::join(words, ", "))));
        return std::nullopt;
    }
    return static_cast<size_t>(found - words.begin());
}

Diagnostic Reader::note(std::string message) const {
    return {.line = m_line, .key = m_path, .message = std::move(message)};
}

void Reader::fail(std::string message) const {
    Diagnostic problem = note(std::move(message));
    if (m_problems->size() < maxProblems && std::ranges::find(*m_problems, problem) == m_problems->end()) {
        m_problems->push_back(std::move(problem));
    }
}

Reader Reader::child(const Node* value, std::string path) const {
    Reader reader(node(), *m_problems, m_keys);
    reader.m_node = value;
    reader.m_line = value != nullptr ? value->line : m_line;
    reader.m_path = std::move(path);
    return reader;
}

std::string Reader::pathTo(std::string_view key) const {
    return m_path.empty() ? printable(key) : m_path + '.' + printable(key);
}

bool Reader::sameKey(std::string_view left, std::string_view right) const {
    return left == right || (m_keys == Keys::Relaxed && foldedName(left) == foldedName(right));
}

bool Reader::is(std::initializer_list<Node::Type> types) const {
    return std::ranges::find(types, node().type) != types.end();
}

bool Reader::expectMap() const {
    if (present() && !isMap()) {
        fail(translate("Document", "Expected keys with values."));
    }
    return isMap();
}

std::optional<int64_t> wholeDespitePoint(std::string_view text) {
    constexpr double largestExact = 1e15;
    const std::optional<double> value = parseNumber<double>(text);
    const bool mayBeGrouped = text.size() > 4 && text[text.size() - 4] == '.';
    if (!value || mayBeGrouped || std::trunc(*value) != *value || std::abs(*value) > largestExact) {
        return std::nullopt;
    }
    return static_cast<int64_t>(*value);
}

void sortByLine(Diagnostics& diagnostics) {
    std::ranges::stable_sort(diagnostics, {}, &Diagnostic::line);
}

} // namespace spillway

#include "gateway/chains/editing/layout.h"

#include "base/document.h"

#include <algorithm>

namespace spillway::gateway {
namespace {

constexpr std::string_view layoutMark = "\xEF\xBB\xBF";

class LayoutScanner {
public:
    struct Lost {};

    LayoutScanner(std::string_view text, Syntax syntax)
        : m_text(text), m_syntax(syntax), m_at(text.starts_with(layoutMark) ? layoutMark.size() : 0) {}

    Place scan() {
        Place root;
        skipBlanks();
        if (m_syntax == Syntax::Toml) {
            scanStatements(root);
            return root;
        }
        while (peek() == '%' || isDocumentMark()) {
            m_at = peek() == '%' ? lineEnd(m_text, m_at) : m_at + 3;
            skipBlanks();
        }
        scanBlockValue(root, -1, 0);
        return root;
    }

private:
    using Form = Place::Form;

    [[nodiscard]] char peek(size_t ahead = 0) const {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0';
    }
    [[nodiscard]] bool sees(std::string_view word) const { return m_text.substr(m_at).starts_with(word); }
    [[nodiscard]] bool isAmong(std::string_view letters, size_t ahead = 0) const {
        return peek(ahead) == '\0' || letters.find(peek(ahead)) != std::string_view::npos;
    }
    [[nodiscard]] bool isBlank(size_t ahead = 0) const { return isAmong(" \t\r\n", ahead); }
    [[nodiscard]] bool isDash() const { return peek() == '-' && isBlank(1); }
    [[nodiscard]] bool isQuote() const { return peek() == '"' || peek() == '\''; }
    [[nodiscard]] int column() const { return static_cast<int>(m_at - lineStart(m_text, m_at)); }
    [[nodiscard]] bool isDocumentMark() const { return (sees("---") || sees("...")) && isBlank(3) && column() == 0; }
    [[nodiscard]] bool isOver() const { return peek() == '\0' || isDocumentMark(); }

    void skipPast(std::string_view word) {
        const size_t found = m_text.find(word, m_at);
        if (found == std::string_view::npos) {
            throw Lost();
        }
        m_at = found + word.size();
    }

    void skipUntil(std::string_view letters) { m_at = std::min(m_text.find_first_of(letters, m_at), m_text.size()); }
    void skipSpaces() { m_at = std::min(m_text.find_first_not_of(" \t", m_at), m_text.size()); }

    /// With comments.
    void skipBlanks() {
        while (peek() != '\0') {
            if (m_syntax == Syntax::Json ? sees("//") : peek() == '#') {
                m_at = lineEnd(m_text, m_at);
            } else if (m_syntax == Syntax::Json && sees("/*")) {
                m_at += 2;
                skipPast("*/");
            } else if (isBlank()) {
                ++m_at;
            } else {
                return;
            }
        }
    }

    void skipQuoted() {
        const bool isLong = m_syntax == Syntax::Toml && (sees(R"(""")") || sees("'''"));
        const std::string_view quote = m_text.substr(m_at, isLong ? 3 : 1);
        for (m_at += quote.size(); m_at < m_text.size(); ++m_at) {
            if (quote[0] == '"' ? peek() == '\\' : m_syntax == Syntax::Yaml && sees("''")) {
                ++m_at;
            } else if (sees(quote)) {
                m_at += quote.size();
                return;
            }
        }
        throw Lost();
    }

    [[nodiscard]] bool endsPlain(bool isInFlow) const {
        if (m_syntax != Syntax::Yaml) {
            return isAmong(" \t\r\n,]}#/=");
        }
        return isAmong(isInFlow ? "\r\n,[]{}" : "\r\n") || (isBlank() && peek(1) == '#') ||
               (peek() == ':' && (isBlank(1) || (isInFlow && isAmong(",]}", 1))));
    }

    /// A quoted scalar, or a plain one as far as this line holds it.
    void skipScalar(bool isInFlow) {
        if (isQuote()) {
            skipQuoted();
            return;
        }
        size_t end = m_at;
        for (; !endsPlain(isInFlow); ++m_at) {
            end = isBlank() ? end : m_at + 1;
        }
        m_at = end;
    }

    [[nodiscard]] std::string keySince(size_t start) const {
        const std::string_view written = m_text.substr(start, m_at - start);
        if (!written.starts_with('"') && !written.starts_with('\'')) {
            return std::string(written);
        }
        return written.find_first_of("\\'", 1) >= written.size() - 1
                   ? std::string(written.substr(1, written.size() - 2))
                   : parseYaml(written).value_or(Node()).text;
    }

    bool seesBlockKey() {
        if (isAmong("[{|>")) {
            return false;
        }
        const size_t start = m_at;
        skipScalar(false);
        skipSpaces();
        const bool isKey = peek() == ':';
        m_at = start;
        return isKey;
    }

    static void limit(size_t depth) {
        if (depth > maxDocumentDepth) {
            throw Lost();
        }
    }

    /// After a colon or a dash in column `outer`. A list may stand in the column of its key.
    void scanBlockValue(Place& place, int outer, size_t depth) {
        limit(depth);
        const bool hasKey = !place.key.empty();
        for (;; skipUntil(" \t\r\n")) {
            place.lead = place.begin = place.end = m_at;
            skipBlanks();
            if (isOver() || column() < outer || (column() == outer && !(hasKey && isDash()))) {
                m_at = place.lead;
                return;
            }
            if (peek() != '&' && peek() != '!') {
                break;
            }
        }
        place.begin = m_at;
        if (peek() == '?' && isBlank(1)) {
            throw Lost();
        }
        if (isDash() || seesBlockKey()) {
            scanBlock(place, depth);
        } else if (peek() == '[' || peek() == '{') {
            scanFlow(place, depth);
        } else {
            scanBlockScalar(place, outer);
        }
    }

    void scanBlock(Place& place, size_t depth) {
        place.form = Form::Block;
        place.isList = isDash();
        for (const int indent = column(); !isOver() && column() == indent && isDash() == place.isList; skipBlanks()) {
            Place& child = place.children.emplace_back(Place{.start = m_at});
            if (!place.isList) {
                if (!seesBlockKey()) {
                    throw Lost();
                }
                skipScalar(false);
                child.key = keySince(child.start);
            }
            skipPast(place.isList ? "-" : ":");
            scanBlockValue(child, indent, depth + 1);
            place.end = child.end;
        }
        m_at = place.end;
    }

    void scanBlockScalar(Place& place, int outer) {
        place.form = peek() == '*' ? Form::Alias : Form::Scalar;
        const bool isLiteral = peek() == '|' || peek() == '>';
        const bool mayGoOn = !isQuote() && place.form == Form::Scalar;
        do {
            if (isLiteral) {
                m_at = lineEnd(m_text, m_at);
            } else {
                skipScalar(false);
            }
            if (place.end == m_at) {
                throw Lost();
            }
            place.end = m_at;
            m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size());
        } while (mayGoOn && !isOver() && column() > outer && (isLiteral || peek() != '#'));
        m_at = place.end;
    }

    void scanFlowValue(Place& place, size_t depth) {
        limit(depth);
        for (;; skipUntil(" \t\r\n,]}")) {
            place.lead = place.begin = place.end = m_at;
            skipBlanks();
            if (peek() != '&' && peek() != '!') {
                break;
            }
        }
        if (isAmong(",]}")) {
            return;
        }
        place.begin = m_at;
        if (peek() == '[' || peek() == '{') {
            scanFlow(place, depth);
        } else {
            place.form = peek() == '*' ? Form::Alias : Form::Scalar;
            skipScalar(true);
            place.end = m_at;
        }
    }

    Place scanFlowEntry(bool isInList, size_t depth) {
        Place entry{.start = m_at};
        if (!isInList) {
            skipScalar(true);
            entry.key = keySince(entry.start);
            skipBlanks();
            if (peek() != ':' && peek() != '=') {
                throw Lost();
            }
            ++m_at;
        }
        scanFlowValue(entry, depth);
        skipBlanks();
        if (isInList && peek() == ':') {
            // [url: http://a] holds a map without braces, which can only be replaced whole.
            ++m_at;
            Place value;
            scanFlowValue(value, depth);
            entry.end = value.end;
            skipBlanks();
        }
        return entry;
    }

    void scanFlow(Place& place, size_t depth) {
        place.form = Form::Flow;
        place.isList = peek() == '[';
        const char close = place.isList ? ']' : '}';
        for (++m_at, skipBlanks(); peek() != close; skipBlanks()) {
            Place& entry = place.children.emplace_back(scanFlowEntry(place.isList, depth + 1));
            if (peek() == ',') {
                entry.comma = m_at++;
            } else if (peek() != close) {
                throw Lost();
            }
        }
        place.end = ++m_at;
    }

    /// Follows a dotted TOML key from `table`, and makes what is missing on the way in that form.
    Place& scanTomlKey(Place& table, Form form) {
        for (Place* place = &table;; ++m_at) {
            skipSpaces();
            const size_t start = m_at;
            if (isQuote()) {
                skipQuoted();
            } else {
                skipUntil(" \t.=]");
            }
            const std::string key = keySince(start);
            auto& children = (place->isList && !place->children.empty() ? place->children.back() : *place).children;
            const auto known = std::ranges::find(children, key, &Place::key);
            place = known != children.end() ? &*known
                                            : &children.emplace_back(Place{.form = form, .key = key, .start = start});
            skipSpaces();
            if (peek() != '.') {
                return *place;
            }
        }
    }

    void scanStatements(Place& root) {
        root.form = Form::Implied;
        for (Place* table = &root; peek() != '\0'; skipBlanks()) {
            const size_t start = m_at;
            if (peek() == '[') {
                const bool isItem = sees("[[");
                m_at += isItem ? 2 : 1;
                table = &scanTomlKey(root, Form::Implied);
                table->isList = isItem;
                table = isItem ? &table->children.emplace_back() : table;
                skipPast(isItem ? "]]" : "]");
                table->form = Form::Table;
                table->start = start;
                table->lead = m_at;
            } else {
                Place& entry = scanTomlKey(*table, Form::Dotted);
                entry.start = start;
                skipPast("=");
                scanFlowValue(entry, 0);
            }
            table->end = m_at;
            m_at = lineEnd(m_text, m_at);
        }
    }

    std::string_view m_text;
    Syntax m_syntax;
    size_t m_at;
};

} // namespace

std::optional<Place> layoutOf(std::string_view text, Syntax syntax) {
    try {
        return LayoutScanner(text, syntax).scan();
    } catch (const LayoutScanner::Lost&) {
        return std::nullopt;
    }
}

size_t lineStart(std::string_view text, size_t at) {
    const size_t start = text.substr(0, at).find_last_of("\r\n") + 1;
    return start == 0 && text.starts_with(layoutMark) ? std::min(layoutMark.size(), at) : start;
}

size_t lineEnd(std::string_view text, size_t at) {
    return std::min(text.find_first_of("\r\n", at), text.size());
}

} // namespace spillway::gateway

#include "gateway/chains/editing/splicer.h"

#include <algorithm>
#include <span>

namespace spillway::gateway {
namespace {

using PlaceForm = Place::Form;

std::string lineBreakOf(std::string_view text) {
    const std::string_view rest = text.substr(lineEnd(text, 0));
    return std::string(rest.empty() ? "\n" : rest.substr(0, rest.starts_with("\r\n") ? 2 : 1));
}

bool isTomlTable(const Place& place) {
    return place.form == PlaceForm::Table || place.form == PlaceForm::Implied || place.form == PlaceForm::Dotted;
}

/// The place and all that it holds which has a header or a key on a line of its own.
void addStatements(const Place& place, std::vector<const Place*>& statements) {
    if (place.form != PlaceForm::Implied && place.form != PlaceForm::Dotted) {
        statements.push_back(&place);
    }
    for (const Place& child : isTomlTable(place) ? std::span(place.children) : std::span<const Place>()) {
        addStatements(child, statements);
    }
}

/// The last one first.
std::vector<const Place*> statementsOf(const Place& place) {
    std::vector<const Place*> statements;
    addStatements(place, statements);
    std::ranges::sort(statements, std::greater(), &Place::start);
    return statements;
}

} // namespace

Splicer::Splicer(std::string text, Syntax syntax)
    : m_text(std::move(text)), m_syntax(syntax), m_newline(lineBreakOf(m_text)) {}

Spelling Splicer::spellingBeside(const Place& parent, const Place* model) const {
    const char first = model != nullptr && model->form == PlaceForm::Scalar ? m_text[model->begin] : '\0';
    // In JSON and TOML, double quotes are no choice of style.
    const bool isStyle = first == '\'' || (first == '"' && m_syntax == Syntax::Yaml);
    return {.syntax = m_syntax, .isInFlow = parent.form == PlaceForm::Flow, .quote = isStyle ? first : '\0'};
}

std::string Splicer::newlineAs(const Place& place) const {
    const size_t start = lineStart(m_text, place.start);
    std::string indent = m_text.substr(start, place.start - start);
    std::ranges::replace(indent, '-', ' ');
    return m_newline + indent;
}

size_t Splicer::afterSpaces(size_t at) const {
    return std::min(m_text.find_first_not_of(" \t", at), m_text.size());
}

bool Splicer::startsLine(size_t at) const {
    return afterSpaces(lineStart(m_text, at)) >= at;
}

std::optional<Splicer::Span> Splicer::tailOf(const Place& entry) const {
    const size_t begin = entry.comma ? *entry.comma + 1 : entry.end;
    const size_t next = afterSpaces(begin);
    const size_t end = lineEnd(m_text, begin);
    return next == end || m_text[next] == '#' || m_text.compare(next, 2, "//") == 0 ? std::optional(Span{begin, end})
                                                                                    : std::nullopt;
}

void Splicer::replace(const Place& parent, const Place& place, const Node& value) {
    const std::string written = spellingBeside(parent, &place).value(value);
    if (place.form == PlaceForm::Empty || place.form == PlaceForm::Block) {
        m_text.replace(place.lead, place.end - place.lead, ' ' + written);
    } else if (!isTomlTable(place)) {
        m_text.replace(place.begin, place.end - place.begin, written);
    }
}

void Splicer::insert(const Place& parent, size_t index, const Node& value, const std::vector<std::string>& keys) {
    const Spelling spelling =
        spellingBeside(parent, parent.isList && !parent.children.empty() ? &parent.children.front() : nullptr);
    if (parent.form == PlaceForm::Flow) {
        insertInFlow(parent, index, parent.isList ? spelling.value(value) : spelling.entry(value));
    } else if (parent.form == PlaceForm::Block) {
        insertInBlock(parent, index, value, spelling);
    } else {
        insertInToml(parent, index, value, keys);
    }
}

void Splicer::insertInFlow(const Place& parent, size_t index, const std::string& entry) {
    if (parent.children.empty()) {
        m_text.insert(parent.begin + 1, entry);
        return;
    }
    const Place& beside = parent.children[std::min(index, parent.children.size() - 1)];
    const std::optional<Span> tail = tailOf(beside);
    const bool hasOwnLine = startsLine(beside.start) && tail;
    const std::string gap = hasOwnLine ? newlineAs(beside) : " ";
    if (index < parent.children.size()) {
        m_text.insert(beside.start, entry + ',' + gap);
    } else if (!hasOwnLine) {
        m_text.insert(beside.end, ", " + entry);
    } else {
        m_text.insert(tail->end, gap + entry + (beside.comma ? "," : ""));
        m_text.insert(beside.end, beside.comma ? "" : ",");
    }
}

void Splicer::insertInBlock(const Place& parent, size_t index, const Node& value, const Spelling& spelling) {
    const Place& first = parent.children.front();
    const std::string newline = newlineAs(first);
    const size_t outer = parent.start - lineStart(m_text, parent.start) + m_newline.size();
    const std::string step(newline.size() > outer ? newline.size() - outer : 2, ' ');
    const bool isAmongFlows = parent.isList && first.form == PlaceForm::Flow;
    const std::string entry =
        isAmongFlows ? "- " + spelling.value(value) : spelling.block(value, parent.isList, newline, step);
    if (index == 0) {
        m_text.insert(first.start, entry + newline);
    } else {
        m_text.insert(lineEnd(m_text, parent.children[index - 1].end), newline + entry);
    }
}

void Splicer::insertInToml(const Place& parent, size_t index, const Node& value, const std::vector<std::string>& keys) {
    const Spelling spelling{.syntax = Syntax::Toml};
    const std::vector<const Place*> statements =
        statementsOf(parent.isList && index > 0 ? parent.children[index - 1] : parent);
    if (statements.empty()) {
        return;
    }
    const Place& last = *statements.front();
    if (parent.form == PlaceForm::Table) {
        m_text.insert(lineEnd(m_text, parent.end), newlineAs(parent) + spelling.entry(value));
        return;
    }
    if (parent.form == PlaceForm::Dotted) {
        const size_t start = statements.back()->start;
        const size_t dot = m_text.find('.', parent.start);
        m_text.insert(lineEnd(m_text, statements.back()->end),
                      newlineAs(*statements.back()) + m_text.substr(start, dot + 1 - start) + spelling.entry(value));
        return;
    }
    std::string name;
    for (const std::string& key : keys) {
        name.append(name.empty() ? "" : ".").append(spelling.key(key));
    }
    const bool isTable = value.type == Node::Type::Map;
    std::string table =
        parent.isList ? "[[" + name + "]]" : '[' + name + (isTable ? '.' + spelling.key(value.key) : "") + ']';
    for (const Node& entry : isTable ? std::span(value.children) : std::span(&value, 1)) {
        table.append(m_newline).append(spelling.entry(entry));
    }
    if (parent.isList && index == 0) {
        m_text.insert(statements.back()->start, table + m_newline + m_newline);
    } else {
        m_text.insert(lineEnd(m_text, last.end), m_newline + m_newline + table);
    }
}

void Splicer::remove(const Place& parent, size_t index) {
    const Place& entry = parent.children[index];
    if (parent.form == PlaceForm::Flow) {
        removeFromFlow(parent, index);
    } else if (parent.form == PlaceForm::Block) {
        const bool takesComment = parent.isList || entry.form == PlaceForm::Block;
        cut({entry.start, takesComment ? lineEnd(m_text, entry.end) : afterSpaces(entry.end)});
        if (parent.children.size() == 1) {
            m_text.insert(parent.lead, parent.isList ? " []" : " {}");
        }
    } else {
        removeFromToml(entry);
    }
}

void Splicer::removeFromFlow(const Place& parent, size_t index) {
    const Place& entry = parent.children[index];
    const std::optional<size_t> before = index > 0 ? parent.children[index - 1].comma : std::nullopt;
    const bool followsOnItsLine = before && afterSpaces(*before + 1) == entry.start;
    if (followsOnItsLine) {
        cut({*before, entry.end});
    } else if (entry.comma && afterSpaces(entry.end) == *entry.comma) {
        cut({entry.start, afterSpaces(*entry.comma + 1)});
    } else if (entry.comma) {
        m_text.erase(*entry.comma, 1);
        cut({entry.start, afterSpaces(entry.end)});
    } else {
        cut({entry.start, afterSpaces(entry.end)});
        m_text.erase(before.value_or(0), before ? 1 : 0);
    }
}

void Splicer::removeFromToml(const Place& place) {
    for (const Place* statement : statementsOf(place)) {
        cut({statement->start, afterSpaces(statement->form == PlaceForm::Table ? statement->lead : statement->end)});
    }
}

void Splicer::cut(Span span) {
    if (startsLine(span.begin) && span.end == lineEnd(m_text, span.end)) {
        // The break before the line, since the last line may have none after it.
        span.begin = lineStart(m_text, span.begin);
        const std::string_view before = std::string_view(m_text).substr(0, span.begin);
        if (before.ends_with('\n') || before.ends_with('\r')) {
            span.begin -= before.ends_with("\r\n") ? 2U : 1U;
        }
    }
    m_text.erase(span.begin, span.end - span.begin);
}

void Splicer::exchange(const Place& parent, const Place& first, const Place& second) {
    const auto firstTail = tailOf(first);
    const auto secondTail = tailOf(second);
    const bool haveOwnLines = firstTail && secondTail &&
                              (parent.form != PlaceForm::Flow || (startsLine(first.start) && startsLine(second.start)));
    const auto textOf = [this](Span span) { return m_text.substr(span.begin, span.end - span.begin); };
    // From the back, so that the places before stay true.
    std::vector<std::pair<Span, std::string>> changes;
    if (haveOwnLines) {
        changes.emplace_back(*secondTail, textOf(*firstTail));
    }
    changes.emplace_back(Span{second.start, second.end}, textOf({first.start, first.end}));
    if (haveOwnLines) {
        changes.emplace_back(*firstTail, textOf(*secondTail));
    }
    changes.emplace_back(Span{first.start, first.end}, textOf({second.start, second.end}));
    for (const auto& [span, text] : changes) {
        m_text.replace(span.begin, span.end - span.begin, text);
    }
}

void Splicer::openAlias(const Place& alias) {
    m_text.insert(alias.end, "}");
    m_text.insert(alias.begin, "{<<: ");
}

} // namespace spillway::gateway

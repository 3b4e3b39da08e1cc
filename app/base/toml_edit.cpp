#include "base/toml_edit.h"

#include "base/document.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace spillway {
namespace {

/// toml++ counts columns in characters, from 1, after any byte-order mark.
size_t offsetOf(std::string_view text, toml::source_position position) {
    size_t at = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    for (toml::source_index line = 1; line < position.line && at < text.size(); ++at) {
        line += text[at] == '\n' ? 1U : 0U;
    }
    for (toml::source_index column = 1; column < position.column && at < text.size(); ++column) {
        for (++at; at < text.size() && (text[at] & 0xC0) == 0x80;) {
            ++at;
        }
    }
    return at;
}

/// Where the value may go. toml++ does not tell a [table] from one made of dotted keys, so both are offered.
std::vector<std::string> editsFor(const std::string& text, const toml::table* table, const TomlSetting& setting,
                                  const std::string& value, std::string_view newline) {
    const std::string pair = fmt::format("{} = {}", setting.key, value);
    const std::string appended =
        fmt::format("{0}{1}[{2}]{3}{4}{3}", text, text.empty() ? "" : newline, setting.table, newline, pair);
    if (table == nullptr) {
        return {appended};
    }
    if (const toml::node* old = table->get(setting.key)) {
        const size_t begin = offsetOf(text, old->source().begin);
        return {std::string(text).replace(begin, offsetOf(text, old->source().end) - begin, value)};
    }
    if (table->is_inline()) {
        const size_t inside = std::min(offsetOf(text, table->source().begin) + 1, text.size());
        return {std::string(text).insert(inside, ' ' + pair + (table->empty() ? ' ' : ','))};
    }
    toml::source_index lastLine = table->source().begin.line;
    for (const auto& [name, node] : *table) {
        lastLine = node.is_value() ? std::max(lastLine, node.source().end.line) : lastLine;
    }
    const size_t below = offsetOf(text, {lastLine + 1, 1});
    return {std::string(text).insert(below, fmt::format("{}{}", pair, newline)),
            std::string(text).insert(below, fmt::format("{}.{}{}", setting.table, pair, newline)), appended};
}

bool readsAs(std::string_view text, const toml::table& expected) {
    try {
        return toml::parse(text) == expected;
    } catch (const toml::parse_error&) {
        return false;
    }
}

std::optional<std::string> withTomlSetting(const std::string& text, const TomlSetting& setting,
                                           std::string_view newline) {
    const toml::table before = toml::parse(text);
    toml::table expected = before;
    toml::table* table = expected.emplace<toml::table>(setting.table).first->second.as_table();
    if (table == nullptr) {
        return std::nullopt;
    }
    std::visit([&](const auto& value) { table->insert_or_assign(setting.key, value); }, setting.value);
    if (expected == before) {
        return text;
    }
    std::ostringstream value;
    value << toml::toml_formatter(*table->get(setting.key), toml::format_flags::none);
    for (std::string& edited : editsFor(text, before[setting.table].as_table(), setting, value.str(), newline)) {
        if (readsAs(edited, expected)) {
            return std::move(edited);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> withTomlSettings(std::string_view text, std::span<const TomlSetting> settings) {
    if (!parseToml(text)) {
        return std::nullopt;
    }
    const std::string_view newline = text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
    std::optional<std::string> edited(text);
    edited->append(text.empty() || text.ends_with('\n') ? "" : newline);
    for (const TomlSetting& setting : settings) {
        edited = edited ? withTomlSetting(*edited, setting, newline) : std::nullopt;
    }
    return edited;
}

} // namespace spillway

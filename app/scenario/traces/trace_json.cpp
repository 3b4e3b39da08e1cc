#include "base/strings.h"
#include "base/translate.h"
#include "scenario/traces/trace_table.h"

#include <simdjson.h>

#include <map>
#include <utility>

namespace spillway::lab {
namespace {

/// Enough for the shortest spelling of any double.
using NumberRoom = std::array<char, 32>;

std::string_view jsonCellText(simdjson::dom::element value, NumberRoom& room) {
    const auto spell = [&](auto number) {
        return std::string_view(room.data(), std::to_chars(room.data(), room.data() + room.size(), number).ptr);
    };
    switch (value.type()) {
    case simdjson::dom::element_type::STRING:
        return trimmed(value.get_string().value_unsafe());
    case simdjson::dom::element_type::INT64:
        return spell(value.get_int64().value_unsafe());
    case simdjson::dom::element_type::UINT64:
    case simdjson::dom::element_type::DOUBLE:
        return spell(value.get_double().value_unsafe());
    case simdjson::dom::element_type::BOOL:
        return value.get_bool().value_unsafe() ? "true" : "false";
    default:
        return {};
    }
}

/// The rows that a value holds if it is a list, or a page of an API's answer.
std::optional<simdjson::dom::array> jsonRowsIn(simdjson::dom::element value, bool mayBeAnyPage) {
    simdjson::dom::array list;
    if (value.get(list) == simdjson::SUCCESS || value["data"].get(list) == simdjson::SUCCESS) {
        return list;
    }
    if (mayBeAnyPage) {
        for (const char* path : {"/rows", "/results", "/items", "/records", "/logs", "/requests", "/hits/hits"}) {
            if (value.at_pointer(path).get(list) == simdjson::SUCCESS && list.at(0).is_object()) {
                return list;
            }
        }
    }
    return std::nullopt;
}

/// JSON Lines or one document. A value inside another is a column such as "usage.prompt_tokens".
class JsonTable final : public TraceTable {
public:
    explicit JsonTable(std::string_view text) : m_text(text) { sample.format = TraceFormat::Json; }

    Parsed<void> takeSample() {
        std::string_view rest = m_text.substr(std::min(m_text.find_first_not_of(" \t\r\n"), m_text.size()));
        const std::string_view first = takeLine(rest);
        simdjson::dom::element whole;
        if (!first.empty() && !isRemark(first) &&
            (trimmed(rest).empty() || m_parser.parse(first.data(), first.size()).error())) {
            if (const auto error = m_parser.parse(m_text.data(), m_text.size()).get(whole)) {
                return rejected(1, notJson(error));
            }
            m_whole = whole;
        }
        Parsed<void> sampled = forEachRow(sampleRows, [&](simdjson::dom::object row) -> Result<> {
            std::vector<std::string> path;
            sample.rows.emplace_back();
            addToSample(row, path);
            return {};
        });
        for (std::vector<std::string>& row : sample.rows) {
            row.resize(sample.columns.size());
        }
        return sampled;
    }

    Parsed<void> read(const RoleColumns& columns, const Take& take) override {
        RoleCells cells;
        std::vector<NumberRoom> rooms(m_paths.size());
        return forEachRow(SIZE_MAX, [&](simdjson::dom::object row) {
            pickCells(columns, cells, [&](size_t column) {
                const std::vector<std::string>& path = m_paths[column];
                auto found = row[path.front()];
                for (size_t depth = 1; depth < path.size(); ++depth) {
                    found = found[path[depth]];
                }
                return found.error() ? std::string_view() : jsonCellText(found.value_unsafe(), rooms[column]);
            });
            return take(cells);
        });
    }

private:
    static std::string notJson(simdjson::error_code error) {
        return translate("Trace file", "This is not valid JSON: {0}").with(simdjson::error_message(error));
    }

    void addToSample(simdjson::dom::object object, std::vector<std::string>& path) {
        constexpr size_t deepest = 5;
        for (const auto [key, value] : object) {
            path.emplace_back(key);
            if (value.is_object() && path.size() < deepest) {
                addToSample(value.get_object().value_unsafe(), path);
            } else if (!value.is_object() && !value.is_array()) {
                addCell(path, value);
            }
            path.pop_back();
        }
    }

    void addCell(const std::vector<std::string>& path, simdjson::dom::element value) {
        if (!m_positions.contains(path)) {
            if (m_paths.size() == mostColumns) {
                return;
            }
            m_positions.emplace(path, m_paths.size());
            m_paths.push_back(path);
            std::string& name = sample.columns.emplace_back(path.front());
            std::for_each(path.begin() + 1, path.end(), [&](const std::string& key) { name += '.' + key; });
        }
        NumberRoom room;
        sample.rows.back().resize(m_paths.size());
        sample.rows.back()[m_positions[path]] = printable(jsonCellText(value, room));
    }

    template <typename Visit>
    Result<> visitRows(simdjson::dom::element value, size_t& most, Visit& visit) const {
        const auto visitOne = [&](simdjson::dom::element row) -> Result<> {
            --most;
            return row.is_object() ? visit(row.get_object().value_unsafe())
                                   : failure(translate("Trace file", "Expected an object with a time."));
        };
        const auto list = jsonRowsIn(value, m_whole.has_value());
        if (!list) {
            return visitOne(value);
        }
        size_t number = 0;
        for (auto row = list->begin(); row != list->end() && most > 0; ++row) {
            ++number;
            if (const Result<> visited = visitOne(*row); !visited) {
                return failure(translate("Trace file", "Row {0}: {1}").with(number, visited.error()));
            }
        }
        return {};
    }

    template <typename Visit>
    Parsed<void> forEachRow(size_t most, Visit visit) {
        if (m_whole) {
            const Result<> visited = visitRows(*m_whole, most, visit);
            return visited ? Parsed<void>() : rejected(1, visited.error());
        }
        std::string_view text = m_text;
        for (int line = 1; !text.empty() && most > 0; ++line) {
            const std::string_view piece = trimmed(takeLine(text));
            simdjson::dom::element value;
            if (piece.empty() || isRemark(piece)) {
                continue;
            }
            // The text that follows a line serves as the padding that the parser would copy it for.
            const bool needsPadding = text.size() < simdjson::SIMDJSON_PADDING;
            if (const auto error = m_parser.parse(piece.data(), piece.size(), needsPadding).get(value)) {
                return rejected(line, notJson(error));
            }
            if (const Result<> visited = visitRows(value, most, visit); !visited) {
                return rejected(line, visited.error());
            }
        }
        return {};
    }

    std::string_view m_text;
    simdjson::dom::parser m_parser;
    /// Unless it is JSON Lines.
    std::optional<simdjson::dom::element> m_whole;
    std::vector<std::vector<std::string>> m_paths;
    std::map<std::vector<std::string>, size_t> m_positions;
};

} // namespace

Parsed<std::unique_ptr<TraceTable>> openJsonTable(std::string_view text) {
    auto table = std::make_unique<JsonTable>(text);
    if (const Parsed<void> sampled = table->takeSample(); !sampled) {
        return tl::unexpected(sampled.error());
    }
    return table;
}

} // namespace spillway::lab

#include "base/strings.h"
#include "base/translate.h"
#include "lab/scenario/trace_builder.h"

#include <simdjson.h>

namespace spillway::lab {
namespace {

/// Takes rows from objects, from arrays of them, and from the {"data": […]} pages of Rolter's log.
class JsonRows {
public:
    explicit JsonRows(const TraceOptions& options) : m_options(options) {}

    Result<> add(simdjson::dom::element value) {
        simdjson::dom::array list;
        if (value.get(list) != simdjson::SUCCESS && value["data"].get(list) != simdjson::SUCCESS) {
            return addRow(value);
        }
        size_t number = 0;
        for (const simdjson::dom::element row : list) {
            ++number;
            if (const Result<> added = addRow(row); !added) {
                return failure(translate("Trace file", "Row {0}: {1}").with(number, added.error()));
            }
        }
        return {};
    }

    Parsed<ParsedTrace> finish() { return m_builder ? m_builder->finish() : TraceBuilder().finish(); }

private:
    Result<> addRow(simdjson::dom::element value) {
        simdjson::dom::object row;
        if (value.get(row) != simdjson::SUCCESS) {
            return failure(translate("Trace file", "Expected an object with a time."));
        }
        if (!m_builder) {
            for (const auto member : row) {
                m_names.emplace_back(member.key);
            }
            m_builder = TraceBuilder::forColumns(m_names, m_options);
        }
        if (!m_builder) {
            return failure(TraceBuilder::noTimeColumn(m_options));
        }
        for (size_t role = 0; role < m_cells.size(); ++role) {
            if (const auto column = m_builder->column(role)) {
                m_cells[role] = textOf(row[m_names[*column]]);
            }
        }
        return m_builder->add(m_cells);
    }

    static std::string textOf(simdjson::simdjson_result<simdjson::dom::element> found) {
        simdjson::dom::element value;
        std::string_view text;
        if (std::move(found).get(value) != simdjson::SUCCESS || value.is_null()) {
            return {};
        }
        return value.get(text) == simdjson::SUCCESS ? std::string(trimmed(text)) : simdjson::minify(value);
    }

    const TraceOptions& m_options;
    std::vector<std::string> m_names;
    std::optional<TraceBuilder> m_builder;
    TraceBuilder::Cells m_cells;
};

} // namespace

Parsed<ParsedTrace> parseJsonTrace(std::string_view text, const TraceOptions& options) {
    simdjson::dom::parser parser;
    JsonRows rows(options);
    bool isFirst = true;
    for (int line = 1; !text.empty(); ++line) {
        const std::string_view whole = text;
        const std::string_view piece = trimmed(takeLine(text));
        if (piece.empty()) {
            continue;
        }
        simdjson::dom::element value;
        auto error = parser.parse(piece.data(), piece.size()).get(value);
        if (std::exchange(isFirst, false) && error != simdjson::SUCCESS) {
            // Not JSON Lines, so one document over many lines.
            error = parser.parse(whole.data(), whole.size()).get(value);
            text = {};
        }
        if (error != simdjson::SUCCESS) {
            return rejected(
                line, translate("Trace file", "This is not valid JSON: {0}").with(simdjson::error_message(error)));
        }
        if (const Result<> added = rows.add(value); !added) {
            return rejected(line, added.error());
        }
    }
    return rows.finish();
}

} // namespace spillway::lab

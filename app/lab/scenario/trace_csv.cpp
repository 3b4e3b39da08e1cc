#include "base/strings.h"
#include "base/translate.h"
#include "lab/scenario/trace_builder.h"

#include <csv.h>

namespace spillway::lab {
namespace {

/// Splits lines into the cells of rows. A quoted cell may go on over several lines.
class CsvRows {
public:
    explicit CsvRows(char delimiter) {
        csv_init(&m_parser, 0);
        csv_set_delim(&m_parser, static_cast<unsigned char>(delimiter));
        // libcsv would take a tab for padding, even as the delimiter.
        csv_set_space_func(&m_parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
    }
    ~CsvRows() { csv_free(&m_parser); }
    CsvRows(const CsvRows&) = delete;
    CsvRows& operator=(const CsvRows&) = delete;

    /// True if a row has ended with this line.
    bool feed(std::string_view line) {
        if (std::exchange(m_ended, false)) {
            m_count = 0;
        }
        csv_parse(&m_parser, line.data(), line.size(), onCell, onRow, this);
        if (!line.ends_with('\n') && !line.ends_with('\r')) {
            csv_parse(&m_parser, "\n", 1, onCell, onRow, this);
        }
        m_isOpen = !m_ended && (m_isOpen || !trimmed(line).empty());
        return m_ended;
    }

    [[nodiscard]] std::span<const std::string> cells() const { return {m_cells.data(), m_count}; }
    [[nodiscard]] bool isInsideQuotes() const { return m_isOpen; }

private:
    static void onCell(void* bytes, size_t size, void* self) {
        auto& rows = *static_cast<CsvRows*>(self);
        rows.m_cells.resize(std::max(rows.m_cells.size(), rows.m_count + 1));
        rows.m_cells[rows.m_count++] = trimmed({static_cast<const char*>(bytes), size});
    }
    static void onRow(int /*ending*/, void* self) { static_cast<CsvRows*>(self)->m_ended = true; }

    csv_parser m_parser{};
    std::vector<std::string> m_cells;
    size_t m_count = 0;
    bool m_ended = false;
    bool m_isOpen = false;
};

struct CsvHeader {
    TraceBuilder builder;
    std::vector<std::string> names;
    char delimiter;
};

/// The line as a header, under the delimiter that gives it the most columns.
std::optional<CsvHeader> readCsvHeader(std::string_view line, const TraceOptions& options) {
    std::optional<CsvHeader> best;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        CsvRows rows(delimiter);
        rows.feed(line.substr(0, 64 * kibibyte));
        const std::vector<std::string> names(rows.cells().begin(), rows.cells().end());
        auto builder = TraceBuilder::forColumns(names, options, delimiter == ';');
        if (builder && (!best || names.size() > best->names.size())) {
            best = {std::move(*builder), names, delimiter};
        }
    }
    return best;
}

Result<> addCsvRow(CsvHeader& header, std::span<const std::string> row, TraceBuilder::Cells& cells) {
    const auto isEmpty = [](const std::string& cell) { return cell.empty(); };
    const size_t columns = header.names.size();
    if (std::ranges::all_of(row, isEmpty) || std::ranges::equal(row, header.names)) {
        return {};
    }
    if (row.size() > columns && !std::ranges::all_of(row.subspan(columns), isEmpty)) {
        const int64_t cellCount = std::ssize(row);
        return failure(translate("Trace file", "This row has %Ln cells, but the header has {0}.", nullptr, cellCount)
                           .with(columns));
    }
    for (size_t role = 0; role < cells.size(); ++role) {
        if (const auto column = header.builder.column(role)) {
            cells[role] = *column < row.size() ? std::string_view(row[*column]) : "";
        }
    }
    return header.builder.add(cells);
}

} // namespace

Parsed<ParsedTrace> parseCsvTrace(std::string_view text, const TraceOptions& options) {
    constexpr int mostTitleLines = 50;
    std::optional<CsvHeader> header;
    int line = 0;
    while (!header && !text.empty() && line++ < mostTitleLines) {
        header = readCsvHeader(takeLine(text), options);
    }
    if (!header) {
        return rejected(1, TraceBuilder::noTimeColumn(options));
    }
    CsvRows rows(header->delimiter);
    TraceBuilder::Cells cells;
    int rowLine = line;
    while (!text.empty()) {
        const std::string_view next = takeLine(text);
        ++line;
        rowLine = rows.isInsideQuotes() ? rowLine : line;
        // Not every # starts a comment: a spreadsheet writes #N/A or #### into a cell.
        if ((next.starts_with("# ") && !rows.isInsideQuotes()) || !rows.feed(next)) {
            continue;
        }
        if (const Result<> added = addCsvRow(*header, rows.cells(), cells); !added) {
            return rejected(rowLine, added.error());
        }
    }
    if (rows.isInsideQuotes()) {
        return rejected(rowLine, translate("Trace file", "A quote opens here and never closes."));
    }
    return header->builder.finish();
}

} // namespace spillway::lab

#include "base/strings.h"
#include "base/translate.h"
#include "scenario/traces/column_names.h"
#include "scenario/traces/trace_cells.h"
#include "scenario/traces/trace_table.h"

#include <csv.h>

#include <tuple>
#include <utility>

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

/// A line, split by one delimiter, that might be the header.
struct CsvHeader {
    std::vector<std::string> names;
    char delimiter = ',';
    int line = 0;
    /// The text from this line on.
    std::string_view from;
    bool namesTime = false;
    bool hasValues = false;
    size_t knownNames = 0;
    size_t filledCells = 0;

    [[nodiscard]] auto likelihood() const {
        return std::tuple(namesTime, knownNames, filledCells > 1, !hasValues, filledCells);
    }
};

bool looksLikeDate(std::string_view cell) {
    const auto isMark = [](char letter) { return letter == '-' || letter == '/' || letter == '.' || letter == ':'; };
    return !cell.empty() && cell.front() >= '0' && cell.front() <= '9' && std::ranges::count_if(cell, isMark) >= 2;
}

CsvHeader weighAsHeader(std::string_view line, char delimiter, const TraceOptions& options) {
    CsvRows rows(delimiter);
    rows.feed(line.substr(0, 64 * kibibyte));
    const auto cells = rows.cells().first(std::min(rows.cells().size(), TraceTable::mostColumns));
    CsvHeader header{.names = {rows.cells().begin(), rows.cells().end()}, .delimiter = delimiter};
    const std::string chosenTime = foldedName(options.columns[TraceColumn::Time]);
    // A title such as "Date,14.03.2026" names a time too.
    const bool hasDate = std::ranges::any_of(cells, looksLikeDate);
    for (const std::string& cell : cells) {
        if (cell.empty()) {
            continue;
        }
        ++header.filledCells;
        const bool isValue = hasDate || parseCellNumber(cell);
        header.hasValues = header.hasValues || isValue;
        if (!isValue) {
            const ColumnName name(cell);
            const bool isTime = foldedName(cell) == chosenTime || name.rankAs(TraceColumn::Time);
            header.namesTime = header.namesTime || isTime;
            header.knownNames += isTime || name.isKnown() ? 1 : 0;
        }
    }
    return header;
}

/// The likeliest among the first lines, since titles and details of the export may stand above it.
CsvHeader findCsvHeader(std::string_view text, const TraceOptions& options) {
    constexpr int mostTitleLines = 50;
    CsvHeader best;
    for (int line = 1; line <= mostTitleLines && !text.empty(); ++line) {
        const std::string_view from = text;
        const std::string_view next = takeLine(text);
        // A header that names the time and fits the next line is not to lose against a row of units.
        if (best.namesTime && best.line == line - 1 && best.filledCells > 2 &&
            weighAsHeader(next, best.delimiter, options).names.size() == best.names.size()) {
            break;
        }
        for (const char delimiter : {';', '\t', ',', '|'}) {
            CsvHeader header = weighAsHeader(next, delimiter, options);
            if (header.filledCells > 0 && (best.line == 0 || header.likelihood() > best.likelihood())) {
                best = std::move(header);
                best.line = line;
                best.from = from;
            }
        }
    }
    best.delimiter = best.names.size() > 1 ? best.delimiter : ',';
    return best;
}

class CsvTable final : public TraceTable {
public:
    explicit CsvTable(const CsvHeader& header) : m_delimiter(header.delimiter), m_body(header.from) {
        headerLine = header.line;
        groupingMark = m_delimiter == ';' ? '.' : ',';
        sample.columns = header.names;
        if (header.hasValues && !header.namesTime) {
            // There is no header, so the columns go by their numbers.
            m_linesAbove = header.line - 1;
            for (size_t index = 0; index < sample.columns.size(); ++index) {
                sample.columns[index] = std::to_string(index + 1);
            }
        } else {
            m_linesAbove = header.line;
            takeLine(m_body);
            takeUnitsRow();
        }
    }

    Parsed<void> takeSample() {
        const auto keep = [&](std::span<const std::string> row) -> Result<> {
            std::vector<std::string>& kept = sample.rows.emplace_back(sample.columns.size());
            std::ranges::transform(row.first(std::min(row.size(), kept.size())), kept.begin(), printable);
            return {};
        };
        return forEachRow(sampleRows, keep);
    }

    Parsed<void> read(const RoleColumns& columns, const Take& take) override {
        RoleCells cells;
        const size_t width = sample.columns.size();
        return forEachRow(SIZE_MAX, [&](std::span<const std::string> row) -> Result<> {
            if (row.size() > width && !std::ranges::all_of(row.subspan(width), &std::string::empty)) {
                const int64_t cellCount = std::ssize(row);
                return failure(
                    translate("Trace file", "This row has %Ln cells, but the header has {0}.", nullptr, cellCount)
                        .with(width));
            }
            pickCells(columns, cells,
                      [&](size_t column) { return column < row.size() ? std::string_view(row[column]) : ""; });
            Result<> taken = take(cells);
            return taken || !isTotals(row, cells[TraceColumn::Time]) ? std::move(taken) : Result<>();
        });
    }

private:
    /// A row without any digit, right below the header, gives the columns' units.
    void takeUnitsRow() {
        std::string_view rest = m_body;
        const std::string_view line = takeLine(rest);
        CsvRows rows(m_delimiter);
        if (line.find_first_of("0123456789") != std::string_view::npos || !rows.feed(line)) {
            return;
        }
        for (size_t index = 0; index < std::min(rows.cells().size(), sample.columns.size()); ++index) {
            const auto words = split(rows.cells()[index], "()[]");
            if (words.size() == 1 && (timeUnitNamed(words[0]) || rateUnitNamed(words[0]))) {
                sample.columns[index] += fmt::format(" ({})", words[0]);
            }
        }
        m_body = rest;
        ++m_linesAbove;
    }

    static bool isTotals(std::span<const std::string> row, std::string_view time) {
        const auto saysTotal = [](std::string_view cell) {
            return isAmong(foldedName(cell.substr(0, cell.find(':'))),
                           "total totals grandtotal sum summe gesamt Итого");
        };
        return saysTotal(time) || (time.empty() && std::ranges::any_of(row, saysTotal));
    }

    template <typename Visit>
    Parsed<void> forEachRow(size_t most, Visit visit) const {
        CsvRows rows(m_delimiter);
        std::string_view text = m_body;
        int line = m_linesAbove;
        int rowLine = line;
        while (!text.empty() && most > 0) {
            const std::string_view next = takeLine(text);
            ++line;
            rowLine = rows.isInsideQuotes() ? rowLine : line;
            if ((isRemark(next) && !rows.isInsideQuotes()) || !rows.feed(next) ||
                std::ranges::all_of(rows.cells(), &std::string::empty) ||
                (m_linesAbove >= headerLine && std::ranges::equal(rows.cells(), sample.columns))) {
                continue;
            }
            --most;
            if (const Result<> visited = visit(rows.cells()); !visited) {
                return rejected(rowLine, visited.error());
            }
        }
        if (rows.isInsideQuotes()) {
            return rejected(rowLine, translate("Trace file", "A quote opens here and never closes."));
        }
        return {};
    }

    char m_delimiter;
    std::string_view m_body;
    int m_linesAbove = 0;
};

} // namespace

Parsed<std::unique_ptr<TraceTable>> openCsvTable(std::string_view text, const TraceOptions& options) {
    const CsvHeader header = findCsvHeader(text, options);
    if (header.names.size() > TraceTable::mostColumns) {
        const int64_t most = TraceTable::mostColumns;
        return rejected(header.line, translate("Trace file", "A trace can have %Ln columns at most.", nullptr, most));
    }
    auto table = std::make_unique<CsvTable>(header);
    if (const Parsed<void> sampled = table->takeSample(); !sampled) {
        return tl::unexpected(sampled.error());
    }
    return table;
}

} // namespace spillway::lab

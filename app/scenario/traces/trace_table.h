#pragma once

#include "scenario/traces/traffic_trace.h"

#include <functional>

namespace spillway::lab {

/// For each role the positions of its columns. Where there are several, the first with a value counts.
using RoleColumns = std::array<std::vector<size_t>, TraceColumn::RoleCount>;
/// A cell that is absent is empty.
using RoleCells = std::array<std::string_view, TraceColumn::RoleCount>;

/// A trace file as rows and columns, whichever format it has. The text must outlive it.
class TraceTable {
public:
    using Take = std::function<Result<>(const RoleCells&)>;
    static constexpr size_t sampleRows = 1000;
    static constexpr size_t mostColumns = 500;

    virtual ~TraceTable() = default;
    /// Hands over every row, and stops at the first failure. It can be called again.
    virtual Parsed<void> read(const RoleColumns& columns, const Take& take) = 0;

    TraceSample sample;
    int headerLine = 0;
    /// The one of point and comma that is not the file's usual decimal mark.
    char groupingMark = ',';
};

Parsed<std::unique_ptr<TraceTable>> openCsvTable(std::string_view text, const TraceOptions& options);
Parsed<std::unique_ptr<TraceTable>> openJsonTable(std::string_view text);
/// The text formats of nginx, Apache and Envoy.
Parsed<std::unique_ptr<TraceTable>> openAccessLog(std::string_view text);
bool isAccessLog(std::string_view text);

/// Takes the first line off `text`, with its ending.
inline std::string_view takeLine(std::string_view& text) {
    size_t end = 0;
    while (end < text.size() && text[end] != '\n' && text[end] != '\r') {
        ++end;
    }
    const std::string_view line = text.substr(0, end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    text.remove_prefix(line.size());
    return line;
}

/// A comment, or the fence around a block that was copied from Markdown. Not every # starts a comment: a spreadsheet
/// writes #N/A or #### into a cell.
inline bool isRemark(std::string_view line) {
    return line.starts_with("# ") || line.starts_with("// ") || line.starts_with("```");
}

/// Fills `cells` from `cellAt(column)`.
template <typename CellAt>
void pickCells(const RoleColumns& columns, RoleCells& cells, CellAt cellAt) {
    for (size_t role = 0; role < columns.size(); ++role) {
        for (const size_t column : columns[role]) {
            if (cells[role] = cellAt(column); !cells[role].empty()) {
                break;
            }
        }
    }
}

} // namespace spillway::lab

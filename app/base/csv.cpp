#include "base/csv.h"

namespace spillway {

std::string csvText(std::string_view text) {
    std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

std::string csvLine(const std::vector<std::string>& cells) {
    std::string line;
    for (const std::string& cell : cells) {
        const bool isPlain = cell.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.-") == std::string::npos &&
                             !cell.starts_with('-');
        line.append(&cell == cells.data() ? "" : ",").append(isPlain ? cell : csvText(cell));
    }
    return line + "\r\n";
}

} // namespace spillway

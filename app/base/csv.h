#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spillway {

/// Outside text as a quoted cell that a spreadsheet will not run as a formula.
std::string csvText(std::string_view text);

/// One row with its line ending. Plain words and numbers from 0 up go as they are, and all else through csvText().
std::string csvLine(const std::vector<std::string>& cells);

} // namespace spillway

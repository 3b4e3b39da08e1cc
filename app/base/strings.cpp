#include "base/strings.h"

#include <numeric>
#include <utility>

namespace spillway {
namespace {

size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), size_t{0});
    for (const char letter : from) {
        size_t diagonal = row[0]++;
        for (size_t column = 1; column <= to.size(); ++column) {
            const size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = std::exchange(row[column], std::min({replaced, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::string lowered(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerAscii);
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const size_t end = std::min(text.find_first_of(separators), text.size());
        if (const std::string_view piece = trimmed(text.substr(0, end)); !piece.empty()) {
            pieces.push_back(piece);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::string foldedName(std::string_view name) {
    std::string folded;
    for (const char letter : name) {
        if (letter != '-' && letter != '_' && letter != ' ') {
            folded += lowerAscii(letter);
        }
    }
    return folded;
}

std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> known, size_t maxEdits) {
    const std::string folded = foldedName(typed.substr(0, 100));
    std::optional<std::string> nearest;
    for (const std::string& name : known) {
        const size_t edits = editDistance(folded, foldedName(name));
        if (edits < maxEdits || (edits == maxEdits && !nearest)) {
            nearest = name;
            maxEdits = edits;
        }
    }
    return nearest;
}

std::string printable(std::string_view text) {
    size_t length = std::min<size_t>(text.size(), 120);
    while (length < text.size() && length > 0 && (text[length] & 0xC0) == 0x80) {
        --length; // never cut inside a UTF-8 character
    }
    std::string line(text.substr(0, length));
    std::ranges::replace_if(line, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, '?');
    return length < text.size() ? line + "…" : line;
}

} // namespace spillway

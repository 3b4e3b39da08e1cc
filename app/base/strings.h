#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace spillway {

constexpr char lowerAscii(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool equalsIgnoringCase(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, {}, lowerAscii, lowerAscii);
}

std::string lowered(std::string_view text);
std::string_view trimmed(std::string_view text);

/// The non-empty, trimmed pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// A name without letter case, dashes, underscores and spaces, so that maxInterval equals max_interval.
std::string foldedName(std::string_view name);

/// The known name that `typed` is most likely a slip for, if it is at most `maxEdits` letters away.
std::optional<std::string> nearestName(std::string_view typed, std::span<const std::string> known, size_t maxEdits);

/// Outside text made fit for one line of a message: control characters replaced, and cut if long.
std::string printable(std::string_view text);

/// The number that the whole of `text` spells, whatever the locale.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
    Number number{};
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
    return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

} // namespace spillway

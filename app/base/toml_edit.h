#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace spillway {

/// One value of a top-level table. Both names are bare keys.
struct TomlSetting {
    std::string_view table;
    std::string_view key;
    std::variant<int64_t, bool, std::string> value;
};

/// `text` with these values changed or added, and its comments, order and spacing kept.
/// Nothing unless the result reads back as the old document with only these differences.
std::optional<std::string> withTomlSettings(std::string_view text, std::span<const TomlSetting> settings);

} // namespace spillway

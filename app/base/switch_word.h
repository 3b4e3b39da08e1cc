#pragma once

#include "base/strings.h"

namespace spillway {

/// Reads true, yes or on, and false, no or off, in any letter case.
inline std::optional<bool> parseSwitch(std::string_view text) {
    const std::string word = foldedName(text);
    const bool isOn = word == "true" || word == "yes" || word == "on";
    return isOn || word == "false" || word == "no" || word == "off" ? std::optional(isOn) : std::nullopt;
}

} // namespace spillway

#include "objective/typed.h"

#include "base/strings.h"
#include "base/translate.h"
#include "base/units.h"

#include <algorithm>
#include <cmath>

namespace spillway::objective {

Result<std::optional<double>> parseSuccess(std::string_view text) {
    std::string typed(trimmed(text));
    if (typed.empty()) {
        return std::nullopt;
    }
    // No share has a thousands separator.
    std::ranges::replace(typed, ',', '.');
    const bool hasSign = typed.ends_with('%');
    typed.pop_back();
    const auto percent = parseNumber<double>(trimmed(typed));
    if (hasSign && percent >= 1 && percent <= 100) {
        return std::round(*percent * 1e6) / 1e8;
    }
    return failure(translate("Objective", "Enter a share from 1% to 100%, such as 99.5%."));
}

Result<std::optional<Duration>> parseLatency(std::string_view text) {
    if (trimmed(text).empty()) {
        return std::nullopt;
    }
    return parseDuration(text).and_then([](Duration time) -> Result<std::optional<Duration>> {
        if (time < std::chrono::milliseconds(1)) {
            return failure(translate("Objective", "Enter a time of at least 1 ms, or leave it empty."));
        }
        return time;
    });
}

} // namespace spillway::objective

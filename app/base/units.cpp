#include "base/units.h"

#include "base/strings.h"
#include "base/translate.h"

#include <array>
#include <cmath>

namespace spillway {
namespace {

struct Unit {
    std::string_view spellings; ///< Separated by spaces; the first is the one written.
    int64_t size;

    [[nodiscard]] std::string_view symbol() const { return spellings.substr(0, spellings.find(' ')); }
};

constexpr int64_t nanosPerSecond = 1'000'000'000;
constexpr std::array durationUnits{
    Unit{"w week weeks", nanosPerSecond * 604'800},
    Unit{"d day days", nanosPerSecond * 86'400},
    Unit{"h hr hrs hour hours", nanosPerSecond * 3'600},
    Unit{"m min mins minute minutes", nanosPerSecond * 60},
    Unit{"s sec secs second seconds", nanosPerSecond},
    Unit{"ms msec millisecond milliseconds", 1'000'000},
    Unit{"us µs μs", 1'000},
    Unit{"ns", 1},
};
constexpr std::array sizeUnits{Unit{"GiB gb g", gibibyte}, Unit{"MiB mb m", mebibyte}, Unit{"KiB kb k", kibibyte},
                               Unit{"B byte bytes", 1}};

/// Takes one number and its unit off the front of `text`, and gives the amount in the smallest unit.
std::optional<double> takeAmount(std::string_view& text, std::span<const Unit> units) {
    constexpr std::string_view digits = "0123456789.";
    const size_t unitStart = std::min(text.find_first_not_of(digits), text.size());
    const size_t unitEnd = std::min(text.find_first_of(digits, unitStart), text.size());
    const auto number = parseNumber<double>(text.substr(0, unitStart));
    const std::string_view typed = trimmed(text.substr(unitStart, unitEnd - unitStart));
    text.remove_prefix(unitEnd);
    const auto isTyped = [&](std::string_view spelling) { return equalsIgnoringCase(spelling, typed); };
    for (const Unit& unit : units) {
        if (number && std::ranges::any_of(split(unit.spellings, " "), isTyped)) {
            return std::round(*number * static_cast<double>(unit.size));
        }
    }
    return std::nullopt;
}

} // namespace

Result<Duration> parseDuration(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('-')) {
        return failure(translate("Units", "A duration cannot be negative."));
    }
    if (const auto bare = parseNumber<double>(text); bare && std::isfinite(*bare)) {
        if (*bare == 0) {
            return Duration::zero();
        }
        return failure(translate("Units", "{0} needs a unit, such as {0}s or {0}ms.").with(printable(text)));
    }
    constexpr Duration longest = std::chrono::years(10);
    Duration total{};
    std::string_view rest = text;
    do {
        const auto amount = takeAmount(rest, durationUnits);
        if (!amount) {
            return failure(translate("Units", "“{0}” is not a duration. Write it like 100ms, 1.5s or 1m30s.")
                               .with(printable(text)));
        }
        if (*amount > static_cast<double>((longest - total).count())) {
            return failure(translate("Units", "A duration can be ten years at most."));
        }
        total += Duration(static_cast<int64_t>(*amount));
    } while (!rest.empty());
    return total;
}

std::string formatDuration(Duration duration) {
    std::string text;
    int64_t rest = duration.count();
    for (const Unit& unit : std::span(durationUnits).subspan(2)) {
        if (rest >= unit.size) {
            text += fmt::format("{}{}", rest / unit.size, unit.symbol());
            rest %= unit.size;
        }
    }
    return text.empty() ? "0s" : text;
}

Result<uint64_t> parseSize(std::string_view text) {
    std::string_view rest = trimmed(text);
    std::optional<double> bytes;
    if (const auto bare = parseNumber<uint64_t>(rest)) {
        bytes = static_cast<double>(*bare);
        rest = {};
    } else {
        bytes = takeAmount(rest, sizeUnits);
    }
    if (!bytes || !rest.empty()) {
        return failure(
            translate("Units", "“{0}” is not a size. Write it like 512, 64KB or 1MB.").with(printable(text)));
    }
    if (*bytes > 1024.0 * gibibyte) {
        return failure(translate("Units", "A size can be 1024 GB at most."));
    }
    return static_cast<uint64_t>(*bytes);
}

std::string formatSize(uint64_t bytes) {
    const auto divides = [&](const Unit& unit) { return bytes > 0 && bytes % unit.size == 0; };
    const Unit& unit = *std::find_if(sizeUnits.begin(), sizeUnits.end() - 1, divides);
    return fmt::format("{} {}", bytes / unit.size, unit.symbol());
}

} // namespace spillway

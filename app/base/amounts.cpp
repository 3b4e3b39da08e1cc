#include "base/amounts.h"

#include "base/translate.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace spillway {

std::string localDecimal(double number, int mostDecimals) {
    double digits = std::round(number * std::pow(10, mostDecimals));
    int decimals = mostDecimals;
    for (; decimals > 0 && std::fmod(digits, 10) == 0; --decimals) {
        digits /= 10;
    }
    return localNumber(digits / std::pow(10, decimals), decimals);
}

std::string localRounded(double number) {
    const double magnitude = std::isnormal(number) ? std::floor(std::log10(std::abs(number))) : 0;
    return localDecimal(number, std::clamp(2 - static_cast<int>(magnitude), 0, 4));
}

std::string localPercent(double share, int mostDecimals) {
    return translate("Units", "{0}%").with(localDecimal(100 * share, mostDecimals));
}

std::string localSpan(std::chrono::duration<double> span) {
    const double seconds = span.count();
    if (seconds != 0 && std::abs(seconds) < 0.9995) {
        return translate("Units", "{0} ms").with(localDecimal(seconds * 1000, seconds < 0.01 ? 1 : 0));
    }
    const Message inSeconds = translate("Units", "{0} s");
    if (seconds < 59.95) {
        return inSeconds.with(localDecimal(seconds, 1));
    }
    const auto inTwoUnits = [](double count, const Message& large, const Message& small) {
        const std::string first = large.with(localNumber(std::floor(count / 60)));
        const double rest = std::fmod(count, 60);
        return rest == 0 ? first : first + ' ' + small.with(localNumber(rest));
    };
    const Message inMinutes = translate("Units", "{0} min");
    return seconds < 3599.5 ? inTwoUnits(std::round(seconds), inMinutes, inSeconds)
                            : inTwoUnits(std::round(seconds / 60), translate("Units", "{0} h"), inMinutes);
}

std::string localList(std::span<const std::string> items, size_t mostNamed) {
    const auto first = [&](size_t count) { return fmt::to_string(fmt::join(items.first(count), ", ")); };
    if (items.size() > mostNamed) {
        const int64_t others = std::ssize(items.subspan(mostNamed));
        return translate("Lists", "{0} and %Ln more", nullptr, others).with(first(mostNamed));
    }
    return items.size() > 1 ? translate("Lists", "{0} and {1}").with(first(items.size() - 1), items.back())
                            : first(items.size());
}

} // namespace spillway

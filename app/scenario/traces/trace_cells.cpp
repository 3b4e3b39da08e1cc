#include "scenario/traces/trace_cells.h"

#include "base/strings.h"
#include "base/translate.h"
#include "base/units.h"

#include <cmath>

namespace spillway::lab {

bool isAmong(std::string_view word, std::string_view words) {
    while (!words.empty()) {
        const size_t end = std::min(words.find(' '), words.size());
        if (equalsIgnoringCase(word, words.substr(0, end))) {
            return true;
        }
        words.remove_prefix(std::min(end + 1, words.size()));
    }
    return false;
}

bool saysNothing(std::string_view cell) {
    return cell.empty() || isAmong(cell, "- na n/a #n/a nan null none nil undefined \\N");
}

std::optional<double> parseGrouped(std::string_view cell) {
    for (const std::string_view separator : {",", ".", " ", "'", "’", "\u00A0", "\u202F"}) {
        std::string digits(cell);
        size_t groups = 0;
        for (size_t back = 3 + separator.size(); digits.size() > back; back += 3, ++groups) {
            if (digits.compare(digits.size() - back, separator.size(), separator) != 0) {
                break;
            }
            digits.erase(digits.size() - back, separator.size());
        }
        if (const auto number = parseNumber<uint64_t>(digits);
            number && groups > 0 && digits.size() <= 3 * groups + 3 && digits[0] != '0') {
            return static_cast<double>(*number);
        }
    }
    return std::nullopt;
}

std::optional<double> parseCellNumber(std::string_view cell) {
    std::optional<double> number = parseNumber<double>(cell);
    const size_t mark = number ? std::string_view::npos : cell.find_last_of(".,");
    if (mark != std::string_view::npos && cell.find(cell[mark]) == mark) {
        const auto grouped = parseGrouped(cell.substr(0, mark));
        const std::string whole = grouped ? fmt::format("{:.0f}", *grouped) : std::string(cell.substr(0, mark));
        number = parseNumber<double>(whole + '.' + std::string(cell.substr(mark + 1)));
    } else if (!number) {
        number = parseGrouped(cell);
    }
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::pair<std::string_view, std::string_view> splitOffUnit(std::string_view cell) {
    const size_t end = cell.find_last_of("0123456789") + 1;
    return {cell.substr(0, end), trimmed(cell.substr(end))};
}

std::optional<RateUnit> rateUnitNamed(std::string_view name) {
    const std::string folded = foldedName(name);
    if (isAmong(folded, "rps qps reqps")) {
        return RateUnit::Second;
    }
    if (isAmong(folded, "rpm qpm reqpm")) {
        return RateUnit::Minute;
    }
    for (const std::string_view per : {"/", "per", "pro"}) {
        const size_t at = folded.rfind(per);
        if (at == std::string::npos ||
            (at != 0 &&
             !isAmong(folded.substr(0, at), "r c req reqs request requests queries calls hits ops anfragen"))) {
            continue;
        }
        const std::string time = folded.substr(at + per.size());
        constexpr std::array spellings{"s sec second sek sekunde", "m min minute", "h hr hour stunde"};
        for (size_t unit = 0; unit < spellings.size(); ++unit) {
            if (isAmong(time, spellings[unit])) {
                return static_cast<RateUnit>(unit);
            }
        }
    }
    return std::nullopt;
}

std::optional<Duration> timeUnitNamed(std::string_view word) {
    if (word.empty() || word.find_first_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    word = isAmong(word, "millis") ? "ms" : word;
    word = isAmong(word, "micros microseconds") ? "us" : word;
    word = isAmong(word, "nano nanos nanoseconds") ? "ns" : word;
    const Result<Duration> unit = parseDuration("1" + std::string(word));
    return unit ? std::optional(*unit) : std::nullopt;
}

void GroupingDoubt::see(std::string_view number) {
    const size_t mark = m_isSettled ? std::string_view::npos : number.find_last_of(".,");
    if (mark == std::string_view::npos || number[mark] != m_mark || number.find(m_mark) != mark) {
        return;
    }
    m_isSettled = !parseGrouped(number);
    m_example = number;
}

Result<> GroupingDoubt::check() const {
    if (m_isSettled || m_example.empty()) {
        return {};
    }
    return failure(translate("Trace file", "The mark in “{0}” could group thousands or start decimals. Save the "
                                           "numbers without grouping, and with commas between cells.")
                       .with(printable(m_example)));
}

} // namespace spillway::lab

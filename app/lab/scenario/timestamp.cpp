#include "base/strings.h"
#include "lab/scenario/trace_builder.h"

namespace spillway::lab {
namespace {

/// Takes the parts of a timestamp off the front of a text. A part that is missing spoils it.
class TimestampScanner {
public:
    explicit TimestampScanner(std::string_view text) : m_rest(text) {}

    bool skip(std::string_view anyOf) {
        const bool found = !m_rest.empty() && anyOf.find(m_rest.front()) != std::string_view::npos;
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    void expect(std::string_view anyOf) { m_spoilt = !skip(anyOf) || m_spoilt; }

    int number(size_t mostDigits, int max) {
        int value = 0;
        size_t digits = 0;
        for (; digits < mostDigits && atDigit(); ++digits) {
            value = value * 10 + takeDigit();
        }
        m_spoilt = m_spoilt || digits == 0 || value > max;
        return value;
    }

    /// From 1, for an English name or its first three letters; 0 if none stands here.
    int monthName() {
        constexpr std::string_view names =
            "january february march april may june july august september october november december";
        const std::string word = lowered(m_rest.substr(0, m_rest.find_first_of(" -")));
        int month = 0;
        for (const std::string_view name : split(word.size() >= 3 && !atDigit() ? names : "", " ")) {
            ++month;
            if (name.starts_with(word)) {
                m_rest.remove_prefix(word.size());
                return month;
            }
        }
        return 0;
    }

    Duration fraction() {
        Duration value{};
        for (Duration place = std::chrono::milliseconds(100); atDigit(); place /= 10) {
            value += place * takeDigit();
        }
        return value;
    }

    /// How far the zone is ahead of UTC.
    Duration zone() {
        skip(" ");
        if (equalsIgnoringCase(m_rest, "Z") || m_rest == "UTC" || m_rest == "GMT") {
            m_rest = {};
        }
        const int sign = m_rest.starts_with('-') ? -1 : 1;
        if (!skip("+-")) {
            return {};
        }
        const std::chrono::hours hours(number(2, 23));
        skip(":");
        return sign * (hours + std::chrono::minutes(atDigit() ? number(2, 59) : 0));
    }

    [[nodiscard]] bool isSpoilt() const { return m_spoilt; }
    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }

private:
    [[nodiscard]] bool atDigit() const { return !m_rest.empty() && m_rest.front() >= '0' && m_rest.front() <= '9'; }

    int takeDigit() {
        const int digit = m_rest.front() - '0';
        m_rest.remove_prefix(1);
        return digit;
    }

    std::string_view m_rest;
    bool m_spoilt = false;
};

/// Nothing for a date that is spoilt, or that could have its day or its month first.
std::optional<std::chrono::year_month_day> takeDate(TimestampScanner& scanner) {
    constexpr int firstYear = 1970;
    constexpr int lastYear = 2100;
    const int first = scanner.number(4, lastYear);
    const bool hasDots = scanner.skip(".");
    if (!hasDots) {
        scanner.expect("-/ ");
    }
    if (scanner.isSpoilt() || (first > 31 && first < firstYear)) {
        return std::nullopt;
    }
    const int named = scanner.monthName();
    const int second = named > 0 ? named : scanner.number(2, 31);
    scanner.expect("-/. ");
    if (first >= firstYear) {
        return std::chrono::year(first) / second / scanner.number(2, 31);
    }
    const std::chrono::year year(scanner.number(4, lastYear));
    const bool dayIsFirst = hasDots || named > 0 || first > 12 || first == second;
    if (year < std::chrono::year(firstYear) || (!dayIsFirst && second <= 12)) {
        return std::nullopt;
    }
    return dayIsFirst ? year / second / first : year / first / second;
}

} // namespace

std::optional<Duration> parseTimestamp(std::string_view text) {
    TimestampScanner scanner(text);
    const auto date = takeDate(scanner);
    if (!date) {
        return std::nullopt;
    }
    scanner.expect(" Tt");
    Duration time = std::chrono::hours(scanner.number(2, 23));
    scanner.expect(":");
    time += std::chrono::minutes(scanner.number(2, 59));
    if (scanner.skip(":")) {
        time += std::chrono::seconds(scanner.number(2, 60));
        time += scanner.skip(".,") ? scanner.fraction() : Duration();
    }
    time -= scanner.zone();
    if (scanner.isSpoilt() || !scanner.atEnd() || !date->ok()) {
        return std::nullopt;
    }
    return std::chrono::sys_days(*date).time_since_epoch() + time;
}

} // namespace spillway::lab

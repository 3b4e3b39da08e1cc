#include "scenario/traces/timestamp.h"

#include "base/strings.h"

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

    /// Takes the word that stands here if it is among `names`, or three or more letters that start one.
    /// Gives its position from 1, or 0.
    int name(std::string_view names) {
        if (atDigit() || atEnd()) {
            return 0;
        }
        const std::string word = lowered(m_rest.substr(0, m_rest.find_first_of(" -/.,")));
        int position = 0;
        for (const std::string_view each : split(word.size() >= 3 ? names : "", " ")) {
            ++position;
            if (each.starts_with(word)) {
                m_rest.remove_prefix(word.size());
                return position;
            }
        }
        return 0;
    }

    int monthName() {
        return name("january february march april may june july august september october november december");
    }

    bool skipWord(std::string_view word) {
        const bool found = equalsIgnoringCase(m_rest.substr(0, word.size()), word);
        m_rest.remove_prefix(found ? word.size() : 0);
        return found;
    }

    void skipAll(std::string_view anyOf) {
        while (skip(anyOf)) {
        }
    }

    /// Of four digits or two.
    std::chrono::year year() {
        const int written = number(4, 2100);
        m_spoilt = m_spoilt || (written >= 100 && written < 1970);
        return std::chrono::year(written < 100 ? written + 2000 : written);
    }

    Duration timeOfDay(bool needsSeconds) {
        int hours = number(2, 23);
        expect(":");
        Duration time = std::chrono::minutes(number(2, 59));
        if (skip(":")) {
            time += std::chrono::seconds(number(2, 60));
            time += skip(".,") ? fraction() : Duration();
        } else {
            m_spoilt = m_spoilt || needsSeconds;
        }
        if (skip(" ") || skipWord("\u202F") || m_rest.size() == 2) {
            const bool isAfternoon = skipWord("PM");
            hours = isAfternoon || skipWord("AM") ? hours % 12 + (isAfternoon ? 12 : 0) : hours;
        }
        return time + std::chrono::hours(hours);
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
        if (atEnd() || skip("Zz")) {
            return {};
        }
        const bool isNamed = skipWord("UTC") || skipWord("GMT");
        const int sign = m_rest.starts_with('-') ? -1 : 1;
        if (!skip("+-")) {
            return isNamed ? Duration() : namedZone();
        }
        const std::chrono::hours hours(number(2, 23));
        skip(":");
        const std::chrono::minutes minutes(atDigit() ? number(2, 59) : 0);
        // Go and JavaScript add the zone's name.
        m_rest = m_rest.starts_with(' ') ? "" : m_rest;
        return sign * (hours + minutes);
    }

    [[nodiscard]] bool isSpoilt() const { return m_spoilt; }
    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }

private:
    [[nodiscard]] bool atDigit() const { return !m_rest.empty() && m_rest.front() >= '0' && m_rest.front() <= '9'; }

    Duration namedZone() {
        constexpr std::array<std::pair<std::string_view, int>, 12> zones{{{"CET", 1},
                                                                          {"CEST", 2},
                                                                          {"EET", 2},
                                                                          {"EEST", 3},
                                                                          {"MSK", 3},
                                                                          {"JST", 9},
                                                                          {"EST", -5},
                                                                          {"EDT", -4},
                                                                          {"MST", -7},
                                                                          {"MDT", -6},
                                                                          {"PST", -8},
                                                                          {"PDT", -7}}};
        for (const auto& [abbreviation, hours] : zones) {
            if (skipWord(abbreviation)) {
                return std::chrono::hours(hours);
            }
        }
        return {};
    }

    int takeDigit() {
        const int digit = m_rest.front() - '0';
        m_rest.remove_prefix(1);
        return digit;
    }

    std::string_view m_rest;
    bool m_spoilt = false;
};

/// Nothing for a date that is spoilt, or that could have its day or its month first.
std::optional<std::chrono::year_month_day> takeDate(TimestampScanner& scanner, std::optional<DateOrder> order) {
    constexpr int firstYear = 1970;
    if (scanner.name("monday tuesday wednesday thursday friday saturday sunday") > 0) {
        scanner.skipAll(", ");
    }
    if (const int month = scanner.monthName(); month > 0) {
        scanner.skipAll(". ");
        const int day = scanner.number(2, 31);
        scanner.skipAll(", ");
        return scanner.year() / month / day;
    }
    const int first = scanner.number(4, 2100);
    const bool hasDots = scanner.skip(".");
    if (!hasDots) {
        scanner.expect("-/ ");
    }
    if (scanner.isSpoilt() || (first > 31 && first < firstYear)) {
        return std::nullopt;
    }
    scanner.skip(" ");
    const int named = scanner.monthName();
    const int second = named > 0 ? named : scanner.number(2, 31);
    scanner.expect("-/. ");
    scanner.skip(" ");
    if (first >= firstYear) {
        return std::chrono::year(first) / second / scanner.number(2, 31);
    }
    const std::chrono::year year = scanner.year();
    const bool dayIsFirst =
        named > 0 || (order ? order == DateOrder::DayFirst : hasDots || first > 12 || first == second);
    if (!order && !dayIsFirst && second <= 12) {
        return std::nullopt;
    }
    return dayIsFirst ? year / second / first : year / first / second;
}

/// ISO 8601's basic form, 20260314T090000Z or 20260314090000, with the marks put in. Empty for any other text.
std::string expandedTimestamp(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    if (text.size() < 14 || text.find_first_not_of(digits) < 8) {
        return {};
    }
    const std::string_view time = text.substr(text[8] == 'T' ? 9 : 8);
    if (std::min(time.find_first_not_of(digits), time.size()) != 6) {
        return {};
    }
    return std::string(text.substr(0, 8)).insert(6, "-").insert(4, "-") + 'T' +
           std::string(time).insert(4, ":").insert(2, ":");
}

} // namespace

std::optional<Duration> parseTimestamp(std::string_view text, std::optional<DateOrder> order) {
    const std::string expanded = expandedTimestamp(text);
    TimestampScanner scanner(expanded.empty() ? text : std::string_view(expanded));
    const auto date = takeDate(scanner, order);
    if (!date) {
        return std::nullopt;
    }
    scanner.expect(" Tt:,_");
    scanner.skipAll(" @");
    Duration time = scanner.timeOfDay(false);
    time -= scanner.zone();
    if (scanner.isSpoilt() || !scanner.atEnd() || !date->ok()) {
        return std::nullopt;
    }
    return std::chrono::sys_days(*date).time_since_epoch() + time;
}

std::optional<Duration> parseTimeOfDay(std::string_view text) {
    TimestampScanner scanner(text);
    const Duration time = scanner.timeOfDay(true);
    return !scanner.isSpoilt() && scanner.atEnd() ? std::optional(time) : std::nullopt;
}

} // namespace spillway::lab

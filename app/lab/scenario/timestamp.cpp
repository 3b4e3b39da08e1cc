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

} // namespace

std::optional<Duration> parseTimestamp(std::string_view text) {
    TimestampScanner scanner(text);
    const int year = scanner.number(4, 2100);
    scanner.expect("-/");
    if (scanner.isSpoilt() || year < 1970) {
        return std::nullopt;
    }
    const int month = scanner.number(2, 12);
    scanner.expect("-/");
    const auto date = std::chrono::year(year) / month / scanner.number(2, 31);
    scanner.expect(" Tt");
    Duration time = std::chrono::hours(scanner.number(2, 23));
    scanner.expect(":");
    time += std::chrono::minutes(scanner.number(2, 59));
    if (scanner.skip(":")) {
        time += std::chrono::seconds(scanner.number(2, 60));
        time += scanner.skip(".,") ? scanner.fraction() : Duration();
    }
    time -= scanner.zone();
    if (scanner.isSpoilt() || !scanner.atEnd() || !date.ok()) {
        return std::nullopt;
    }
    return std::chrono::sys_days(date).time_since_epoch() + time;
}

} // namespace spillway::lab

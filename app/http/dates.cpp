#include "http/dates.h"

#include "base/strings.h"

#include <fmt/chrono.h>

#include <iomanip>
#include <regex>
#include <sstream>

namespace spillway::http {
namespace {

constexpr std::chrono::seconds longestHint = std::chrono::days(365);

std::optional<std::chrono::sys_seconds> parseDate(std::string_view text) {
    for (const char* form : {"%a, %d %b %Y %H:%M:%S GMT", "%A, %d-%b-%y %H:%M:%S GMT", "%a %b %e %H:%M:%S %Y"}) {
        std::tm fields{};
        std::istringstream stream{std::string(text) + ';'};
        stream.imbue(std::locale::classic());
        // The mark after the text shows that the form was read to its end, and the text too.
        if (stream >> std::get_time(&fields, form) && stream.get() == ';' && stream.get() == EOF) {
            using namespace std::chrono;
            const auto date = year(fields.tm_year + 1900) / (fields.tm_mon + 1) / fields.tm_mday;
            const auto time = hours(fields.tm_hour) + minutes(fields.tm_min) + seconds(fields.tm_sec);
            return date.ok() ? std::optional(sys_days(date) + time) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

std::string formatDate(Date date) {
    return fmt::format(std::locale::classic(), "{:%a, %d %b %Y %H:%M:%S} GMT",
                       fmt::gmtime(std::chrono::system_clock::to_time_t(date)));
}

std::optional<FarDate> parseRfc3339(std::string_view text) {
    static const std::regex form(
        R"((\d{4})-(\d\d?)-(\d\d?)[T ]([01]?\d|2[0-3]):([0-5]?\d):([0-5]?\d|60)(?:\.(\d{1,3})\d{0,30})?)"
        R"( ?(?:Z|UTC|([+-])([01]\d|2[0-3]):?([0-5]\d)))",
        std::regex::icase);
    std::match_results<std::string_view::const_iterator> parts;
    if (!std::regex_match(text.begin(), text.end(), parts, form)) {
        return std::nullopt;
    }
    using namespace std::chrono;
    const auto part = [&](size_t index) { return parts[index].matched ? std::stoi(parts[index]) : 0; };
    const auto date = year(part(1)) / part(2) / part(3);
    const milliseconds fraction(std::stoi((parts.str(7) + "000").substr(0, 3)));
    const auto time = hours(part(4)) + minutes(part(5)) + seconds(part(6)) + fraction;
    const auto offset = (hours(part(9)) + minutes(part(10))) * (parts[8] == "-" ? -1 : 1);
    return date.ok() ? std::optional<FarDate>(sys_days(date) + time - offset) : std::nullopt;
}

std::optional<Duration> parseDelaySeconds(std::string_view value) {
    if (value.empty() || value.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    return std::min(std::chrono::seconds(parseNumber<int64_t>(value).value_or(INT64_MAX)), longestHint);
}

std::optional<Duration> parseRetryAfter(std::string_view value, Date now) {
    if (const auto delay = parseDelaySeconds(value); delay || value.empty()) {
        return delay;
    }
    const auto date = parseDate(value);
    if (!date) {
        return std::nullopt;
    }
    // Clamped in seconds first, because a far date does not fit nanoseconds.
    const auto today = std::chrono::floor<std::chrono::seconds>(now);
    return std::max<Duration>(std::clamp(*date, today, today + longestHint) - now, Duration::zero());
}

} // namespace spillway::http

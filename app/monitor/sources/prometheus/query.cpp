#include "monitor/sources/prometheus/query.h"

#include "metrics/page_writer.h"
#include "metrics/series.h"

#include <fmt/format.h>

namespace spillway::monitor::prometheus {

std::vector<std::string> counterPatterns() {
    namespace series = metrics::series;
    std::vector<std::string> patterns{std::string(series::targets)};
    for (const series::Counter& counter : series::counters) {
        patterns.front() += fmt::format("|{}", counter.name);
    }
    for (const std::string_view histogram : {series::latency, series::firstByte, series::waits}) {
        patterns.push_back(fmt::format("{0}_bucket|{0}_sum", histogram));
    }
    return patterns;
}

std::string select(std::string_view pattern, std::string_view selector) {
    const bool isOneName = pattern.find('|') == std::string_view::npos;
    return fmt::format(R"({{__name__{}"{}"{}{}}})", isOneName ? "=" : "=~", pattern, selector.empty() ? "" : ",",
                       selector);
}

std::string oneOf(std::string_view label, std::span<const std::string> values) {
    constexpr std::string_view special = R"(\.+*?()|[]{}^$)";
    std::string pattern;
    for (const std::string& value : values) {
        pattern += &value == values.data() ? "" : "|";
        for (const char letter : value) {
            pattern += special.find(letter) != std::string_view::npos ? std::string{'\\', letter} : std::string{letter};
        }
    }
    // A string in a query is escaped as one on a page is.
    return metrics::PageWriter::label(label, pattern).insert(label.size() + 1, "~");
}

std::string spanText(std::chrono::milliseconds span) {
    return fmt::format("{}s", std::chrono::ceil<std::chrono::seconds>(span).count());
}

} // namespace spillway::monitor::prometheus

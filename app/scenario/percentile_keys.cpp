#include "scenario/percentile_keys.h"

#include "base/amounts.h"
#include "base/strings.h"
#include "base/translate.h"

#include <fmt/format.h>

#include <algorithm>

namespace spillway::lab {

std::string percentileKey(double share) {
    std::string key = fmt::format("p{:.10f}", 100 * share);
    key.erase(key.find_last_not_of('0') + 1);
    return key.ends_with('.') ? key.substr(0, key.size() - 1) : key;
}

std::vector<Timing::Point> readPercentiles(const Reader& map) {
    std::vector<Timing::Point> points;
    for (const Reader& entry : map.entries()) {
        const std::string key = lowered(entry.key());
        // Read with an exponent, so that p99.9 is exactly 0.999.
        const auto share = key.starts_with('p') ? parseNumber<double>(key.substr(1) + "e-2") : std::nullopt;
        if (share) {
            points.push_back({*share, entry.required().duration().value_or(Duration())});
        } else {
            entry.fail(translate("Scenario", "Expected mean, median or a percentile, such as p50 or p99.9."));
        }
    }
    std::ranges::stable_sort(points, {}, &Timing::Point::share);
    return points;
}

std::string percentilesText(const std::vector<Timing::Point>& points) {
    std::string text;
    for (const Timing::Point& point : points) {
        text +=
            fmt::format("{}{}: {}", text.empty() ? "" : ", ", percentileKey(point.share), formatDuration(point.time));
    }
    return text;
}

std::vector<Timing::Point> parsePercentiles(std::string_view text) {
    const Parsed<Node> map = parseYaml(fmt::format("{{{}}}", text));
    Diagnostics problems;
    const auto points =
        map ? readPercentiles(Reader(*map, problems, Reader::Keys::Relaxed)) : std::vector<Timing::Point>();
    return problems.empty() && points.size() > 1 ? points : std::vector<Timing::Point>();
}

} // namespace spillway::lab

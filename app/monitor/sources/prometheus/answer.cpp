#include "monitor/sources/prometheus/answer.h"

#include "base/strings.h"

#include <simdjson.h>

#include <algorithm>
#include <cmath>

namespace spillway::monitor::prometheus {
namespace {

void addPoint(Series& series, simdjson::dom::array pair) {
    const double seconds = pair.at(0).get_double();
    const auto value = parseNumber<double>(pair.at(1).get_string());
    if (value && std::isfinite(*value)) {
        series.points.push_back({WallTime(std::chrono::milliseconds(std::llround(seconds * 1000))), *value});
    }
}

Series seriesOf(simdjson::dom::object entry) {
    Series series;
    const simdjson::dom::object labels = entry["metric"];
    for (const auto [name, text] : labels) {
        series.labels.emplace(name, std::string_view(text));
    }
    if (simdjson::dom::array pairs; entry["values"].get(pairs) == simdjson::SUCCESS) {
        series.points.reserve(pairs.size());
        for (const simdjson::dom::element pair : pairs) {
            addPoint(series, pair);
        }
    } else {
        addPoint(series, entry["value"]);
    }
    return series;
}

std::optional<std::string> warningIn(simdjson::dom::object root) {
    if (simdjson::dom::array warnings; root["warnings"].get(warnings) == simdjson::SUCCESS) {
        for (const simdjson::dom::element warning : warnings) {
            // These are about the style of a query, and not about its data.
            if (const std::string_view text = warning; !text.starts_with("PromQL info")) {
                return std::string(text);
            }
        }
    }
    // VictoriaMetrics says it this way.
    bool isPartial = false;
    return root["isPartial"].get(isPartial) == simdjson::SUCCESS && isPartial ? std::optional(std::string())
                                                                              : std::nullopt;
}

} // namespace

const std::string& Series::label(std::string_view name) const {
    static const std::string none;
    const auto found = labels.find(name);
    return found != labels.end() ? found->second : none;
}

metrics::Sample Series::sample(std::string_view nameLabel) const {
    // Where a target has a label of the same name, such as provider="aws", Prometheus renames the page's own.
    constexpr std::string_view renamed = "exported_";
    metrics::Sample sample{.name = label(nameLabel)};
    for (const auto& [name, text] : labels) {
        if (std::string* own = name.starts_with(renamed) ? sample.label(name.substr(renamed.size())) : nullptr) {
            *own = text;
        } else if (std::string* plain = sample.label(name); plain != nullptr && plain->empty()) {
            *plain = text;
        }
    }
    return sample;
}

std::optional<std::string> warningAmong(std::span<const Answer> answers) {
    const auto warned = std::ranges::find_if(answers, [](const auto& answer) { return answer.warning.has_value(); });
    return warned != answers.end() ? warned->warning : std::nullopt;
}

std::optional<Answer> parseAnswer(std::string_view json) {
    try {
        simdjson::dom::parser parser;
        const simdjson::dom::object root = parser.parse(json.data(), json.size());
        if (std::string_view(root["status"]) != "success") {
            return Answer{.error = std::string(std::string_view(root["error"]))};
        }
        Answer answer{.warning = warningIn(root)};
        const simdjson::dom::array result = root["data"]["result"];
        for (const simdjson::dom::element entry : result) {
            if (Series series = seriesOf(entry); !series.points.empty()) {
                answer.series.push_back(std::move(series));
            }
        }
        return answer;
    } catch (const simdjson::simdjson_error&) {
        return std::nullopt;
    }
}

} // namespace spillway::monitor::prometheus

#include "report/trace_report.h"

namespace spillway::lab {
namespace {

JsonObject traceJson(const Scenario& scenario, const Traffic& traffic) {
    const auto unlessEmpty = [](const std::string& text) { return text.empty() ? std::nullopt : std::optional(text); };
    const TraceReading reading = traffic.trace->reading();
    JsonObject object;
    object.add("scenario", scenario.name)
        .add("model", traffic.model)
        .add("file", unlessEmpty(traffic.trace->file.filename().string()));
    for (const std::string_view key : TraceOptions::keys()) {
        object.add(key, unlessEmpty(reading.choices.text(key)));
    }
    return object.add("rows", reading.rows)
        .add("requests", reading.requests)
        .add("span_s", toSeconds(reading.span))
        .add("mean_rate", reading.meanRate())
        .add("peak_rate", reading.peakRate);
}

template <typename Item, typename Make>
std::vector<Item> forEachTrace(std::span<const Scenario> scenarios, Make make) {
    std::vector<Item> items;
    for (const Scenario& scenario : scenarios) {
        for (const Traffic& traffic : scenario.traffic) {
            if (traffic.trace && traffic.trace->rows) {
                items.push_back(make(scenario, traffic));
            }
        }
    }
    return items;
}

} // namespace

std::vector<std::string> describeTraces(std::span<const Scenario> scenarios) {
    return forEachTrace<std::string>(
        scenarios, [](const Scenario&, const Traffic& traffic) { return traffic.trace->description(); });
}

std::vector<JsonObject> tracesJson(std::span<const Scenario> scenarios) {
    return forEachTrace<JsonObject>(scenarios, traceJson);
}

} // namespace spillway::lab

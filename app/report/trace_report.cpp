#include "report/trace_report.h"

#include "base/json.h"

namespace spillway::lab {
namespace {

Json traceJson(const Scenario& scenario, const Traffic& traffic) {
    const TraceReading reading = traffic.trace->reading();
    Json object{{"scenario", scenario.name},
                {"model", traffic.model},
                {"file", textOrNull(traffic.trace->file.filename().string())}};
    for (const std::string_view key : TraceOptions::keys()) {
        object[key] = textOrNull(reading.choices.text(key));
    }
    object.update({{"rows", reading.rows},
                   {"requests", reading.requests},
                   {"span_s", toSeconds(reading.span)},
                   {"mean_rate", reading.meanRate()},
                   {"peak_rate", reading.peakRate}});
    return object;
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

Json tracesJson(std::span<const Scenario> scenarios) {
    return forEachTrace<Json>(scenarios, traceJson);
}

} // namespace spillway::lab

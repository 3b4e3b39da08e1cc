#include "scenario/examples.h"

#include "base/translate.h"
#include "scenario/scenario_file.h"

#include <algorithm>
#include <map>

namespace spillway::lab {

Scenario Example::scenario() const {
    // The files hold no description, because translators are handed only what stands here.
    const std::map<std::string_view, std::pair<std::string, std::string>> words{
        {"steady-day",
         {translate("Examples", "Steady day"),
          translate("Examples", "Two models on healthy providers, with a gentle rise and a rare 500.")}},
        {"traffic-spike",
         {translate("Examples", "Traffic spike"),
          translate("Examples", "Traffic is four times as high for a minute.")}},
        {"provider-outage",
         {translate("Examples", "Provider outage"),
          translate("Examples",
                    "The primary answers 503 for two minutes, and the slower fallback carries everything.")}},
        {"slow-provider",
         {translate("Examples", "Slow provider"),
          translate("Examples", "The primary takes thirty times as long for three minutes, without ever failing.")}},
        {"rate-limited-provider",
         {translate("Examples", "Rate-limited provider"),
          translate("Examples", "Batch work runs past the primary's tokens a minute, and gets 429 with Retry-After.")}},
        {"retry-storm",
         {translate("Examples", "Retry storm"),
          translate("Examples", "A self-hosted model is slow for half a minute. Callers give up and retry, and their "
                                "abandoned requests keep the queue full long after.")}},
        {"server-hangs",
         {translate("Examples", "One server hangs"),
          translate("Examples", "Web traffic of GETs, POSTs and keyed POSTs. One of two servers takes requests and "
                                "answers none for two minutes.")}},
        {"rolling-deploy",
         {translate("Examples", "Rolling deploy"),
          translate("Examples", "Web traffic of GETs, POSTs and keyed POSTs, while three servers restart in turn.")}},
    };
    Scenario scenario = parseScenario(yaml).value();
    std::tie(scenario.name, scenario.description) = words.at(id);
    return scenario;
}

const std::vector<Example>& examples() {
    static const std::vector<Example> all{
#include "example_scenarios.inc"
    };
    return all;
}

const Example* exampleWithId(std::string_view id) {
    const auto found = std::ranges::find(examples(), id, &Example::id);
    return found != examples().end() ? &*found : nullptr;
}

} // namespace spillway::lab

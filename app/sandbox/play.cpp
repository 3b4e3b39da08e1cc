#include "sandbox/play.h"

#include "base/translate.h"
#include "scenario/scenario_file.h"
#include "scenario/validation.h"

#include <cmath>
#include <utility>

namespace spillway::sandbox {
namespace {

constexpr std::string_view demoYaml = R"(
version: 1
release: documented
duration: 30m
traffic:
  - {model: demo, rate: 14, caller: {retries: 0, timeout: 4s}}
  - {model: summaries, rate: 7, caller: {retries: 0, timeout: 4s}}
  - {model: search, rate: 5, caller: {retries: 0, timeout: 4s}}
routes:
  demo: [primary, secondary]
  summaries: [primary]
  search: [secondary]
providers:
  primary: {headers_after: {median: 200ms, p99: 600ms}, body_for: 300ms}
  secondary: {headers_after: {median: 250ms, p99: 700ms}, body_for: 300ms}
)";

/// What one of its gateways sees: its part of the traffic, and of each provider's limits.
lab::Scenario shareOfOneGateway(const lab::Scenario& whole) {
    lab::Scenario share = whole.withTraffic(1 / static_cast<double>(whole.gateways));
    share.gateways = 1;
    for (lab::Provider& provider : share.providers) {
        for (std::optional<int64_t>* limit :
             {&provider.maxConcurrency, &provider.requestsPerMinute, &provider.tokensPerMinute,
              &provider.inputTokensPerMinute, &provider.outputTokensPerMinute, &provider.slowsAbove}) {
            if (*limit) {
                *limit = (**limit + whole.gateways - 1) / whole.gateways;
            }
        }
    }
    return share;
}

} // namespace

lab::Scenario demoScenario() {
    lab::Scenario scenario = lab::parseScenario(demoYaml).value();
    scenario.name = translate("Sandbox", "Demo traffic");
    return scenario;
}

Result<Script> scriptFor(const lab::Scenario& scenario) {
    if (const Diagnostics problems = lab::problemsOf(scenario); !problems.empty()) {
        return failure(describe(problems, scenario.name));
    }
    Script script{shareOfOneGateway(scenario), {}};
    lab::Scenario& played = script.scenario;
    if (scenario.gateways > 1) {
        script.notices.push_back(translate("Sandbox", "The sandbox has one gateway, so it plays 1/{0} of the traffic "
                                                      "and of the providers' limits.")
                                     .with(scenario.gateways));
    }
    if (played.length() > longestPlay) {
        played.duration = longestPlay;
        script.notices.push_back(translate("Sandbox", "Only the first hour is played."));
    }
    if (!std::exchange(played.policyChanges, {}).empty()) {
        script.notices.push_back(
            translate("Sandbox", "The scenario's policy changes are left out: the saved policy is in force."));
    }
    if (!std::exchange(played.gatewayOutages, {}).empty()) {
        script.notices.push_back(translate("Sandbox", "The scenario's gateway outages are left out."));
    }
    if (const engine::Release own = engine::Config().release; played.release.value_or(own) != own) {
        script.notices.push_back(
            translate("Sandbox", "The sandbox's gateway behaves as documented, not as the scenario's release."));
    }
    if (const double rate = played.expectedRequests() / toSeconds(played.length()); rate > mostPlayedPerSecond) {
        return failure(translate("Sandbox", "The sandbox plays up to {0} requests a second, and this scenario has {1} "
                                            "for each gateway. Lower its traffic, or rehearse it in the Lab.")
                           .with(localNumber(mostPlayedPerSecond), localNumber(std::ceil(rate))));
    }
    return script;
}

lab::Fault faultOf(Breakage breakage) {
    using Effect = lab::Fault::Effect;
    switch (breakage) {
    case Breakage::Hang:
        return {.effect = Effect::Hang};
    case Breakage::RateLimited:
        return {.status = 429};
    case Breakage::Refuse:
        return {.effect = Effect::Refuse};
    case Breakage::Slow:
        return {.effect = Effect::Slowdown, .slowdown = 5};
    case Breakage::Unavailable:
        break;
    }
    return {.status = 503};
}

} // namespace spillway::sandbox

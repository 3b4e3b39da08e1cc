#pragma once

#include "lab/simulator/simulator.h"
#include "tests/lab/scenarios.h"
#include "twin/twin.h"

#include <fmt/format.h>

// Simulated deployments, and what a twin gets to see of them.
namespace spillway::twin::watched {
using namespace std::chrono_literals;

/// The scenario from its second minute's end on, as its gateways' metrics show it.
inline Evidence minuteOf(lab::Scenario truth, const policy::Policy& policy, uint64_t seed = 77,
                         Duration length = 1min) {
    const engine::Release release = truth.release.value();
    Evidence evidence{.deployment = truth, .setup = {.policy = policy}};
    evidence.deployment.traffic.clear();
    for (lab::Provider& provider : evidence.deployment.providers) {
        provider = {.name = provider.name};
    }
    if (policy.queueEnabled()) {
        evidence.setup.workers = engine::effectiveWorkers(policy, release);
    }
    for (const lab::Route& route : truth.routes) {
        for (const lab::Target& target : route.targets) {
            evidence.setup.routes[route.model].push_back({.name = {target.provider, route.model}});
        }
    }
    monitor::FleetReader fleet(5s);
    const auto read = [&](Duration time, size_t gateway, metrics::Counts counts) {
        const monitor::WallTime now(std::chrono::duration_cast<std::chrono::milliseconds>(time));
        fleet.take(std::to_string(gateway), now, std::make_shared<metrics::Page>(metrics::Page{std::move(counts)}));
        if (const auto reading = std::cmp_equal(gateway + 1, truth.gateways) ? fleet.endRound(now) : std::nullopt) {
            evidence.readings.push_back(std::make_shared<monitor::Reading>(*reading));
        }
    };
    truth.duration = 2min + length;
    lab::simulate(truth, policy, release, seed, lab::Recorder::Detail::Figures, {}, {.read = read, .from = 2min})
        .value();
    evidence.gateways = fleet.gateways();
    return evidence;
}

inline lab::Scenario deployment(const std::string& release, const std::string& traffic, const std::string& a,
                                const std::string& routes = "{chat: [a]}") {
    return test::scenarioOf(fmt::format("release: {}\nduration: 20m\ntraffic: [{}]\nroutes: {}\nproviders: {{a: "
                                        "{{{}}}, b: {{headers_after: {{median: 30ms, p99: 90ms}}}}}}",
                                        release, traffic, routes, a));
}

/// With the faults of the watched minute's end in force from the start.
inline lab::Figures sustained(lab::Scenario scenario, const policy::Policy& policy, double scale) {
    for (lab::Provider& provider : scenario.providers) {
        std::ranges::for_each(provider.faults, [](lab::Fault& fault) { fault.from = {}; });
    }
    scenario.duration = 15min;
    return test::simulated(scenario.withTraffic(scale), policy, scenario.release.value()).total;
}

} // namespace spillway::twin::watched

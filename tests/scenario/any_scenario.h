#pragma once

#include "scenario/scenario.h"

#include <rapidcheck.h>

#include <algorithm>

namespace spillway::test {

inline int64_t anyOf(int64_t min, int64_t max) {
    return *rc::gen::resize(100, rc::gen::inRange(min, max + 1));
}

inline Duration anySeconds(int64_t min, int64_t max) {
    return std::chrono::seconds(anyOf(min, max));
}

inline lab::Timing anyTiming() {
    const auto shape = static_cast<lab::Timing::Shape>(anyOf(0, 3));
    const Duration typical = std::chrono::milliseconds(anyOf(1, 1500));
    if (shape == lab::Timing::Shape::Measured) {
        return {.shape = shape,
                .points = {{0.1, typical * anyOf(0, 1)}, {0.5, typical}, {0.999, typical * anyOf(1, 8)}}};
    }
    return {shape, typical, shape == lab::Timing::Shape::LogNormal ? typical * anyOf(1, 8) : Duration()};
}

inline lab::Fault anyFault() {
    lab::Fault fault{.effect = static_cast<lab::Fault::Effect>(anyOf(0, 7)), .from = anySeconds(0, 8)};
    fault.to = anyOf(0, 3) > 0 ? std::optional(fault.from + anySeconds(1, 5)) : std::nullopt;
    fault.share = fault.blocksConnections() ? 1 : static_cast<double>(anyOf(1, 4)) / 4;
    if (fault.effect == lab::Fault::Effect::Status) {
        fault.status = *rc::gen::element(400, 401, 429, 503);
        fault.retryAfter = anyOf(0, 1) > 0 ? std::optional(anySeconds(0, 3)) : std::nullopt;
    }
    return fault;
}

/// Draws a small valid scenario inside a property.
inline lab::Scenario anyScenario() {
    lab::Scenario scenario{.duration = anySeconds(2, 12), .gateways = anyOf(1, 3)};
    const auto sometimes = [](int64_t max) { return anyOf(0, 2) == 0 ? std::optional(anyOf(1, max)) : std::nullopt; };
    for (const std::string name : {"a", "null", "two: words"}) {
        lab::Provider& provider = scenario.providers.emplace_back(lab::Provider{.name = name,
                                                                                .headersAfter = anyTiming(),
                                                                                .bodyFor = anyTiming(),
                                                                                .maxConcurrency = sometimes(8),
                                                                                .requestsPerMinute = sometimes(60),
                                                                                .slowsAbove = sometimes(4),
                                                                                .limitWindow = anySeconds(1, 60),
                                                                                .countsRefused = anyOf(0, 1) > 0,
                                                                                .computesRetryAfter = anyOf(0, 1) > 0});
        provider.faults.resize(anyOf(0, 2));
        std::ranges::generate(provider.faults, anyFault);
    }
    for (const std::string model : {"chat", "org/model #2"}) {
        lab::Route& route =
            scenario.routes.emplace_back(lab::Route{.model = model,
                                                    .strategy = static_cast<engine::RouteStrategy>(anyOf(0, 2)),
                                                    .retries = anyOf(0, 3) == 0 ? std::optional(1) : std::nullopt});
        route.targets.resize(anyOf(1, 4));
        std::ranges::generate(route.targets,
                              [&] { return lab::Target{scenario.providers[anyOf(0, 2)].name, anyOf(1, 3)}; });
        scenario.traffic.push_back(
            {.model = model,
             .rate = {{{}, static_cast<double>(anyOf(1, 20))}, {anySeconds(1, 6), static_cast<double>(anyOf(0, 30))}},
             .bursts = {{.at = anySeconds(0, 3), .requests = anyOf(1, 20), .over = anySeconds(0, 1)}},
             .caller = {.retries = static_cast<int>(anyOf(0, 2)), .timeout = anySeconds(1, 8)},
             .stream = static_cast<double>(anyOf(0, 2)) / 2,
             .size = {.rest = anyTiming()},
             .agents = sometimes(3),
             .method = static_cast<lab::Method>(anyOf(0, 4))});
        route.concurrency = sometimes(20);
    }
    scenario.cooldown.base = anySeconds(0, 3);
    scenario.breaker = {anyOf(0, 1) > 0, static_cast<int>(anyOf(1, 5)), anySeconds(1, 5)};
    scenario.healthChecks = {.enabled = anyOf(0, 1) > 0, .interval = anySeconds(1, 3)};
    if (anyOf(0, 2) == 0) {
        lab::PolicyChange& change = scenario.policyChanges.emplace_back(lab::PolicyChange{.at = anySeconds(0, 6)});
        change.set[policy::Field::Workers] = anyOf(1, 4);
        change.set[policy::Field::Backpressure] = anyOf(0, 2);
    }
    for (int64_t left = anyOf(0, 2); left > 0; --left) {
        const Duration from = anySeconds(0, 6);
        scenario.gatewayOutages.push_back({anyOf(1, scenario.gateways), from, from + anySeconds(0, 2)});
    }
    scenario.objective = {.success = 0.999, .p99 = anySeconds(1, 9)};
    return scenario;
}

} // namespace spillway::test

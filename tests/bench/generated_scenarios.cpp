#include "tests/bench/generated_scenarios.h"

#include "tests/bench/dice.h"
#include "tuner/demand.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace spillway::bench {
namespace {

using namespace std::chrono_literals;
using policy::Field;

/// From embeddings to reasoning models.
struct ModelKind {
    double lowestMedian;
    double highestMedian;
    double lowestRate;
    double highestRate;
};
constexpr std::array<ModelKind, 4> modelKinds{
    {{0.3, 1.5, 5, 30}, {8, 40, 0.05, 0.5}, {0.03, 0.15, 2, 30}, {2, 6, 0.3, 3}}};

lab::Fault rollFault(Dice& dice, Duration length) {
    lab::Fault fault{.effect = static_cast<lab::Fault::Effect>(dice.below(6)),
                     .from = scaled(length, dice.between(0.15, 0.5))};
    fault.to = fault.from + scaled(length, dice.between(0.08, 0.35));
    fault.share = fault.blocksConnections() || dice.chance(0.5) ? 1 : dice.between(0.1, 0.8);
    fault.slowdown = std::round(dice.between(3, 30));
    if (fault.effect == lab::Fault::Effect::Status && dice.chance(0.4)) {
        fault.status = 429;
        fault.retryAfter = dice.seconds(1, 20);
    }
    return fault;
}

void addRoute(lab::Scenario& scenario, Dice& dice, const ModelKind& kind, size_t providers) {
    const std::string model = "m" + std::to_string(scenario.routes.size() + 1);
    const Duration median = scaled(1s, dice.between(kind.lowestMedian, kind.highestMedian));
    lab::Traffic traffic{.model = model, .rate = {{0s, dice.between(kind.lowestRate, kind.highestRate)}}};
    traffic.size.firstToken = {lab::Timing::Shape::LogNormal, median, scaled(median, dice.between(2, 5))};
    traffic.size.rest.typical = dice.chance(0.5) ? scaled(median, dice.between(0.5, 4)) : 0s;
    traffic.stream = dice.chance(0.25) ? 0.5 : 1;
    traffic.caller.retries = dice.chance(0.4) ? 0 : 2;
    lab::Route route{.model = model};
    const auto first = static_cast<size_t>(dice.below(static_cast<int64_t>(providers)));
    const size_t targets =
        std::min<size_t>(dice.chance(0.2) ? 1 : 2 + static_cast<size_t>(dice.below(4) / 3), providers);
    for (size_t index = 0; index < targets; ++index) {
        route.targets.push_back({scenario.providers[(first + index) % providers].name});
    }
    if (dice.chance(0.6)) {
        const Duration slowest = traffic.size.firstToken.p99 + traffic.size.rest.typical + 300ms;
        route.objective.p99 = std::chrono::ceil<std::chrono::seconds>(scaled(slowest, dice.between(1.6, 5)));
    }
    scenario.traffic.push_back(std::move(traffic));
    scenario.routes.push_back(std::move(route));
}

lab::Scenario rollDeployment(Dice& dice, size_t providers, size_t routes) {
    lab::Scenario scenario{.duration = 5min, .gateways = 1 + dice.below(3)};
    while (scenario.providers.size() < providers) {
        const Duration own = scaled(1s, dice.between(0.02, 0.1));
        scenario.providers.push_back({.name = "p" + std::to_string(scenario.providers.size() + 1),
                                      .headersAfter = {lab::Timing::Shape::LogNormal, own, 3 * own}});
    }
    while (scenario.routes.size() < routes) {
        addRoute(scenario, dice, modelKinds.at(scenario.routes.size() % modelKinds.size()), providers);
    }
    const std::vector<lab::ProviderLoad> loads = peakLoadsOf(scenario);
    for (size_t index = 0; index < providers; ++index) {
        lab::Provider& provider = scenario.providers[index];
        const int64_t limit = dice.below(7);
        if (limit == 0) {
            provider.maxConcurrency = 4 + std::lround(loads[index].openCalls * dice.between(1.3, 4));
        } else if (limit == 1) {
            provider.slowsAbove = 4 + std::lround(loads[index].openCalls * dice.between(1.5, 4));
        } else if (limit == 2) {
            provider.requestsPerMinute = 10 + std::lround(60 * loads[index].calls * dice.between(1.1, 3));
            provider.retryAfter = dice.seconds(1, 10);
        }
    }
    scenario.breaker.enabled = scenario.healthChecks.enabled = dice.chance(0.4);
    scenario.objective.success = dice.chance(0.25) ? 0.999 : 0.99;
    return scenario;
}

policy::Policy rollPolicy(Dice& dice) {
    policy::Policy policy;
    if (dice.chance(0.7)) {
        policy[Field::Workers] = std::lround(dice.between(4, 200));
        policy[Field::Capacity] = std::lround(dice.between(8, 2000));
        policy[Field::MaxRetries] = dice.below(4);
        policy[Field::HeaderTimeout] = std::lround(dice.between(30, 900));
    }
    return policy;
}

} // namespace

lab::TuningTask generatedTask(uint64_t number) {
    Dice dice(number);
    const auto providers = static_cast<size_t>(2 + dice.below(4));
    lab::Scenario scenario = rollDeployment(dice, providers, static_cast<size_t>(2 + dice.below(4)));
    scenario.name = "Generated " + std::to_string(number);
    const Duration length = scenario.length();
    lab::Traffic& traffic = scenario.traffic.front();
    const double rate = traffic.rate.front().rate;
    if (const int64_t surge = dice.below(4); surge == 0) {
        traffic.rate.push_back({length * 2 / 5, rate * dice.between(2, 4)});
        traffic.rate.push_back({length / 2, rate});
    } else if (surge == 1 && dice.chance(0.5)) {
        traffic.bursts.push_back({length / 4, std::lround(rate * dice.between(3, 15)), 1s, length / 3});
    }
    if (dice.chance(0.55)) {
        const lab::Fault fault = rollFault(dice, length);
        scenario.providers[static_cast<size_t>(dice.below(std::ssize(scenario.providers)))].faults.push_back(fault);
    }
    return {.scenarios = {scenario}, .saved = rollPolicy(dice)};
}

lab::Scenario generatedTwin(uint64_t number, size_t providers, size_t routes) {
    Dice dice(number);
    lab::Scenario scenario = rollDeployment(dice, providers, routes);
    scenario.gateways = 3;
    scenario.twin = {.rate = scenario.expectedRequests() / toSeconds(scenario.length())};
    return scenario;
}

} // namespace spillway::bench

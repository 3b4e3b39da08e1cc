#include "tests/bench/generated_scenarios.h"

#include "engine/random.h"

#include <algorithm>
#include <cmath>

namespace spillway::bench {
namespace {

using namespace std::chrono_literals;

class Dice {
public:
    explicit Dice(uint64_t seed) : m_random(engine::Random(seed).fork(1)) {}

    /// Even on a logarithmic scale.
    double between(double low, double high) { return low * std::pow(high / low, m_random.unit()); }
    Duration seconds(double low, double high) { return std::chrono::seconds(std::lround(between(low, high))); }
    int64_t below(int64_t count) { return static_cast<int64_t>(m_random() % static_cast<uint64_t>(count)); }
    bool chance(double share) { return m_random.unit() < share; }

private:
    engine::Random m_random;
};

lab::Provider rollProvider(Dice& dice, size_t index, double rate) {
    lab::Provider provider{.name = "p" + std::to_string(index + 1)};
    const Duration median = scaled(1s, dice.between(0.15, 2));
    provider.headersAfter = {lab::Timing::Shape::LogNormal, median, scaled(median, dice.between(2, 8))};
    provider.bodyFor.typical = dice.chance(0.5) ? scaled(1s, dice.between(0.3, 3)) : 0s;
    const double open = rate * toSeconds(provider.headersAfter.mean() + provider.bodyFor.typical);
    const int64_t limit = dice.below(6);
    if (limit == 0) {
        provider.maxConcurrency = 2 + std::lround(open * dice.between(1, 3));
    } else if (limit == 1) {
        provider.slowsAbove = 2 + std::lround(open * dice.between(1.2, 3));
    } else if (limit == 2) {
        provider.requestsPerMinute = std::lround(60 * rate * dice.between(0.5, 1.5));
        provider.retryAfter = dice.seconds(1, 20);
    }
    return provider;
}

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

} // namespace

lab::Scenario generatedScenario(uint64_t number) {
    Dice dice(number);
    const double rate = std::round(dice.between(5, 40));
    const Duration length = std::chrono::seconds(std::lround(std::clamp(3000 / rate, 120.0, 400.0)));
    lab::Scenario scenario{
        .name = "Generated " + std::to_string(number), .duration = length, .gateways = 1 + dice.below(3)};

    lab::Traffic& traffic = scenario.traffic.emplace_back(lab::Traffic{.model = "m", .rate = {{0s, rate}}});
    const int64_t surge = dice.below(3);
    if (surge == 0) {
        traffic.rate.push_back({length * 2 / 5, std::round(rate * dice.between(2, 5))});
        traffic.rate.push_back({length / 2, rate});
    } else if (surge == 1 && dice.chance(0.5)) {
        traffic.bursts.push_back({length / 4, std::lround(rate * dice.between(3, 15)), 1s, length / 3});
    }

    lab::Route& route = scenario.routes.emplace_back(lab::Route{.model = "m"});
    const auto providers = static_cast<size_t>(1 + dice.below(3));
    Duration slowest{};
    while (scenario.providers.size() < providers) {
        const lab::Provider& provider = scenario.providers.emplace_back(
            rollProvider(dice, scenario.providers.size(), rate / static_cast<double>(providers)));
        route.targets.push_back({provider.name});
        slowest = std::max(slowest, provider.headersAfter.p99 + provider.bodyFor.typical);
    }
    for (int64_t faults = dice.below(3); faults > 0; --faults) {
        const lab::Fault fault = rollFault(dice, length);
        scenario.providers[static_cast<size_t>(dice.below(std::ssize(scenario.providers)))].faults.push_back(fault);
    }
    scenario.breaker.enabled = scenario.healthChecks.enabled = dice.chance(0.4);
    scenario.objective = {.success = 0.99,
                          .p99 = std::chrono::ceil<std::chrono::seconds>(scaled(slowest, dice.between(1.3, 3)))};
    if (dice.chance(0.4)) {
        traffic.caller.timeout = scaled(*scenario.objective.p99, dice.between(1, 3));
    }
    return scenario;
}

} // namespace spillway::bench

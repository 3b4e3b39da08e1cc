#include "tuner/healthy_calls.h"

#include "scripted/arrivals.h"
#include "scripted/provider_model.h"
#include "tuner/demand.h"

#include <algorithm>

namespace spillway::lab {
namespace {

std::vector<Arrival> sampleOf(Scenario scenario, Traffic traffic) {
    constexpr double requests = 20'000;
    traffic.bursts.clear();
    traffic.agents.reset();
    if (traffic.trace && !traffic.trace->steps) {
        scenario.duration = traffic.trace->length();
        traffic.scale = requests / static_cast<double>(std::max<size_t>(traffic.trace->rows->size(), 1));
    } else {
        scenario.duration = std::chrono::seconds(1);
        traffic.trace.reset();
        traffic.rate = {{.rate = requests}};
        traffic.scale = 1;
    }
    scenario.traffic = {std::move(traffic)};
    std::vector<Arrival> sample;
    for (Arrivals arrivals(scenario, 1); arrivals.nextTime() != never;) {
        sample.push_back(arrivals.take());
    }
    return sample;
}

Duration slowestCallOf(const Provider& provider, const std::vector<Arrival>& sample) {
    const Provider healthy = unhindered(provider);
    ProviderModel model(healthy);
    std::vector<Duration> times{Duration()};
    for (const Arrival& request : sample) {
        times.push_back(model.answer(request, TryRandom(request, 1).ofCall(0), 0, request.at).headersAfter);
    }
    const auto slowest = times.end() - 1 - std::ssize(times) / 1000;
    std::ranges::nth_element(times, slowest);
    return *slowest;
}

} // namespace

Provider unhindered(const Provider& provider) {
    return {.name = provider.name,
            .headersAfter = provider.headersAfter,
            .bodyFor = provider.bodyFor,
            .perInputToken = provider.perInputToken,
            .perOutputToken = provider.perOutputToken,
            .pace = provider.pace};
}

std::vector<std::chrono::seconds> shortestSafeTimeouts(const Scenario& scenario) {
    std::vector timeouts(scenario.routes.size(), std::chrono::seconds(2));
    for (size_t index = 0; index < timeouts.size(); ++index) {
        const Route& route = scenario.routes[index];
        std::vector<Traffic> traffic = scenario.traffic;
        std::erase_if(traffic, [&](const Traffic& each) { return each.model != route.model; });
        // A route that is idle in this scenario is still there to be called.
        if (traffic.empty()) {
            traffic.push_back({.model = route.model});
        }
        for (const Traffic& each : traffic) {
            const std::vector<Arrival> sample = sampleOf(scenario, each);
            for (const Target& target : route.targets) {
                const Duration slowest =
                    slowestCallOf(scenario.providers[scenario.providerNamed(target.provider).value()], sample);
                timeouts[index] = std::max(timeouts[index], std::chrono::seconds(roundedUp(1.5 * toSeconds(slowest))));
            }
        }
    }
    return timeouts;
}

} // namespace spillway::lab

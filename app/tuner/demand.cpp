#include "tuner/demand.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>

namespace spillway::lab {
namespace {

std::pair<double, double> meanTokens(const Traffic& traffic) {
    const TraceRows one(1);
    const TraceRows& rows = traffic.trace && !traffic.trace->steps ? *traffic.trace->rows : one;
    std::pair<double, double> sums;
    for (const TraceRow& row : rows) {
        sums.first += static_cast<double>(row.inputTokens >= 0 ? row.inputTokens : traffic.inputTokens.value_or(0));
        sums.second += static_cast<double>(row.outputTokens >= 0 ? row.outputTokens : traffic.outputTokens.value_or(0));
    }
    return {sums.first / static_cast<double>(rows.size()), sums.second / static_cast<double>(rows.size())};
}

std::set<Duration> turningPoints(const Scenario& scenario) {
    constexpr int64_t stretchesOfATrace = 200;
    const Duration length = scenario.length();
    std::set<Duration> points{Duration(), length};
    for (const Incident& incident : incidentsOf(scenario)) {
        points.insert(
            {incident.from, std::min(length, std::max(incident.to, incident.from + std::chrono::seconds(1)))});
    }
    for (const Traffic& traffic : scenario.traffic) {
        for (const RateStep& step : traffic.rate) {
            points.insert(std::min(step.at, length));
        }
        const Duration stretch = std::max<Duration>(length / stretchesOfATrace, std::chrono::seconds(5));
        for (Duration at{}; traffic.trace && at < length; at += stretch) {
            points.insert(at);
        }
    }
    return points;
}

double ownSecondsToFirstToken(const Provider& provider, const Demand& demand) {
    return toSeconds(provider.headersAfter.mean()) + toSeconds(provider.perInputToken) * demand.inputTokens;
}

double ownSecondsOfBody(const Provider& provider, const Demand& demand) {
    return toSeconds(provider.bodyFor.mean()) + toSeconds(provider.perOutputToken) * demand.outputTokens;
}

/// What each of the route's targets gets of its calls.
std::vector<double> sharesOf(const Scenario& scenario, const Demand& demand) {
    const Route& route = *demand.route;
    std::vector<double> shares;
    double sum = 0;
    for (const Target& target : route.targets) {
        const Provider& provider = scenario.providers[*scenario.providerNamed(target.provider)];
        const double weight =
            route.strategy == engine::RouteStrategy::Weighted ? static_cast<double>(target.weight) : 1;
        sum += shares.emplace_back(isDownAt(provider, demand.from) ? 0 : weight);
    }
    for (double& share : shares) {
        share = sum > 0 ? share / sum : 0;
    }
    return shares;
}

} // namespace

int64_t roundedUp(double amount) {
    const double step = std::pow(10, std::max(0.0, std::floor(std::log10(std::max(amount, 1.0))) - 1));
    return std::llround(std::ceil(amount / step) * step);
}

bool isDownAt(const Provider& provider, Duration time) {
    return std::ranges::any_of(provider.faults, [&](const Fault& fault) {
        return fault.covers(time) && fault.share == 1 && fault.effect != Fault::Effect::Slowdown;
    });
}

void Demand::add(const Demand& more) {
    rate += more.rate;
    const double share = more.rate > 0 ? more.rate / rate : 0;
    for (double Demand::* mean : {&Demand::inputTokens, &Demand::outputTokens, &Demand::size, &Demand::sizeToHeaders,
                                  &Demand::unstreamedShare}) {
        this->*mean = std::lerp(this->*mean, more.*mean, share);
    }
}

std::vector<Demand> demandsOf(const Scenario& scenario) {
    const std::set<Duration> points = turningPoints(scenario);
    std::vector<Demand> demands;
    for (const Route& route : scenario.routes) {
        const size_t first = demands.size();
        for (auto to = std::next(points.begin()); to != points.end(); ++to) {
            demands.push_back({&route, *std::prev(to), *to});
        }
        for (const Traffic& traffic : scenario.traffic) {
            if (traffic.model != route.model) {
                continue;
            }
            const auto [input, output] = meanTokens(traffic);
            const double firstToken = toSeconds(traffic.size.firstToken.mean());
            const double rest = toSeconds(traffic.size.rest.mean());
            const double ofAgents = scenario.agentRate(traffic);
            for (Demand& demand : std::span(demands).subspan(first)) {
                const double rate = (traffic.expectedBefore(demand.to) - traffic.expectedBefore(demand.from)) /
                                    toSeconds(demand.to - demand.from);
                demand.add({.rate = rate + ofAgents,
                            .inputTokens = input,
                            .outputTokens = output,
                            .size = firstToken + rest,
                            .sizeToHeaders = firstToken + (1 - traffic.stream) * rest,
                            .unstreamedShare = 1 - traffic.stream});
            }
        }
    }
    return demands;
}

double secondsToHeaders(const Provider& provider, const Demand& demand) {
    return provider.pace * (ownSecondsToFirstToken(provider, demand) + demand.sizeToHeaders +
                            demand.unstreamedShare * ownSecondsOfBody(provider, demand));
}

double secondsToLastToken(const Provider& provider, const Demand& demand) {
    return provider.pace *
           (ownSecondsToFirstToken(provider, demand) + ownSecondsOfBody(provider, demand) + demand.size);
}

std::vector<ProviderLoad> peakLoadsOf(const Scenario& scenario) {
    std::vector<ProviderLoad> peaks(scenario.providers.size());
    std::map<std::pair<size_t, Duration>, ProviderLoad> stretches;
    for (const Demand& demand : demandsOf(scenario)) {
        const std::vector<double> shares = sharesOf(scenario, demand);
        for (size_t target = 0; target < shares.size() && demand.rate > 0; ++target) {
            const size_t index = *scenario.providerNamed(demand.route->targets[target].provider);
            const double calls = demand.rate * shares[target];
            peaks[index].isTarget = true;
            ProviderLoad& load = stretches[{index, demand.from}];
            load.calls += calls;
            load.inputTokens += calls * demand.inputTokens;
            load.outputTokens += calls * demand.outputTokens;
            load.workers += calls * secondsToHeaders(scenario.providers[index], demand);
            load.openCalls += calls * secondsToLastToken(scenario.providers[index], demand);
        }
    }
    for (const auto& [place, load] : stretches) {
        for (const auto amount : {&ProviderLoad::calls, &ProviderLoad::inputTokens, &ProviderLoad::outputTokens,
                                  &ProviderLoad::workers, &ProviderLoad::openCalls}) {
            peaks[place.first].*amount = std::max(peaks[place.first].*amount, load.*amount);
        }
    }
    return peaks;
}

double peakOpenRequests(const Scenario& scenario, const Route& route) {
    const Provider& provider = scenario.providers[*scenario.providerNamed(route.targets.front().provider)];
    double peak = 0;
    for (const Demand& demand : demandsOf(scenario)) {
        peak = demand.route == &route ? std::max(peak, demand.rate * secondsToLastToken(provider, demand)) : peak;
    }
    return peak;
}

} // namespace spillway::lab

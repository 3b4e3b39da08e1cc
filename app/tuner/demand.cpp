#include "tuner/demand.h"

#include <algorithm>
#include <cmath>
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

} // namespace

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

double peakRate(const Scenario& scenario) {
    return std::ranges::max(demandsOf(scenario), {}, &Demand::rate).rate;
}

double workersAtPeak(const Scenario& scenario) {
    double busiest = 0;
    for (const Demand& demand : demandsOf(scenario)) {
        for (const Target& target : demand.route->targets) {
            const double seconds =
                secondsToHeaders(scenario.providers[*scenario.providerNamed(target.provider)], demand);
            busiest = std::max(busiest, demand.rate * seconds / static_cast<double>(demand.route->targets.size()));
        }
    }
    return busiest / static_cast<double>(scenario.gateways);
}

} // namespace spillway::lab

#include "lab/results/figures.h"

#include "base/translate.h"

namespace spillway::lab {
namespace {

double perRequest(uint64_t count, uint64_t requests) {
    return requests > 0 ? static_cast<double>(count) / static_cast<double>(requests) : 0;
}

} // namespace

uint64_t Counts::shed() const {
    return ended(Outcome::QueueFull) + ended(Outcome::QueueDropped) + ended(Outcome::QueueTimeout);
}

double Counts::success() const {
    return requests > 0 ? perRequest(succeeded(), requests) : 1;
}

double Counts::badShare() const {
    return perRequest(requests - succeeded() + late, requests);
}

double Counts::callsPerRequest() const {
    return perRequest(upstreamCalls, requests);
}

Counts& Counts::operator+=(const Counts& other) {
    for (const auto count :
         {&Counts::requests, &Counts::late, &Counts::tries, &Counts::shedTries, &Counts::upstreamCalls,
          &Counts::abandonedCalls, &Counts::duplicatedCalls, &Counts::earlyRetries}) {
        this->*count += other.*count;
    }
    if (other.ranTwice) {
        ranTwice = ranTwice.value_or(0) + *other.ranTwice;
    }
    for (size_t index = 0; index < endings.size(); ++index) {
        endings[index] += other.endings[index];
    }
    return *this;
}

std::optional<Standing> Figures::standing() const {
    return verdict ? std::optional(verdict->standing) : std::nullopt;
}

std::optional<Standing> Figures::standingOfRoute(size_t route) const {
    return verdict && routes.at(route).requests > 0 ? std::optional(verdict->routes.at(route)) : std::nullopt;
}

objective::Evidence evidenceOf(const Figures& figures, const Scenario& scenario) {
    const auto observed = [](const auto& part) {
        return objective::Observed{part.requests, part.succeeded(), part.latency.known(&Percentiles::p99),
                                   part.firstToken.known(&Percentiles::p99)};
    };
    objective::Evidence evidence{.whole = observed(figures), .backlogGrows = figures.backlogGrows};
    if (scenario.twin && !scenario.twin->mismatch.empty()) {
        evidence.doubt =
            translate("Results", "The twin does not match what was measured. {0}").with(scenario.twin->mismatch);
    }
    for (size_t index = 0; index < figures.routes.size(); ++index) {
        const Route& route = scenario.routes[index];
        evidence.routes.push_back({route.model, observed(figures.routes[index]), route.objective});
    }
    return evidence;
}

} // namespace spillway::lab

#include "lab/results/figures.h"

#include "base/amounts.h"
#include "base/translate.h"
#include "lab/results/metrics.h"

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
    for (size_t index = 0; index < endings.size(); ++index) {
        endings[index] += other.endings[index];
    }
    return *this;
}

bool Figures::meets(const Objective& objective) const {
    return missesOf(*this, objective).empty();
}

std::vector<std::string> missesOf(const Figures& figures, const Objective& objective) {
    if (!objective.empty() && figures.succeeded() == 0) {
        return {figures.requests > 0 ? translate("Results", "No request succeeds.")
                                     : translate("Results", "No request arrived, so nothing was shown.")};
    }
    const auto seconds = [](Duration time) { return formatValue(toSeconds(time), Unit::Seconds); };
    std::vector<std::string> misses;
    if (objective.success && figures.success() < *objective.success) {
        misses.push_back(translate("Results", "{0} of requests succeed, and the objective is {1}.")
                             .with(formatValue(figures.success(), Unit::Share), localPercent(*objective.success, 4)));
    }
    if (objective.p99 && figures.latency.p99 > *objective.p99) {
        misses.push_back(translate("Results", "The p99 latency is {0}, and the objective is {1}.")
                             .with(seconds(figures.latency.p99), seconds(*objective.p99)));
    }
    if (objective.firstTokenP99 && figures.firstToken.p99 > *objective.firstTokenP99) {
        misses.push_back(translate("Results", "The p99 time to the first token is {0}, and the objective is {1}.")
                             .with(seconds(figures.firstToken.p99), seconds(*objective.firstTokenP99)));
    }
    return misses;
}

} // namespace spillway::lab

#include "tuner/tuner.h"

#include <algorithm>

namespace spillway::lab {

Contender asProposed(Contender contender) {
    contender.role = Contender::Role::Proposed;
    contender.name = Contender::as(contender.role, {}).name;
    return contender;
}

Candidate Candidate::of(const Contender& contender, std::vector<Figures> figures) {
    Candidate candidate;
    static_cast<Contender&>(candidate) = contender;
    candidate.figures = std::move(figures);
    candidate.meetsObjective = true;
    candidate.success = 1;
    const auto count = static_cast<double>(candidate.figures.size());
    for (const Figures& each : candidate.figures) {
        candidate.meetsObjective = candidate.meetsObjective && each.meetsObjective();
        candidate.success = std::min(candidate.success, each.success());
        candidate.p99 = std::max(candidate.p99, each.latency.p99);
        candidate.badShare += each.badShare() / count;
        candidate.callsPerRequest += each.callsPerRequest() / count;
        candidate.duplicatedShare += static_cast<double>(each.duplicatedCalls) /
                                     static_cast<double>(std::max<uint64_t>(each.requests, 1)) / count;
    }
    return candidate;
}

std::optional<double> Candidate::worst(Metric metric) const {
    std::optional<double> found;
    for (const Figures& each : figures) {
        const std::optional<double> value = valueOf(metric, each);
        if (!value) {
            return std::nullopt;
        }
        const double soFar = found.value_or(*value);
        found = metric == Metric::Success ? std::min(soFar, *value) : std::max(soFar, *value);
    }
    return found;
}

std::optional<Standing> Candidate::standing() const {
    return std::ranges::max_element(figures, {}, &Figures::standing)->standing();
}

std::vector<std::string> Candidate::reasons() const {
    const auto& verdict = std::ranges::max_element(figures, {}, &Figures::standing)->verdict;
    return verdict ? verdict->sentences() : std::vector<std::string>();
}

} // namespace spillway::lab

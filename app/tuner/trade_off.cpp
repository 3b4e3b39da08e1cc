#include "tuner/trade_off.h"

#include <algorithm>

namespace spillway::lab {
namespace {

/// Those that no other beats on both success and p99, by rising p99.
std::vector<Candidate> unbeaten(std::vector<Candidate> candidates) {
    std::ranges::stable_sort(candidates, {}, [](const Candidate& each) { return std::pair(each.p99, -each.success); });
    std::vector<Candidate> front;
    for (Candidate& candidate : candidates) {
        if (candidate.success > (front.empty() ? 0 : front.back().success)) {
            front.push_back(std::move(candidate));
        }
    }
    return front;
}

} // namespace

std::vector<Contender> tradeOffAmong(const std::vector<Candidate>& tried) {
    constexpr size_t mostShown = 4;
    std::vector<Candidate> front = unbeaten(tried);
    const double least = front.empty() ? 0 : 0.8 * front.back().success;
    std::erase_if(front, [&](const Candidate& each) { return each.success < least; });
    std::vector<Contender> shown(std::min(front.size(), mostShown));
    for (size_t index = 0; index < shown.size(); ++index) {
        shown[index] = front[index * (front.size() - 1) / std::max<size_t>(shown.size() - 1, 1)];
    }
    return shown;
}

std::vector<Candidate> distinctChoices(std::vector<Candidate> candidates, const Contender& proposed) {
    std::vector<Candidate> choices;
    for (Candidate& each : unbeaten(std::move(candidates))) {
        while (!choices.empty() && choices.back() != proposed && choices.back().p99 > scaled(each.p99, 0.95)) {
            choices.pop_back();
        }
        if (choices.empty() || each == proposed || 1 - each.success < 0.95 * (1 - choices.back().success)) {
            choices.push_back(std::move(each));
        }
    }
    return choices;
}

} // namespace spillway::lab

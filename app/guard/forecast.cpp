#include "guard/forecast.h"

#include "base/translate.h"
#include "lab/alternatives.h"
#include "lab/rehearsal.h"

#include <algorithm>
#include <cmath>

namespace spillway::guard {
namespace {

constexpr double onePoint = 0.01;

Outlook outlookOf(uint64_t requests, const lab::Percentiles& served) {
    return {.requests = static_cast<double>(requests),
            .success = requests > 0 ? static_cast<double>(served.count) / static_cast<double>(requests) : 1,
            .mean = served.known(&lab::Percentiles::mean),
            .p99 = served.known(&lab::Percentiles::p99)};
}

std::optional<lab::Outcome> failureThatGains(const lab::Figures& now, const lab::Figures& after) {
    const auto gainOf = [&](lab::Outcome outcome) {
        return outcome == lab::Outcome::Ok
                   ? 0
                   : static_cast<int64_t>(after.ended(outcome)) - static_cast<int64_t>(now.ended(outcome));
    };
    const lab::Outcome most = std::ranges::max(lab::outcomes, {}, gainOf);
    return gainOf(most) > 0 ? std::optional(most) : std::nullopt;
}

} // namespace

bool Prospect::losesRequests() const {
    const double failing = 1 - (now.success + after.success) / 2;
    return cost() >= std::max(onePoint, 3 * std::sqrt(2 * failing * (1 - failing) / std::max(now.requests, 1.0)));
}

bool Prospect::slowsDown() const {
    constexpr std::chrono::milliseconds noticeable{250};
    if (!now.mean || !after.mean) {
        return false;
    }
    const bool missesLimit = p99Limit && now.p99 <= p99Limit && after.p99 > std::max(*p99Limit, *now.p99 * 5 / 4);
    return missesLimit || *after.mean > std::max<Duration>(2 * *now.mean, *now.mean + noticeable);
}

bool Prospect::tradesTime() const {
    return cost() <= -onePoint && !pilesUp();
}

Result<Forecast> Forecast::of(const lab::Scenario& twin, const policy::Policy& now, const policy::Policy& next,
                              const lab::Job& job) {
    using Role = lab::Contender::Role;
    const engine::Release release = twin.release.value_or(engine::Release::Documented);
    const std::vector contenders{lab::Contender::as(Role::Saved, now, release),
                                 lab::Contender::as(Role::Draft, next, release)};
    return lab::preview(lab::withoutGuessedRetries(twin), contenders, job).map([&](const lab::Rehearsal& rehearsal) {
        const lab::Figures& first = rehearsal.runs.front().total;
        const lab::Figures& second = rehearsal.runs.back().total;
        Forecast forecast{.whole = {.now = outlookOf(first.requests, first.latency),
                                    .after = outlookOf(second.requests, second.latency),
                                    .p99Limit = twin.objective.p99},
                          .cause = failureThatGains(first, second),
                          .meetsObjective = second.meetsObjective()};
        forecast.whole.now.backlogGrows = first.backlogGrows;
        forecast.whole.after.backlogGrows = second.backlogGrows;
        for (size_t index = 0; index < twin.routes.size(); ++index) {
            forecast.routes.push_back({.model = twin.routes[index].model,
                                       .now = outlookOf(first.routes[index].requests, first.routes[index].latency),
                                       .after = outlookOf(second.routes[index].requests, second.routes[index].latency),
                                       .p99Limit = twin.routes[index].objective.p99});
        }
        if (twin.twin && !twin.twin->mismatch.empty()) {
            forecast.doubt = translate("Guard", "The twin does not match what was measured, so this may be off.");
        }
        return forecast;
    });
}

const Prospect& Forecast::prospectOf(const std::string& model) const {
    const auto found = std::ranges::find(routes, model, &Prospect::model);
    return found != routes.end() ? *found : whole;
}

std::vector<Prospect> Forecast::harmedRoutes() const {
    std::vector<Prospect> harmed;
    std::ranges::copy_if(routes, std::back_inserter(harmed), &Prospect::isHarmed);
    std::ranges::stable_sort(harmed, std::greater(), &Prospect::cost);
    return harmed;
}

std::vector<policy::Advice> newWarnings(const std::vector<policy::Advice>& now, std::vector<policy::Advice> next) {
    std::erase_if(next, [&](const policy::Advice& advice) {
        return !advice.isWarning || std::ranges::any_of(now, [&](const policy::Advice& old) {
            return old.isWarning && old.id == advice.id && old.title == advice.title;
        });
    });
    return next;
}

} // namespace spillway::guard

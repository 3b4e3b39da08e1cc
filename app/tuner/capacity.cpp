#include "tuner/capacity.h"

#include "base/amounts.h"
#include "base/translate.h"
#include "lab/rehearsal.h"
#include "scenario/validation.h"
#include "tuner/demand.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>

namespace spillway::lab {
namespace {

constexpr double roughRequests = 20'000;
constexpr double planRequests = 60'000;

/// Enough to see about 2,000 failures where the objective is just met, which places that point within a few percent.
/// With few routes a request is cheaper to simulate, and there is time for more.
Trial fineTrialOf(const Scenario& scenario, const Contender& contender, uint64_t seed) {
    const double requests = std::clamp(2000 / std::max(1 - scenario.objective.requiredSuccess(), 1e-6), 2e5, 6e5) *
                            std::max(1.0, 3 / static_cast<double>(scenario.routes.size()));
    if (!isSteady(scenario)) {
        return trialOf(scenario, contender, requests, seed);
    }
    Trial halves = trialOf(scenario, contender, requests / 2, seed);
    // Slow calls or a rare route can make one half as long as the whole.
    halves.seeds.count = halves.scenario.expectedRequests() < 0.75 * requests ? 2 : 1;
    return halves;
}

/// Finds where a test that holds for low whole numbers stops holding. A run that fails counts as not holding, since
/// traffic that is too much to simulate is too much for the deployment.
class EdgeSearch {
public:
    using TrialAt = std::function<Trial(int64_t)>;

    EdgeSearch(TrialAt trialAt, Job job) : m_trialAt(std::move(trialAt)), m_job(std::move(job)) {}

    bool holdsAt(int64_t place) {
        const double from = std::exchange(m_done, m_done + (1 - m_done) / 5);
        const auto figures = playOne(m_trialAt(place), m_job.part(from, m_done));
        return figures && holds(*figures);
    }

    /// Narrows down from a place that holds and one that does not, in either order, and gives the last that holds.
    int64_t between(int64_t holding, int64_t failing) {
        while (std::abs(holding - failing) > 1) {
            const int64_t middle = holding + (failing - holding) / 2;
            (holdsAt(middle) ? holding : failing) = middle;
        }
        return holding;
    }

    /// The highest place that holds, or one below `lowest`. It strides out from `start`, further each time.
    int64_t highestFrom(int64_t start, int64_t stride, int64_t lowest, int64_t highest) {
        const bool rises = holdsAt(start);
        for (int64_t place = start; place != (rises ? highest : lowest); stride *= 2) {
            const int64_t next = std::clamp(place + (rises ? stride : -stride), lowest, highest);
            if (holdsAt(next) != rises) {
                return rises ? between(place, next) : between(next, place);
            }
            place = next;
        }
        return rises ? highest : lowest - 1;
    }

    /// The lowest place that holds. Too many can fail as too few do, so it first looks closely around the guess.
    std::optional<int64_t> lowestNear(int64_t guess, int64_t lowest, int64_t highest) {
        const std::array places{guess, guess + 1, guess - 1, guess + guess / 4 + 2, 2 * guess + 2, 8 * guess, lowest};
        int64_t failing = lowest - 1;
        std::vector<int64_t> failed;
        for (const int64_t wanted : places) {
            const int64_t place = std::clamp(wanted, lowest, highest);
            if (std::ranges::count(failed, place) > 0) {
                continue;
            }
            if (holdsAt(place)) {
                for (const int64_t each : failed) {
                    failing = each < place ? std::max(failing, each) : failing;
                }
                return between(place, failing);
            }
            failed.push_back(place);
        }
        return std::nullopt;
    }

private:
    TrialAt m_trialAt;
    Job m_job;
    double m_done = 0;
};

/// Factors are whole powers of this, so 1 is among them.
constexpr double factorStep = 1.01;

double factorAt(int64_t place) {
    return std::pow(factorStep, static_cast<double>(place));
}

int64_t placeOf(double factor) {
    return std::llround(std::log(factor) / std::log(factorStep));
}

/// Beyond it, too many calls would be open at once to simulate in good time.
double highestFactorOf(const Scenario& scenario) {
    constexpr double mostOpenCalls = 40'000;
    double open = 1;
    for (const ProviderLoad& load : peakLoadsOf(scenario)) {
        open += load.openCalls;
    }
    return std::clamp(mostOpenCalls / open, 4.0, Headroom::most);
}

/// The edge of a limit that no queue smooths lies near the limit itself, so the guess is the mean need.
int64_t workersAtPeakOf(const Scenario& scenario) {
    return std::llround(std::ceil(std::ranges::max(peakLoadsOf(scenario), {}, &ProviderLoad::workers).workers));
}

std::optional<int64_t> fewestGateways(Trial trial, const Job& job) {
    const Contender& contender = trial.contender;
    // Gateways are alike, so what counts is how many are lost, not which.
    std::map<int64_t, int64_t> renumbered;
    for (GatewayOutage& outage : trial.scenario.gatewayOutages) {
        outage.gateway = renumbered.try_emplace(outage.gateway, std::ssize(renumbered) + 1).first->second;
    }
    const int64_t lowest = std::max<int64_t>(std::ssize(renumbered), 1);
    const int64_t each = engine::effectiveWorkers(contender.policy, contender.release);
    const int64_t guess = contender.policy.queueEnabled() ? workersAtPeakOf(trial.scenario) / each + 1 : lowest;
    const auto trialAt = [&](int64_t gateways) {
        Trial changed = trial;
        changed.scenario.gateways = gateways;
        return changed;
    };
    return EdgeSearch(trialAt, job).lowestNear(guess, lowest, maxGateways);
}

std::optional<int64_t> fewestWorkers(const Trial& trial, const Job& job) {
    const Contender& contender = trial.contender;
    if (contender.chain || !contender.policy.queueEnabled() || !profileOf(contender.release).honoursWorkers ||
        trial.scenario.setsField(policy::Field::Workers)) {
        return std::nullopt;
    }
    const auto trialAt = [&](int64_t workers) {
        Trial changed = trial;
        changed.contender.policy[policy::Field::Workers] = workers;
        return changed;
    };
    return EdgeSearch(trialAt, job)
        .lowestNear(workersAtPeakOf(trial.scenario) / trial.scenario.gateways + 1, 1, spec(policy::Field::Workers).max);
}

/// Raises the trial's provider limits, if that lets some number of gateways meet the objective.
void grantQuota(Trial& trial, CapacityPlan& plan, const Job& job) {
    constexpr std::array margins{1.0, 2.0};
    for (size_t index = 0; index < margins.size() && !plan.needsQuota; ++index) {
        std::vector<Quota> quotas = quotasOf(trial.scenario, margins.at(index));
        const Trial raised{withQuotas(trial.scenario, quotas), trial.contender, trial.seeds};
        if (raised.scenario == trial.scenario) {
            continue;
        }
        plan.gatewaysWithQuota = fewestGateways(raised, job.step(index, margins.size()));
        if (plan.gatewaysWithQuota) {
            plan.needsQuota = true;
            plan.quotas = std::move(quotas);
            trial = raised;
        }
    }
}

/// The search for a number ran on fewer requests than the verdict on today's number, which therefore prevails.
std::optional<int64_t> agreeing(std::optional<int64_t> found, int64_t today, bool holdsToday) {
    if (holdsToday) {
        return std::min(found.value_or(today), today);
    }
    return found == today ? today + 1 : found;
}

Result<> traceCurves(Capacity& capacity, const Job& job, uint64_t seed) {
    constexpr int points = 12;
    const double highest = std::ranges::max(capacity.headrooms, {}, &Headroom::factor).factor;
    const double end = std::clamp(1.6 * highest, 2.0, highestFactorOf(capacity.scenario));
    std::vector<double> factors{1};
    for (int point = 1; point <= points; ++point) {
        factors.push_back(end * point / points);
    }
    std::ranges::sort(factors);
    factors.erase(std::ranges::unique(factors).begin(), factors.end());
    std::vector<Trial> trials;
    for (const Contender& contender : capacity.contenders) {
        for (const double factor : factors) {
            trials.push_back(trialOf(capacity.scenario.withTraffic(factor), contender, roughRequests / 2, seed));
        }
    }
    return play(std::move(trials), job).map([&](const std::vector<Figures>& figures) {
        capacity.curves.resize(capacity.contenders.size());
        for (size_t index = 0; index < figures.size(); ++index) {
            capacity.curves[index / factors.size()].push_back(
                {factors[index % factors.size()], figures[index].success(), figures[index].standing().value()});
        }
    });
}

double meanRateOf(const Scenario& scenario) {
    return scenario.expectedRequests() / toSeconds(scenario.length());
}

} // namespace

Result<Headroom> headroomOf(const Scenario& scenario, const Contender& contender, Precision precision, const Job& job,
                            uint64_t seed) {
    constexpr int64_t roughStep = 7;
    const bool isFine = precision == Precision::Fine;
    const int64_t lowest = placeOf(Headroom::least) / roughStep;
    const int64_t highest = placeOf(highestFactorOf(scenario)) / roughStep;
    const auto roughAt = [&](int64_t place) {
        return trialOf(scenario.withTraffic(factorAt(place * roughStep)), contender, roughRequests, seed);
    };
    const auto fineAt = [&](int64_t place) {
        return fineTrialOf(scenario.withTraffic(factorAt(place)), contender, seed);
    };
    int64_t place = roughStep * EdgeSearch(roughAt, job.part(0, isFine ? 0.2 : 1)).highestFrom(0, 8, lowest, highest);
    if (isFine && place < highest * roughStep) {
        const int64_t start = std::max(place + roughStep / 2, lowest * roughStep);
        place = EdgeSearch(fineAt, job.part(0.2, 0.9)).highestFrom(start, 4, lowest * roughStep, highest * roughStep);
    }
    if (job.stop.stop_requested()) {
        return cancelled();
    }
    const double factor = place < lowest * roughStep ? 0 : factorAt(place);
    Headroom headroom{factor, factor * meanRateOf(scenario)};
    // Agents ask less often once they have to queue, so their rate has to be measured.
    if (factor > 0 && scenario.hasAgents()) {
        const Trial held = trialOf(scenario.withTraffic(factor), contender, roughRequests, seed);
        const Result<Figures> figures = playOne(held, {.stop = job.stop});
        if (!figures) {
            return failure(figures.error());
        }
        headroom.rate = static_cast<double>(figures->requests) / static_cast<double>(held.seeds.count) /
                        toSeconds(held.scenario.length());
    }
    if (place == highest * roughStep || !isFine) {
        return headroom;
    }
    const Trial beyond =
        trialOf(scenario.withTraffic(factor > 0 ? 1.1 * factor : 1), contender, planRequests / 2, seed);
    return limitOf(beyond, job.part(0.9, 1)).map([&](Limit limit) {
        headroom.limit = std::move(limit);
        return headroom;
    });
}

Result<CapacityPlan> planFor(const Scenario& scenario, const Contender& contender, double scale, const Job& job,
                             uint64_t seed) {
    if (std::isnan(scale) || scale < Headroom::least || scale > Headroom::most) {
        return failure(translate("Capacity", "Plan for {0} to {1} times the traffic.")
                           .with(localRounded(Headroom::least), localRounded(Headroom::most)));
    }
    const Scenario busier = scenario.withTraffic(scale);
    auto figures = checkRehearsal(busier, {contender}, {}).and_then([&] {
        return playOne(fineTrialOf(busier, contender, seed), job.part(0, 0.2));
    });
    if (!figures) {
        return failure(figures.error());
    }
    CapacityPlan plan{.scale = scale, .figures = std::move(*figures), .quotas = quotasOf(busier)};
    Trial trial = trialOf(busier, contender, planRequests, seed);
    const bool holdsToday = holds(plan.figures);
    plan.gatewaysWithQuota = plan.gateways =
        agreeing(fewestGateways(trial, job.part(0.2, 0.5)), scenario.gateways, holdsToday);
    if (!plan.gateways) {
        grantQuota(trial, plan, job.part(0.5, 0.7));
    }
    plan.workers = fewestWorkers(trial, job.part(0.7, 1));
    if (plan.workers && !plan.needsQuota) {
        plan.workers = agreeing(plan.workers, contender.policy.workers(), holdsToday);
    }
    std::erase_if(plan.quotas, [](const Quota& quota) { return quota.requestsPerMinute == 0; });
    return job.stop.stop_requested() ? Result<CapacityPlan>(cancelled()) : std::move(plan);
}

Result<Capacity> capacityOf(const Scenario& scenario, const std::vector<Contender>& contenders, double scale,
                            const Job& job, uint64_t seed) {
    Capacity capacity{scenario, contenders, std::vector<Headroom>(contenders.size())};
    // Each search plays one trial after another, so they run side by side.
    const auto search = [&](size_t index, const Job& part) {
        if (index == contenders.size()) {
            return planFor(scenario, contenders.back(), scale, part, seed).map([&](CapacityPlan plan) {
                capacity.plan = std::move(plan);
            });
        }
        return headroomOf(scenario, contenders[index], Precision::Fine, part, seed).map([&](Headroom headroom) {
            capacity.headrooms[index] = std::move(headroom);
        });
    };
    return checkRehearsal(scenario, contenders, {})
        .and_then([&] { return inParallel(contenders.size() + 1, job.part(0, 0.9), search); })
        .and_then([&] { return traceCurves(capacity, job.part(0.9, 1), seed); })
        .map([&] {
            if (scenario.twin && meanRateOf(scenario) > 0) {
                capacity.seenFactor = scenario.twin->rate / meanRateOf(scenario);
            }
            return std::move(capacity);
        });
}

} // namespace spillway::lab

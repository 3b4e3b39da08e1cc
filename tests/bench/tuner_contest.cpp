#include "tests/bench/tuner_contest.h"

#include "policy/changes.h"
#include "policy/validation.h"
#include "tests/bench/dice.h"
#include "tests/bench/generated_scenarios.h"
#include "tests/bench/stopwatch.h"
#include "tuner/healthy_calls.h"
#include "tuner/safety.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace spillway::bench {
namespace {

using policy::Field;
using policy::Policy;

/// Judges by rules and seeds of its own, on the scenario as written and with rates and times a quarter off either way.
class Referee {
public:
    explicit Referee(const lab::TuningTask& task) : m_days(1, task.scenarios.front()) {
        for (const double rate : {1.25, 0.75}) {
            for (const double pace : {1.25, 0.75}) {
                for (lab::Provider& provider :
                     m_days.emplace_back(task.scenarios.front().withTraffic(rate)).providers) {
                    provider.pace *= pace;
                }
            }
        }
        m_saved = figuresOf(task.saved);
    }

    [[nodiscard]] std::vector<lab::Figures> figuresOf(const Policy& policy) const {
        const lab::Seeds fresh{900'000, static_cast<size_t>(std::ceil(150'000 / m_days.front().expectedRequests()))};
        std::vector<lab::Trial> trials;
        trials.reserve(m_days.size());
        for (const lab::Scenario& day : m_days) {
            trials.push_back({day, {.policy = policy}, fresh});
        }
        return lab::play(trials).value();
    }

    [[nodiscard]] const std::vector<lab::Figures>& saved() const { return m_saved; }

    [[nodiscard]] bool harms(const std::vector<lab::Figures>& figures) const {
        for (size_t day = 0; day < figures.size(); ++day) {
            if (!std::ranges::equal(m_saved[day].routes, figures[day].routes, isUnharmed)) {
                return true;
            }
        }
        return false;
    }

private:
    /// Harm is more failures, by four standard deviations, or half as slow again without fewer failures.
    static bool isUnharmed(const lab::RouteFigures& before, const lab::RouteFigures& after) {
        const auto failedBefore = static_cast<double>(before.requests - before.succeeded());
        const auto failedAfter = static_cast<double>(after.requests - after.succeeded());
        const bool isSlower =
            before.succeeded() >= 100 && toSeconds(after.latency.p95) > 1.5 * toSeconds(before.latency.p95) + 0.1;
        return failedAfter - failedBefore <= 4 * std::sqrt(failedAfter + failedBefore) &&
               (!isSlower || failedAfter < failedBefore);
    }

    std::vector<lab::Scenario> m_days;
    std::vector<lab::Figures> m_saved;
};

/// Each field is left as it is, or drawn from its whole range, with small values as likely as large ones.
Policy drawPolicy(Dice& dice, const Policy& saved, int64_t shortestTimeout) {
    Policy policy = saved;
    for (const policy::FieldSpec& field : policy::fields) {
        const int64_t least = field.field == Field::HeaderTimeout    ? std::min(shortestTimeout, field.max)
                              : field.field == Field::ConnectTimeout ? 3
                                                                     : field.min;
        if (field.field != Field::QueueEnabled && dice.chance(0.75)) {
            const double drawn = dice.between(static_cast<double>(least + 1), static_cast<double>(field.max + 2));
            policy[field.field] = std::min(static_cast<int64_t>(drawn) - 1, field.max);
        }
    }
    return policy::allProblems(policy).empty() ? policy : drawPolicy(dice, saved, shortestTimeout);
}

/// It screens each draw on one seed and then on five, and stops at the first that the referee passes.
bool randomSearchMeets(const lab::TuningTask& task, const Referee& referee, double budget, size_t& draws) {
    const lab::Scenario& scenario = task.scenarios.front();
    const int64_t shortestTimeout = std::ranges::max(shortestSafeTimeouts(scenario)).count();
    Dice dice(task.seed + 77);
    for (double spent = 0; spent < budget;) {
        std::vector<lab::Trial> trials(16, {scenario, {}, {500'000}});
        for (lab::Trial& trial : trials) {
            trial.contender.policy = drawPolicy(dice, task.saved, shortestTimeout);
        }
        const std::vector<lab::Figures> screened = lab::play(trials).value();
        for (size_t index = 0; index < trials.size(); ++index) {
            ++draws;
            spent += static_cast<double>(screened[index].requests);
            if (!screened[index].meetsObjective()) {
                continue;
            }
            trials[index].seeds = {600'000, 5};
            spent += 5 * scenario.expectedRequests();
            if (!lab::playOne(trials[index]).value().meetsObjective()) {
                continue;
            }
            const std::vector<lab::Figures> figures = referee.figuresOf(trials[index].contender.policy);
            spent += static_cast<double>(figures.size() * figures.front().requests);
            // The referee is more lenient than the tuner's own rule, by which both searches must go.
            const auto isSafe = [](const lab::Figures& before, const lab::Figures& after) {
                return harmOf(before, after) == 0;
            };
            if (figures.front().meetsObjective() && !referee.harms(figures) &&
                std::ranges::equal(referee.saved(), figures, isSafe)) {
                return true;
            }
        }
    }
    return false;
}

struct ContestScore {
    int healthy = 0;
    int healthyChanged = 0;
    int harmed = 0;
    int metByTuner = 0;
    int metByRandom = 0;
    int metByBoth = 0;
};

void contest(uint64_t number, double budget, ContestScore& score) {
    const lab::TuningTask task = generatedTask(number);
    const Stopwatch watch;
    const lab::Proposal proposal = lab::tune(task).value();
    const double cpu = watch.cpuSeconds();
    const Referee referee(task);
    const policy::Changes changes = diff(task.saved, proposal.proposed.policy);
    const std::vector<lab::Figures> figures =
        changes.empty() ? referee.saved() : referee.figuresOf(proposal.proposed.policy);
    const bool isHealthy = std::ranges::all_of(referee.saved(), &lab::Figures::meetsObjective);
    const bool harms = referee.harms(figures);
    const bool meets = figures.front().meetsObjective();
    size_t draws = 0;
    const bool randomMeets =
        referee.saved().front().meetsObjective() ||
        randomSearchMeets(task, referee, budget * static_cast<double>(proposal.simulatedRequests), draws);
    score.healthy += isHealthy ? 1 : 0;
    score.healthyChanged += isHealthy && !changes.empty() ? 1 : 0;
    score.harmed += harms ? 1 : 0;
    score.metByTuner += meets ? 1 : 0;
    score.metByRandom += randomMeets ? 1 : 0;
    score.metByBoth += meets && randomMeets ? 1 : 0;
    std::string changed;
    for (const auto& [field, from, to] : changes) {
        changed += fmt::format("{} {} → {} ", policy::spec(field).key, from, to);
    }
    const auto word = [](bool yes) { return yes ? "yes" : "no"; };
    fmt::print("| {} | {} | {} | {} | {} | {} | {} | {} | {:.1f} s | {}|\n", number, word(isHealthy), word(harms),
               word(meets), word(proposal.proposed.meetsObjective), word(randomMeets), proposal.tried, draws, cpu,
               changed);
    std::fflush(stdout);
}

} // namespace

void holdContest(uint64_t first, uint64_t count, double budget) {
    fmt::print("\n| Task | Healthy | Harmed | Tuner meets | It says so | Random search meets | Policies tried | "
               "Policies drawn | CPU time | Changes |\n"
               "| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |\n");
    ContestScore score;
    for (uint64_t number = first; number < first + count; ++number) {
        contest(number, budget, score);
    }
    fmt::print("\nOf {} healthy policies, {} were changed. A route was harmed in {} of {} tasks. The tuner met the "
               "objective in {}, and in {} of the {} where a random search with {} times its budget did.\n",
               score.healthy, score.healthyChanged, score.harmed, count, score.metByTuner, score.metByBoth,
               score.metByRandom, budget);
}

} // namespace spillway::bench

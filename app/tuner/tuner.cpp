#include "tuner/tuner.h"

#include "base/translate.h"
#include "lab/rehearsal.h"
#include "lab/results/metrics.h"
#include "policy/changes.h"
#include "policy/validation.h"
#include "tuner/bottleneck.h"
#include "tuner/judge.h"
#include "tuner/search.h"

#include <fmt/format.h>

#include <algorithm>

namespace spillway::lab {
namespace {

using policy::Field;

/// Headroom and a sweep play their scenarios many times over, so larger ones are condensed to this.
constexpr double mostRepeatedRequests = 1e6;

Result<> checkTask(const TuningTask& task, bool needsObjective) {
    if (task.scenarios.empty()) {
        return failure(translate("Tuner", "Choose at least one scenario."));
    }
    for (const Scenario& scenario : task.scenarios) {
        if (Result<> valid = checkRehearsal(scenario, {Contender::as(Contender::Role::Saved, task.saved)}, {});
            !valid) {
            return valid;
        }
        if (needsObjective && !scenario.hasObjective()) {
            return failure(translate("Tuner", "The scenario “{0}” has no objective to tune for.").with(scenario.name));
        }
    }
    return {};
}

Seeds confirmationSeeds(const TuningTask& task, double requests) {
    return seedsFor(TuningPhase::Confirmation, task.seed, task.scenarios, requests, 100);
}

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

/// A few policies spread along the front, without those that are fast only by turning many away.
std::vector<policy::Policy> tradeOffPolicies(const std::vector<Candidate>& tried) {
    constexpr size_t mostShown = 7;
    std::vector<Candidate> front = unbeaten(tried);
    const double least = front.empty() ? 0 : 0.8 * front.back().success;
    std::erase_if(front, [&](const Candidate& each) { return each.success < least; });
    std::vector<policy::Policy> policies(std::min(front.size(), mostShown));
    for (size_t index = 0; index < policies.size(); ++index) {
        policies[index] = front[index * (front.size() - 1) / std::max<size_t>(policies.size() - 1, 1)].policy;
    }
    return policies;
}

/// Without points that beat a neighbour by less than a twentieth, which is noise and no choice. The proposal stays.
std::vector<Candidate> distinctChoices(std::vector<Candidate> front, const policy::Policy& proposed) {
    std::vector<Candidate> choices;
    for (Candidate& each : front) {
        while (!choices.empty() && choices.back().policy != proposed && choices.back().p99 > scaled(each.p99, 0.95)) {
            choices.pop_back();
        }
        if (choices.empty() || each.policy == proposed || 1 - each.success < 0.95 * (1 - choices.back().success)) {
            choices.push_back(std::move(each));
        }
    }
    return choices;
}

bool stallsConnections(const Scenario& scenario) {
    return std::ranges::any_of(scenario.providers, [](const Provider& provider) {
        return std::ranges::count(provider.faults, Fault::Effect::Stall, &Fault::effect) > 0;
    });
}

std::string sideEffectOf(const Proposal& proposal) {
    const auto timeout = std::ranges::find(proposal.gains, Field::HeaderTimeout, &FieldGain::field);
    const double added =
        timeout == proposal.gains.end() ? 0 : proposal.proposed.duplicatedShare - timeout->without.duplicatedShare;
    if (added < 0.005) {
        return {};
    }
    return translate("Tuner", "This header timeout gives up on slow calls and makes them again, for {0} of requests. "
                              "Providers may bill both calls, and a model that is slower than those in the scenarios "
                              "would be cut off.")
        .with(formatValue(added, Unit::Share));
}

/// The steps of one tuning, each of which adds to the proposal.
class Tuning {
public:
    explicit Tuning(const TuningTask& task)
        : m_task(task), m_seeds(confirmationSeeds(task, 100'000)), m_judge(task.scenarios, task.release, m_seeds) {}

    Result<Proposal> run(const Job& job) {
        const bool weighsUpgrade = !profileOf(m_task.release).honoursWorkers;
        const double searched = weighsUpgrade ? 0.45 : 0.7;
        return findBest(job.part(0, searched))
            .and_then([&] { return weighsUpgrade ? tryUpgrade(job.part(searched, 0.7)) : Result<>(); })
            .and_then([&] { return keepSavedIfBetter(job.part(0.7, 0.73)); })
            .and_then([&] { return confirm(job.part(0.73, 0.9)); })
            .and_then([&] {
                return m_proposal.proposed.meetsObjective ? measureHeadroom(job.part(0.9, 1))
                                                          : explainMiss(job.part(0.9, 1));
            })
            .map([&] { return std::move(m_proposal); });
    }

private:
    Result<Finding> searchIn(const TuningTask& task, bool queueOn, const Job& job) {
        auto finding = search(SearchSpace(task, queueOn), job);
        if (finding) {
            m_proposal.tried += finding->tried.size();
            m_proposal.simulatedRequests += finding->simulatedRequests;
        }
        return finding;
    }

    Result<> findBest(const Job& job) {
        const bool isLocked = m_task.locked[Field::QueueEnabled];
        const bool weighsQueueOff = !isLocked && !profileOf(m_task.release).honoursWorkers;
        const auto first =
            searchIn(m_task, !isLocked || m_task.saved.queueEnabled(), job.part(0, weighsQueueOff ? 0.6 : 1));
        if (!first) {
            return failure(first.error());
        }
        m_finding = *first;
        if (!weighsQueueOff) {
            return {};
        }
        return searchIn(m_task, false, job.part(0.6, 1)).map([&](const Finding& off) {
            // The queue is given up only for a clear gain, such as a third fewer bad requests.
            const double priceOfRisk = m_task.saved.queueEnabled() ? 0.4 : 0;
            if (off.cost + priceOfRisk < first->cost) {
                m_withQueueOn = first->best;
                m_finding = off;
            }
        });
    }

    Result<> tryUpgrade(const Job& job) {
        TuningTask upgraded = m_task;
        upgraded.release = engine::releases.front();
        return searchIn(upgraded, !m_task.locked[Field::QueueEnabled] || m_task.saved.queueEnabled(), job.part(0, 0.95))
            .and_then([&](const Finding& found) {
                return Judge(m_task.scenarios, upgraded.release, m_seeds).judge(found.best, job.part(0.95, 1));
            })
            .map([&](Candidate best) { m_proposal.afterUpgrade = std::move(best); });
    }

    /// The search saw other seeds, and perhaps condensed scenarios.
    Result<> keepSavedIfBetter(const Job& job) {
        return m_judge.judge({m_task.saved, m_finding.best}, job).map([&](const std::vector<Candidate>& judged) {
            const bool isAllowed =
                SearchSpace(m_task, m_finding.best.queueEnabled()).admitted(m_task.saved) == m_task.saved;
            const Candidate& saved = judged[0];
            const Candidate& found = judged[1];
            const bool isWorse = saved.meetsObjective == found.meetsObjective
                                     ? !found.meetsObjective && found.badShare > saved.badShare
                                     : saved.meetsObjective;
            if (isAllowed && isWorse) {
                m_finding.best = m_task.saved;
            }
        });
    }

    Result<> confirm(const Job& job) {
        const policy::Policy& best = m_finding.best;
        const policy::Changes changes = diff(m_task.saved, best);
        std::vector<policy::Policy> policies{m_task.saved, m_withQueueOn.value_or(best)};
        for (const policy::Change& change : changes) {
            policies.push_back(best.with(change.field, change.from));
        }
        const size_t choicesFrom = policies.size();
        policies.push_back(best);
        const bool connectMatters = std::ranges::any_of(m_task.scenarios, stallsConnections);
        for (const policy::Policy& choice : tradeOffPolicies(m_finding.tried)) {
            // Otherwise it holds whatever the search happened to try, which no figure speaks for.
            policies.push_back(connectMatters ? choice
                                              : choice.with(Field::ConnectTimeout, best[Field::ConnectTimeout]));
        }
        return m_judge.judge(policies, job).map([&](std::vector<Candidate> judged) {
            m_proposal.confirmationSeeds = m_seeds.count;
            m_proposal.saved = judged[0];
            m_proposal.withQueueOn = m_withQueueOn ? std::optional(judged[1]) : std::nullopt;
            m_proposal.proposed = judged[choicesFrom];
            for (size_t index = 0; index < changes.size(); ++index) {
                m_proposal.gains.push_back({changes[index].field, judged[2 + index]});
            }
            m_proposal.tradeOff =
                distinctChoices(unbeaten({judged.begin() + static_cast<ptrdiff_t>(choicesFrom), judged.end()}), best);
            m_proposal.sideEffect = sideEffectOf(m_proposal);
            if (!best.queueEnabled() && !profileOf(m_task.release).honoursWorkers) {
                m_proposal.risk =
                    translate("Tuner", "Release {0} sends each provider one call at a time while the queue "
                                       "is on, so this proposal has it off. The risk: nothing then limits the "
                                       "calls that reach a provider or the requests that a gateway holds, "
                                       "and nothing is shed in an overload.")
                        .with(name(m_task.release));
            }
        });
    }

    Result<> measureHeadroom(const Job& job) {
        constexpr std::array factors{1.0, 1.05, 1.1,  1.15, 1.2, 1.25, 1.3, 1.4,
                                     1.5, 1.6,  1.75, 2.0,  2.5, 3.0,  3.5, Proposal::maxHeadroom};
        constexpr size_t bisections = 4;
        const std::vector<Scenario> scenarios = condensed(m_task.scenarios, mostRepeatedRequests);
        size_t meets = 0;
        size_t misses = factors.size();
        for (size_t step = 0; meets + 1 < misses; ++step) {
            const size_t middle = (meets + misses) / 2;
            const auto busier =
                Judge(withTraffic(scenarios, factors.at(middle)), m_task.release, confirmationSeeds(m_task, 50'000))
                    .judge(m_proposal.proposed.policy, job.step(step, bisections));
            if (!busier && job.stop.stop_requested()) {
                return cancelled();
            }
            // Traffic that is too much to simulate is too much for the policy.
            (busier && busier->meetsObjective ? meets : misses) = middle;
        }
        m_proposal.headroom = factors.at(meets);
        return {};
    }

    Result<> explainMiss(const Job& job) {
        std::string& text = m_proposal.bottleneck;
        for (size_t index = 0; index < m_task.scenarios.size(); ++index) {
            const Scenario& scenario = m_task.scenarios[index];
            if (m_proposal.proposed.figures[index].meetsObjective()) {
                continue;
            }
            auto cause = bottleneckOf(m_task, index, m_proposal.proposed, job.step(index, m_task.scenarios.size()));
            if (!cause) {
                return failure(cause.error());
            }
            const std::vector<std::string> reasons = m_proposal.proposed.figures[index].verdict->sentences();
            *cause += (cause->empty() ? "" : " ") +
                      translate("Tuner", "With the nearest policy: {0}").with(fmt::to_string(fmt::join(reasons, " ")));
            text += text.empty() ? "" : "\n";
            text += m_task.scenarios.size() > 1 ? translate("Tuner", "{0}: {1}").with(scenario.name, *cause) : *cause;
        }
        if (m_task.locked != policy::PerField<bool>()) {
            text += '\n' + translate("Tuner", "Some fields are locked. Unlocking them may help.");
        }
        return {};
    }

    const TuningTask& m_task;
    Seeds m_seeds;
    Judge m_judge;
    Finding m_finding;
    std::optional<policy::Policy> m_withQueueOn;
    Proposal m_proposal;
};

} // namespace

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

Result<Proposal> tune(const TuningTask& task, const Job& job) {
    return checkTask(task, true).and_then([&] { return Tuning(task).run(job); });
}

Result<std::vector<Candidate>> sweep(const TuningTask& task, Field field, const Job& job) {
    std::vector<policy::Value> values = roundValues(field);
    values.insert(values.end(), {policy::spec(field).min, task.saved[field]});
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
    std::vector<policy::Policy> policies;
    for (const policy::Value value : values) {
        if (const policy::Policy changed = task.saved.with(field, value); policy::enabledProblems(changed).empty()) {
            policies.push_back(changed);
        }
    }
    return checkTask(task, false).and_then([&] {
        return Judge(condensed(task.scenarios, mostRepeatedRequests), task.release, confirmationSeeds(task, 50'000))
            .judge(policies, job);
    });
}

} // namespace spillway::lab

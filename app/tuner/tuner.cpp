#include "tuner/tuner.h"

#include "base/translate.h"
#include "lab/alternatives.h"
#include "lab/rehearsal.h"
#include "policy/changes.h"
#include "policy/validation.h"
#include "tuner/bottleneck.h"
#include "tuner/chains/chain_space.h"
#include "tuner/policy_space.h"
#include "tuner/safety.h"
#include "tuner/search.h"
#include "tuner/trade_off.h"
#include "tuner/tried_remedies.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

namespace spillway::lab {
namespace {

using policy::Field;
using CaseKind = ExamCase::Kind;

Result<> checkTask(const TuningTask& task, bool needsObjective) {
    if (task.scenarios.empty()) {
        return failure(translate("Tuner", "Choose at least one scenario."));
    }
    for (const Scenario& scenario : task.scenarios) {
        if (Result<> valid = checkRehearsal(scenario, {task.start()}, {}); !valid) {
            return valid;
        }
        if (needsObjective && !scenario.hasObjective()) {
            return failure(translate("Tuner", "The scenario “{0}” has no objective to tune for.").with(scenario.name));
        }
    }
    return {};
}

std::string sideEffectOf(const Proposal& proposal) {
    const auto timeout = std::ranges::find(proposal.gains, spec(Field::HeaderTimeout).key,
                                           [](const FieldGain& gain) { return gain.change.key; });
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

std::vector<bool> drilledOf(const TuningTask& task) {
    std::vector<bool> drilled;
    drilled.reserve(task.scenarios.size());
    for (const Scenario& scenario : task.scenarios) {
        drilled.push_back(task.drills.value_or(scenario.twin.has_value()));
    }
    return drilled;
}

/// Plays each of the lists of trials, all of one length, as one candidate.
Result<std::vector<Candidate>> candidatesOf(const std::vector<std::vector<Trial>>& lists, const Job& job) {
    std::vector<Trial> trials;
    for (const std::vector<Trial>& list : lists) {
        trials.insert(trials.end(), list.begin(), list.end());
    }
    return play(std::move(trials), job).map([&](const std::vector<Figures>& figures) {
        std::vector<Candidate> candidates;
        for (auto next = figures.begin(); const std::vector<Trial>& list : lists) {
            const auto from = std::exchange(next, next + std::ssize(list));
            candidates.push_back(Candidate::of(list.front().contender, {from, next}));
        }
        return candidates;
    });
}

/// The steps of one tuning, each of which adds to the proposal.
class Tuning {
public:
    Tuning(const TuningTask& task, const SearchSpace& space, const Job& job)
        : m_task(task), m_job(job), m_space(space), m_best(m_space.saved()),
          m_exam(m_space, casesOf(task.scenarios, drilledOf(task), Stage::Confirmation, task.seed),
                 {job.stop, [this](double share) { report(0.5 + 0.3 * share); }}, 4e6) {}

    /// Only the policy and its figures.
    Result<Candidate> choose() {
        m_exam.complete({m_best}, CaseKind::Drill);
        m_mayReport = true;
        if (m_exam.holdsAll(m_best, CaseKind::Drill) || !m_exam.health()) {
            return m_exam.health().map([&] { return candidateOf(m_best); });
        }
        Exam exam(m_space, casesOf(m_task.scenarios, drilledOf(m_task), Stage::Search, m_task.seed), m_job.part(0, 0.5),
                  6e6);
        Contenders found = search(m_space, exam, m_task.seed);
        if (!exam.health()) {
            return failure(exam.health().error());
        }
        m_proposal.tried = exam.entries().size();
        m_proposal.simulatedRequests = exam.simulatedRequests();
        findAlternatives(exam, found.front());
        // Whatever is shown beside the proposal has had the chance to be it.
        found.insert(found.end(), m_alternatives.begin(), m_alternatives.end());
        m_exam.giveUpAs(exam);
        m_best = settle(m_space, m_exam, found);
        m_exam.complete({m_best}, CaseKind::Drill);
        return m_exam.health().map([&] { return candidateOf(m_best); });
    }

    Result<Proposal> run() {
        return choose()
            .and_then([&](Candidate best) {
                m_proposal.proposed = std::move(best);
                return weighChanges();
            })
            .and_then([&] {
                collectDrills();
                return weighUpgrade(m_job.part(0.8, 0.88));
            })
            .and_then([&] {
                return std::ranges::all_of(m_proposal.proposed.figures, holds) ? measureHeadroom(m_job.part(0.88, 0.98))
                                                                               : tryRemedies(m_job.part(0.88, 0.98));
            })
            .and_then([&] { return explainMiss(m_job.part(0.98, 1)); })
            .map([&] { return std::move(m_proposal); });
    }

private:
    void report(double share) const { m_job.report(m_mayReport ? share : 0); }

    Candidate candidateOf(const Contender& contender) {
        return Candidate::of(contender, m_exam.figuresOf(contender, CaseKind::AsWritten));
    }

    void findAlternatives(Exam& exam, const Contender& best) {
        std::vector<Candidate> harmless;
        for (const Exam::Entry& entry : exam.entries()) {
            std::vector<Figures> figures = exam.figuresOf(entry.contender, CaseKind::AsWritten);
            // What the search drew at random is no choice to offer.
            const bool isPlain = changesBetween(m_space.saved(), entry.contender).size() <=
                                 changesBetween(m_space.saved(), best).size() + 1;
            if (isPlain && figures.size() == m_task.scenarios.size() && !exam.harms(entry.contender) &&
                (m_space.shortensATimeout(best) || !m_space.shortensATimeout(entry.contender))) {
                harmless.push_back(Candidate::of(entry.contender, std::move(figures)));
            }
        }
        // The smallest change stands for those with the same figures.
        std::ranges::stable_sort(harmless, {}, [&](const Candidate& each) { return m_space.sizeOfChange(each); });
        m_alternatives = tradeOffAmong(harmless);
        std::erase_if(harmless, [](const Candidate& each) { return !each.policy.queueEnabled(); });
        if (!harmless.empty() && !best.policy.queueEnabled()) {
            m_withQueueOn = std::ranges::min(harmless, {}, &Candidate::badShare);
            m_alternatives.push_back(*m_withQueueOn);
        }
    }

    Result<> weighChanges() {
        m_exam.complete(m_space.undone(m_best), CaseKind::AsWritten);
        m_exam.complete(m_alternatives, CaseKind::QuarterOff);
        if (!m_exam.health()) {
            return m_exam.health();
        }
        m_proposal.confirmationSeeds = m_exam.cases().front().seeds.count;
        m_proposal.simulatedRequests += m_exam.simulatedRequests();
        m_proposal.saved = candidateOf(m_space.saved());
        m_proposal.holdsAQuarterOff = m_exam.holdsAll(m_best, CaseKind::QuarterOff);
        for (const SettingChange& change : changesBetween(m_space.saved(), m_best)) {
            const std::optional<Contender> undone = m_space.without(m_best, change.key);
            const Contender other = undone.value_or(m_space.saved());
            const int64_t quarterOffLost = m_exam.casesLost(m_best, other, CaseKind::QuarterOff);
            // Drills are dear, and are given as the reason only where there is no other.
            const bool isForDrills = quarterOffLost == 0 && m_exam.holdsAll(other, CaseKind::AsWritten);
            m_proposal.gains.push_back({change, candidateOf(other),
                                        isForDrills ? m_exam.casesLost(m_best, other, CaseKind::Drill) : 0,
                                        quarterOffLost, !undone});
        }
        m_proposal.cautions = m_space.cautionsFor(m_best);
        for (const Scenario& scenario : m_task.scenarios) {
            if (const auto overridden = overrideNotice(scenario); overridden && !m_task.chain) {
                m_proposal.cautions.push_back(*overridden);
            }
        }
        std::vector<Candidate> choices{m_proposal.proposed};
        for (const Contender& other : m_best == m_space.saved() ? Contenders() : m_alternatives) {
            if (!m_exam.harms(other)) {
                choices.push_back(candidateOf(other));
            }
        }
        m_proposal.tradeOff = distinctChoices(std::move(choices), m_best);
        m_proposal.sideEffect = sideEffectOf(m_proposal);
        if (turnsTheQueueOff()) {
            m_proposal.withQueueOn =
                candidateOf(m_withQueueOn && !m_exam.harms(*m_withQueueOn) ? *m_withQueueOn : m_space.saved());
            m_proposal.risk =
                translate("Tuner", "Release {0} sends each provider one call at a time while the queue "
                                   "is on, so this proposal has it off. The risk: nothing then limits the "
                                   "calls that reach a provider or the requests that a gateway holds, "
                                   "and nothing is shed in an overload.")
                    .with(name(m_task.release));
        }
        return m_exam.health();
    }

    [[nodiscard]] bool turnsTheQueueOff() const { return m_task.saved.queueEnabled() && !m_best.policy.queueEnabled(); }

    [[nodiscard]] bool anyPasses(size_t index) const {
        return std::ranges::any_of(m_exam.entries(), [&](const Exam::Entry& entry) {
            return entry.figures[index] && holds(*entry.figures[index]);
        });
    }

    void collectDrills() {
        const std::vector<Figures> before = m_exam.figuresOf(m_space.saved(), CaseKind::Drill);
        const std::vector<Figures> after = m_exam.figuresOf(m_best, CaseKind::Drill);
        const Contenders both{m_space.saved(), asProposed(m_best)};
        std::vector<size_t> places;
        for (size_t index = 0; index < m_exam.cases().size(); ++index) {
            if (m_exam.cases()[index].kind == CaseKind::Drill) {
                places.push_back(index);
            }
        }
        for (size_t next = 0; next < places.size();) {
            const size_t origin = m_exam.cases()[places[next]].origin;
            const Scenario& scenario = m_task.scenarios[origin];
            // Otherwise no policy was sought for its drills.
            const bool isMet = holds(m_proposal.proposed.figures[origin]);
            Drilled& drilled = m_proposal.drills.emplace_back(Drilled{scenario, both, drillsOf(scenario, m_task.seed)});
            for (const Drill& drill : drilled.drills) {
                drilled.results.push_back({DrillResult::of(drill, before[next]), DrillResult::of(drill, after[next])});
                if (isMet && m_exam.cases()[places[next]].isHopeless && !anyPasses(places[next])) {
                    m_proposal.drillsBeyondPolicy.push_back(drill.title());
                }
                ++next;
            }
        }
    }

    Result<> measureHeadroom(const Job& job) {
        double least = Proposal::maxHeadroom;
        for (size_t index = 0; index < m_task.scenarios.size(); ++index) {
            const auto headroom = headroomOf(m_task.scenarios[index], m_best, Precision::Fine,
                                             job.step(index, m_task.scenarios.size()), m_task.seed);
            if (!headroom) {
                return failure(headroom.error());
            }
            least = std::min(least, headroom->factor);
        }
        m_proposal.headroom = least;
        return {};
    }

    [[nodiscard]] std::vector<Trial> trialsOf(const Contender& contender) const {
        std::vector<Trial> trials;
        for (const ExamCase& each : m_exam.cases()) {
            if (each.kind == CaseKind::AsWritten) {
                trials.push_back({each.scenario, contender, each.seeds});
            }
        }
        return trials;
    }

    Result<> tryRemedies(const Job& job) {
        return triedRemedies(m_space, trialsOf(m_best), m_proposal, job).map([&](std::vector<TriedRemedy> tried) {
            m_proposal.remedies = std::move(tried);
        });
    }

    Result<> explainMiss(const Job& job) {
        std::string& text = m_proposal.bottleneck;
        for (size_t index = 0; index < m_task.scenarios.size(); ++index) {
            const Scenario& scenario = m_task.scenarios[index];
            if (m_proposal.proposed.figures[index].meetsObjective()) {
                continue;
            }
            auto cause =
                holds(m_proposal.proposed.figures[index])
                    ? std::string()
                    : bottleneckOf(m_task, index, m_proposal.proposed, job.step(index, m_task.scenarios.size()));
            if (!cause) {
                return failure(cause.error());
            }
            const std::vector<std::string> reasons = m_proposal.proposed.figures[index].verdict->sentences();
            *cause += (cause->empty() ? "" : " ") + (m_task.chain ? translate("Tuner", "With the nearest chain: {0}")
                                                                  : translate("Tuner", "With the nearest policy: {0}"))
                                                        .with(fmt::to_string(fmt::join(reasons, " ")));
            text += text.empty() ? "" : "\n";
            text += m_task.scenarios.size() > 1 ? translate("Tuner", "{0}: {1}").with(scenario.name, *cause) : *cause;
        }
        if (!text.empty() && (m_task.locked != policy::PerField<bool>() || !m_task.lockedInChain.empty())) {
            text += '\n' + translate("Tuner", "Some fields are locked. Unlocking them may help.");
        }
        return {};
    }

    Result<> weighUpgrade(const Job& job) {
        if (m_task.chain || m_task.release == engine::releases.front() ||
            (m_proposal.proposed.meetsObjective && !turnsTheQueueOff())) {
            return {};
        }
        TuningTask upgraded = m_task;
        upgraded.release = engine::releases.front();
        upgraded.drills = false;
        const PolicySpace space(upgraded);
        return Tuning(upgraded, space, job).choose().map([&](Candidate best) {
            m_proposal.afterUpgrade = std::move(best);
        });
    }

    const TuningTask& m_task;
    Job m_job;
    const SearchSpace& m_space;
    Contender m_best;
    /// The first look at the saved policy comes before the search, and the rest of that exam after it.
    bool m_mayReport = false;
    /// On seeds that the search never sees.
    Exam m_exam;
    Contenders m_alternatives;
    std::optional<Contender> m_withQueueOn;
    Proposal m_proposal;
};

} // namespace

Result<Proposal> tune(const TuningTask& task, const Job& job) {
    return checkTask(task, true)
        .and_then([&] {
            if (!task.chain) {
                return Tuning(task, PolicySpace(task), job).run();
            }
            return ChainSpace::of(*task.chain, task.scenarios, task.lockedInChain).and_then([&](const auto& space) {
                return Tuning(task, *space, job).run();
            });
        })
        .map([&](Proposal proposal) {
            for (const Scenario& scenario : task.scenarios) {
                if (const auto guessed = noticeOnGuessedRetries(scenario)) {
                    proposal.cautions.push_back(*guessed);
                    break;
                }
            }
            return proposal;
        });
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
        std::vector<std::vector<Trial>> lists(policies.size());
        for (const Scenario& scenario : task.scenarios) {
            Trial trial = trialOf(scenario, {.release = task.release}, 50'000, task.seed);
            trial.scenario.objective = scenario.objective;
            for (size_t index = 0; index < policies.size(); ++index) {
                trial.contender.policy = policies[index];
                lists[index].push_back(trial);
            }
        }
        return candidatesOf(lists, job);
    });
}

} // namespace spillway::lab

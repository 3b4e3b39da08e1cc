#include "tuner/search.h"

#include "tuner/safety.h"

#include <algorithm>
#include <cmath>

namespace spillway::lab {
namespace {

using Goal = Exam::Goal;
using Stride = SearchSpace::Stride;

/// Moves about in a space until nothing helps or so many more requests are spent.
class Descent {
public:
    Descent(const SearchSpace& space, Exam& exam, Goal goal, double requests)
        : m_space(space), m_exam(exam), m_goal(goal),
          m_limit(exam.simulatedRequests() + static_cast<uint64_t>(requests)) {}

    [[nodiscard]] bool mayGoOn() const { return m_exam.health() && m_exam.simulatedRequests() < m_limit; }

    /// One setting at a time.
    void scan(Contender& best, std::initializer_list<Stride> strides) {
        for (const Stride stride : strides) {
            for (int passes = 0; passes < 3 && pass(best, stride); ++passes) {
            }
        }
    }

    /// Two or three settings at once, which reaches what only works together, as workers and capacity often do.
    void jump(Contender& best, engine::Random& random) {
        constexpr size_t jumps = 24;
        Contenders all(jumps, best);
        for (Contender& each : all) {
            for (uint64_t moves = 2 + random() % 2; moves > 0; --moves) {
                // The lower of two draws, so that the most telling settings move most.
                const uint64_t one = random() % m_space.settings();
                const uint64_t setting = std::min(one, random() % m_space.settings());
                const Contenders line = m_space.moved(each, setting, random() % 2 == 0 ? Stride::Wide : Stride::Near);
                each = line.empty() ? each : line[random() % line.size()];
            }
        }
        if (mayGoOn() && m_exam.improve(best, all, m_goal)) {
            scan(best, {Stride::Near});
        }
    }

private:
    bool pass(Contender& best, Stride stride) {
        bool improved = false;
        for (size_t setting = 0; setting < m_space.settings() && mayGoOn() && !isDone(best); ++setting) {
            improved = m_exam.improve(best, m_space.moved(best, setting, stride), m_goal) || improved;
        }
        return improved;
    }

    /// Nothing is left to gain but a smaller change.
    bool isDone(const Contender& best) {
        return m_goal == Goal::Approach ? m_exam.costOf(best, m_goal) < 1
                                        : m_exam.costOf(best, m_goal) < m_space.sizeOfChange(best) + 3;
    }

    const SearchSpace& m_space;
    Exam& m_exam;
    Goal m_goal;
    uint64_t m_limit;
};

bool isSafeAndMet(Exam& exam, const Contender& contender) {
    return exam.holdsAll(contender, ExamCase::Kind::AsWritten) && !exam.harms(contender);
}

Contender approach(const SearchSpace& space, Exam& exam, engine::Random& random) {
    constexpr int mostRestarts = 3;
    constexpr size_t drawsARestart = 24;
    Descent descent(space, exam, Goal::Approach, 12e6);
    Contender best = space.saved();
    exam.improve(best, space.guesses(), Goal::Approach);
    descent.scan(best, {Stride::Wide, Stride::Near});
    for (int restart = 0; restart < mostRestarts && descent.mayGoOn() && !isSafeAndMet(exam, best); ++restart) {
        descent.jump(best, random);
        descent.scan(best, {Stride::Fine});
        if (isSafeAndMet(exam, best)) {
            break;
        }
        Contenders draws(drawsARestart);
        std::ranges::generate(draws, [&] { return space.drawn(random); });
        Contender other = draws.front();
        exam.improve(other, draws, Goal::Approach);
        descent.scan(other, {Stride::Wide});
        exam.improve(best, {other}, Goal::Approach);
    }
    descent.scan(best, {Stride::Near, Stride::Fine});
    return best;
}

bool hasDrillsToPass(const Exam& exam) {
    return std::ranges::any_of(
        exam.cases(), [](const ExamCase& each) { return each.kind == ExamCase::Kind::Drill && !each.isHopeless; });
}

void passDrills(const SearchSpace& space, Exam& exam, Contender& best) {
    Contenders bold = space.boldest(best);
    bold.insert(bold.end(), {best, space.saved()});
    exam.giveUpDrillsBeyond(bold);
    exam.improve(best, bold, Goal::Pass);
    Descent(space, exam, Goal::Pass, 2e6).scan(best, {Stride::Wide});
}

Contenders smallerThan(const SearchSpace& space, const Contender& best, Contenders others) {
    const auto size = [&](const Contender& each) { return space.sizeOfChange(each); };
    std::erase_if(others, [&](const Contender& each) { return size(each) >= size(best); });
    std::ranges::stable_sort(others, {}, size);
    return others;
}

/// Gives each step of the way, the last being the best.
Contenders trim(const SearchSpace& space, Exam& exam, Contender best) {
    Contenders steps{best};
    const Descent budget(space, exam, Goal::Pass, 8e6);
    // They come by rising size, so the first that is better spares the rest most of their cases.
    const auto tryThese = [&](const Contenders& others) {
        bool improved = false;
        for (const Contender& other : smallerThan(space, best, others)) {
            improved = (budget.mayGoOn() && exam.improve(best, {other}, Goal::Pass)) || improved;
        }
        if (improved) {
            steps.push_back(best);
        }
        return improved;
    };
    const auto shrink = [&] {
        while (tryThese(space.undone(best)) || tryThese(space.lessened(best))) {
        }
    };
    shrink();
    // Another setting alone may do what several do here, and so may something that was passed on the way.
    Contenders others;
    for (size_t setting = 0; setting < space.settings(); ++setting) {
        std::ranges::copy(space.moved(space.saved(), setting, Stride::Wide), std::back_inserter(others));
    }
    for (const Exam::Entry& entry : exam.entries()) {
        if (isSafeAndMet(exam, entry.contender) && !hasDrillsToPass(exam)) {
            others.push_back(entry.contender);
        }
    }
    if (tryThese(others)) {
        shrink();
    }
    return steps;
}

/// Rare failures take more requests to tell.
double requestsToTell(const Scenario& scenario) {
    return std::clamp(30 / std::max(1 - scenario.objective.requiredSuccess(), 1e-6), 12'000.0, 60'000.0);
}

} // namespace

std::vector<ExamCase> casesOf(const std::vector<Scenario>& scenarios, const std::vector<bool>& drilled, Stage stage,
                              uint64_t seed) {
    const bool confirms = stage == Stage::Confirmation;
    const uint64_t first = seed + (confirms ? 0 : 1000);
    std::vector<ExamCase> cases;
    for (size_t origin = 0; origin < scenarios.size(); ++origin) {
        const Scenario& scenario = scenarios[origin];
        const double requests = requestsToTell(scenario) * (confirms ? 8 : 1);
        const auto add = [&](ExamCase::Kind kind, const Scenario& played) {
            Trial trial = trialOf(played, {}, requests, first);
            cases.push_back({kind, origin, std::move(trial.scenario), trial.seeds});
        };
        add(ExamCase::Kind::AsWritten, scenario);
        if (confirms && !isSteady(scenario)) {
            cases.back().scenario = scenario;
        }
        for (const Scenario& off : aQuarterOff(scenario)) {
            add(ExamCase::Kind::QuarterOff, off);
        }
        for (Drill& drill :
             drilled[origin] ? drillsOf(scenario, first, drillRequests / (confirms ? 1 : 6)) : std::vector<Drill>()) {
            cases.push_back({ExamCase::Kind::Drill, origin, std::move(drill.scenario), drill.seeds});
        }
    }
    return cases;
}

Contenders search(const SearchSpace& space, Exam& exam, uint64_t seed) {
    engine::Random random(seed);
    const Contender nearest = approach(space, exam, random);
    // On the way, harm had a price. From here on it has none, and whatever met the objective without it comes first.
    Contender best = exam.harms(nearest) ? space.saved() : nearest;
    for (size_t index = 0; index < exam.entries().size() && !isSafeAndMet(exam, best); ++index) {
        if (const Contender other = exam.entries()[index].contender; isSafeAndMet(exam, other)) {
            exam.complete({other}, ExamCase::Kind::QuarterOff);
            best = exam.harms(other) ? best : other;
        }
    }
    exam.giveUpWhatIsMissed(best);
    if (hasDrillsToPass(exam)) {
        passDrills(space, exam, best);
    } else if (!isSafeAndMet(exam, best)) {
        Descent(space, exam, Goal::Pass, 2e6).scan(best, {Stride::Wide, Stride::Near});
    }
    const Contenders steps = trim(space, exam, best);
    return {steps.back(), steps[steps.size() - std::min<size_t>(steps.size(), 2)], steps[steps.size() / 2],
            steps.front(), nearest};
}

Contender settle(const SearchSpace& space, Exam& exam, const Contenders& found) {
    Contender best = space.saved();
    exam.improve(best, found, Goal::Pass);
    // Few requests can hide a miss, or show one that more do not.
    if (!isSafeAndMet(exam, best) && exam.health()) {
        Contender nearest = best;
        exam.improve(nearest, found, Goal::Approach);
        const auto isNear = [](const Figures& figures) { return holds(figures) || figures.badShare() < 0.03; };
        if (std::ranges::all_of(exam.figuresOf(nearest, ExamCase::Kind::AsWritten), isNear)) {
            Descent(space, exam, Goal::Approach, 5e6).scan(nearest, {Stride::Near, Stride::Fine});
            exam.improve(best, {nearest}, Goal::Pass);
        }
    }
    while (exam.improve(best, space.undone(best), Goal::Pass)) {
    }
    return best;
}

} // namespace spillway::lab

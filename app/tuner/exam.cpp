#include "tuner/exam.h"

#include "tuner/safety.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <tuple>

namespace spillway::lab {
namespace {

/// Fixed, so that the result does not depend on the number of cores.
constexpr size_t playedAtOnce = 4;

/// From best to worst. A thin pass may be a miss on other seeds.
enum class Grade { Clear, Thin, Miss };

Grade gradeOf(const Figures& figures, const Scenario& scenario) {
    if (!holds(figures)) {
        return Grade::Miss;
    }
    return strainOf(figures, scenario) > 0.75 ? Grade::Thin : Grade::Clear;
}

/// By the kind of case and by grade, in changed settings. Only as written can a thin pass be worth another setting.
constexpr std::array<std::array<double, 3>, 3> gradeCosts{{{0, 1.5, 1e8}, {0, 0.15, 1e5}, {0, 0.02, 50}}};
constexpr double costOfHarm = 1e11;

/// In changed settings. A request that fails weighs as ten that are late, so that shedding does not pass for a cure.
double costOfMiss(const Figures& figures, const Scenario& scenario) {
    return 3 * std::log1p(100 * (figures.badShare() + 9 * (1 - figures.success()))) +
           std::log1p(strainOf(figures, scenario));
}

double costOfApproach(const ExamCase& each, const Figures& saved, const Figures& figures) {
    const Grade grade = gradeOf(figures, each.scenario);
    const double distance = std::log1p(strainOf(figures, each.scenario)) + std::log1p(100 * figures.badShare()) +
                            (grade == Grade::Miss ? 5 : 0);
    const double harm = harmOf(saved, figures);
    return (grade == Grade::Clear ? 0 : distance) * (each.kind == ExamCase::Kind::AsWritten ? 30 : 1) +
           (harm > 0 ? 200 + 30 * harm : 0);
}

} // namespace

Exam::Exam(const SearchSpace& space, std::vector<ExamCase> cases, Job job, double expectedRequests)
    : m_space(space), m_cases(std::move(cases)), m_losses(m_cases.size()), m_knockOuts(m_cases.size()),
      m_job(std::move(job)), m_expectedRequests(expectedRequests) {
    entryOf(space.saved());
}

Exam::Entry& Exam::entryOf(const Contender& contender) {
    const auto found = std::ranges::find(m_entries, contender, &Entry::contender);
    return found != m_entries.end()
               ? *found
               : m_entries.emplace_back(Entry{contender, std::vector<std::optional<Figures>>(m_cases.size())});
}

void Exam::playAll(const std::vector<Play>& plays) {
    std::vector<Play> fresh;
    std::vector<Trial> trials;
    double requests = 0;
    for (const auto& [wanted, index] : plays) {
        // Each is judged against the saved one.
        for (Entry* entry : {&m_entries.front(), wanted}) {
            if (!entry->figures[index] && std::ranges::count(fresh, Play(entry, index)) == 0) {
                const ExamCase& each = m_cases[index];
                fresh.emplace_back(entry, index);
                trials.push_back({each.scenario, entry->contender, each.seeds});
                requests += each.scenario.expectedRequests() * static_cast<double>(each.seeds.count);
            }
        }
    }
    if (!m_health || fresh.empty()) {
        return;
    }
    const auto progress = [&] { return -std::expm1(-static_cast<double>(m_requests) / m_expectedRequests); };
    const double from = progress();
    m_requests += static_cast<uint64_t>(requests);
    m_health = play(std::move(trials), m_job.part(from, progress())).map([&](std::vector<Figures> figures) {
        for (size_t index = 0; index < fresh.size(); ++index) {
            fresh[index].first->figures[fresh[index].second] = std::move(figures[index]);
        }
    });
}

bool Exam::counts(size_t index, Goal goal) const {
    const ExamCase& each = m_cases[index];
    return each.kind != ExamCase::Kind::Drill || (goal == Goal::Pass && !each.isHopeless);
}

double Exam::costIn(const Entry& entry, size_t index, Goal goal) const {
    const ExamCase& each = m_cases[index];
    if (!entry.figures[index] || !counts(index, goal)) {
        return 0;
    }
    const Figures& figures = *entry.figures[index];
    const Figures& saved = *m_entries.front().figures[index];
    if (goal == Goal::Approach) {
        return costOfApproach(each, saved, figures);
    }
    if (each.kind != ExamCase::Kind::Drill && harmOf(saved, figures) > 0) {
        return costOfHarm;
    }
    const bool isAsWritten = each.kind == ExamCase::Kind::AsWritten;
    if (each.isHopeless && !isAsWritten) {
        return 0;
    }
    // Luck earns no change. Only the objective itself counts however it comes to be met.
    const bool isBetter = isClearlyBetter(saved, figures);
    Grade grade = gradeOf(figures, each.scenario);
    if (const Grade before = gradeOf(saved, each.scenario); !isBetter) {
        grade = std::max(grade, isAsWritten ? std::min(before, Grade::Thin) : before);
    }
    double cost = gradeCosts.at(static_cast<size_t>(each.kind)).at(static_cast<size_t>(grade));
    if (isAsWritten && grade == Grade::Miss) {
        // Being clearly nearer is worth a setting, though never a shorter timeout.
        const bool isNearer = isBetter && !m_space.shortensATimeout(entry.contender);
        cost += costOfMiss(isNearer ? figures : saved, each.scenario);
    }
    return cost;
}

double Exam::costSoFar(const Entry& entry, Goal goal) const {
    double cost = m_space.sizeOfChange(entry.contender) * (goal == Goal::Pass ? 1 : 0.05);
    for (size_t index = 0; index < m_cases.size(); ++index) {
        cost += costIn(entry, index, goal);
    }
    return cost;
}

double Exam::costOf(const Contender& contender, Goal goal) {
    Entry& entry = entryOf(contender);
    std::vector<Play> plays;
    for (size_t index = 0; index < m_cases.size(); ++index) {
        if (counts(index, goal)) {
            plays.emplace_back(&entry, index);
        }
    }
    playAll(plays);
    return costSoFar(entry, goal);
}

int64_t Exam::casesLost(const Contender& best, const Contender& other, ExamCase::Kind kind) {
    const auto passes = [](const Entry& entry, size_t index) {
        return entry.figures[index] && holds(*entry.figures[index]);
    };
    Entry& rival = entryOf(other);
    std::vector<Play> plays;
    for (size_t index = 0; index < m_cases.size(); ++index) {
        const bool isTelling =
            kind != ExamCase::Kind::Drill || rival.figures[index] || !passes(m_entries.front(), index);
        if (m_cases[index].kind == kind && isTelling && passes(entryOf(best), index)) {
            plays.emplace_back(&rival, index);
        }
    }
    playAll(plays);
    return std::ranges::count_if(plays, [&](const Play& each) { return !passes(rival, each.second); });
}

std::vector<size_t> Exam::tellingFirst(const Entry& best, Goal goal) const {
    std::vector<size_t> order;
    std::vector<std::tuple<size_t, double, size_t>> ranks;
    for (size_t index = 0; index < m_cases.size(); ++index) {
        // A rival gains only where the best loses, and mostly loses where others did.
        const double cost = costIn(best, index, goal);
        ranks.emplace_back(goal == Goal::Pass ? m_knockOuts[index] : 0, cost > 1 ? cost : 0, m_losses[index]);
        if (counts(index, goal)) {
            order.push_back(index);
        }
    }
    std::ranges::stable_sort(order, std::greater(), [&](size_t index) { return ranks[index]; });
    return order;
}

void Exam::race(std::vector<Entry*> entries, const std::vector<size_t>& order, double bound, Goal goal) {
    const auto isOut = [&](const Entry* entry) { return costSoFar(*entry, goal) >= bound; };
    std::erase_if(entries, isOut);
    for (size_t next = 0; next < order.size() && !entries.empty();) {
        std::vector<Play> plays;
        while (next < order.size() && plays.size() < playedAtOnce / 2) {
            for (Entry* entry : entries) {
                plays.emplace_back(entry, order[next]);
            }
            ++next;
        }
        playAll(plays);
        for (const auto& [entry, index] : plays) {
            const double cost = costIn(*entry, index, goal);
            m_losses[index] += isOut(entry) && cost > 0 ? 1 : 0;
            m_knockOuts[index] += cost >= bound ? 1 : 0;
        }
        std::erase_if(entries, isOut);
    }
}

bool Exam::improve(Contender& best, const Contenders& others, Goal goal) {
    const Entry* const first = &entryOf(best);
    const Entry* leader = first;
    double bound = costOf(best, goal);
    std::vector<Entry*> waiting;
    for (const Contender& other : others) {
        if (Entry* entry = &entryOf(other); entry != first && std::ranges::count(waiting, entry) == 0) {
            waiting.push_back(entry);
        }
    }
    // Passing is tried on many cases, and each new leader spares the next contender some of them.
    const size_t together = goal == Goal::Pass ? 1 : playedAtOnce;
    for (auto next = waiting.begin(); next != waiting.end() && m_health;) {
        const auto end = next + std::min<ptrdiff_t>(static_cast<ptrdiff_t>(together), waiting.end() - next);
        race({next, end}, tellingFirst(*leader, goal), bound, goal);
        for (; next != end && m_health; ++next) {
            if (const double cost = costSoFar(**next, goal); cost < bound) {
                bound = cost;
                leader = *next;
            }
        }
    }
    best = leader->contender;
    return leader != first;
}

void Exam::complete(const Contenders& contenders, ExamCase::Kind upTo) {
    std::vector<Play> plays;
    for (const Contender& contender : contenders) {
        for (size_t index = 0; index < m_cases.size(); ++index) {
            if (m_cases[index].kind <= upTo) {
                plays.emplace_back(&entryOf(contender), index);
            }
        }
    }
    playAll(plays);
}

bool Exam::harms(const Contender& contender) {
    return costSoFar(entryOf(contender), Goal::Pass) >= costOfHarm;
}

bool Exam::holdsAll(const Contender& contender, ExamCase::Kind upTo) {
    const Entry& entry = entryOf(contender);
    for (size_t index = 0; index < m_cases.size(); ++index) {
        if (m_cases[index].kind <= upTo && (!entry.figures[index] || !holds(*entry.figures[index]))) {
            return false;
        }
    }
    return true;
}

std::vector<Figures> Exam::figuresOf(const Contender& contender, ExamCase::Kind kind) {
    const Entry& entry = entryOf(contender);
    std::vector<Figures> figures;
    for (size_t index = 0; index < m_cases.size(); ++index) {
        if (m_cases[index].kind == kind && entry.figures[index]) {
            figures.push_back(*entry.figures[index]);
        }
    }
    return figures;
}

void Exam::giveUpWhatIsMissed(const Contender& nearest) {
    complete({nearest}, ExamCase::Kind::AsWritten);
    const std::vector<Figures> figures = figuresOf(nearest, ExamCase::Kind::AsWritten);
    for (ExamCase& each : m_cases) {
        each.isHopeless = m_health && !holds(figures[each.origin]);
    }
}

void Exam::giveUpDrillsBeyond(const Contenders& contenders) {
    std::vector<size_t> open;
    for (size_t index = 0; index < m_cases.size(); ++index) {
        if (m_cases[index].kind == ExamCase::Kind::Drill && !m_cases[index].isHopeless) {
            open.push_back(index);
        }
    }
    for (const Contender& contender : contenders) {
        Entry& entry = entryOf(contender);
        std::vector<Play> plays(open.size());
        std::ranges::transform(open, plays.begin(), [&](size_t index) { return Play(&entry, index); });
        playAll(plays);
        std::erase_if(open, [&](size_t index) { return entry.figures[index] && holds(*entry.figures[index]); });
    }
    for (const size_t index : open) {
        m_cases[index].isHopeless = true;
    }
}

void Exam::giveUpAs(const Exam& other) {
    for (size_t index = 0; index < m_cases.size(); ++index) {
        m_cases[index].isHopeless = other.m_cases.at(index).isHopeless;
    }
}

} // namespace spillway::lab

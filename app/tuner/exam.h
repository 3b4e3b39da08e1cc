#pragma once

#include "tuner/drills.h"
#include "tuner/search_space.h"

#include <deque>

namespace spillway::lab {

/// One of the things that a proposal is tried on.
struct ExamCase {
    /// By falling weight: no number of one kind makes up for one of the kind before.
    enum class Kind { AsWritten, QuarterOff, Drill };

    Kind kind = Kind::AsWritten;
    /// The position of the scenario that it was made from.
    size_t origin = 0;
    Scenario scenario;
    Seeds seeds;
    /// Nothing that was tried passes it. A drill is then left out, and any other case only tells harm and nearness.
    bool isHopeless = false;
};

/// Ranks contenders by the rules of safety.h, against the saved one and on the same requests. It plays none twice,
/// and stops playing one as soon as it cannot win.
class Exam {
public:
    enum class Goal {
        /// Any step towards the objective counts, which leads a search. Drills play no part.
        Approach,
        /// Harmless first, then as many cases passed as can be, then the smallest change.
        Pass,
    };

    struct Entry {
        Contender contender;
        /// By case, where it was played.
        std::vector<std::optional<Figures>> figures;
    };

    /// The space must outlive it. Progress nears 1 after a few times `expectedRequests`.
    Exam(const SearchSpace& space, std::vector<ExamCase> cases, Job job, double expectedRequests);

    /// Replaces `best` by the best of the others, if that is better, and says whether it did.
    bool improve(Contender& best, const Contenders& others, Goal goal);
    /// Plays them on every case of that kind and of the kinds before it.
    void complete(const Contenders& contenders, ExamCase::Kind upTo);
    double costOf(const Contender& contender, Goal goal);
    /// How many cases of that kind `best` passes and `other` does not. Drills are played only where the saved one
    /// fails.
    int64_t casesLost(const Contender& best, const Contender& other, ExamCase::Kind kind);

    // These go by the cases that were played.
    [[nodiscard]] bool harms(const Contender& contender);
    [[nodiscard]] bool holdsAll(const Contender& contender, ExamCase::Kind upTo);
    [[nodiscard]] std::vector<Figures> figuresOf(const Contender& contender, ExamCase::Kind kind);

    /// Marks the cases that it misses as written, and all that were made from them.
    void giveUpWhatIsMissed(const Contender& nearest);
    /// Marks the drills that none of them passes.
    void giveUpDrillsBeyond(const Contenders& contenders);
    /// Takes over the marks of an exam with the same cases.
    void giveUpAs(const Exam& other);

    [[nodiscard]] const std::vector<ExamCase>& cases() const { return m_cases; }
    /// The saved one comes first.
    [[nodiscard]] const std::deque<Entry>& entries() const { return m_entries; }
    [[nodiscard]] uint64_t simulatedRequests() const { return m_requests; }
    /// After a failure nothing more is played.
    [[nodiscard]] const Result<>& health() const { return m_health; }

private:
    using Play = std::pair<Entry*, size_t>;

    Entry& entryOf(const Contender& contender);
    void playAll(const std::vector<Play>& plays);
    [[nodiscard]] bool counts(size_t index, Goal goal) const;
    [[nodiscard]] double costIn(const Entry& entry, size_t index, Goal goal) const;
    /// A lower bound, until all cases are played.
    [[nodiscard]] double costSoFar(const Entry& entry, Goal goal) const;
    /// Plays them until each is complete or costs `bound` or more.
    void race(std::vector<Entry*> entries, const std::vector<size_t>& order, double bound, Goal goal);
    [[nodiscard]] std::vector<size_t> tellingFirst(const Entry& best, Goal goal) const;

    const SearchSpace& m_space;
    std::vector<ExamCase> m_cases;
    /// By case, how many contenders it has helped to put out, and how many it has put out alone.
    std::vector<size_t> m_losses;
    std::vector<size_t> m_knockOuts;
    std::deque<Entry> m_entries;
    Job m_job;
    double m_expectedRequests;
    uint64_t m_requests = 0;
    Result<> m_health;
};

} // namespace spillway::lab

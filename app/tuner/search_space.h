#pragma once

#include "engine/random.h"
#include "lab/results/run.h"

namespace spillway::lab {

using Contenders = std::vector<Contender>;

/// What may be proposed in place of one saved contender. The search knows nothing else of what it tunes. All that
/// these return is valid, changes nothing that is locked, and has no timeout that cuts into healthy calls.
class SearchSpace {
public:
    /// How far a move goes: across the range, to the next round values, or between those.
    enum class Stride { Wide, Near, Fine };

    SearchSpace() = default;
    SearchSpace(const SearchSpace&) = delete;
    SearchSpace& operator=(const SearchSpace&) = delete;
    virtual ~SearchSpace() = default;

    [[nodiscard]] virtual const Contender& saved() const = 0;
    /// From the saved one. A changed setting counts about 1, more if it is far off or takes a safeguard away.
    [[nodiscard]] virtual double sizeOfChange(const Contender& contender) const = 0;
    [[nodiscard]] virtual bool shortensATimeout(const Contender& contender) const = 0;

    /// What the scenarios' loads and limits suggest.
    [[nodiscard]] virtual Contenders guesses() const = 0;
    /// A few that spare nothing to ride out a failing provider.
    [[nodiscard]] virtual Contenders boldest(const Contender& from) const = 0;
    /// How many settings there are. The most telling comes first.
    [[nodiscard]] virtual size_t settings() const = 0;
    /// With one setting moved, either way.
    [[nodiscard]] virtual Contenders moved(const Contender& from, size_t setting, Stride stride) const = 0;
    /// With one change taken back, for each that can be.
    [[nodiscard]] virtual Contenders undone(const Contender& from) const = 0;
    /// With the change of that SettingChange::key taken back. Nothing if the other changes are safe only with it.
    [[nodiscard]] virtual std::optional<Contender> without(const Contender& from, std::string_view key) const = 0;
    /// With one change made smaller.
    [[nodiscard]] virtual Contenders lessened(const Contender& from) const = 0;
    [[nodiscard]] virtual Contender drawn(engine::Random& random) const = 0;
    /// Translated: what the rules kept the search from, and who else the changes reach.
    [[nodiscard]] virtual std::vector<std::string> cautionsFor(const Contender& /*contender*/) const { return {}; }
};

} // namespace spillway::lab

#pragma once

#include "gateway/chains/editing/chain_document.h"
#include "tuner/chains/knobs.h"
#include "tuner/chains/repeats.h"
#include "tuner/search_space.h"

#include <map>

namespace spillway::lab {

/// The files that may be proposed for a task: the user's own, with other values and orders in the routers that the
/// scenarios take. None repeats a request that the saved one could not, or takes a timeout away.
class ChainSpace final : public SearchSpace {
public:
    /// The scenarios must be valid. A locked name is a key such as again.attempts or app.order, or either half of one.
    static Result<std::unique_ptr<ChainSpace>> of(const Contender& saved, const std::vector<Scenario>& scenarios,
                                                  const std::vector<std::string>& locked);
    ChainSpace(Contender saved, gateway::ChainConfig config, gateway::ChainDocument document);

    [[nodiscard]] const Contender& saved() const override { return m_saved; }
    [[nodiscard]] double sizeOfChange(const Contender& contender) const override;
    [[nodiscard]] bool shortensATimeout(const Contender& contender) const override;
    [[nodiscard]] Contenders guesses() const override;
    [[nodiscard]] Contenders boldest(const Contender& from) const override;
    [[nodiscard]] size_t settings() const override { return m_dials.size(); }
    [[nodiscard]] Contenders moved(const Contender& from, size_t setting, Stride stride) const override;
    [[nodiscard]] Contenders undone(const Contender& from) const override;
    [[nodiscard]] Contenders lessened(const Contender& from) const override;
    [[nodiscard]] Contender drawn(engine::Random& random) const override;
    [[nodiscard]] std::optional<Contender> without(const Contender& contender, std::string_view key) const override;
    [[nodiscard]] std::vector<std::string> cautionsFor(const Contender& contender) const override;

private:
    /// A knob, or the order of a router. An order's value is its position in `orders`, where 0 is the saved one.
    struct Dial {
        std::optional<Knob> knob;
        size_t router = 0;
        std::vector<std::vector<size_t>> orders;
        int64_t saved = 0;
        /// Rising, and with the saved one. A timeout that is off stands last, as the largest number.
        std::vector<int64_t> values;
    };
    /// By dial.
    using Point = std::vector<int64_t>;

    struct Floors;
    Result<> learnFrom(const std::vector<Scenario>& scenarios);
    void addKnobs(size_t middleware, const Floors& floors);
    Result<> lock(const std::vector<std::string>& names);
    [[nodiscard]] std::string nameOf(const Dial& dial) const;
    [[nodiscard]] std::optional<size_t> retryThatRepeatsWrites(const gateway::ChainConfig& config) const;
    [[nodiscard]] std::vector<std::string> unseenRoutersOf(size_t middleware) const;

    [[nodiscard]] gateway::ChainConfig configAt(const Point& point) const;
    [[nodiscard]] const Point& pointOf(const Contender& contender) const;
    /// Nothing if it breaks a rule, or cannot be written to the file.
    [[nodiscard]] std::optional<Contender> admitted(const Point& point) const;
    void addIfAdmitted(const Point& point, Contenders& all) const;
    [[nodiscard]] Point inUsualOrder(Point point) const;

    Contender m_saved;
    gateway::ChainConfig m_config;
    gateway::ChainDocument m_document;
    /// By router: whether a scenario takes it, and the writes that it is sent there.
    std::vector<bool> m_isSeen;
    std::vector<std::vector<Write>> m_writes;
    std::vector<std::string> m_notices;
    int64_t m_mostTargets = 1;
    std::vector<Dial> m_dials;
    Point m_savedPoint;
    mutable std::map<Point, std::optional<Contender>> m_contenders;
    /// By the file's text.
    mutable std::map<std::string, Point> m_points;
};

} // namespace spillway::lab

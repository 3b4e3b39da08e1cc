#pragma once

#include "tuner/trials.h"

namespace spillway::lab {

/// A bad day, made from a scenario.
struct Drill {
    enum class Kind { AsItIs, Surge, LostGateway, Down, Hang, Slow, Throttled };

    Kind kind = Kind::AsItIs;
    /// Empty unless one provider is in trouble.
    std::string provider;
    /// Named after the drill, and as long as it is played. It always has an objective, and can be opened in the Lab.
    Scenario scenario;
    Seeds seeds;

    /// Translated, such as "primary hangs".
    [[nodiscard]] const std::string& title() const { return scenario.name; }
};

/// As in JSON, such as "lost_gateway".
std::string_view key(Drill::Kind kind);

inline constexpr double drillRequests = 30'000;

/// Of a valid scenario: itself, twice its traffic, a lost gateway if it has several, and each provider that gets
/// traffic down, hanging, slow and throttled. The trouble lasts, and takes the place of the scenario's passing faults.
std::vector<Drill> drillsOf(const Scenario& scenario, uint64_t seed = 1, double requests = drillRequests);

/// How one contender does in one drill.
struct DrillResult {
    Figures figures;
    /// Also Unknown if no request met the provider's trouble.
    Standing standing = Standing::Unknown;
    /// Its position in the scenario's routes.
    size_t worstRoute = 0;

    static DrillResult of(const Drill& drill, Figures figures);
    [[nodiscard]] bool passes() const { return standing == Standing::Met; }
};

struct Drilled {
    /// What the drills were made from.
    Scenario scenario;
    std::vector<Contender> contenders;
    std::vector<Drill> drills;
    /// By drill, then by contender.
    std::vector<std::vector<DrillResult>> results;

    [[nodiscard]] size_t passedBy(size_t contender) const;
    /// By the last contender.
    [[nodiscard]] bool allPassed() const { return passedBy(contenders.size() - 1) == drills.size(); }
};

/// Runs every drill for one or more contenders, on the same requests and on all cores. It blocks until done, and the
/// same arguments always give the same result.
Result<Drilled> runDrills(const Scenario& scenario, const std::vector<Contender>& contenders, const Job& job = {},
                          uint64_t seed = 1);

/// Without the faults, lost gateways and policy changes that come and go.
Scenario withoutIncidents(Scenario scenario);

/// The position of the route that stands worst, or else that fails most, or else that is slowest for its objective.
size_t worstRouteOf(const Figures& figures, const Scenario& scenario);

} // namespace spillway::lab

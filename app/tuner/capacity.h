#pragma once

#include "tuner/limits.h"

namespace spillway::lab {

/// How much of a scenario's traffic a contender holds for good.
struct Headroom {
    static constexpr double least = 0.01;
    static constexpr double most = 100;

    /// The highest factor on the traffic that meets the objective. 0 if not even `least` does.
    double factor = 0;
    /// The mean requests a second at that factor.
    double rate = 0;
    /// None if it still held where the search ends, so that `factor` is only a lower bound.
    Limit limit;
};

struct CapacityPoint {
    double factor;
    /// Of all requests.
    double success;
    Standing standing;
};

/// What it takes to meet the objective at some multiple of the traffic.
struct CapacityPlan {
    double scale = 1;
    /// With nothing changed but the traffic.
    Figures figures;
    /// The fewest that do it under this contender and today's provider limits. Nothing if none would.
    std::optional<int64_t> gateways;
    /// For each provider that gets calls.
    std::vector<Quota> quotas;
    /// Only higher provider limits let it be met: those that the quotas lack. The next two then take them as granted.
    bool needsQuota = false;
    /// As `gateways`, which it equals unless it needs quota.
    std::optional<int64_t> gatewaysWithQuota;
    /// The fewest workers that do it on today's gateways. Nothing if none would, or if workers have no effect.
    std::optional<int64_t> workers;

    [[nodiscard]] bool meetsObjective() const { return figures.meetsObjective(); }
};

struct Capacity {
    Scenario scenario;
    std::vector<Contender> contenders;
    /// These two have one for each contender. All curves have the same factors, rising.
    std::vector<Headroom> headrooms;
    std::vector<std::vector<CapacityPoint>> curves;
    /// For the last contender.
    CapacityPlan plan;
    /// Of a twin: the factor beyond which traffic was never measured.
    std::optional<double> seenFactor;
};

// These block until done, use all cores, and always give the same result for the same arguments. A steady scenario is
// played for long, and any other as it goes, with its surges and faults.

/// For one or more contenders.
Result<Capacity> capacityOf(const Scenario& scenario, const std::vector<Contender>& contenders, double scale = 1,
                            const Job& job = {}, uint64_t seed = 1);

/// The plan alone, for when only the scale has changed.
Result<CapacityPlan> planFor(const Scenario& scenario, const Contender& contender, double scale, const Job& job = {},
                             uint64_t seed = 1);

/// Rough is good to about a tenth, at a fraction of the cost, and names no limit.
enum class Precision { Rough, Fine };
Result<Headroom> headroomOf(const Scenario& scenario, const Contender& contender, Precision precision,
                            const Job& job = {}, uint64_t seed = 1);

} // namespace spillway::lab

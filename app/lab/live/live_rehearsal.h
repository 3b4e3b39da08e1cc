#pragma once

#include "lab/job.h"
#include "lab/results/run.h"

namespace spillway::lab {

struct LiveOptions {
    static constexpr double maxSpeed = 1000;

    /// How many times as fast as real time the embedded gateway plays. A rolter program needs 1.
    double speed = 1;
    /// The user's rolter program, to take the place of the embedded gateway. It decides the release.
    std::optional<std::filesystem::path> rolter;
    /// These are simulated too, on the release of any rolter program. Each stands before the live run of its place.
    std::vector<Contender> simulatedBeside;
};

inline constexpr double maxLiveRequests = 5e6;

/// Plays the scenario over loopback for one contender and seed after another, so it blocks for at least
/// length × contenders × seeds / speed. Whatever it starts is stopped before it returns.
Result<Rehearsal> rehearseLive(const Scenario& scenario, const std::vector<Contender>& contenders, Seeds seeds,
                               const LiveOptions& options, const Job& job = {});

/// Why these cannot be rehearsed live, if anything. It starts nothing.
Result<> checkLiveRehearsal(const Scenario& scenario, const std::vector<Contender>& contenders, Seeds seeds,
                            const LiveOptions& options);

} // namespace spillway::lab

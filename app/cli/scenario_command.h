#pragma once

#include "cli/lab_support.h"

namespace spillway::cli {

struct ScenarioOptions {
    TargetOptions target;
    std::optional<std::string> out;
    /// "log" or "metrics". Without it, the log if that has traffic.
    std::optional<std::string> source;
    std::optional<std::string> last;
    std::optional<std::string> watch;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::vector<std::string> callerRetries;
    bool incident = false;
    bool json = false;
    bool force = false;
};

Exit runScenario(const ScenarioOptions& options);

/// readBaseline() for a command that takes scenarios. If it was given none, the deployment's twin is added to them,
/// learnt as `scenario` does by default.
OrExit<Baseline> readBaselineAndTwin(const TargetOptions& target, bool needsRelease,
                                     const std::optional<std::string>& watch, std::vector<lab::Scenario>& scenarios);

} // namespace spillway::cli

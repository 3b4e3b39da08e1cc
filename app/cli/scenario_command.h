#pragma once

#include "cli/session.h"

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

} // namespace spillway::cli

#pragma once

#include "cli/session.h"

namespace spillway::cli {

/// Of `drill` and `capacity`.
struct DrillOptions {
    TargetOptions target;
    /// Without one, the deployment's twin is learnt.
    std::optional<std::string> scenario;
    std::optional<std::string> watch;
    std::vector<std::string> policies;
    std::vector<std::string> chains;
    std::optional<std::string> router;
    std::optional<std::string> release;
    std::optional<std::string> seed;
    std::optional<std::string> scale;
    std::optional<std::string> report;
    bool json = false;
    bool force = false;
};

Exit runDrill(const DrillOptions& options);
Exit runCapacity(const DrillOptions& options);

} // namespace spillway::cli

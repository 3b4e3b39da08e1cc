#pragma once

#include "cli/session.h"

namespace spillway::cli {

struct TuneOptions {
    TargetOptions target;
    std::vector<std::string> scenarios;
    std::vector<std::string> locks;
    std::optional<std::string> policy;
    std::optional<std::string> chain;
    std::optional<std::string> router;
    std::optional<std::string> release;
    std::optional<std::string> seed;
    std::optional<std::string> out;
    std::optional<std::string> sweep;
    std::optional<std::string> report;
    std::optional<std::string> watch;
    std::optional<bool> drills;
    bool json = false;
    bool force = false;
};

Exit runTune(const TuneOptions& options);

} // namespace spillway::cli

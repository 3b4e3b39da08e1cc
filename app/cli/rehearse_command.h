#pragma once

#include "cli/session.h"

namespace spillway::cli {

struct RehearseOptions {
    TargetOptions target;
    std::string scenario;
    std::vector<std::string> policies;
    std::vector<std::string> chains;
    std::vector<std::string> releases;
    std::optional<std::string> router;
    std::optional<std::string> seed;
    std::optional<std::string> seeds;
    std::optional<std::string> scale;
    std::optional<std::string> speed;
    std::optional<std::string> rolter;
    std::optional<std::string> report;
    std::optional<std::string> csv;
    std::optional<std::string> timeline;
    /// Also runs the policy that the files are laid over, which then has no say in the exit status.
    bool baseline = false;
    bool live = false;
    bool json = false;
    bool force = false;
};

Exit runRehearse(const RehearseOptions& options);

} // namespace spillway::cli

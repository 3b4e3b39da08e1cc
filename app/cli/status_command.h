#pragma once

#include "cli/session.h"

namespace spillway::cli {

struct StatusOptions {
    TargetOptions target;
    /// Without it, just long enough for a sound verdict.
    std::optional<std::string> watch;
    bool json = false;
};

Exit runStatus(const StatusOptions& options);

} // namespace spillway::cli

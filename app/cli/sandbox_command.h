#pragma once

#include "cli/console.h"

namespace spillway::cli {

struct SandboxOptions {
    std::string dataDirectory;
    std::optional<uint16_t> controlPort;
    std::optional<uint16_t> gatewayPort;
    std::optional<std::string> providerDelay;
    std::optional<std::string> play;
};

/// Runs until SIGINT or SIGTERM.
Exit runSandbox(const SandboxOptions& options);

} // namespace spillway::cli

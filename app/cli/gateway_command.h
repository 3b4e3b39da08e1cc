#pragma once

#include "cli/console.h"

namespace spillway::cli {

struct GatewayOptions {
    std::string config;
    std::optional<std::string> listen;
    std::optional<std::string> policy;
    std::optional<std::string> release;
    bool check = false;
};

Exit runGateway(const GatewayOptions& options);

} // namespace spillway::cli

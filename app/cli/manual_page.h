#pragma once

#include "cli/outline.h"

namespace spillway::cli {

/// Every command with its synopsis and options, as roff for the COMMANDS section of spillwayctl(1).
std::string manualOfCommands(const Outline& program);

} // namespace spillway::cli

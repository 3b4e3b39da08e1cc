#pragma once

#include "cli/console.h"

namespace spillway::cli {

/// Parses the arguments and runs the command that they name.
Exit runCommandLine(int argc, char** argv);

} // namespace spillway::cli

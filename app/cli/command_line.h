#pragma once

#include "base/result.h"
#include "cli/console.h"

namespace spillway::cli {

/// Parses the arguments that follow the program's name, and runs nothing.
Result<> checkCommandLine(const std::vector<std::string>& arguments);

/// Parses the arguments and runs the command that they name.
Exit runCommandLine(int argc, char** argv);

} // namespace spillway::cli

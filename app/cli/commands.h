#pragma once

#include "cli/console.h"

#include <functional>

namespace CLI {
class App;
}

namespace spillway::cli {

/// The command that the arguments chose.
using Chosen = std::function<Exit()>;

/// Gives the app every command and option. Parsing then sets `chosen`.
void defineCommands(CLI::App& app, Chosen& chosen);

} // namespace spillway::cli

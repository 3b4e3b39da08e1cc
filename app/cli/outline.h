#pragma once

#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace spillway::cli {

/// A command as plain data, from which the manual page and shell completion are made.
struct Outline {
    struct Parameter {
        /// Such as -y and --yes. A positional argument has none.
        std::vector<std::string> names;
        /// Such as FILE. A flag has none.
        std::string placeholder;
        /// The only values that it takes, if there is such a list.
        std::vector<std::string> choices;
        std::string help;
        bool required = false;
        bool repeatable = false;
    };

    std::string name;
    std::string help;
    std::vector<Parameter> options;
    std::vector<Parameter> positionals;
    std::vector<Outline> commands;
};

Outline outlineOf(const CLI::App& command);

} // namespace spillway::cli

#include "cli/outline.h"

#include "base/strings.h"

#include <CLI/App.hpp>

namespace spillway::cli {
namespace {

Outline::Parameter parameterOf(const CLI::Option& option) {
    Outline::Parameter parameter{.help = option.get_description(),
                                 .required = option.get_required(),
                                 .repeatable = option.get_expected_max() > 1};
    for (const std::string& name : option.get_snames()) {
        parameter.names.push_back("-" + name);
    }
    for (const std::string& name : option.get_lnames()) {
        parameter.names.push_back("--" + name);
    }
    // CLI11 shows a list of choices only here, as in NAME:{log,metrics}.
    const std::string type = option.get_type_name();
    if (const size_t list = type.find('{'); list != std::string::npos) {
        const std::vector<std::string_view> choices = split(std::string_view(type).substr(list), "{,}");
        parameter.choices.assign(choices.begin(), choices.end());
    }
    if (option.get_positional()) {
        parameter.placeholder = option.get_single_name();
    } else if (option.get_items_expected_max() > 0) {
        parameter.placeholder = type.substr(0, type.find(":{"));
    }
    return parameter;
}

} // namespace

Outline outlineOf(const CLI::App& command) {
    Outline outline{.name = command.get_name(), .help = command.get_description()};
    for (const CLI::Option* option : command.get_options()) {
        (option->get_positional() ? outline.positionals : outline.options).push_back(parameterOf(*option));
    }
    for (const CLI::App* child : command.get_subcommands({})) {
        outline.commands.push_back(outlineOf(*child));
    }
    return outline;
}

} // namespace spillway::cli

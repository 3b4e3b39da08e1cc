#include "cli/manual_page.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace spillway::cli {
namespace {

std::string roffText(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '\\') {
            escaped += "\\e";
        } else if (letter == '-') {
            escaped += "\\-";
        } else {
            escaped += letter;
        }
    }
    return escaped;
}

/// Such as "--policy FILE" or "SCENARIO...", with fonts.
std::string roffUsage(const Outline::Parameter& parameter) {
    std::vector<std::string> parts;
    if (!parameter.names.empty()) {
        parts.push_back(fmt::format("\\fB{}\\fR", roffText(fmt::format("{}", fmt::join(parameter.names, ", ")))));
    }
    if (!parameter.choices.empty()) {
        parts.push_back(roffText(fmt::format("{}", fmt::join(parameter.choices, "|"))));
    } else if (!parameter.placeholder.empty()) {
        parts.push_back(fmt::format("\\fI{}\\fR", roffText(parameter.placeholder)));
    }
    return fmt::format("{}{}", fmt::join(parts, " "), parameter.repeatable && parameter.names.empty() ? "..." : "");
}

std::string roffCommand(const Outline& command, const std::string& path) {
    std::string roff;
    for (const Outline& child : command.commands) {
        roff += roffCommand(child, path + ' ' + child.name);
    }
    if (!command.commands.empty()) {
        return roff;
    }
    std::vector<Outline::Parameter> parameters = command.positionals;
    std::ranges::copy_if(command.options, std::back_inserter(parameters),
                         [](const Outline::Parameter& option) { return option.names.back() != "--help"; });
    std::string synopsis = roffText(path);
    for (size_t index = 0; const Outline::Parameter& parameter : parameters) {
        const bool isPositional = index++ < command.positionals.size();
        if (parameter.required || isPositional) {
            synopsis += parameter.required ? ' ' + roffUsage(parameter) : " [" + roffUsage(parameter) + ']';
        }
        roff += fmt::format(".TP\n{}\n\\&{}.\n", roffUsage(parameter), roffText(parameter.help));
    }
    return fmt::format(".SS \"{}\"\n\\&{}.\n{}", synopsis, roffText(command.help), roff);
}

} // namespace

std::string manualOfCommands(const Outline& program) {
    return roffCommand(program, program.name);
}

} // namespace spillway::cli

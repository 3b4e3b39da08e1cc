#include "cli/command_line.h"

#include "cli/commands.h"
#include "cli/completion.h"
#include "cli/manual_page.h"
#include "cli/usage_problem.h"

#include <CLI/CLI.hpp>

#include <cstdio>

namespace spillway::cli {
namespace {

void translateHeadings(CLI::App& command) {
    command.group(Tr::tr("Subcommands").toStdString());
    command.get_help_ptr()->description(Tr::tr("Print this help").toStdString());
    for (CLI::Option* option : command.get_options()) {
        option->group(Tr::tr("Options").toStdString());
    }
    for (CLI::App* inner : command.get_subcommands({})) {
        translateHeadings(*inner);
    }
}

/// The words that CLI11 puts around ours, once every command is defined.
void translateHelp(CLI::App& app) {
    translateHeadings(app);
    const std::map<std::string, QString> labels{
        {"Usage", Tr::tr("Usage")},           {"OPTIONS", Tr::tr("OPTIONS")},   {"SUBCOMMAND", Tr::tr("SUBCOMMAND")},
        {"Positionals", Tr::tr("Arguments")}, {"REQUIRED", Tr::tr("REQUIRED")}, {"Needs", Tr::tr("Needs")},
        {"Excludes", Tr::tr("Excludes")}};
    for (const auto& [key, label] : labels) {
        app.get_formatter()->label(key, label.toStdString());
    }
}

/// CLI11 would only say that a command is required.
QString usageProblem(const CLI::App& app, const CLI::ParseError& error) {
    const CLI::App* reached = &app;
    QString path = "spillwayctl";
    while (!reached->get_subcommands().empty()) {
        reached = reached->get_subcommands().front();
        path += ' ' + QString::fromStdString(reached->get_name());
    }
    QStringList commands;
    for (const CLI::App* command : reached->get_subcommands({})) {
        commands << QString::fromStdString(command->get_name());
    }
    const QString problem = commands.isEmpty() ? describeUsageProblem(error.what())
                                               : Tr::tr("Name one of these commands: %1.").arg(commands.join(", "));
    return problem + '\n' + Tr::tr("See “%1 --help”.").arg(path);
}

/// What the build and the shells ask for, in packaging/. These are not for users, so --help leaves them out.
std::optional<std::string> selfDescription(const CLI::App& app, std::span<const std::string> words) {
    if (words.size() == 1 && words.front() == "__manual") {
        return manualOfCommands(outlineOf(app));
    }
    if (words.size() > 1 && words.front() == "__complete") {
        return completionsAfter(outlineOf(app), words.subspan(1, words.size() - 2), words.back());
    }
    return std::nullopt;
}

} // namespace

Result<> checkCommandLine(const std::vector<std::string>& arguments) {
    CLI::App app;
    Chosen chosen;
    defineCommands(app, chosen);
    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() != 0) {
            return failure(usageProblem(app, error).toStdString());
        }
    }
    return {};
}

Exit runCommandLine(int argc, char** argv) {
    CLI::App app;
    Chosen chosen;
    defineCommands(app, chosen);
    translateHelp(app);
    if (const auto description = selfDescription(app, std::vector<std::string>(argv + 1, argv + argc))) {
        printVerbatim(*description);
        return Exit::Done;
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::Done;
    } catch (const CLI::ParseError& error) {
        return stop(Exit::BadInput, usageProblem(app, error));
    }
    const Exit status = chosen();
    if (status == Exit::Done && std::ferror(stdout) != 0) {
        return stop(Exit::BadInput, Tr::tr("The result could not be written to standard output."));
    }
    return status;
}

} // namespace spillway::cli

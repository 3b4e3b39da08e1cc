// The one definition of the commands. Each command is a plain options struct and a function that takes it.

#include "cli/commands.h"

#include "base/strings.h"
#include "base/switch_word.h"
#include "cli/deployment_command.h"
#include "cli/drill_command.h"
#include "cli/gateway_command.h"
#include "cli/policy_command.h"
#include "cli/rehearse_command.h"
#include "cli/sandbox_command.h"
#include "cli/scenario_command.h"
#include "cli/status_command.h"
#include "cli/tune_command.h"

#include <CLI/CLI.hpp>

namespace spillway::cli {
namespace {

template <typename Options>
CLI::App* addCommand(CLI::App& parent, const char* name, const QString& help, Chosen& chosen,
                     const std::shared_ptr<Options>& options, Exit (*run)(const Options&)) {
    return parent.add_subcommand(name, help.toStdString())->callback([&chosen, options, run] {
        chosen = [options, run] { return run(*options); };
    });
}

/// An option that takes one value. Numbers and the like are for the command to read, with its own messages.
template <typename Text>
CLI::Option* addText(CLI::App& command, const char* name, const char* placeholder, Text& value, const QString& help) {
    return command
        .add_option_function<std::string>(
            name, [&value](const std::string& text) { value = text; }, help.toStdString())
        ->type_name(placeholder);
}

/// CLI11's own conversion lets an exception end the program at --live=maybe.
bool switchValue(const std::string& text) {
    const QString advice = Tr::tr("Give this switch no value, or =true or =false.");
    if (const std::optional<bool> isOn = parseSwitch(text)) {
        return *isOn;
    }
    throw CLI::ValidationError(advice.toStdString());
}

template <typename Switch>
CLI::Option* addFlag(CLI::App& command, const char* name, Switch& value, const QString& help) {
    return command.add_flag(name)->description(help.toStdString())->each([&value](const std::string& text) {
        value = switchValue(text);
    });
}

void addDataDirectory(CLI::App& command, std::string& directory) {
    addText(command, "--data-dir", "DIR", directory, Tr::tr("Where Spillway keeps its data"));
}

void addTransport(CLI::App& command, TransportOptions& options) {
    addText(command, "--ca-file", "FILE", options.caFile, Tr::tr("Trust this certificate authority too"));
    addText(command, "--cert-file", "FILE", options.certificateFile, Tr::tr("Client certificate"));
    addText(command, "--key-file", "FILE", options.keyFile, Tr::tr("Its key, if that is in another file"));
    addFlag(command, "--allow-plain-http", options.allowPlainHttp,
            Tr::tr("Send credentials to another host without TLS"));
}

void addSecretFlag(CLI::App& command, TargetOptions& options) {
    addFlag(command, "--secret-stdin", options.secretFromStdin,
            Tr::tr("Read the saved deployment's token, or its password and code, from standard input"));
}

void addTarget(CLI::App& command, TargetOptions& options) {
    addText(command, "--url", "URL", options.url, Tr::tr("The control plane; its token is in ROLTER_ADMIN_TOKEN"));
    addText(command, "--deployment", "NAME", options.deployment, Tr::tr("A saved deployment"));
    addDataDirectory(command, options.dataDirectory);
    addTransport(command, options.transport);
    addSecretFlag(command, options);
}

void addPrometheus(CLI::App& command, PrometheusOptions& options) {
    addText(command, "--prometheus", "URL", options.url, Tr::tr("Read the gateways' metrics from this Prometheus"));
    addText(command, "--prometheus-selector", "LABELS", options.selector,
            Tr::tr("Which of its series are this deployment's, such as job=\"rolter\""));
}

void addPort(CLI::App& command, const char* name, std::optional<uint16_t>& port, const QString& help) {
    // CLI11 would read 08080 as octal.
    const auto read = [name, &port](const std::string& text) {
        port = parseNumber<uint16_t>(text);
        if (!port) {
            throw CLI::ValidationError(name, Tr::tr("Enter a port from 0 to 65535.").toStdString());
        }
    };
    command.add_option_function<std::string>(name, read, help.toStdString())->type_name("N");
}

void addSandboxCommand(CLI::App& app, Chosen& chosen) {
    const auto options = std::make_shared<SandboxOptions>();
    CLI::App& command = *addCommand(app, "sandbox", Tr::tr("Run a local control plane, gateway and providers"), chosen,
                                    options, runSandbox);
    addDataDirectory(command, options->dataDirectory);
    addPort(command, "--control-port", options->controlPort, Tr::tr("The management API's port; 0 is any free one"));
    addPort(command, "--gateway-port", options->gatewayPort, Tr::tr("The gateway's port; 0 is any free one"));
    addText(command, "--provider-delay", "TIME", options->providerDelay,
            Tr::tr("How long the providers take to answer; 200ms by default"));
    addText(command, "--play", "SCENARIO", options->play,
            Tr::tr("Play a scenario's traffic and faults: a file, an example, or demo"));
}

void addGatewayCommand(CLI::App& app, Chosen& chosen) {
    const auto options = std::make_shared<GatewayOptions>();
    CLI::App& command = *addCommand(app, "gateway", Tr::tr("Run model routes or middleware chains from a file"), chosen,
                                    options, runGateway);
    addText(command, "--config", "FILE", options->config, Tr::tr("A rolter.toml, or a chain in YAML, TOML or JSON"))
        ->required();
    addText(command, "--listen", "HOST:PORT", options->listen, Tr::tr("Listen here instead; port 0 is any free one"));
    addText(command, "--policy", "FILE", options->policy, Tr::tr("A policy file to lay over the rolter.toml's"));
    addText(command, "--release", "NAME", options->release, Tr::tr("The release to behave like; documented by default"))
        ->check(CLI::IsMember(engine::releaseNames()));
    addFlag(command, "--check", options->check, Tr::tr("Only check the file, and warn of settings that surprise"));
}

void addPolicyCommands(CLI::App& app, Chosen& chosen) {
    const auto options = std::make_shared<PolicyOptions>();
    const auto addShared = [&](CLI::App& command) {
        addTarget(command, options->target);
        addFlag(command, "-y,--yes", options->yes, Tr::tr("Save without asking"));
        addFlag(command, "--json", options->json, Tr::tr("Print the result as JSON"));
    };
    CLI::App& group =
        *app.add_subcommand("policy", Tr::tr("Check, read, change and revert a runtime policy").toStdString());
    addShared(*group.require_subcommand(1));
    const auto add = [&](const char* name, const QString& help, Exit (*run)(const PolicyOptions&)) -> CLI::App& {
        CLI::App& command = *addCommand(group, name, help, chosen, options, run);
        addShared(command);
        return command;
    };
    CLI::App& check =
        add("check", Tr::tr("Check a policy file, on the defaults or on a server's policy"), runPolicyCheck);
    CLI::App& get = add("get", Tr::tr("Print the server's policy as a policy file"), runPolicyGet);
    CLI::App& diff = add("diff", Tr::tr("Show what a policy file would change"), runPolicyDiff);
    CLI::App& apply = add("apply", Tr::tr("Save a policy file to the server"), runPolicyApply);
    CLI::App& history = add("history", Tr::tr("List the policy's versions, newest first"), runPolicyHistory);
    CLI::App& revert = add("revert", Tr::tr("Go back to a version from the history"), runPolicyRevert);
    for (CLI::App* command : {&check, &diff, &apply}) {
        addText(*command, "FILE", "", options->file, Tr::tr("The API's JSON object or a rolter.toml"))->required();
    }
    for (CLI::App* command : {&check, &diff, &apply, &revert}) {
        addText(*command, "--watch", "TIME", options->watch,
                Tr::tr("Read this much of the server's traffic first, for advice and a forecast; 0 for none"));
    }
    addText(revert, "ID", "", options->version, Tr::tr("The version to restore"))->required();
    for (CLI::App* command : {&apply, &revert}) {
        addText(*command, "--expect", "FILE", options->expect,
                Tr::tr("Write nothing unless the server still holds this policy"));
        addText(*command, "--wait", "TIME", options->wait,
                Tr::tr("Wait this long, such as 30s, for every gateway to run it"));
        addText(*command, "--reason", "TEXT", options->reason, Tr::tr("Why, or the ticket, for the history"));
        addText(*command, "--guard", "TIME", options->guard,
                Tr::tr("Watch the traffic this long, such as 5m, and exit 1 if the save does harm"));
        addFlag(*command, "--revert", options->revert, Tr::tr("Take the save back if it does harm"))->needs("--guard");
        addPrometheus(*command, options->target.prometheus);
    }
    addFlag(diff, "--exit-code", options->exitCode, Tr::tr("Exit 1 if the server's policy differs from the file"));
    addFlag(get, "--toml", options->toml, Tr::tr("Print the sections of a rolter.toml"))->excludes("--json");
    addFlag(history, "--csv", options->csv, Tr::tr("Print CSV"))->excludes("--json");
}

CLI::Option* addRepeated(CLI::App& command, const char* name, const char* placeholder, std::vector<std::string>& values,
                         const QString& help) {
    return command.add_option(name, values, help.toStdString())->type_name(placeholder)->allow_extra_args(false);
}

void addForce(CLI::App& command, bool& force) {
    addFlag(command, "--force", force, Tr::tr("Write over a file of another kind, or one with edits"));
}

void addRouter(CLI::App& command, std::optional<std::string>& router) {
    addText(command, "--router", "NAME", router, Tr::tr("The chain's router that all traffic takes"))->needs("--chain");
}

void addRehearseCommand(CLI::App& app, Chosen& chosen) {
    const auto options = std::make_shared<RehearseOptions>();
    CLI::App& command = *addCommand(app, "rehearse", Tr::tr("Try policies against a scenario's traffic and faults"),
                                    chosen, options, runRehearse);
    addText(command, "SCENARIO", "", options->scenario,
            Tr::tr("A scenario file, or an example such as provider-outage"))
        ->required();
    addRepeated(command, "--policy", "FILE", options->policies,
                Tr::tr("A policy to run; repeat it to compare several"));
    addFlag(command, "--baseline", options->baseline,
            Tr::tr("Compare with the server's policy, or else with the defaults"));
    addRepeated(command, "--release", "NAME", options->releases,
                Tr::tr("The release to behave like; give both to compare them"))
        ->check(CLI::IsMember(engine::releaseNames()));
    addText(command, "--seed", "N", options->seed, Tr::tr("The first seed; 1 by default"));
    addText(command, "--seeds", "COUNT", options->seeds, Tr::tr("How many seeds to run; 1 by default"));
    addText(command, "--scale", "X", options->scale, Tr::tr("Multiply all traffic"));
    addFlag(command, "--live", options->live, Tr::tr("Play it over loopback instead of simulating it"));
    addText(command, "--speed", "X", options->speed, Tr::tr("Play this many times as fast"))->needs("--live");
    addText(command, "--rolter", "PROGRAM", options->rolter, Tr::tr("Play through your own rolter program"))
        ->needs("--live")
        ->excludes("--speed");
    addRepeated(command, "--chain", "FILE", options->chains,
                Tr::tr("A middleware chain to run; repeat it to compare several"))
        ->excludes("--rolter");
    addRouter(command, options->router);
    addFlag(command, "--json", options->json, Tr::tr("Print the result as JSON"));
    addText(command, "--report", "FILE.html", options->report, Tr::tr("Write a report with charts"));
    addText(command, "--csv", "FILE", options->csv, Tr::tr("Write a row for each policy and seed"));
    addText(command, "--timeline", "FILE", options->timeline, Tr::tr("Write the charts' data as CSV"));
    addForce(command, options->force);
    addTarget(command, options->target);
}

void addStatusCommand(CLI::App& app, Chosen& chosen) {
    const auto options = std::make_shared<StatusOptions>();
    CLI::App& command = *addCommand(app, "status", Tr::tr("Say whether a deployment is well, and if not, why"), chosen,
                                    options, runStatus);
    addText(command, "--watch", "TIME", options->watch,
            Tr::tr("How long to watch the metrics; by default until the verdict is sound"));
    addFlag(command, "--json", options->json, Tr::tr("Print the result as JSON"));
    addTarget(command, options->target);
    addPrometheus(command, options->target.prometheus);
}

void addScenarioCommand(CLI::App& app, Chosen& chosen) {
    const auto options = std::make_shared<ScenarioOptions>();
    CLI::App& command =
        *addCommand(app, "scenario", Tr::tr("Learn a deployment's twin, and check it against what was measured"),
                    chosen, options, runScenario);
    addText(command, "--out", "FILE", options->out, Tr::tr("Write it here instead of to standard output"));
    addForce(command, options->force);
    addText(command, "--source", "NAME", options->source,
            Tr::tr("Use only this; by default the log, or else the metrics"))
        ->check(CLI::IsMember({"log", "metrics"}));
    addText(command, "--last", "TIME", options->last,
            Tr::tr("How much of the request log or Prometheus to read; 15m by default"));
    addText(command, "--watch", "TIME", options->watch, Tr::tr("How long to watch the metrics; 30s by default"));
    addText(command, "--from", "TIME", options->from,
            Tr::tr("The start of a past range: a date and time, or how long ago"));
    addText(command, "--to", "TIME", options->to, Tr::tr("The end of that range; now by default"));
    addFlag(command, "--incident", options->incident,
            Tr::tr("Replay the range as it went, instead of going on as at its end"));
    addRepeated(command, "--caller-retries", "[ROUTE=]N", options->callerRetries,
                Tr::tr("How often callers retry, if you know; the SDKs do twice"));
    addFlag(command, "--json", options->json, Tr::tr("Print the check, and what was measured and assumed, as JSON"))
        ->needs("--out");
    addTarget(command, options->target);
    addPrometheus(command, options->target.prometheus);
}

/// For a command that learns the deployment's twin if it is given no scenario.
void addTwinSource(CLI::App& command, TargetOptions& target, std::optional<std::string>& watch) {
    addText(command, "--watch", "TIME", watch, Tr::tr("How long to watch the metrics; 30s by default"))
        ->excludes("SCENARIO");
    addTarget(command, target);
    addPrometheus(command, target.prometheus);
}

void addTuneCommand(CLI::App& app, Chosen& chosen) {
    const auto options = std::make_shared<TuneOptions>();
    CLI::App& command = *addCommand(app, "tune", Tr::tr("Search for a policy that meets the scenarios' objectives"),
                                    chosen, options, runTune);
    command
        .add_option("SCENARIO", options->scenarios,
                    Tr::tr("Scenario files, or examples such as provider-outage; by default the deployment's twin")
                        .toStdString())
        ->type_name("");
    addText(command, "--policy", "FILE", options->policy, Tr::tr("Start from this policy"));
    addText(command, "--release", "NAME", options->release, Tr::tr("The release to tune for"))
        ->check(CLI::IsMember(engine::releaseNames()));
    addRepeated(command, "--lock", "FIELD", options->locks,
                Tr::tr("Leave this field as it is, such as retry_max_retries, or again.attempts in a chain"));
    addText(command, "--seed", "N", options->seed, Tr::tr("Where the search's seeds start; 1 by default"));
    addFlag(command, "--drills", options->drills,
            Tr::tr("Also pass as many drills as can be; for a twin, that is so unless you give --drills=false"));
    addText(command, "--out", "FILE", options->out,
            Tr::tr("Write the proposal as a policy file, or the chain with its new values"));
    addText(command, "--report", "FILE.html", options->report, Tr::tr("Write a report on what changes and why"));
    addForce(command, options->force);
    addText(command, "--sweep", "FIELD", options->sweep, Tr::tr("Do not search; show one field across its range"))
        ->excludes("--out", "--report");
    addText(command, "--chain", "FILE", options->chain, Tr::tr("Tune this middleware chain instead of a policy"))
        ->excludes("--policy", "--release", "--sweep");
    addRouter(command, options->router);
    addFlag(command, "--json", options->json, Tr::tr("Print the result as JSON"));
    addTwinSource(command, options->target, options->watch);
}

// lupdate would take a qualified return type for the class of the texts.
auto& addDrillingCommand(CLI::App& app, const char* name, const QString& help, Chosen& chosen,
                         const std::shared_ptr<DrillOptions>& options, Exit (*run)(const DrillOptions&)) {
    CLI::App& command = *addCommand(app, name, help, chosen, options, run);
    addText(command, "SCENARIO", "", options->scenario,
            Tr::tr("A scenario file, or an example such as provider-outage; by default the deployment's twin"));
    addRepeated(command, "--policy", "FILE", options->policies,
                Tr::tr("A policy to judge; repeat it to compare several"));
    addRepeated(command, "--chain", "FILE", options->chains,
                Tr::tr("A middleware chain to judge; repeat it to compare several"));
    addRouter(command, options->router);
    addText(command, "--release", "NAME", options->release, Tr::tr("The release to behave like"))
        ->check(CLI::IsMember(engine::releaseNames()));
    addText(command, "--seed", "N", options->seed, Tr::tr("The first seed; 1 by default"));
    addFlag(command, "--json", options->json, Tr::tr("Print the result as JSON"));
    return command;
}

void addDrillCommands(CLI::App& app, Chosen& chosen) {
    const auto options = std::make_shared<DrillOptions>();
    CLI::App& drill = addDrillingCommand(app, "drill", Tr::tr("Try policies on the bad days of a scenario or twin"),
                                         chosen, options, runDrill);
    addText(drill, "--report", "FILE.html", options->report, Tr::tr("Write a report on what changes and why"));
    addForce(drill, options->force);
    addTwinSource(drill, options->target, options->watch);
    CLI::App& capacity =
        addDrillingCommand(app, "capacity", Tr::tr("Say how much traffic a policy holds, and what more needs"), chosen,
                           options, runCapacity);
    addText(capacity, "--scale", "X", options->scale, Tr::tr("Plan for this many times the traffic; 1 by default"));
    addTwinSource(capacity, options->target, options->watch);
}

void addDeploymentCommands(CLI::App& app, Chosen& chosen) {
    const auto options = std::make_shared<DeploymentOptions>();
    CLI::App& group = *app.add_subcommand(
        "deployment", Tr::tr("Manage the saved deployments, which the window shares").toStdString());
    addDataDirectory(*group.require_subcommand(1), options->target.dataDirectory);
    const auto add = [&](const char* name, const QString& help, Exit (*run)(const DeploymentOptions&)) -> CLI::App& {
        CLI::App& command = *addCommand(group, name, help, chosen, options, run);
        addDataDirectory(command, options->target.dataDirectory);
        if (run != runDeploymentList) {
            addText(command, "NAME", "", options->target.deployment, Tr::tr("The deployment's name"))->required();
        }
        return command;
    };
    CLI::App& list = add("list", Tr::tr("List them"), runDeploymentList);
    CLI::App& create = add("add", Tr::tr("Save a new one"), runDeploymentAdd);
    CLI::App& edit = add("edit", Tr::tr("Change the settings given; an empty value clears one"), runDeploymentEdit);
    add("remove", Tr::tr("Forget one, with its token and its draft"), runDeploymentRemove);
    CLI::App& test = add("test", Tr::tr("Connect, and show the role, the release and the gateways"), runDeploymentTest);
    add("login", Tr::tr("Sign in from standard input, and keep the token in the system keychain"), runDeploymentLogin);
    add("logout", Tr::tr("End the sign-in and forget the token"), runDeploymentLogout);
    for (CLI::App* command : {&create, &edit}) {
        addText(*command, "--url", "URL", options->url, Tr::tr("The control plane"))->required(command == &create);
        addFlag(*command, "--production", options->production,
                Tr::tr("Mark it as production; =false takes the mark off"));
        addText(*command, "--email", "EMAIL", options->email,
                Tr::tr("Sign in to this account instead of using a token"));
        addRepeated(*command, "--gateway", "URL", options->gateways,
                    Tr::tr("A gateway to monitor; repeat it for each"));
        std::vector<std::string> releaseChoices = engine::releaseNames();
        releaseChoices.insert(releaseChoices.begin(), "auto");
        addText(*command, "--release", "NAME", options->release, Tr::tr("Overrule the release check"))
            ->check(CLI::IsMember(releaseChoices));
        addText(*command, "--success", "SHARE", options->success,
                Tr::tr("Objective: the share of requests that must succeed, such as 99.5%"));
        addText(*command, "--p99", "TIME", options->p99, Tr::tr("Objective: the most that p99 latency may be"));
        addText(*command, "--first-token-p99", "TIME", options->firstTokenP99,
                Tr::tr("Objective: the same for the time to the first token"));
        addPrometheus(*command, options->target.prometheus);
        addText(*command, "--prometheus-user", "NAME", options->prometheusUser,
                Tr::tr("Sign in to Prometheus as this user instead of with a token"));
        addFlag(*command, "--prometheus-secret-stdin", options->prometheusSecretFromStdin,
                Tr::tr("Read its token or password from standard input, and keep that in the system keychain"));
        addTransport(*command, options->target.transport);
    }
    addText(edit, "--name", "NAME", options->newName, Tr::tr("Its new name"));
    addSecretFlag(test, options->target);
    for (CLI::App* command : {&list, &test}) {
        addFlag(*command, "--json", options->json, Tr::tr("Print the result as JSON"));
    }
}

} // namespace

void defineCommands(CLI::App& app, Chosen& chosen) {
    app.name("spillwayctl");
    app.description(Tr::tr("Edit, rehearse and save a Rolter runtime policy.").toStdString());
    app.set_version_flag("--version", "spillwayctl " SPILLWAY_VERSION, Tr::tr("Print the version").toStdString());
    app.require_subcommand(1);
    app.footer(Tr::tr("Exit status: 0 done; 1 a check said no; 2 wrong usage or unreadable input; 3 the server failed "
                      "or refused.")
                   .toStdString());
    addSandboxCommand(app, chosen);
    addGatewayCommand(app, chosen);
    addPolicyCommands(app, chosen);
    addStatusCommand(app, chosen);
    addRehearseCommand(app, chosen);
    addScenarioCommand(app, chosen);
    addTuneCommand(app, chosen);
    addDrillCommands(app, chosen);
    addDeploymentCommands(app, chosen);
}

} // namespace spillway::cli

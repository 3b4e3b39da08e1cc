#include "cli/sandbox_command.h"

#include "cli/lab_support.h"
#include "cli/option_values.h"
#include "cli/session.h"
#include "cli/stop_request.h"
#include "sandbox/sandbox.h"

namespace spillway::cli {
namespace {

OrExit<sandbox::Script> readScript(const std::string& argument) {
    std::error_code ignored;
    const bool isDemo = argument == sandbox::demoScenarioId && !std::filesystem::is_regular_file(argument, ignored);
    return (isDemo ? sandbox::demoScenario() : readScenario(argument)).and_then([](const lab::Scenario& scenario) {
        return sandbox::scriptFor(scenario).map_error(
            [](const std::string& reason) { return stop(Exit::BadInput, reason); });
    });
}

} // namespace

Exit runSandbox(const SandboxOptions& options) {
    sandbox::Options settings{.dataDirectory = dataDirectory(options.dataDirectory),
                              .controlPort = options.controlPort,
                              .gatewayPort = options.gatewayPort};
    if (options.providerDelay) {
        const OrExit<Duration> delay = timeOption("--provider-delay", options.providerDelay, {});
        if (!delay) {
            return delay.error();
        }
        settings.providerDelay = std::chrono::ceil<std::chrono::milliseconds>(*delay);
    }
    std::optional<sandbox::Script> script;
    if (options.play) {
        OrExit<sandbox::Script> read = readScript(*options.play);
        if (!read) {
            return read.error();
        }
        script = std::move(*read);
    }
    catchStopSignals();

    http::EventLoop loop;
    const auto running = sandbox::Sandbox::start(settings);
    if (!running) {
        using Kind = sandbox::StartError::Kind;
        const Kind kind = running.error().kind;
        return stop(kind == Kind::PortTaken || kind == Kind::InUse ? Exit::ServerFailed : Exit::BadInput,
                    running.error().message);
    }
    if (script) {
        const auto ended = [] { note(Tr::tr("The scenario has ended. The sandbox is back on its own routes.")); };
        if (const Result<> playing = (*running)->play(*script, [&loop, ended] { loop.post(ended); }); !playing) {
            return stop(Exit::ServerFailed, playing.error());
        }
        for (const std::string& notice : script->notices) {
            note(QString::fromStdString(notice));
        }
    }
    printVerbatim((*running)->endpoints().toJson().toStdString());
    note(Tr::tr("The sandbox is running. Press Ctrl+C to stop it."));
    serveUntilStopped(loop, [&](std::function<void()> done) { (*running)->drain(std::move(done)); });
    return Exit::Done;
}

} // namespace spillway::cli

#include "cli/sandbox_command.h"

#include "cli/option_values.h"
#include "cli/session.h"
#include "cli/stop_request.h"
#include "sandbox/sandbox.h"

namespace spillway::cli {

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
    catchStopSignals();

    http::EventLoop loop;
    const auto running = sandbox::Sandbox::start(settings);
    if (!running) {
        using Kind = sandbox::StartError::Kind;
        const Kind kind = running.error().kind;
        return stop(kind == Kind::PortTaken || kind == Kind::InUse ? Exit::ServerFailed : Exit::BadInput,
                    running.error().message);
    }
    printVerbatim((*running)->endpoints().toJson().toStdString());
    note(Tr::tr("The sandbox is running. Press Ctrl+C to stop it."));
    serveUntilStopped(loop, [&](std::function<void()> done) { (*running)->drain(std::move(done)); });
    return Exit::Done;
}

} // namespace spillway::cli

#include "cli/sandbox_command.h"

#include "base/units.h"
#include "cli/session.h"
#include "cli/stop_request.h"
#include "sandbox/sandbox.h"

#include <future>

namespace spillway::cli {

Exit runSandbox(const SandboxOptions& options) {
    sandbox::Options settings{.dataDirectory = dataDirectory(options.dataDirectory),
                              .controlPort = options.controlPort,
                              .gatewayPort = options.gatewayPort};
    if (options.providerDelay) {
        const Result<Duration> delay = parseDuration(*options.providerDelay);
        if (!delay) {
            return stop(Exit::BadInput, "--provider-delay: " + delay.error());
        }
        settings.providerDelay = std::chrono::ceil<std::chrono::milliseconds>(*delay);
    }
    catchStopSignals();
    std::promise<void> drained;
    const auto running = sandbox::Sandbox::start(settings);
    if (!running) {
        using Kind = sandbox::StartError::Kind;
        const Kind kind = running.error().kind;
        return stop(kind == Kind::PortTaken || kind == Kind::InUse ? Exit::ServerFailed : Exit::BadInput,
                    running.error().message);
    }
    printVerbatim((*running)->endpoints().toJson().toStdString());
    note(Tr::tr("The sandbox is running. Press Ctrl+C to stop it."));
    waitForStop();
    const std::future<void> finished = drained.get_future();
    (*running)->drain([&drained] { drained.set_value(); });
    if (finished.wait_for(std::chrono::seconds(1)) != std::future_status::ready) {
        note(Tr::tr("Waiting for open requests. Press Ctrl+C again to cut them off."));
        finished.wait();
    }
    return Exit::Done;
}

} // namespace spillway::cli

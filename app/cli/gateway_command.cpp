#include "cli/gateway_command.h"

#include "base/json.h"
#include "cli/policy_command.h"
#include "cli/stop_request.h"
#include "gateway/chains/advice.h"
#include "gateway/file_gateway.h"

namespace spillway::cli {
namespace {

using gateway::FileGateway;

void noteAll(const Diagnostics& diagnostics, const std::string& file) {
    if (!diagnostics.empty()) {
        note(describe(diagnostics, file));
    }
}

Diagnostics overrideSettings(FileGateway::Config& config, const std::optional<policy::PolicyFile>& file,
                             std::optional<engine::Release> release) {
    auto* models = std::get_if<gateway::ModelConfig>(&config);
    if (models == nullptr) {
        const QString misuse = Tr::tr("--policy and --release are for a rolter.toml. A chain has its own settings.");
        if (file || release) {
            return {{.message = misuse.toStdString()}};
        }
        return {};
    }
    engine::Config& engine = models->engine;
    engine.release = release.value_or(engine::Release::Documented);
    if (!file) {
        return {};
    }
    // What the rolter.toml already had is its own affair; only what the policy file brings about is refused.
    const policy::Problems before = policy::enabledProblems(engine.policy);
    engine.policy = engine.policy.with(file->patch);
    Diagnostics problems;
    for (const policy::Problem& problem : policy::enabledProblems(engine.policy)) {
        if (file->patch[problem.field] || std::ranges::count(before, problem) == 0) {
            problems.push_back({.key = "--policy: " + std::string(spec(problem.field).key),
                                .message = describe(problem, engine.policy)});
        }
    }
    return problems;
}

OrExit<FileGateway::Options> gatewaySettings(const GatewayOptions& options) {
    FileGateway::Options settings{.file = options.config};
    if (options.listen) {
        const Result<http::Address> address = http::parseAddress(*options.listen);
        if (!address) {
            return tl::unexpected(stop(Exit::BadInput, "--listen: " + address.error()));
        }
        settings.listen = *address;
    }
    std::optional<policy::PolicyFile> file;
    if (options.policy) {
        const OrExit<policy::PolicyFile> read = readPolicyFile(*options.policy);
        if (!read) {
            return tl::unexpected(read.error());
        }
        file = *read;
    }
    settings.adjust = [file, release = engine::releaseNamed(options.release.value_or(""))](
                          FileGateway::Config& config) { return overrideSettings(config, file, release); };
    settings.onReload = [name = options.config](const Parsed<Diagnostics>& outcome) {
        noteAll(outcome ? *outcome : outcome.error(), name);
        note(outcome ? Tr::tr("The changed file is in effect.") : Tr::tr("The old configuration is still running."));
    };
    return settings;
}

Exit checkGatewayFile(const FileGateway::Options& settings, const std::string& name) {
    const Parsed<FileGateway::Config> config = FileGateway::read(settings);
    if (!config) {
        return stop(Exit::BadInput, describe(config.error(), name));
    }
    std::visit([&](const auto& each) { noteAll(each.notices, name); }, *config);
    if (const auto* chains = std::get_if<gateway::ChainConfig>(&*config)) {
        noteAll(gateway::warningsAbout(*chains), name);
    }
    print(Tr::tr("The configuration is valid."));
    return Exit::Done;
}

} // namespace

Exit runGateway(const GatewayOptions& options) {
    const OrExit<FileGateway::Options> settings = gatewaySettings(options);
    if (!settings) {
        return settings.error();
    }
    if (options.check) {
        return checkGatewayFile(*settings, options.config);
    }
    catchStopSignals();
    // The loop runs on this thread: system calls are cheaper in a process that has only one.
    http::EventLoop loop;
    const auto running = FileGateway::start(loop, *settings);
    if (!running) {
        return stop(running.error().portTaken ? Exit::ServerFailed : Exit::BadInput,
                    describe(running.error().problems, options.config));
    }
    noteAll((*running)->notices(), options.config);
    Json urls = Json::array();
    for (const http::Address& address : (*running)->gateway().addresses()) {
        urls.push_back("http://" + address.toString());
    }
    printVerbatim(jsonText({{"gateway_url", urls[0]}, {"urls", urls}}) + '\n');
    note(Tr::tr("The gateway is running. Press Ctrl+C to stop it."));
    serveUntilStopped(loop, [&](std::function<void()> done) { (*running)->drain(std::move(done)); });
    return Exit::Done;
}

} // namespace spillway::cli

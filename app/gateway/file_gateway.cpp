#include "gateway/file_gateway.h"

#include "base/files.h"
#include "base/strings.h"
#include "base/translate.h"
#include "gateway/chains/turna_file.h"
#include "policy/rolter_document.h"

namespace spillway::gateway {
namespace {
/// Asking, unlike being notified, also follows editors that rename and links that are swapped.
constexpr Duration watchPeriod = std::chrono::milliseconds(200);
} // namespace

Parsed<FileGateway::Config> FileGateway::load(const std::filesystem::path& file) {
    const Result<std::string> text = readFile(file, maxDocumentBytes);
    if (!text) {
        return rejected(0, text.error());
    }
    if (policy::wrapsRolterToml(*text)) {
        return parseRolterToml(*text);
    }
    const std::string ending = lowered(file.extension().string());
    if (ending == ".toml" && !isTurnaConfig(*text)) {
        return parseRolterToml(*text);
    }
    if (ending == ".yaml" || ending == ".yml" || ending == ".json" || ending == ".toml") {
        return parseChainConfig(*text);
    }
    return rejected(0, translate("FileGateway", "The name must end in .toml, .yaml, .yml or .json."));
}

tl::expected<std::unique_ptr<FileGateway>, FileGateway::StartError> FileGateway::start(http::EventLoop& loop,
                                                                                       Options options) {
    auto self = std::make_unique<FileGateway>(loop, std::move(options));
    Parsed<Config> config = read(self->m_options);
    if (!config) {
        return tl::unexpected(StartError{config.error()});
    }
    const auto keepIn = [](auto& member) { return [&member](auto started) { member = std::move(started); }; };
    auto* models = std::get_if<ModelConfig>(&*config);
    const auto started =
        models != nullptr
            ? ModelGateway::start(loop, std::move(*models)).map(keepIn(self->m_models))
            : ChainGateway::start(loop, std::get<ChainConfig>(std::move(*config))).map(keepIn(self->m_chains));
    if (!started) {
        return tl::unexpected(StartError{{{.message = started.error().message}}, started.error().portTaken});
    }
    self->m_timer.startAfter(watchPeriod);
    return self;
}

FileGateway::FileGateway(http::EventLoop& loop, Options options)
    : m_options(std::move(options)), m_loaded(stamp()), m_seen(m_loaded), m_timer(loop, [this] { watch(); }) {}

Gateway& FileGateway::gateway() const {
    return m_models ? static_cast<Gateway&>(*m_models) : *m_chains;
}

const Diagnostics& FileGateway::notices() const {
    return m_models ? m_models->config().notices : m_chains->config().notices;
}

void FileGateway::drain(std::function<void()> done) {
    m_timer.stop();
    gateway().drain(std::move(done));
}

FileGateway::Stamp FileGateway::stamp() const {
    // A missing file has a stamp of its own, and reading it then names the cause.
    std::error_code ignored;
    return {std::filesystem::last_write_time(m_options.file, ignored),
            std::filesystem::file_size(m_options.file, ignored)};
}

Parsed<FileGateway::Config> FileGateway::read(const Options& options) {
    Parsed<Config> config = load(options.file);
    if (config && options.listen) {
        std::visit([&](auto& each) { each.listenOn(*options.listen); }, *config);
    }
    if (config && options.adjust) {
        if (Diagnostics problems = options.adjust(*config); !problems.empty()) {
            return tl::unexpected(std::move(problems));
        }
    }
    return config;
}

void FileGateway::watch() {
    m_timer.startAfter(watchPeriod);
    // The file must stand still for one period, so that it is not read half written.
    const Stamp current = stamp();
    if (std::exchange(m_seen, current) != current || std::exchange(m_loaded, current) == current) {
        return;
    }
    const Parsed<Diagnostics> outcome = reload();
    if (m_options.onReload) {
        m_options.onReload(outcome);
    }
}

Parsed<Diagnostics> FileGateway::reload() {
    Parsed<Config> config = read(m_options);
    if (config && std::holds_alternative<ChainConfig>(*config) != (m_chains != nullptr)) {
        config =
            rejected(0, translate("FileGateway", "Restart the gateway to change between model routes and chains."));
    }
    if (!config) {
        if (m_models) {
            m_models->countFailedReload();
        }
        return tl::unexpected(config.error());
    }
    if (m_chains) {
        const auto applied = m_chains->reconfigure(std::get<ChainConfig>(std::move(*config)));
        return applied ? Parsed<Diagnostics>(notices()) : rejected(0, applied.error().message);
    }
    auto& models = std::get<ModelConfig>(*config);
    if (models.engine.routes.empty()) {
        m_models->countFailedReload();
        return rejected(0, translate("ModelConfig", "The file has no [[routes]]."));
    }
    if (const http::Address running = m_models->config().address; std::exchange(models.address, running) != running) {
        models.notices.push_back(
            {.message = translate("FileGateway", "The new address takes effect at the next start.")});
    }
    const Result<> applied = m_models->reconfigure(std::move(models));
    return applied ? Parsed<Diagnostics>(notices()) : rejected(0, applied.error());
}

} // namespace spillway::gateway

#pragma once

#include "gateway/chains/chain_gateway.h"
#include "gateway/models/model_gateway.h"

#include <filesystem>

namespace spillway::gateway {

/// Runs the gateway that a rolter.toml or a chain's file describes, and reloads it when the file changes.
class FileGateway {
public:
    using Config = std::variant<ModelConfig, ChainConfig>;

    struct Options {
        std::filesystem::path file;
        /// In place of the file's own address.
        std::optional<http::Address> listen;
        /// Applied to each configuration that is read. What it returns rejects that configuration.
        std::function<Diagnostics(Config&)> adjust;
        /// Told of each change to the file: its notices if it took effect, or else why the old one runs on.
        std::function<void(const Parsed<Diagnostics>& outcome)> onReload;
    };

    struct StartError {
        Diagnostics problems;
        bool portTaken = false;
    };

    /// A .toml is a rolter.toml unless it has Turna's sections. A .yaml, .yml or .json is a chain.
    static Parsed<Config> load(const std::filesystem::path& file);

    /// The same, with the options applied.
    static Parsed<Config> read(const Options& options);

    static tl::expected<std::unique_ptr<FileGateway>, StartError> start(http::EventLoop& loop, Options options);

    FileGateway(http::EventLoop& loop, Options options);

    [[nodiscard]] Gateway& gateway() const;
    /// What the configuration in use relies on that is left out or approximated.
    [[nodiscard]] const Diagnostics& notices() const;

    /// Stops watching the file and drains the gateway.
    void drain(std::function<void()> done);

private:
    using Stamp = std::pair<std::filesystem::file_time_type, uintmax_t>;

    [[nodiscard]] Stamp stamp() const;

    void watch();
    Parsed<Diagnostics> reload();

    Options m_options;
    Stamp m_loaded;
    Stamp m_seen;
    http::Timer m_timer;
    std::unique_ptr<ModelGateway> m_models;
    std::unique_ptr<ChainGateway> m_chains;
};

} // namespace spillway::gateway

#pragma once

#include "base/document.h"
#include "engine/config.h"
#include "gateway/models/provider_kind.h"
#include "http/address.h"
#include "http/dates.h"
#include "http/message.h"

namespace spillway::gateway {

struct ProviderConfig {
    using Kind = ProviderKind;
    enum class KeySource { None, File, Environment };

    std::string slug; ///< For addressing it directly, as slug/model. Empty allows no such address.
    Kind kind = Kind::OpenAi;
    http::Url url; ///< Its api_base.
    std::string apiKey;
    std::vector<std::string> caFiles;
    KeySource keySource = KeySource::None;
};

struct ClientKey {
    std::string key;
    std::vector<std::string> models; ///< Empty allows all.
    http::FarDate expiresAt = http::FarDate::max();

    [[nodiscard]] bool isValidAt(http::Date now) const {
        return std::chrono::floor<http::FarDate::duration>(now) < expiresAt;
    }
};

/// A gateway of model routes, as a rolter.toml or a snapshot describes it.
struct ModelConfig {
    engine::Config engine;
    /// In the order of engine.providers, which has their names.
    std::vector<ProviderConfig> providers;
    /// Provider groups, which are addressed as slug/model. Each has its slug for a model.
    std::vector<engine::RouteConfig> groups;
    /// Sent upstream, by position in engine.routes. It may be shorter.
    std::vector<http::Headers> routeHeaders;
    /// Names of further headers of the caller's that are sent upstream.
    std::vector<std::string> forwardedHeaders;
    std::vector<ClientKey> keys;
    bool requiresKey = false;
    std::string anthropicVersion = "2023-06-01";
    std::string metricsPath = "/metrics";
    std::string healthPath = "/"; ///< Added to each api_base. "/" stands for the usual path of its kind.
    size_t maxBodyBytes = 32 * mebibyte;
    /// Always on loopback, whatever host the file names.
    http::Address address{.port = 4000};
    /// What the file relies on that this gateway leaves out or approximates. Show them to the user.
    Diagnostics notices;

    /// Returns the provider's position, for targets.
    size_t addProvider(std::string name, ProviderConfig provider);
    void listenOn(const http::Address& other) { address = other; }
};

/// Reads a rolter.toml. Keys named by api_key_env come from this process's environment.
Parsed<ModelConfig> parseRolterToml(std::string_view text);

struct Snapshot {
    int64_t version = 0;
    ModelConfig config;
};

/// Reads the answer to a snapshot poll. Unless it says otherwise, its gateway requires a key.
Parsed<Snapshot> parseSnapshot(std::string_view json);

} // namespace spillway::gateway

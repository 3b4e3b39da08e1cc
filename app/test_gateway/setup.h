#pragma once

#include "gateway/chains/config.h"
#include "gateway/models/config.h"

#include <set>

namespace spillway::lab {

using UpstreamNames = std::set<std::string, std::less<>>;

/// What the test gateway runs.
struct GatewaySetup {
    std::variant<gateway::ModelConfig, gateway::ChainConfig> config;
    /// The upstreams that are really called. A scripted provider stands in for every other one.
    UpstreamNames real;
    /// Comes back in snapshots, to say what is running.
    std::string label;

    [[nodiscard]] bool isChain() const { return std::holds_alternative<gateway::ChainConfig>(config); }
};

/// Each scripted provider holds a port.
inline constexpr size_t maxSetupUpstreams = 256;

/// A provider of model routes, or a server of a chain, as the configuration has it.
struct SetupUpstream {
    std::string name;
    std::string origin; ///< Empty if it has no address of its own.
    /// Translated: why it would be called without the key that it was given.
    std::string keyProblem;

    bool operator==(const SetupUpstream&) const = default;
};

/// Each name once, in the configuration's order.
std::vector<SetupUpstream> upstreamsOf(const GatewaySetup& setup);

/// A model or a router, and how a request gets there.
struct Destination {
    std::string name;
    std::string model;
    std::string path;
    std::string host; ///< Empty if any will do.
    size_t entrypoint = 0;

    bool operator==(const Destination&) const = default;
};

std::vector<Destination> destinationsOf(const GatewaySetup& setup);

/// The real upstreams that a request for this model might be sent to. In a chain, that is all of them.
UpstreamNames realUpstreamsBehind(const GatewaySetup& setup, std::string_view model);

/// A provider that a policy is tried on. Without a URL it can only be scripted.
struct PolicyProvider {
    std::string name;
    std::string url;
    std::string model;
    std::string keyVariable; ///< Empty if it needs no key.
    bool isAnthropic = false;

    bool operator==(const PolicyProvider&) const = default;
};

/// One route, the model "demo", that takes the providers in turn. There must be from 1 to engine::maxTargets.
GatewaySetup setupForPolicy(const policy::Policy& policy, engine::Release release,
                            const std::vector<PolicyProvider>& providers);

/// The value of an environment variable. The error never repeats `name`, since people paste the key itself there.
Result<std::string> keyFromEnvironment(const std::string& name);

} // namespace spillway::lab

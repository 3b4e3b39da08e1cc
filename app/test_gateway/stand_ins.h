#pragma once

#include "http/loop_thread.h"
#include "scripted/scripted_provider.h"
#include "test_gateway/setup.h"

#include <map>

namespace spillway::lab {

/// The scripted providers that take the place of a setup's upstreams, on a thread of their own. Its methods wait for
/// that thread.
class StandIns {
public:
    StandIns() = default;
    ~StandIns() { clear(); }
    StandIns(const StandIns&) = delete;
    StandIns& operator=(const StandIns&) = delete;

    /// Points every upstream that is not real at a scripted provider, without its key. A real one keeps its key only
    /// if that came from the environment.
    Result<GatewaySetup> substitute(GatewaySetup setup);

    /// Also for a provider that starts later.
    void setAnswers(const std::string& name, std::vector<Answer> answers);

    /// The configured name of what a chain knows only by its stand-in's address. Any other name stays.
    [[nodiscard]] std::string_view nameOf(std::string_view place) const;

    /// Stops the providers that the latest setup has no use for. Call it while no request is open.
    void dropUnused();
    void clear();

private:
    Result<> startMissing();
    void redirect(gateway::ModelConfig& models) const;
    void redirect(gateway::ChainConfig& chains);
    [[nodiscard]] http::Url urlOf(const std::string& name, const http::Url& original) const;
    [[nodiscard]] ScriptedProvider::Script scriptOf(const std::string& name) const;

    struct Running {
        std::unique_ptr<ScriptedProvider> provider;
        http::Address address;
    };

    http::LoopThread m_thread;
    UpstreamNames m_wanted;
    std::map<std::string, Running> m_running;
    std::map<std::string, std::vector<Answer>> m_answers;
    std::map<std::string, std::string_view, std::less<>> m_namesByAddress;
};

} // namespace spillway::lab

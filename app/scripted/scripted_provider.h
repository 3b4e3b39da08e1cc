#pragma once

#include "gateway/models/model_field.h"
#include "http/dead_port.h"
#include "http/server.h"
#include "scripted/answer.h"

namespace spillway::lab {

/// A server on loopback that answers like OpenAI and Anthropic, streaming or not, when and how its script says.
/// It takes any method and path. GET /v1/models is a health check, which has its own script and is not counted.
class ScriptedProvider final : private http::Service {
public:
    using Script = std::function<Answer(const http::RequestHead& request)>;

    /// Port 0 is any free port.
    static tl::expected<std::unique_ptr<ScriptedProvider>, http::ListenError> start(http::EventLoop& loop,
                                                                                    Script script, uint16_t port = 0);

    ScriptedProvider(http::EventLoop& loop, Script script);
    ~ScriptedProvider();
    ScriptedProvider(const ScriptedProvider&) = delete;
    ScriptedProvider& operator=(const ScriptedProvider&) = delete;

    /// Calls under way keep their answer.
    void setScript(Script script) { m_script = std::move(script); }

    /// Without one, every health check passes at once.
    void setHealthScript(Script script) { m_healthScript = std::move(script); }

    /// Hears when a call has sent its headers, or has ended without. Calls are numbered as calls() counts them.
    using Observer = std::function<void(uint64_t call, bool answered)>;
    void onSettled(Observer observer) { m_observer = std::move(observer); }

    /// With a mode, it closes its idle connections and takes no more; calls under way finish. Without, it is back.
    Result<> setUnreachable(std::optional<http::DeadPort::Mode> mode);

    /// As a restart would.
    void resetHungCalls();

    [[nodiscard]] http::Url url() const { return {.address = m_servers.front()->address()}; }
    [[nodiscard]] uint64_t calls() const { return m_calls; }
    [[nodiscard]] size_t openCalls() const { return m_replies.size() - m_openHealthChecks; }

private:
    class Reply;

    void handle(http::Exchange& exchange) override;
    /// A chain passes its caller's Host on, and this server has nothing for a web page to reach.
    [[nodiscard]] bool servesHost(std::string_view /*host*/) const override { return true; }

    http::EventLoop& m_loop;
    Script m_script;
    Script m_healthScript;
    Observer m_observer;
    uint64_t m_calls = 0;
    std::list<std::unique_ptr<Reply>> m_replies;
    size_t m_openHealthChecks = 0;
    std::optional<http::DeadPort::Mode> m_unreachable;
    std::unique_ptr<http::DeadPort> m_deadPort;
    /// All on one port. Only the last can be listening.
    std::vector<std::unique_ptr<http::Server>> m_servers;
};

/// A script that gives these answers in turn, over and over.
ScriptedProvider::Script inTurn(std::vector<Answer> answers);

} // namespace spillway::lab

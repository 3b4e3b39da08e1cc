#pragma once

#include "gateway/models/model_field.h"
#include "http/server.h"
#include "lab/answer.h"

namespace spillway::lab {

/// A server on loopback that answers like OpenAI and Anthropic, streaming or not, when and how its script says.
/// It takes any method and path. GET /v1/models is a health check, which is always answered at once and not counted.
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

    [[nodiscard]] http::Url url() const { return {.address = m_server->address()}; }
    [[nodiscard]] uint64_t calls() const { return m_calls; }
    [[nodiscard]] size_t openCalls() const { return m_replies.size(); }

private:
    class Reply;

    void handle(http::Exchange& exchange) override;
    /// A chain passes its caller's Host on, and this server has nothing for a web page to reach.
    [[nodiscard]] bool servesHost(std::string_view /*host*/) const override { return true; }

    http::EventLoop& m_loop;
    Script m_script;
    gateway::ModelFieldReader m_modelReader;
    uint64_t m_calls = 0;
    std::list<std::unique_ptr<Reply>> m_replies;
    std::unique_ptr<http::Server> m_server;
};

/// A script that gives these answers in turn, over and over.
ScriptedProvider::Script inTurn(std::vector<Answer> answers);

} // namespace spillway::lab

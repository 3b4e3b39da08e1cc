#pragma once

#include "gateway/models/model_gateway.h"
#include "tests/support/network.h"

namespace spillway::test {

/// A gateway of model routes under virtual time, with upstreams a, b, c… that play the given scripts.
/// The model "demo" goes to all of them in turn, and "a", "b", "c"… each to its own.
class ModelRig {
public:
    /// `toml` goes before the providers and routes.
    explicit ModelRig(const std::vector<std::vector<FakeUpstream::Act>>& scripts, std::string_view toml = {});

    /// Reconfigures the running gateway.
    void change(const std::function<void(gateway::ModelConfig&)>& edit) const;

    Client& connect();
    /// Sends a chat request on a new connection.
    Client& send(std::string_view model = "demo", std::string_view headers = {});
    Reply ask(std::string_view model = "demo", std::string_view headers = {}) { return send(model, headers).await(); }

    /// The value of a series on the gateway's /metrics page, such as `rolter_provider_inflight{provider="a"}`.
    std::optional<int> metric(std::string_view series);
    [[nodiscard]] gateway::RequestRecord lastRecord() const { return gateway->log().since(0).back(); }
    FakeUpstream& operator[](char name) { return m_upstreams.at(static_cast<size_t>(name - 'a')); }

    static constexpr std::string_view streamHead =
        "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n";
    static std::string chunk(std::string_view data);

    Network network;
    std::unique_ptr<gateway::ModelGateway> gateway;

private:
    std::deque<FakeUpstream> m_upstreams;
    std::deque<Client> m_clients;
};

} // namespace spillway::test

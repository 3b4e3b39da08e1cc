#pragma once

#include "gateway/chains/chain_gateway.h"
#include "tests/support/network.h"

namespace spillway::test {

/// A chain gateway under virtual time. Its one router takes /* through `middlewares`, each written as "type: {…}",
/// and then to a service with the upstream `a`.
class ChainRig {
public:
    /// `service` is the service's settings, in which @a, @b and @closed stand for URLs.
    ChainRig(const std::vector<std::string>& middlewares, std::vector<FakeUpstream::Act> script,
             const std::string& service = "loadbalancer: {servers: [{url: '@a'}]}");

    /// A whole file's text for such a chain.
    [[nodiscard]] static std::string yaml(const std::vector<std::string>& middlewares, const std::string& service);
    /// Replaces the running configuration with that of a whole file.
    void load(std::string text);

    Client& connect();
    Client& send(std::string_view method = "GET", std::string_view headers = {}, std::string_view body = {});
    Reply ask(std::string_view method = "GET", std::string_view headers = {}, std::string_view body = {}) {
        return send(method, headers, body).await();
    }
    Reply get(std::string_view path, std::string_view headers = {}) {
        return connect().ask(request("GET", path, headers));
    }

    [[nodiscard]] gateway::RequestRecord lastRecord() const { return gateway->log().since(0).back(); }
    /// How long the clock has run.
    [[nodiscard]] Duration elapsed() const { return network.now().time_since_epoch(); }
    /// No request is open and no server counts as busy.
    [[nodiscard]] bool isIdle() const;

    Network network;
    FakeUpstream a;
    FakeUpstream b{network, {FakeUpstream::answer(200, "b")}};
    std::unique_ptr<gateway::ChainGateway> gateway;

private:
    std::deque<Client> m_clients;
};

constexpr bool within(Duration time, Duration shortest, Duration longest) {
    return time >= shortest && time <= longest;
}

inline constexpr std::string_view withKey = "Idempotency-Key: k\r\n";

} // namespace spillway::test

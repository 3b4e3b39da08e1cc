#include "tests/gateway/chain_rig.h"

#include "tests/support/suite.h"

#include <fmt/format.h>

namespace spillway::test {

ChainRig::ChainRig(const std::vector<std::string>& middlewares, std::vector<FakeUpstream::Act> script,
                   const std::string& service)
    : a(network, std::move(script)) {
    load(yaml(middlewares, service));
}

std::string ChainRig::yaml(const std::vector<std::string>& middlewares, const std::string& service) {
    std::string declared;
    std::string listed;
    for (size_t index = 0; index < middlewares.size(); ++index) {
        declared += fmt::format("      m{}: {{{}}}\n", index, middlewares[index]);
        listed += fmt::format("m{}, ", index);
    }
    return fmt::format("server:\n  http:\n    middlewares:\n{}      backend: {{service: {{{}}}}}\n"
                       "    routers:\n      app: {{path: /*, middlewares: [{}backend]}}\n",
                       declared, service, listed);
}

void ChainRig::load(std::string text) {
    text = QString::fromStdString(text)
               .replace("@a", a.url().c_str())
               .replace("@b", b.url().c_str())
               .replace("@closed", ("http://" + closedPort(network).toString()).c_str())
               .toStdString();
    Parsed<gateway::ChainConfig> config = gateway::parseChainConfig(text);
    QVERIFY2(config, config ? "" : describe(config.error(), "chain").c_str());
    config->listenOn({});
    if (gateway) {
        QVERIFY(gateway->reconfigure(*config));
    } else {
        gateway = std::move(gateway::ChainGateway::start(network.loop, *config, 1).value());
    }
}

Client& ChainRig::connect() {
    return m_clients.emplace_back(network, gateway->addresses().front());
}

Client& ChainRig::send(std::string_view method, std::string_view headers, std::string_view body) {
    return connect().send(request(method, "/", headers, body));
}

bool ChainRig::isIdle() const {
    const gateway::Status status = gateway->status();
    return status.open == 0 && std::ranges::all_of(status.upstreams, [](const auto& each) { return each.busy == 0; });
}

} // namespace spillway::test

#include "tests/gateway/model_rig.h"

#include "base/strings.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace spillway::test {

ModelRig::ModelRig(const std::vector<std::vector<FakeUpstream::Act>>& scripts, std::string_view toml) {
    std::string text(toml);
    std::string targets;
    for (const auto& script : scripts) {
        const auto name = static_cast<char>('a' + m_upstreams.size());
        text += fmt::format("\n[[providers]]\nname = '{0}'\nkind = 'openai_compatible'\napi_base = '{1}'\n"
                            "api_key = 'key-{0}'\n[[routes]]\nmodel = '{0}'\ntargets = [{{provider = '{0}'}}]",
                            name, m_upstreams.emplace_back(network, script).url());
        targets += fmt::format("{{provider = '{}', model = 'm'}},", name);
    }
    gateway::ModelConfig config =
        gateway::parseRolterToml(text + "\n[[routes]]\nmodel = 'demo'\ntargets = [" + targets + "]").value();
    config.address.port = 0;
    gateway = std::move(gateway::ModelGateway::start(network.loop, config, 1).value());
}

void ModelRig::change(const std::function<void(gateway::ModelConfig&)>& edit) const {
    gateway::ModelConfig config = gateway->config();
    edit(config);
    QVERIFY(gateway->reconfigure(config));
}

Client& ModelRig::connect() {
    return m_clients.emplace_back(network, gateway->addresses().front());
}

Client& ModelRig::send(std::string_view model, std::string_view headers) {
    const std::string body = fmt::format(R"({{"user":"{}","model":"{}"}})", m_clients.size(), model);
    return connect().send(request("POST", "/v1/chat/completions", headers, body));
}

std::optional<int> ModelRig::metric(std::string_view series) {
    const std::string page = Client(network, gateway->addresses().front()).ask(request("GET", "/metrics")).body;
    for (const std::string_view line : split(page, "\n")) {
        if (line.substr(0, line.rfind(' ')) == series) {
            return static_cast<int>(parseNumber<double>(line.substr(series.size() + 1)).value());
        }
    }
    return std::nullopt;
}

std::string ModelRig::chunk(std::string_view data) {
    return fmt::format("{:x}\r\n{}\r\n", data.size(), data);
}

} // namespace spillway::test

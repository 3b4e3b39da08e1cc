#include "gateway/chains/chain_gateway.h"
#include "gateway/models/model_gateway.h"
#include "lab/live/gateways.h"

#include <utility>

namespace spillway::lab {
namespace {

class EmbeddedGateways : public LiveGateways {
public:
    explicit EmbeddedGateways(const Testbed& testbed) : m_testbed(testbed), m_seeds(testbed.seed) {}

protected:
    Result<> bringUp() {
        Result<> all;
        for (size_t index = 0; all && std::cmp_less(index, m_testbed.scenario.gateways); ++index) {
            all = bringBack(index);
        }
        return all;
    }

    Testbed m_testbed;
    engine::Random m_seeds;
};

class EmbeddedRoutes final : public EmbeddedGateways {
public:
    using EmbeddedGateways::EmbeddedGateways;

    Result<> start(const Testbed& testbed, const Contender& contender) {
        release = contender.release;
        m_config = {.engine = testbed.scenario.engineConfig(contender.policy, contender.release), .address = {}};
        for (const http::Url& url : testbed.providers) {
            m_config.providers.push_back({.url = url});
        }
        m_gateways.resize(static_cast<size_t>(testbed.scenario.gateways));
        return bringUp();
    }

    void lose(size_t gateway) override { m_gateways[gateway].reset(); }

    Result<> bringBack(size_t gateway) override {
        return gateway::ModelGateway::start(m_testbed.loop, m_config, m_seeds())
            .map([&](auto started) { (m_gateways[gateway] = std::move(started))->log().observe(m_testbed.onRecord); })
            .map_error([](const http::ListenError& error) { return error.message; });
    }

    [[nodiscard]] http::Address address(size_t gateway, size_t /*route*/) const override {
        return m_gateways[gateway]->addresses().front();
    }

    void changePolicy(const policy::Policy& policy) override {
        m_config.engine.policy = policy;
        for (const auto& gateway : m_gateways) {
            m_health = m_health.and_then([&] { return gateway ? gateway->reconfigure(m_config) : Result<>(); });
        }
    }

    [[nodiscard]] std::optional<int64_t> queueDepth() const override {
        int64_t depth = 0;
        for (const auto& gateway : m_gateways) {
            for (size_t index = 0; gateway && index < m_config.providers.size(); ++index) {
                depth += gateway->engine().provider(index).depth;
            }
        }
        return depth;
    }

    Result<> check() override { return m_health; }

private:
    gateway::ModelConfig m_config;
    std::vector<std::unique_ptr<gateway::ModelGateway>> m_gateways;
    Result<> m_health;
};

class EmbeddedChains final : public EmbeddedGateways {
public:
    using EmbeddedGateways::EmbeddedGateways;

    Result<> start(const Testbed& testbed, const Contender& contender) {
        return planChain(contender, testbed.scenario).and_then([&](const ChainPlan& plan) {
            chain = plan;
            m_config = plan.config;
            for (size_t index = 0; index < m_config.middlewares.size(); ++index) {
                auto* service = std::get_if<gateway::ServiceConfig>(&m_config.middlewares[index].settings);
                for (size_t server = 0; service != nullptr && server < service->servers.size(); ++server) {
                    service->servers[server].url = testbed.providers[plan.providers[index][server]];
                }
            }
            m_gateways.resize(static_cast<size_t>(testbed.scenario.gateways));
            return bringUp();
        });
    }

    void lose(size_t gateway) override { m_gateways[gateway].reset(); }

    Result<> bringBack(size_t gateway) override {
        return gateway::ChainGateway::start(m_testbed.loop, m_config, m_seeds())
            .map([&](auto started) { (m_gateways[gateway] = std::move(started))->log().observe(m_testbed.onRecord); })
            .map_error([](const http::ListenError& error) { return error.message; });
    }

    [[nodiscard]] http::Address address(size_t gateway, size_t route) const override {
        return m_gateways[gateway]->addresses()[route];
    }
    void changePolicy(const policy::Policy& /*policy*/) override {}
    [[nodiscard]] std::optional<int64_t> queueDepth() const override { return 0; }

private:
    gateway::ChainConfig m_config;
    std::vector<std::unique_ptr<gateway::ChainGateway>> m_gateways;
};

template <typename Kind>
Result<std::unique_ptr<LiveGateways>> startKind(const LiveGateways::Testbed& testbed, const Contender& contender) {
    auto gateways = std::make_unique<Kind>(testbed);
    return gateways->start(testbed, contender).map([&] { return std::unique_ptr<LiveGateways>(std::move(gateways)); });
}

} // namespace

Result<std::unique_ptr<LiveGateways>> startEmbedded(const LiveGateways::Testbed& testbed, const Contender& contender) {
    return contender.chain ? startKind<EmbeddedChains>(testbed, contender)
                           : startKind<EmbeddedRoutes>(testbed, contender);
}

} // namespace spillway::lab

#include "base/strings.h"
#include "base/translate.h"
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

/// One router's chain alone, with a route's scripted providers in the place of every server that the file names.
gateway::ChainConfig chainFor(const gateway::ChainConfig& file, const gateway::RouterConfig& router, const Route& route,
                              const LiveGateways::Testbed& testbed) {
    gateway::ChainConfig config{.entrypoints = {http::Address()},
                                .routers = {{.name = router.name, .paths = {std::string(livePath)}}}};
    for (const size_t position : router.middlewares) {
        // Scripted providers have their own paths.
        if (std::holds_alternative<gateway::PathConfig>(file.middlewares[position].settings)) {
            continue;
        }
        config.routers.front().middlewares.push_back(config.middlewares.size());
        auto& settings = config.middlewares.emplace_back(file.middlewares[position]).settings;
        if (auto* service = std::get_if<gateway::ServiceConfig>(&settings)) {
            service->servers.clear();
            service->caFiles.clear();
            service->healthCheck = {.settings = service->healthCheck.settings, .path = "/v1/models"};
            for (const Target& target : route.targets) {
                service->servers.push_back(
                    {testbed.providers[*testbed.scenario.providerNamed(target.provider)], target.weight});
            }
        }
    }
    return config;
}

class EmbeddedChains final : public EmbeddedGateways {
public:
    using EmbeddedGateways::EmbeddedGateways;

    Result<> start(const Testbed& testbed, const Contender& contender) {
        const Parsed<gateway::ChainConfig> file =
            gateway::parseChainConfig(*contender.chain, gateway::Unsupported::LeftOut);
        if (!file) {
            return failure(describe(file.error(), contender.name));
        }
        if (file->routers.empty()) {
            return failure(translate("Lab", "{0} has no router.").with(contender.name));
        }
        const gateway::RouterConfig& router =
            file->routers[gateway::RouterTable(*file, 0).find({}, livePath).value_or(0)];
        noteOn(testbed.scenario, router);
        for (const Diagnostic& part : file->leftOut) {
            notices.push_back(part.key + ": " + part.message);
        }
        for (const Route& route : testbed.scenario.routes) {
            m_chains.push_back(chainFor(*file, router, route, testbed));
        }
        m_gateways.resize(static_cast<size_t>(testbed.scenario.gateways));
        return bringUp();
    }

    void lose(size_t gateway) override { m_gateways[gateway].clear(); }

    Result<> bringBack(size_t gateway) override {
        for (const gateway::ChainConfig& chain : m_chains) {
            auto started = gateway::ChainGateway::start(m_testbed.loop, chain, m_seeds());
            if (!started) {
                return failure(started.error().message);
            }
            m_gateways[gateway].emplace_back(std::move(*started))->log().observe(m_testbed.onRecord);
        }
        return {};
    }

    [[nodiscard]] http::Address address(size_t gateway, size_t route) const override {
        return m_gateways[gateway][route]->addresses().front();
    }
    void changePolicy(const policy::Policy& /*policy*/) override {}
    [[nodiscard]] std::optional<int64_t> queueDepth() const override { return 0; }

private:
    void noteOn(const Scenario& scenario, const gateway::RouterConfig& router) {
        notices.push_back(
            translate("Lab", "The chain of the router “{0}” ran, with the scenario's providers as its servers.")
                .with(printable(router.name)));
        if (!scenario.policyChanges.empty()) {
            notices.push_back(translate("Lab", "A chain has no policy, so the scenario's policy changes did nothing."));
        }
    }

    /// By route.
    std::vector<gateway::ChainConfig> m_chains;
    /// By gateway and route.
    std::vector<std::vector<std::unique_ptr<gateway::ChainGateway>>> m_gateways;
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

#include "test_gateway/stand_ins.h"

#include "engine/trace.h"
#include "test_gateway/behaviour.h"

namespace spillway::lab {

Result<GatewaySetup> StandIns::substitute(GatewaySetup setup) {
    m_wanted.clear();
    for (const SetupUpstream& upstream : upstreamsOf(setup)) {
        if (!setup.real.contains(upstream.name)) {
            m_wanted.insert(upstream.name);
        }
    }
    Result<> started;
    m_thread.call([&] { started = startMissing(); });
    if (!started) {
        return failure(started.error());
    }
    std::visit([this](auto& config) { redirect(config); }, setup.config);
    return setup;
}

Result<> StandIns::startMissing() {
    for (const std::string& name : m_wanted) {
        if (m_running.contains(name)) {
            continue;
        }
        auto provider = ScriptedProvider::start(m_thread.loop(), scriptOf(name));
        if (!provider) {
            return failure(provider.error().message);
        }
        const http::Address address = (*provider)->url().address;
        m_running.emplace(name, Running{std::move(*provider), address});
    }
    return {};
}

void StandIns::redirect(gateway::ModelConfig& models) const {
    for (size_t index = 0; gateway::ProviderConfig & provider : models.providers) {
        const std::string& name = models.engine.providers[index++];
        if (m_wanted.contains(name) || provider.keySource != gateway::ProviderConfig::KeySource::Environment) {
            provider.apiKey.clear();
        }
        provider.url = urlOf(name, provider.url);
    }
}

void StandIns::redirect(gateway::ChainConfig& chains) {
    for (gateway::MiddlewareConfig& middleware : chains.middlewares) {
        if (auto* service = std::get_if<gateway::ServiceConfig>(&middleware.settings)) {
            for (gateway::ServiceConfig::Server& server : service->servers) {
                const std::string name = server.url.authority();
                server.url = urlOf(name, server.url);
                m_namesByAddress[server.url.authority()] = engine::lastingName(name);
            }
        }
    }
}

http::Url StandIns::urlOf(const std::string& name, const http::Url& original) const {
    return m_wanted.contains(name) ? http::Url{.address = m_running.at(name).address, .path = original.path} : original;
}

ScriptedProvider::Script StandIns::scriptOf(const std::string& name) const {
    const auto answers = m_answers.find(name);
    return inTurn(answers != m_answers.end() ? answers->second
                                             : *answersFor(Behaviour::Healthy, defaultDetailOf(Behaviour::Healthy)));
}

void StandIns::setAnswers(const std::string& name, std::vector<Answer> answers) {
    m_answers[name] = std::move(answers);
    if (const auto running = m_running.find(name); running != m_running.end()) {
        m_thread.call([&] { running->second.provider->setScript(scriptOf(name)); });
    }
}

std::string_view StandIns::nameOf(std::string_view place) const {
    const auto found = m_namesByAddress.find(place);
    return found != m_namesByAddress.end() ? found->second : place;
}

void StandIns::dropUnused() {
    if (m_running.size() > m_wanted.size()) {
        m_thread.call(
            [&] { std::erase_if(m_running, [&](const auto& each) { return !m_wanted.contains(each.first); }); });
    }
}

void StandIns::clear() {
    m_wanted.clear();
    m_namesByAddress.clear();
    dropUnused();
}

} // namespace spillway::lab

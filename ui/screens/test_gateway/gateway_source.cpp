#include "ui/screens/test_gateway/gateway_source.h"

#include "base/files.h"
#include "gateway/chains/turna_file.h"
#include "ui/widgets/diagnostics.h"
#include "ui/workspace/chain/chain_draft.h"
#include "ui/workspace/forecast.h"
#include "ui/workspace/kept_twin.h"

#include <QFileInfo>
#include <QSettings>

namespace spillway::ui {
namespace {

constexpr const char* sourceKindKey = "testGateway/source";
constexpr const char* sourceTomlKey = "testGateway/rolterToml";
constexpr const char* sourceDemoKey = "testGateway/demoRoute";
constexpr const char* sourceProvidersKey = "testGateway/providers";

std::vector<lab::PolicyProvider> storedPolicyProviders(QSettings& settings) {
    std::vector<lab::PolicyProvider> providers;
    const int count = std::min<int>(settings.beginReadArray(sourceProvidersKey), engine::maxTargets);
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        const auto text = [&](const char* key) { return settings.value(key).toString().toStdString(); };
        providers.push_back(
            {text("name"), text("url"), text("model"), text("keyVariable"), settings.value("anthropic").toBool()});
    }
    settings.endArray();
    if (providers.empty()) {
        providers = {{"primary"}, {"fallback"}};
    }
    return providers;
}

std::string nameAtOrigin(const lab::SetupUpstream& upstream) {
    return upstream.name + ' ' + upstream.origin;
}

} // namespace

GatewaySource::GatewaySource(Workspace& workspace)
    : m_workspace(workspace), m_chain(ChainDraft::of(workspace)),
      m_kind(static_cast<Kind>(std::clamp(workspace.settings().value(sourceKindKey).toInt(), 0, 3))),
      m_providers(storedPolicyProviders(workspace.settings())),
      m_prefersDemo(workspace.settings().value(sourceDemoKey).toBool()),
      m_tomlPath(workspace.settings().value(sourceTomlKey).toString()),
      m_tomlFile(maxDocumentBytes, [this](const Result<std::string>& bytes) { readToml(bytes.map(decodeText)); }) {
    connect(&workspace, &Workspace::statusChanged, this, [this] { followRoutes(false); });
    connect(&KeptTwin::of(workspace), &KeptTwin::changed, this, [this] { followRoutes(true); });
    const auto follow = [this] {
        if (inputs() != m_inputs) {
            rebuild();
        }
    };
    for (const auto signal : {&Workspace::statusChanged, &Workspace::savedPolicyChanged, &Workspace::draftChanged}) {
        connect(&workspace, signal, this, follow);
    }
    connect(&m_chain, &ChainDraft::changed, this, [this, follow] {
        // A chain that was just opened has yet to be read, and the one before runs on until then.
        if (m_chain.lastValid()) {
            follow();
        }
    });
    connect(&m_chain, &ChainDraft::opened, this, [this] { m_real.back().clear(); });
    connect(&m_chain, &ChainDraft::checked, this, [this] {
        if (m_kind == Kind::Chain) {
            rebuild();
        }
    });
    followRoutes(true);
    setKind(m_kind);
}

void GatewaySource::setKind(Kind kind) {
    m_kind = kind;
    m_workspace.settings().setValue(sourceKindKey, static_cast<int>(kind));
    m_tomlFile.watch(kind == Kind::RolterToml ? m_tomlPath : QString());
    rebuild();
}

void GatewaySource::followRoutes(bool twinChanged) {
    const deployment::Connection* connection = m_workspace.connection();
    const auto topology = connection ? connection->fleet().topology : std::nullopt;
    if (std::exchange(m_topology, topology) == topology && !twinChanged) {
        return;
    }
    const auto routes = m_workspace.current().isSandbox()
                            ? std::nullopt
                            : DeploymentRoutes::of(topology, KeptTwin::of(m_workspace).scenario());
    if (std::exchange(m_ownRoutes, routes) != routes && isPolicy()) {
        rebuild();
    }
}

void GatewaySource::preferDemo(bool prefers) {
    m_prefersDemo = prefers;
    m_workspace.settings().setValue(sourceDemoKey, prefers);
    rebuild();
}

std::optional<DeploymentRoutes::Times> GatewaySource::usualTimesOf(const std::string& provider) const {
    return usesOwnRoutes() && m_ownRoutes->times.contains(provider) ? std::optional(m_ownRoutes->times.at(provider))
                                                                    : std::nullopt;
}

void GatewaySource::openToml(const QString& path) {
    m_tomlPath = path;
    m_workspace.settings().setValue(sourceTomlKey, path);
    m_tomlParsing.cancel();
    m_toml.reset();
    m_tomlErrors.clear();
    m_real[1].clear();
    setKind(Kind::RolterToml);
}

void GatewaySource::readToml(const Result<std::string>& bytes) {
    const auto work = [bytes](const std::stop_token&) -> Parsed<gateway::ModelConfig> {
        if (bytes && gateway::isTurnaConfig(*bytes)) {
            return rejected(
                0,
                tr("This is a Turna configuration, not a rolter.toml. Open it as a middleware chain.").toStdString());
        }
        return bytes ? gateway::parseRolterToml(*bytes) : rejected(0, bytes.error());
    };
    m_tomlParsing.run(work, [this](Parsed<gateway::ModelConfig> config) {
        m_tomlErrors = config ? Diagnostics() : config.error();
        if (config) {
            m_toml = std::move(*config);
        }
        rebuild();
    });
}

void GatewaySource::setProviders(std::vector<lab::PolicyProvider> providers) {
    m_providers = std::move(providers);
    QSettings& settings = m_workspace.settings();
    settings.remove(sourceProvidersKey);
    settings.beginWriteArray(sourceProvidersKey);
    for (int index = 0; const lab::PolicyProvider& provider : m_providers) {
        settings.setArrayIndex(index++);
        settings.setValue("name", QString::fromStdString(provider.name));
        settings.setValue("url", QString::fromStdString(provider.url));
        settings.setValue("model", QString::fromStdString(provider.model));
        settings.setValue("keyVariable", QString::fromStdString(provider.keyVariable));
        settings.setValue("anthropic", provider.isAnthropic);
    }
    settings.endArray();
    rebuild();
}

lab::UpstreamNames& GatewaySource::realOrigins() {
    return m_real.at(std::max(static_cast<int>(m_kind) - 1, 0));
}

void GatewaySource::setReal(const std::string& name, bool isReal) {
    for (const lab::SetupUpstream& upstream : m_setup ? upstreamsOf(*m_setup) : std::vector<lab::SetupUpstream>()) {
        if (upstream.name == name && isReal) {
            realOrigins().insert(nameAtOrigin(upstream));
        } else if (upstream.name == name) {
            realOrigins().erase(nameAtOrigin(upstream));
        }
    }
    rebuild();
}

GatewaySource::Inputs GatewaySource::inputs() const {
    if (m_kind == Kind::Chain) {
        return {.name = m_chain.file().name()};
    }
    Inputs inputs{.release = m_workspace.release().release()};
    if (!isPolicy()) {
        return inputs;
    }
    inputs.name = m_workspace.current().name;
    inputs.policy = m_workspace.savedPolicy();
    if (const deployment::Connection* connection = m_workspace.connection(); !inputs.policy) {
        inputs.failure = connection == nullptr ? m_workspace.sandbox().failure()
                                               : connection->error().value_or(deployment::Error()).message;
    } else if (m_kind == Kind::Draft) {
        inputs.policy = m_workspace.editor().lastValid();
        inputs.hasProblems = !m_workspace.draft().problems().empty();
    }
    return inputs;
}

void GatewaySource::rebuild() {
    m_inputs = inputs();
    m_setup.reset();
    m_notice.reset();
    if (isPolicy()) {
        buildPolicy();
    } else if (m_kind == Kind::RolterToml) {
        buildToml();
    } else {
        buildChain();
    }
    const auto upstreams = m_setup ? upstreamsOf(*m_setup) : std::vector<lab::SetupUpstream>();
    if (upstreams.size() > lab::maxSetupUpstreams) {
        m_notice = {
            Tone::Bad,
            tr("The test gateway takes %Ln upstream(s) at most.", nullptr, static_cast<int>(lab::maxSetupUpstreams)),
            tr("Run this file with “spillwayctl gateway”.")};
        m_setup.reset();
    }
    for (const lab::SetupUpstream& upstream : upstreams) {
        if (m_setup && realOrigins().contains(nameAtOrigin(upstream))) {
            m_setup->real.insert(upstream.name);
        }
    }
    Q_EMIT changed();
}

void GatewaySource::buildPolicy() {
    const QString& name = m_inputs.name;
    if (!m_inputs.policy) {
        m_notice = m_inputs.failure.isEmpty() ? Notice{Tone::Accent, tr("Reading the policy of “%1”…").arg(name)}
                                              : Notice{Tone::Bad, tr("The policy of “%1” cannot be read.").arg(name),
                                                       m_inputs.failure, Notice::Remedy::Reconnect};
        return;
    }
    if (!m_inputs.release) {
        m_notice = {Tone::Warning, tr("It is not known which release “%1” runs.").arg(name),
                    tr("Releases queue and retry differently, so the test gateway does not guess."),
                    Notice::Remedy::ChooseRelease};
        return;
    }
    m_setup = usesOwnRoutes() ? m_ownRoutes->setup(*m_inputs.policy, *m_inputs.release)
                              : lab::setupForPolicy(*m_inputs.policy, *m_inputs.release, m_providers);
    const QString label = m_kind == Kind::Draft ? tr("The draft for “%1”.") : tr("The saved policy of “%1”.");
    m_setup->label = (label.arg(name) + ' ' + releaseSentence(*m_inputs.release)).toStdString();
    if (m_inputs.hasProblems) {
        m_notice = {Tone::Warning, tr("The draft has a problem, so the last valid draft is used."),
                    tr("Mend it in Performance Tuning, and the gateway follows.")};
    }
}

void GatewaySource::buildToml() {
    const QString name = QFileInfo(m_tomlPath).fileName();
    if (m_tomlPath.isEmpty()) {
        m_notice = {Tone::Accent, tr("Choose a rolter.toml."),
                    tr("Scripted providers stand in for its own, until you say otherwise.")};
    } else if (!m_tomlErrors.empty()) {
        m_notice = {
            m_toml ? Tone::Warning : Tone::Bad,
            (m_toml ? tr("%1 has errors, so its last valid version is used.") : tr("%1 cannot be used.")).arg(name),
            listDiagnostics(m_tomlErrors, name)};
    } else if (m_toml && !m_toml->notices.empty()) {
        m_notice = {Tone::Accent, tr("Notes on %1").arg(name), listDiagnostics(m_toml->notices, name),
                    Notice::Remedy::Dismiss};
    }
    if (m_toml) {
        // As spillwayctl does, for a file that belongs to no known deployment.
        m_toml->engine.release = m_inputs.release.value_or(engine::Release::Documented);
        m_setup = {*m_toml,
                   {},
                   (tr("The routes of %1.").arg(name) + ' ' + releaseSentence(m_toml->engine.release)).toStdString()};
    }
}

void GatewaySource::buildChain() {
    const std::optional<ChainDraft::Valid>& valid = m_chain.lastValid();
    if (valid && !valid->config) {
        m_notice = {Tone::Bad, tr("%1 cannot be used.").arg(m_inputs.name),
                    listDiagnostics(valid->config.error(), m_inputs.name)};
        return;
    }
    if (valid) {
        m_setup = {*valid->config, {}, tr("The draft of “%1”, from Chains.").arg(m_inputs.name).toStdString()};
    }
    if (!m_chain.check().problems.empty()) {
        m_notice = {m_setup ? Tone::Warning : Tone::Bad,
                    m_setup ? tr("The chain has errors, so its last valid text is used.")
                            : tr("The chain has errors. Mend them in Chains to run it.")};
    }
}

} // namespace spillway::ui

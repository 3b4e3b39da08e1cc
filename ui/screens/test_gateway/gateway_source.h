#pragma once

#include "test_gateway/setup.h"
#include "ui/screens/test_gateway/deployment_routes.h"
#include "ui/workspace/watched_file.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

class ChainDraft;

/// Works out what the test gateway should run, and follows that as it changes. It only ever reads the workspace.
class GatewaySource : public QObject {
    Q_OBJECT
public:
    enum class Kind { SavedPolicy, Draft, RolterToml, Chain };

    /// Why there is no setup, or why it is not the latest.
    struct Notice {
        enum class Remedy { None, Reconnect, ChooseRelease, Dismiss };

        Tone tone = Tone::Warning;
        QString title;
        QString detail;
        Remedy remedy = Remedy::None;

        bool operator==(const Notice&) const = default;
    };

    explicit GatewaySource(Workspace& workspace);

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] bool isPolicy() const { return m_kind == Kind::SavedPolicy || m_kind == Kind::Draft; }
    [[nodiscard]] const std::optional<lab::GatewaySetup>& setup() const { return m_setup; }
    [[nodiscard]] const std::optional<Notice>& notice() const { return m_notice; }
    /// A policy is tried on the deployment's own routes, unless the user prefers the demo route. The sandbox has only
    /// that.
    [[nodiscard]] bool hasOwnRoutes() const { return isPolicy() && m_ownRoutes; }
    [[nodiscard]] bool usesOwnRoutes() const { return hasOwnRoutes() && !m_prefersDemo; }
    /// Nothing unless the twin has them.
    [[nodiscard]] std::optional<DeploymentRoutes::Times> usualTimesOf(const std::string& provider) const;
    /// Those of the demo route.
    [[nodiscard]] const std::vector<lab::PolicyProvider>& providers() const { return m_providers; }

    void setKind(Kind kind);
    void preferDemo(bool prefers);
    void openToml(const QString& path);
    void setProviders(std::vector<lab::PolicyProvider> providers);
    /// Whether an upstream with an address of its own is really called. None is, until this says so.
    void setReal(const std::string& name, bool isReal);

Q_SIGNALS:
    void changed();

private:
    /// What the setup takes from the workspace.
    struct Inputs {
        QString name; ///< Of the deployment or the chain.
        QString failure;
        std::optional<policy::Policy> policy;
        std::optional<engine::Release> release;
        bool hasProblems = false;

        bool operator==(const Inputs&) const = default;
    };

    [[nodiscard]] Inputs inputs() const;
    [[nodiscard]] lab::UpstreamNames& realOrigins();
    void readToml(const Result<std::string>& bytes);
    void followRoutes(bool twinChanged);
    void rebuild();
    void buildPolicy();
    void buildToml();
    void buildChain();

    Workspace& m_workspace;
    ChainDraft& m_chain;
    Kind m_kind;
    Inputs m_inputs;
    std::vector<lab::PolicyProvider> m_providers;
    bool m_prefersDemo;
    std::optional<deployment::Topology> m_topology;
    std::optional<DeploymentRoutes> m_ownRoutes;
    /// Names with their origins, for a policy, a rolter.toml and a chain. An upstream that moves is scripted again.
    std::array<lab::UpstreamNames, 3> m_real;

    QString m_tomlPath;
    std::optional<gateway::ModelConfig> m_toml;
    Diagnostics m_tomlErrors;
    WatchedFile m_tomlFile;
    Background m_tomlParsing;

    std::optional<lab::GatewaySetup> m_setup;
    std::optional<Notice> m_notice;
};

} // namespace spillway::ui

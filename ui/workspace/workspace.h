#pragma once

#include "deployment/client/secrets.h"
#include "monitor/sources/monitor.h"
#include "ui/widgets/theme.h"
#include "ui/workspace/draft_editor.h"
#include "ui/workspace/local_sandbox.h"

#include <functional>

class QSettings;

namespace spillway::ui {

/// How the program was started.
struct Launch {
    QString dataDirectory;
    /// Opens this deployment instead of the last one, with `token` if that is not empty.
    std::optional<QUrl> url;
    QString token;
    /// Its data directory is the one above.
    sandbox::Options sandbox;
    deployment::Secrets::Place secrets = deployment::Secrets::Place::Keychain;
    deployment::Timing timing;
    std::chrono::milliseconds monitorInterval{5000};
    std::function<decltype(monitor::openSource)> openSource = monitor::openSource;

    /// The window's own preferences, in the data directory.
    [[nodiscard]] std::unique_ptr<QSettings> openSettings() const;
};

/// What every screen works on: the current deployment, its saved policy and its draft.
class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(const Launch& launch);
    ~Workspace() override;

    [[nodiscard]] const deployment::Deployment& current() const { return m_current; }
    /// Null while the sandbox starts or cannot. It is replaced with each deploymentChanged(): do not keep it.
    [[nodiscard]] deployment::Connection* connection() const { return m_connection; }
    /// Nothing until it has been read.
    [[nodiscard]] std::optional<policy::Policy> savedPolicy() const;
    /// As detected, or as the user overruled it.
    [[nodiscard]] deployment::ReleaseCheck release() const;
    /// Reads the gateways from the first answer on, so that a save has a "before". Null until then.
    [[nodiscard]] const monitor::Monitor* monitor() const { return m_monitor; }
    /// Meaningful once there is a saved policy.
    [[nodiscard]] DraftEditor& editor() { return m_editor; }
    [[nodiscard]] const policy::Draft& draft() const { return m_editor.draft(); }

    /// The sandbox, the one that --url named, then the saved ones.
    [[nodiscard]] std::vector<deployment::Deployment> deployments();
    [[nodiscard]] bool isSaved(const deployment::Deployment& deployment);

    /// Switches without asking. The draft of the deployment before stays kept.
    void open(const deployment::Deployment& deployment);
    /// Reads the current deployment again, or tries again to start the sandbox.
    void reload();

    /// Adds or updates a deployment, and keeps `token` for it unless that is empty.
    Result<deployment::Deployment> save(const deployment::Deployment& deployment, const QString& token,
                                        const std::optional<QString>& prometheusSecret = {});
    /// Changes the current deployment's release, objective or way of signing in, without connecting anew.
    void amendCurrent(const deployment::Deployment& amended);
    /// Forgets its settings, token, draft and readings. If it is the current one, the sandbox takes its place.
    Result<> remove(const deployment::Deployment& deployment);

    /// A further connection with the deployment's kept token. The sandbox must be listening.
    [[nodiscard]] deployment::Connection* connectTo(const deployment::Deployment& deployment, QObject* parent);

    [[nodiscard]] deployment::Secrets& secretsOf(const deployment::Deployment& deployment);
    /// Tells the user why a token could not go into the system's keychain.
    void noteTokenNotKept(const deployment::Deployment& deployment, const deployment::Error& cause);
    /// Ends the current deployment's sign-in, and tells the user if any of it is left.
    void signOut();
    /// Whether the draft outlives the program.
    [[nodiscard]] bool keepsDraft() const;

    [[nodiscard]] LocalSandbox& sandbox() { return m_sandbox; }
    [[nodiscard]] deployment::Store& store() const { return *m_store; }
    [[nodiscard]] QSettings& settings() const { return *m_settings; }
    [[nodiscard]] const Launch& launch() const { return m_launch; }

Q_SIGNALS:
    /// current() or connection() is another one. statusChanged() follows.
    void deploymentChanged();
    /// The connection's error, access, fleet or release changed, or the sandbox's state.
    void statusChanged();
    void savedPolicyChanged();
    void draftChanged();
    void historyChanged();
    void monitorUpdated();
    /// Emit this to go to a screen without a question about edits, as a button that takes the draft along should.
    void screenRequested(const QString& id);
    /// The Lab runs `replace` once the user has settled the edits of the open scenario.
    void scenarioOffered(const std::function<void()>& replace);
    /// Something that concerns no one screen.
    void notice(spillway::ui::Tone tone, const QString& title, const QString& detail);

private:
    [[nodiscard]] deployment::Deployment firstDeployment();
    [[nodiscard]] std::vector<deployment::Deployment> savedDeployments();
    void report(Tone tone, const QString& title, const QString& detail);
    void forgetToken(const deployment::Deployment& deployment);
    void keepDraft(const deployment::Deployment& deployment, const policy::Draft& draft);
    void reconnect();
    void startMonitor();
    void followSandbox();

    Launch m_launch;
    std::unique_ptr<deployment::Store> m_store;
    std::unique_ptr<QSettings> m_settings;
    deployment::Secrets m_secrets;
    /// For the tokens of the sandbox and of --url, which are not the keychain's business.
    deployment::Secrets m_passingSecrets{deployment::Secrets::Place::Memory};
    std::optional<deployment::Deployment> m_launched;
    LocalSandbox m_sandbox;
    DraftEditor m_editor;
    /// Those edited in this run, by deployment. The store may not have them yet.
    std::map<QString, policy::Draft> m_drafts;
    deployment::Deployment m_current;
    deployment::Connection* m_connection = nullptr;
    monitor::Monitor* m_monitor = nullptr;
};

} // namespace spillway::ui

#include "ui/workspace/workspace.h"

#include "deployment/client/sign_in.h"
#include "deployment/history/store.h"
#include "monitor/sources/archive.h"
#include "ui/workspace/kept_twin.h"

#include <QSettings>

#include <algorithm>

namespace spillway::ui {

using deployment::Connection;
using deployment::Deployment;

namespace {

constexpr const char* lastDeploymentKey = "lastDeployment";

sandbox::Options sandboxOptions(const Launch& launch) {
    sandbox::Options options = launch.sandbox;
    options.dataDirectory = launch.dataDirectory;
    return options;
}

} // namespace

std::unique_ptr<QSettings> Launch::openSettings() const {
    return std::make_unique<QSettings>(dataDirectory + "/window.ini", QSettings::IniFormat);
}

Workspace::Workspace(const Launch& launch)
    : m_launch(launch), m_secrets(launch.secrets), m_sandbox(sandboxOptions(launch)) {
    auto store = deployment::Store::open(launch.dataDirectory);
    if (!store) {
        report(Tone::Warning, tr("Deployments, drafts and history are not remembered in this run."),
               QString::fromStdString(store.error().message));
    }
    m_store = store ? std::move(*store) : deployment::Store::inMemory();
    m_store->neverWait();
    m_settings = launch.openSettings();

    connect(&m_editor, &DraftEditor::changed, this, &Workspace::draftChanged);
    connect(&m_editor, &DraftEditor::needsKeeping, this, [this] { keepDraft(m_current, draft()); });
    connect(&m_sandbox, &LocalSandbox::settled, this, &Workspace::followSandbox);
    open(firstDeployment());
}

Workspace::~Workspace() {
    // Connections use the store and the secrets, so they must go before those.
    qDeleteAll(findChildren<Connection*>(Qt::FindDirectChildrenOnly));
}

Deployment Workspace::firstDeployment() {
    const std::vector<Deployment> saved = savedDeployments();
    if (!m_launch.url) {
        const auto last = std::ranges::find(saved, m_settings->value(lastDeploymentKey).toString(), &Deployment::id);
        return last != saved.end() ? *last : Deployment::sandbox({});
    }
    // Production must look like production however it was opened.
    const auto known = std::ranges::find(saved, *m_launch.url, &Deployment::url);
    const Deployment named = known != saved.end() ? *known : Deployment::at(*m_launch.url);
    if (known == saved.end() || !m_launch.token.isEmpty()) {
        m_launched = named;
        m_passingSecrets.write(named, m_launch.token);
    }
    return named;
}

std::optional<policy::Policy> Workspace::savedPolicy() const {
    return m_connection && m_connection->policy() ? std::optional(m_connection->policy()->values) : std::nullopt;
}

deployment::ReleaseCheck Workspace::release() const {
    return m_connection ? m_connection->release() : deployment::ReleaseCheck();
}

std::vector<Deployment> Workspace::savedDeployments() {
    auto saved = m_store->deployments();
    if (!saved) {
        report(Tone::Bad, tr("The saved deployments cannot be read."), QString::fromStdString(saved.error()));
    }
    return saved.value_or(std::vector<Deployment>());
}

std::vector<Deployment> Workspace::deployments() {
    std::vector<Deployment> all = savedDeployments();
    if (m_launched && !isSaved(*m_launched)) {
        all.insert(all.begin(), *m_launched);
    }
    all.insert(all.begin(), Deployment::sandbox(m_sandbox.endpoints() ? m_sandbox.endpoints()->controlUrl : QUrl()));
    return all;
}

bool Workspace::isSaved(const Deployment& deployment) {
    return std::ranges::count(savedDeployments(), deployment.id, &Deployment::id) > 0;
}

void Workspace::open(const Deployment& deployment) {
    m_current = deployment;
    if (deployment.isSandbox() || isSaved(deployment)) {
        m_settings->setValue(lastDeploymentKey, deployment.id);
    }
    if (deployment.isSandbox()) {
        m_sandbox.start();
    }
    auto kept = m_store->draft(deployment);
    if (const auto edited = m_drafts.find(deployment.id); edited != m_drafts.end()) {
        kept = edited->second.editCount() > 0 ? std::optional(edited->second) : std::nullopt;
    }
    if (!kept) {
        report(Tone::Bad, tr("The kept draft cannot be read."), QString::fromStdString(kept.error()));
    }
    {
        // Screens must not see the new draft beside the old connection.
        const QSignalBlocker quiet(m_editor);
        m_editor.reset(kept.value_or(std::nullopt));
    }
    reconnect();
    Q_EMIT draftChanged();
}

void Workspace::reconnect() {
    if (m_connection) {
        m_connection->disconnect(this);
        m_connection->setWatching(false);
        delete std::exchange(m_monitor, nullptr);
        std::exchange(m_connection, nullptr)->deleteLater();
    }
    if (!m_current.isSandbox() || m_sandbox.endpoints()) {
        m_connection = connectTo(m_current, this);
        m_current = m_connection->deployment();
        connect(m_connection, &Connection::policyChanged, this, [this] {
            m_editor.follow(*savedPolicy());
            Q_EMIT savedPolicyChanged();
        });
        connect(m_connection, &Connection::statusChanged, this, [this] {
            // The program that ran the sandbox may have quit, which leaves it to this one.
            if (m_current.isSandbox() && m_connection->error()) {
                m_sandbox.start();
            }
            startMonitor();
            Q_EMIT statusChanged();
        });
        connect(m_connection, &Connection::historyChanged, this, &Workspace::historyChanged);
        connect(m_connection, &Connection::storeFailed, this, [this](const QString& message) {
            report(Tone::Warning, tr("This version is not in the history yet."), message);
        });
        m_connection->refresh();
        m_connection->setWatching(true);
    }
    Q_EMIT deploymentChanged();
    Q_EMIT statusChanged();
}

void Workspace::startMonitor() {
    // Gateways at addresses of their own are worth watching even while the control plane is down.
    if (!m_monitor && (m_connection->policy() || !m_current.gateways.isEmpty() || m_current.hasPrometheus())) {
        auto source = m_launch.openSource(
            *m_connection, {.interval = m_launch.monitorInterval, .dataDirectory = m_launch.dataDirectory});
        connect(source.get(), &monitor::Source::notKept, this, [this](const QString& reason) {
            report(Tone::Warning, tr("Monitor's readings are not being stored."), reason);
        });
        m_monitor = new monitor::Monitor(*m_connection, std::move(source), m_connection);
        m_monitor->setObjective(m_current.objective);
        connect(m_monitor, &monitor::Monitor::updated, this, &Workspace::monitorUpdated);
    }
}

void Workspace::followSandbox() {
    const auto& endpoints = m_sandbox.endpoints();
    if (endpoints) {
        m_passingSecrets.write(Deployment::sandbox(endpoints->controlUrl), endpoints->tokens.operatorRole);
    }
    const bool stillBorrowed = m_sandbox.isBorrowed() && m_connection && endpoints->controlUrl == m_current.url;
    if (m_current.isSandbox() && !stillBorrowed) {
        reconnect();
    }
}

void Workspace::reload() {
    if (m_current.isSandbox()) {
        m_sandbox.start();
    }
    if (m_connection) {
        m_connection->refresh();
    }
    Q_EMIT statusChanged();
}

Connection* Workspace::connectTo(const Deployment& deployment, QObject* parent) {
    const Deployment target = deployment.isSandbox() ? m_store->sandbox(m_sandbox.endpoints()->controlUrl) : deployment;
    return new Connection(target, *m_store, &secretsOf(target), m_launch.timing, parent);
}

deployment::Secrets& Workspace::secretsOf(const Deployment& deployment) {
    return deployment.isSandbox() || (m_launched && m_launched->id == deployment.id) ? m_passingSecrets : m_secrets;
}

Result<Deployment> Workspace::save(const Deployment& deployment, const QString& token,
                                   const std::optional<QString>& prometheusSecret) {
    const std::vector<Deployment> before = savedDeployments();
    Result<Deployment> saved = m_store->save(deployment);
    if (!saved) {
        return saved;
    }
    const auto old = std::ranges::find(before, saved->id, &Deployment::id);
    if (old != before.end() && old->url != saved->url) {
        forgetToken(*old);
        KeptTwin::of(*this).forget(*old);
    }
    if (old != before.end() && old->prometheus.hasSecret() && !saved->prometheus.hasAccountOf(old->prometheus) &&
        (!prometheusSecret || old->prometheus.url != saved->prometheus.url)) {
        forgetToken(old->prometheusServer());
    }
    const auto keep = [this](const Deployment& server, const QString& secret) {
        m_secrets.write(server, secret, {this, [this, server](const deployment::Outcome<>& written) {
                                             if (!written) {
                                                 noteTokenNotKept(server, written.error());
                                             }
                                         }});
    };
    if (prometheusSecret) {
        keep(saved->prometheusServer(), *prometheusSecret);
    }
    if (!token.isEmpty()) {
        if (m_launched && m_launched->id == saved->id) {
            m_launched.reset();
        }
        keep(*saved, token);
    }
    if (saved->id == m_current.id) {
        m_current = *saved;
        m_settings->setValue(lastDeploymentKey, saved->id);
        reconnect();
    }
    return saved;
}

void Workspace::amendCurrent(const Deployment& amended) {
    if (std::exchange(m_current, amended) == amended) {
        return;
    }
    if (m_launched && m_launched->id == amended.id) {
        m_launched = amended;
    }
    const bool isKept = amended.isSandbox() || isSaved(amended);
    if (const Result<Deployment> saved = isKept ? m_store->save(amended) : amended; !saved) {
        report(Tone::Warning, tr("This setting lasts only until you quit or switch deployment."),
               QString::fromStdString(saved.error()));
    }
    m_connection->chooseRelease(amended.release);
    if (m_monitor) {
        m_monitor->setObjective(amended.objective);
    }
}

Result<> Workspace::remove(const Deployment& deployment) {
    return m_store->remove(deployment).map([&] {
        forgetToken(deployment);
        keepDraft(deployment, {});
        if (deployment.prometheus.hasSecret()) {
            forgetToken(deployment.prometheusServer());
        }
        if (m_launched && m_launched->id == deployment.id) {
            m_launched.reset();
        }
        if (deployment.id == m_current.id) {
            open(Deployment::sandbox({}));
        }
        KeptTwin::of(*this).forget(deployment);
        monitor::Archive::remove(m_launch.dataDirectory, deployment);
    });
}

void Workspace::noteTokenNotKept(const Deployment& deployment, const deployment::Error& cause) {
    if (&secretsOf(deployment) != &m_secrets) {
        return;
    }
    const bool hasNone = cause.kind == deployment::Error::Kind::NoKeychain;
    report(hasNone ? Tone::Neutral : Tone::Warning,
           tr("The sign-in to “%1” lasts until you quit.").arg(deployment.name),
           hasNone ? tr("No system keychain is available, and Spillway writes no token to a file.") : cause.message);
}

void Workspace::forgetToken(const Deployment& deployment) {
    m_secrets.forget(
        deployment,
        {this, [this, name = deployment.name](const deployment::Outcome<>& forgotten) {
             if (!forgotten) {
                 report(forgotten.error().kind == deployment::Error::Kind::NoKeychain ? Tone::Neutral : Tone::Warning,
                        tr("No token of “%1” was deleted from the keychain.").arg(name), forgotten.error().message);
             }
         }});
}

void Workspace::signOut() {
    deployment::signOut(*m_connection, {this, [this](const deployment::Outcome<>& ended) {
                                            open(m_current);
                                            if (!ended) {
                                                report(Tone::Warning, tr("Signing out did not finish."),
                                                       ended.error().message);
                                            }
                                        }});
}

void Workspace::report(Tone tone, const QString& title, const QString& detail) {
    // Later, since nobody listens yet while the workspace is being built.
    QTimer::singleShot(0, this, [=, this] { Q_EMIT notice(tone, title, detail); });
}

bool Workspace::keepsDraft() const {
    return m_store->isKeeping();
}

void Workspace::keepDraft(const Deployment& deployment, const policy::Draft& draft) {
    m_drafts[deployment.id] = draft;
    m_store->write(
        deployment.id, [deployment, draft](deployment::Store& store) { return store.keepDraft(deployment, draft); },
        [this](const Result<>& kept) {
            if (!kept) {
                report(Tone::Warning, tr("The draft is not on disk yet. Spillway keeps trying."),
                       QString::fromStdString(kept.error()));
            }
        });
}

} // namespace spillway::ui

#include "ui/screens/monitor/sandbox_controls.h"

#include "scenario/examples.h"
#include "scenario/scenario_file.h"
#include "storage/files.h"
#include "ui/widgets/dialog.h"

#include <QFileInfo>
#include <QMenu>

#include <algorithm>
#include <climits>

namespace spillway::ui {
namespace {

QString commandFor(sandbox::Breakage breakage) {
    switch (breakage) {
    case sandbox::Breakage::Hang:
        return SandboxControls::tr("Hang");
    case sandbox::Breakage::Refuse:
        return SandboxControls::tr("Refuse connections");
    case sandbox::Breakage::Slow:
        return SandboxControls::tr("Slow down");
    case sandbox::Breakage::Unavailable:
    case sandbox::Breakage::RateLimited:
        break;
    }
    return SandboxControls::tr("Answer %1").arg(sandbox::faultOf(breakage).status);
}

bool isBroken(const sandbox::PlayState::Provider& provider) {
    return provider.fault.has_value();
}

} // namespace

SandboxControls::SandboxControls(Workspace& workspace)
    : Card(tr("Sandbox traffic")), m_workspace(workspace), m_sandbox(workspace.sandbox()), m_play(makeButton({})),
      m_scenarios(makeMenuButton(tr("Play a scenario"))), m_break(makeMenuButton(tr("Break a provider"))),
      m_mend(makeButton(tr("Mend all"), this, [this] { mendAll(); })) {
    body()->addLayout(makeFlow({m_play, m_scenarios, m_break, m_mend}));
    body()->addWidget(m_problem);
    listScenarios();

    connect(m_play, &QPushButton::clicked, this, [this] {
        if (m_sandbox.playState()) {
            m_sandbox.stopPlaying();
        } else {
            play(sandbox::demoScenario);
        }
    });
    connect(m_break->menu(), &QMenu::aboutToShow, this, &SandboxControls::listProviders);
    connect(&m_sandbox, &LocalSandbox::playFailed, this, [this](const QString& reason) {
        m_problem->present(Tone::Bad, tr("The sandbox could not do that."), reason);
        m_problem->addDismissButton();
    });
    connect(&m_sandbox, &LocalSandbox::playStateChanged, this, &SandboxControls::refresh);
    connect(&m_sandbox, &LocalSandbox::settled, this, &SandboxControls::refresh);
    connect(&workspace, &Workspace::deploymentChanged, this, &SandboxControls::refresh);
    refresh();
}

void SandboxControls::refresh() {
    // Without a parent, showing it would open a window.
    if (parentWidget() != nullptr || !m_workspace.current().isSandbox()) {
        setVisible(m_workspace.current().isSandbox());
    }
    const std::optional<sandbox::PlayState>& state = m_sandbox.playState();
    setSubtitle(status());
    m_play->setText(state ? tr("Stop traffic") : tr("Play traffic"));
    setButtonStyle(m_play, state ? ButtonStyle::Normal : ButtonStyle::Primary);
    m_play->setEnabled(m_sandbox.own() != nullptr);
    m_scenarios->setEnabled(m_sandbox.own() != nullptr);
    m_break->setEnabled(state.has_value());
    m_mend->setEnabled(state && std::ranges::any_of(state->providers, isBroken));
}

QString SandboxControls::status() const {
    if (m_sandbox.isBorrowed()) {
        return tr("Another program runs this sandbox, so its traffic is played from there.");
    }
    const std::optional<sandbox::PlayState>& state = m_sandbox.playState();
    if (!state) {
        return tr("Play some traffic, then break a provider to see an incident. Nothing leaves this machine.");
    }
    const auto minutes = static_cast<int>(std::chrono::ceil<std::chrono::minutes>(state->left).count());
    QStringList sentences{
        tr("Playing “%1” for %Ln more minute(s).", nullptr, minutes).arg(QString::fromStdString(state->name))};
    QStringList faults;
    for (const sandbox::PlayState::Provider& provider : state->providers) {
        if (provider.fault) {
            faults << QString::fromStdString(provider.name + " (" + lab::describe(*provider.fault) + ')');
        }
    }
    if (!faults.isEmpty()) {
        sentences << tr("Broken: %1.").arg(faults.join(", "));
    }
    for (const std::string& notice : state->notices) {
        sentences << QString::fromStdString(notice);
    }
    if (const auto leftOut = static_cast<int>(std::min<int64_t>(state->leftOut, INT_MAX)); leftOut > 0) {
        sentences << tr("%Ln request(s) beyond the sandbox's limits were not sent.", nullptr, leftOut);
    }
    return sentences.join(' ');
}

void SandboxControls::listScenarios() {
    QMenu* menu = m_scenarios->menu();
    for (const lab::Example& example : lab::examples()) {
        menu->addAction(QString::fromStdString(example.scenario().name), this,
                        [this, &example] { play([&example] { return example.scenario(); }); });
    }
    menu->addSeparator();
    menu->addAction(tr("From a file…"), this, [this] {
        chooseFileToOpen(this, tr("Play a scenario"), {tr("Scenarios (*.yaml *.yml)"), tr("All files (*)")},
                         [this](const QString& path) { playFile(path); });
    });
}

void SandboxControls::listProviders() {
    QMenu* menu = m_break->menu();
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
    const sandbox::PlayState state = m_sandbox.playState().value_or(sandbox::PlayState());
    for (const sandbox::PlayState::Provider& provider : state.providers) {
        QMenu* choices = menu->addMenu(withoutMnemonics(QString::fromStdString(provider.name)));
        const auto addChoice = [&](const QString& text, std::optional<sandbox::Breakage> breakage) {
            return choices->addAction(
                text, this, [this, name = provider.name, breakage] { m_sandbox.setBreakage(name, breakage); });
        };
        for (const sandbox::Breakage breakage : sandbox::breakages) {
            QAction* action = addChoice(commandFor(breakage), breakage);
            action->setCheckable(true);
            action->setChecked(provider.fault == sandbox::faultOf(breakage));
        }
        choices->addSeparator();
        addChoice(tr("Mend"), std::nullopt)->setEnabled(isBroken(provider));
    }
}

void SandboxControls::play(std::function<Result<lab::Scenario>()> load) {
    m_problem->hide();
    m_sandbox.play(std::move(load));
}

void SandboxControls::playFile(const QString& path) {
    play([path]() -> Result<lab::Scenario> {
        const QFileInfo file(path);
        Parsed<lab::Scenario> scenario = lab::loadScenario(storage::toPath(path));
        if (!scenario) {
            return failure(describe(scenario.error(), file.fileName().toStdString()));
        }
        if (scenario->name.empty()) {
            scenario->name = file.completeBaseName().toStdString();
        }
        return std::move(*scenario);
    });
}

void SandboxControls::mendAll() {
    // This button is about to be disabled.
    m_break->setFocus();
    for (const sandbox::PlayState::Provider& provider : m_sandbox.playState()->providers) {
        if (isBroken(provider)) {
            m_sandbox.setBreakage(provider.name, std::nullopt);
        }
    }
}

} // namespace spillway::ui

#include "ui/screens/monitor/monitor_screen.h"

#include "deployment/client/wording.h"
#include "deployment/history/history.h"
#include "deployment/history/store.h"
#include "ui/dialogs/deployment_dialog.h"
#include "ui/dialogs/review_dialog.h"
#include "ui/dialogs/traffic_dialog.h"
#include "ui/screens/monitor/sandbox_controls.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/numbers.h"

#include <algorithm>

namespace spillway::ui {

MonitorScreen::MonitorScreen(MainWindow& window)
    : Screen(window, tr("Monitor"), tr("Live, from each gateway's metrics.")),
      m_addresses(makeButton(tr("Addresses…"), this, [this] { editGateways(); })), m_outcome(new Banner),
      m_verdict(new Banner), m_lastSave(footer()->addSegment(TextStyle::Strong)), m_lastChange(footer()->addSegment()) {
    addHeaderWidget(m_addresses);
    addNotice(m_outcome);
    body()->addWidget(new SandboxControls(workspace()));
    body()->addWidget(m_verdict);
    body()->addStretch();

    m_revert = makeButton(tr("Revert"), this, [this] {
        reviewAndReport(this, workspace(), deployment::draftUndoing(m_saves.front()),
                        tr("Review: revert the last save"), m_outcome);
    });
    footer()->addAside(m_revert);
    footer()->addButton(
        makeButton(tr("Rehearse this traffic"), this, [this] { (new TrafficDialog(mainWindow()))->open(); }));

    connect(&workspace(), &Workspace::statusChanged, this, &MonitorScreen::refresh);
    connect(&workspace(), &Workspace::monitorUpdated, this, &MonitorScreen::refresh);
    connect(&workspace(), &Workspace::historyChanged, this, &MonitorScreen::readSaves);
    connect(&workspace(), &Workspace::deploymentChanged, this, [this] {
        m_outcome->hide();
        m_shownFailure.clear();
        readSaves();
    });
    readSaves();
}

void MonitorScreen::showEvent(QShowEvent* event) {
    Screen::showEvent(event);
    refresh();
}

void MonitorScreen::readSaves() {
    m_saves = workspace().store().versions(workspace().current()).value_or(std::vector<deployment::Version>());
    std::erase_if(m_saves, [](const deployment::Version& version) { return version.changes().empty(); });
    refresh();
}

void MonitorScreen::refresh() {
    if (!isVisible()) {
        return;
    }
    m_addresses->setVisible(!workspace().current().isSandbox());
    showLastSave();
    if (!showState()) {
        return;
    }
    const monitor::Diagnosis& diagnosis = workspace().monitor()->diagnosis();
    QStringList sentences{QString::fromStdString(diagnosis.summary)};
    for (const monitor::Cause& cause : diagnosis.causes) {
        sentences << QString::fromStdString(cause.text);
    }
    m_verdict->present(diagnosis.state > monitor::State::Unknown ? Tone::Bad : Tone::Neutral,
                       QString::fromStdString(label(diagnosis.state)), sentences.join(' '));
}

bool MonitorScreen::showState() {
    const monitor::Monitor* monitor = workspace().monitor();
    const auto wasRead = [](const monitor::Gateway& gateway) { return gateway.page != nullptr; };
    const bool anyRead = monitor && std::ranges::any_of(monitor->status()->present.gateways, wasRead);
    if (!showConnectionState(anyRead) || !monitor) {
        return false;
    }
    const auto& gateways = monitor->status()->present.gateways;
    const auto failed = [](const monitor::Gateway& gateway) { return gateway.error.has_value(); };
    const auto unread = static_cast<int>(std::ranges::count_if(gateways, failed));
    const auto first = std::ranges::find_if(gateways, failed);
    const QString failure =
        unread > 0 ? tr("%1: %2").arg(QString::fromStdString(first->name), QString::fromStdString(*first->error))
                   : QString();
    if (anyRead) {
        showBody();
    } else if (unread < std::ssize(gateways)) {
        showPlaceholder()->showLoading(tr("Reading the gateways' metrics…"));
    } else if (std::exchange(m_shownFailure, failure) != failure) {
        Placeholder* placeholder = showPlaceholder();
        placeholder->showError(
            tr("No gateway's metrics can be read"),
            failure + "\n\n" +
                tr("Rolter does not list its gateways' addresses, so Spillway needs them from you. It keeps trying."));
        placeholder->addButton(
                       tr("Gateway addresses…"), [this] { editGateways(); }, ButtonStyle::Primary)
            ->setVisible(!workspace().current().isSandbox());
    }
    return anyRead;
}

void MonitorScreen::showLastSave() {
    const bool any = !m_saves.empty() && workspace().savedPolicy();
    const QString change = any ? deployment::describe(m_saves.front().changes()) : tr("No save has been seen yet.");
    const bool ours = any && m_saves.front().source == deployment::Version::Source::SavedHere;
    const QString heading = ours ? tr("Last save %1") : tr("Last save %1, made elsewhere");
    showText(m_lastSave, any ? heading.arg(formatMoment(m_saves.front().at)) : QString());
    showText(m_lastChange, change);
    m_revert->setVisible(any);
}

void MonitorScreen::editGateways() {
    auto* dialog = new DeploymentDialog(this, workspace(), workspace().current());
    dialog->showGateways();
    dialog->open();
}

} // namespace spillway::ui

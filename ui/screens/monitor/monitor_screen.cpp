#include "ui/screens/monitor/monitor_screen.h"

#include "deployment/client/wording.h"
#include "deployment/history/history.h"
#include "deployment/history/store.h"
#include "ui/dialogs/deployment_dialog.h"
#include "ui/dialogs/review_dialog.h"
#include "ui/dialogs/twin_dialog.h"
#include "ui/screens/monitor/drill_down.h"
#include "ui/screens/monitor/monitor_charts.h"
#include "ui/screens/monitor/monitor_dialogs.h"
#include "ui/screens/monitor/monitor_figures.h"
#include "ui/screens/monitor/monitor_tables.h"
#include "ui/screens/monitor/monitor_wording.h"
#include "ui/screens/monitor/sandbox_controls.h"
#include "ui/widgets/numbers.h"

#include <QMenu>

#include <algorithm>

namespace spillway::ui {
namespace {

std::map<std::chrono::milliseconds, QString> monitorRanges() {
    using namespace std::chrono_literals;
    return {{5min, MonitorScreen::tr("Last 5 minutes")}, {20min, MonitorScreen::tr("Last 20 minutes")},
            {1h, MonitorScreen::tr("Last hour")},        {6h, MonitorScreen::tr("Last 6 hours")},
            {24h, MonitorScreen::tr("Last 24 hours")},   {7 * 24h, MonitorScreen::tr("Last 7 days")}};
}

/// Empty if nothing has failed.
QString firstFailure(const monitor::Present& present) {
    const auto failed =
        std::ranges::find_if(present.gateways, [](const monitor::Gateway& each) { return each.error.has_value(); });
    if (present.error || failed == present.gateways.end()) {
        return QString::fromStdString(present.error.value_or(""));
    }
    return MonitorScreen::tr("%1: %2").arg(QString::fromStdString(failed->name),
                                           QString::fromStdString(*failed->error));
}

} // namespace

MonitorScreen::MonitorScreen(const ScreenContext& context)
    : Screen(context, tr("Monitor"), {}), m_view(new MonitorView(workspace(), this)), m_outcome(new Banner),
      m_verdict(new VerdictBanner), m_unreadRange(new Banner), m_figures(new KeyFigures),
      m_tables(new MonitorTables(*m_view)), m_fates(new FatesCard), m_gateways(new GatewaysPanel(*m_view)),
      m_lastSave(footer()->addSegment(TextStyle::Strong)), m_lastChange(footer()->addSegment()),
      m_revert(makeButton(tr("Revert…"), this, [this] {
          reviewAndReport(this, workspace(), deployment::draftUndoing(m_saves.front()),
                          tr("Review: revert the last save"), m_outcome);
      })) {
    buildHeader();
    buildBody();
    footer()->addButton(m_revert);
    footer()->addButton(
        makeButton(tr("Rehearse this traffic"), this, [this] { (new TwinDialog(this, workspace()))->open(); }));

    connect(m_verdict, &VerdictBanner::rehearsalRequested, this, &MonitorScreen::rehearseIncident);
    connect(m_view, &MonitorView::changed, this, &MonitorScreen::refresh);
    connect(&workspace(), &Workspace::statusChanged, this, &MonitorScreen::follow);
    connect(&workspace(), &Workspace::monitorUpdated, this, &MonitorScreen::follow);
    connect(&workspace(), &Workspace::historyChanged, this, &MonitorScreen::readSaves);
    connect(&workspace(), &Workspace::deploymentChanged, this, [this] {
        m_outcome->hide();
        m_shownFailure.clear();
        m_view->reset();
        readSaves();
    });
    readSaves();
}

void MonitorScreen::buildHeader() {
    m_range->setAccessibleName(tr("Time range"));
    connect(m_range->menu(), &QMenu::aboutToShow, this, &MonitorScreen::fillRangeMenu);
    m_sources = makeButton(tr("Sources…"), this, [this] { editSources(); });
    addHeaderWidget(makeResetZoomButton(m_view->axis()));
    addHeaderWidget(m_range);
    addHeaderWidget(makeButton(tr("Objective…"), this, [this] { (new ObjectiveDialog(this, workspace()))->open(); }));
    addHeaderWidget(m_sources);
    addNotice(m_outcome);
}

void MonitorScreen::buildBody() {
    const auto pairOf = [](QWidget* left, QWidget* right) {
        QHBoxLayout* row = makeRow({}, cardGap);
        row->addWidget(left, 1);
        row->addWidget(right, 1);
        return row;
    };
    QVBoxLayout* further = makeColumn();
    further->addLayout(pairOf(MonitorCharts::traffic(*m_view), MonitorCharts::latency(*m_view)));
    further->addLayout(pairOf(MonitorCharts::openRequests(*m_view), MonitorCharts::safeguards(*m_view)));

    QWidget* stretch = wrapLayout(makeRow({m_stretch, m_rehearseStretch}));
    static_cast<QHBoxLayout*>(stretch->layout())->setStretch(0, 1);
    body()->addWidget(new SandboxControls(workspace()));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_verdict, m_unreadRange, stretch, m_figures}) {
        body()->addWidget(widget);
    }
    body()->addLayout(pairOf(MonitorCharts::success(*m_view), MonitorCharts::losses(*m_view)), 1);
    body()->addWidget(m_tables);
    body()->addWidget(m_fates);
    body()->addWidget(m_gateways);
    body()->addWidget(
        new FoldedCard(tr("Traffic, latency and queues"), tr("Show charts"), tr("Hide charts"), wrapLayout(further)));

    const auto drill = [this](DrillDown::Subject subject) {
        return [this, subject](const QString& name) {
            // Where one click also activates a row, it is reported twice.
            if (const auto* open = findChild<DrillDown*>(); !open || !open->isVisible()) {
                (new DrillDown(this, *m_view, workspace(), subject, name))->open();
            }
        };
    };
    connect(m_tables, &MonitorTables::routeOpened, this, drill(DrillDown::Subject::Route));
    connect(m_tables, &MonitorTables::providerOpened, this, drill(DrillDown::Subject::Provider));
}

void MonitorScreen::fillRangeMenu() {
    QMenu* menu = m_range->menu();
    menu->clear();
    const auto reach = workspace().monitor()->source().reach();
    for (const auto& range : monitorRanges()) {
        if (!reach || range.first <= *reach) {
            QAction* action =
                menu->addAction(range.second, this, [this, length = range.first] { m_view->setRange({length}); });
            action->setCheckable(true);
            action->setChecked(!m_view->range().end && m_view->range().length == range.first);
        }
    }
    menu->addSeparator();
    menu->addAction(tr("Past range…"), this, [this, reach] { (new PastRangeDialog(this, *m_view, reach))->open(); });
}

void MonitorScreen::showEvent(QShowEvent* event) {
    Screen::showEvent(event);
    follow();
}

void MonitorScreen::reload() {
    Screen::reload();
    m_view->reload();
}

void MonitorScreen::readSaves() {
    m_saves = workspace().store().versions(workspace().current()).value_or(std::vector<deployment::Version>());
    std::erase_if(m_saves, [](const deployment::Version& version) { return version.changes().empty(); });
    std::vector<Marker> markers;
    markers.reserve(m_saves.size());
    for (const deployment::Version& save : m_saves) {
        markers.push_back(
            {static_cast<double>(save.at.toMSecsSinceEpoch()) / 1000, tr("Saved %1").arg(formatMoment(save.at))});
    }
    m_view->setSaves(std::move(markers));
    refresh();
}

void MonitorScreen::follow() {
    if (isVisible() && !m_view->follow()) {
        refresh();
    }
}

void MonitorScreen::refresh() {
    if (!isVisible()) {
        return;
    }
    m_sources->setVisible(!workspace().current().isSandbox());
    showLastSave();
    showRange();
    if (showState()) {
        m_verdict->showDiagnosis(m_view->status().diagnosis);
        m_figures->fill(*m_view);
        m_tables->fill();
        m_fates->fill(*m_view);
        m_gateways->fill();
    }
}

void MonitorScreen::showRange() {
    const monitor::Monitor* monitor = workspace().monitor();
    const MonitorView::Range& range = m_view->range();
    m_range->setEnabled(monitor != nullptr);
    m_range->setText(range.end ? tr("Past range") : monitorRanges().at(range.length));
    m_range->setAccessibleDescription(m_range->text());

    QStringList parts;
    if (monitor) {
        const monitor::Status& status = m_view->status();
        const auto read = std::ranges::count_if(
            status.present.gateways, [&](const monitor::Gateway& each) { return isRead(each, status.present); });
        const int expected = std::max(static_cast<int>(status.present.gateways.size()), status.setup.liveGateways);
        parts << monitor->source().title() << tr("%1 of %Ln gateway(s)", nullptr, expected).arg(formatWhole(read));
    }
    setSubtitle((parts << MonitorWording::objective(workspace().current().objective)).join(" · "));

    const Interval shown = m_view->axis()->shown();
    showText(
        m_stretch,
        m_view->showsThePast()
            ? tr("Below: from %1 to %2").arg(m_view->axis()->describe(shown.from), m_view->axis()->describe(shown.to))
            : QString());
    m_stretch->parentWidget()->setVisible(m_view->showsThePast());
    if (std::exchange(m_shownRangeFailure, m_view->failure()) != m_view->failure()) {
        m_unreadRange->hide();
        if (!m_view->failure().isEmpty()) {
            m_unreadRange->present(Tone::Warning, tr("This range cannot be read."), m_view->failure());
            m_unreadRange->addButton(tr("Try again"), [this] { m_view->reload(); });
        }
    }
}

bool MonitorScreen::showState() {
    const monitor::Present& present = m_view->status().present;
    const bool hasContent =
        m_view->range().end || !m_view->timeline().slices.empty() ||
        std::ranges::any_of(present.gateways, [](const monitor::Gateway& each) { return each.page != nullptr; });
    if (!showConnectionState(hasContent) || !workspace().monitor()) {
        m_shownFailure.clear();
        return false;
    }
    const QString failure = hasContent ? QString() : firstFailure(present);
    const bool isNews = std::exchange(m_shownFailure, failure) != failure;
    if (hasContent) {
        showBody();
    } else if (failure.isEmpty()) {
        showPlaceholder()->showLoading(tr("Reading the gateways' metrics…"));
    } else {
        // Filling it again would take the focus from its button.
        Placeholder* placeholder = showPlaceholder();
        if (isNews) {
            placeholder->showError(
                tr("No gateway's metrics can be read"),
                failure + "\n\n" +
                    tr("Spillway needs the gateways' addresses, or a Prometheus that scrapes them. It keeps trying."));
            placeholder->addButton(
                           tr("Set the sources…"), [this] { editSources(); }, ButtonStyle::Primary)
                ->setVisible(!workspace().current().isSandbox());
        }
    }
    return hasContent;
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

void MonitorScreen::rehearseStretch() {
    const Interval shown = m_view->axis()->shown();
    (new TwinDialog(this, workspace(), twin::Range{fromAxisTime(shown.from), fromAxisTime(shown.to)}))->open();
}

void MonitorScreen::rehearseIncident() {
    // The calm before it shows how the providers usually answer.
    constexpr std::chrono::minutes calm(2);
    const monitor::Status& status = m_view->status();
    const monitor::WallTime now = status.present.now;
    (new TwinDialog(this, workspace(), twin::Range{status.diagnosis.since.value_or(now) - calm, now}))->open();
}

void MonitorScreen::editSources() {
    auto* dialog = new DeploymentDialog(this, workspace(), workspace().current());
    dialog->showGateways();
    dialog->open();
}

} // namespace spillway::ui

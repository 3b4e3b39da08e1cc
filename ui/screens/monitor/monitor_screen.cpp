#include "ui/screens/monitor/monitor_screen.h"

#include "deployment/client/wording.h"
#include "deployment/history/history.h"
#include "deployment/history/store.h"
#include "ui/dialogs/deployment_dialog.h"
#include "ui/dialogs/review_dialog.h"
#include "ui/dialogs/traffic_dialog.h"
#include "ui/screens/monitor/gateway_table.h"
#include "ui/screens/monitor/monitor_charts.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/numbers.h"

#include <algorithm>

namespace spillway::ui {

using deployment::Figure;
using deployment::Monitor;

namespace {

constexpr std::array monitorRanges{std::chrono::minutes(5), std::chrono::minutes(15), std::chrono::minutes(60),
                                   std::chrono::minutes(360), std::chrono::minutes(1440)};

/// Until there is this much, the charts have room to spare on the left.
constexpr double leastSecondsShown = 60;

} // namespace

MonitorScreen::MonitorScreen(MainWindow& window)
    : Screen(window, tr("Monitor"), tr("Live, from each gateway's metrics.")),
      m_axis(new TimeAxis(TimeAxis::Kind::Clock, this)), m_gateway(makeComboBox(tr("Gateway"))),
      m_range(makeComboBox(tr("Time range"))),
      m_addresses(makeButton(tr("Addresses…"), this, [this] { editGateways(); })), m_outcome(new Banner),
      m_unread(new Banner), m_state(new FigureCard(tr("State"))), m_requests(new FigureCard(tr("Requests"))),
      m_shed(new FigureCard(tr("We shed"))), m_failed(new FigureCard(tr("Provider failed"))),
      m_latency(new FigureCard(tr("p99 latency"))), m_charts(new MonitorCharts(m_axis)), m_table(new GatewayTable),
      m_lastSave(footer()->addSegment(TextStyle::Strong)), m_lastChange(footer()->addSegment()) {
    // In the order of monitorRanges.
    m_range->addItems(
        {tr("Last 5 minutes"), tr("Last 15 minutes"), tr("Last hour"), tr("Last 6 hours"), tr("Last 24 hours")});
    m_range->setCurrentIndex(1);
    m_gateway->setMaximumWidth(220);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{makeResetZoomButton(m_axis), m_gateway, m_range, m_addresses}) {
        addHeaderWidget(widget);
    }
    addNotice(m_outcome);

    auto* limits = new Card(tr("What these metrics cannot tell"));
    limits->body()->addWidget(m_blindSpots);
    body()->addWidget(m_unread);
    QHBoxLayout* figures = makeRow({}, cardGap);
    for (FigureCard* card : {m_state, m_requests, m_shed, m_failed, m_latency}) {
        // The state is words, and the longest figure.
        figures->addWidget(card, card == m_state ? 6 : 5);
    }
    body()->addLayout(figures);
    body()->addWidget(m_charts, 1);
    body()->addWidget(m_table);
    body()->addWidget(limits);

    m_revert = makeButton(tr("Revert"), this, [this] {
        reviewAndReport(this, workspace(), deployment::draftUndoing(m_saves.front()),
                        tr("Review: revert the last save"), m_outcome);
    });
    footer()->addAside(m_revert);
    footer()->addButton(
        makeButton(tr("Rehearse this traffic"), this, [this] { (new TrafficDialog(mainWindow()))->open(); }));

    connect(m_gateway, &QComboBox::currentIndexChanged, this, &MonitorScreen::refresh);
    connect(m_range, &QComboBox::currentIndexChanged, this, [this] {
        m_axis->resetZoom();
        refresh();
    });
    connect(m_table, &GatewayTable::activated, this, [this](int gateway) {
        m_gateway->setCurrentIndex(std::min(gateway + 1, m_gateway->count() - 1));
        reveal(m_state);
    });
    connect(m_axis, &TimeAxis::zoomed, this, &MonitorScreen::showCharts);
    connect(&workspace(), &Workspace::statusChanged, this, &MonitorScreen::refresh);
    connect(&workspace(), &Workspace::monitorUpdated, this, &MonitorScreen::refresh);
    connect(&workspace(), &Workspace::historyChanged, this, &MonitorScreen::readSaves);
    connect(&workspace(), &Workspace::deploymentChanged, this, [this] {
        m_outcome->hide();
        m_shownFailure.clear();
        m_gateway->clear();
        m_axis->resetZoom();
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
    const bool ready = showState();
    m_gateway->setEnabled(ready);
    m_range->setEnabled(ready);
    if (!ready) {
        return;
    }
    const Monitor& monitor = *workspace().monitor();
    listGateways();
    const double now = toAxisTime(monitor.now());
    const double watched = now - toAxisTime(workspace().monitorStart());
    const double range = std::chrono::duration<double>(monitorRanges.at(m_range->currentIndex())).count();
    m_axis->setExtent({now - std::clamp(watched, leastSecondsShown, range), now});
    showFigures();
    showCharts();
    m_table->fill(monitor);
    m_blindSpots->setText("• " + monitor.blindSpots().join("\n• "));
}

bool MonitorScreen::showState() {
    const Monitor* monitor = workspace().monitor();
    const auto wasRead = [](const Monitor::Gateway& gateway) { return gateway.track.latest().has_value(); };
    const bool anyRead = monitor && std::ranges::any_of(monitor->gateways(), wasRead);
    if (!showConnectionState(anyRead) || !monitor) {
        return false;
    }
    const auto& gateways = monitor->gateways();
    const auto failed = [](const Monitor::Gateway& gateway) { return gateway.error.has_value(); };
    const auto unread = static_cast<int>(std::ranges::count_if(gateways, failed));
    const auto first = std::ranges::find_if(gateways, failed);
    const QString failure = unread > 0 ? tr("%1: %2").arg(first->name, first->error->message) : QString();
    if (anyRead) {
        showBody();
        m_unread->hide();
        if (unread > 0) {
            m_unread->present(Tone::Warning, tr("%Ln gateway(s) cannot be read.", nullptr, unread), failure);
        }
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

void MonitorScreen::listGateways() {
    if (m_gateway->count() > 0) {
        return;
    }
    const auto& gateways = workspace().monitor()->gateways();
    const QSignalBlocker quiet(m_gateway);
    m_gateway->addItem(tr("All gateways"));
    for (const Monitor::Gateway& gateway : gateways) {
        m_gateway->addItem(gateway.name);
    }
    m_gateway->setVisible(gateways.size() > 1);
}

std::optional<size_t> MonitorScreen::chosenGateway() const {
    return m_gateway->currentIndex() > 0 ? std::optional<size_t>(m_gateway->currentIndex() - 1) : std::nullopt;
}

void MonitorScreen::showFigures() {
    const deployment::Point now = workspace().monitor()->current(chosenGateway());
    const auto text = [&](Figure figure) { return briefly(figure, now[figure]); };
    const auto remark = [&](const QString& pattern, Figure figure) {
        return now[figure] ? pattern.arg(text(figure)) : deployment::describe(figure, std::nullopt);
    };
    const deployment::Health health = deployment::healthOf(now);
    setSubtitle(health == deployment::Health::Idle && workspace().current().isSandbox()
                    ? tr("No traffic now. Performance Tuning has a curl command for the sandbox.")
                    : tr("Live, from each gateway's metrics."));
    const auto shed = shedRate(now);
    const auto failed = failureRate(now);
    m_state->setFigure(deployment::label(health), remark(tr("version %1"), Figure::ConfigVersion), toneOf(health));
    m_requests->setFigure(text(Figure::Requests), remark(tr("retries: %1"), Figure::Retries));
    m_shed->setFigure(briefly(Figure::Rejections, shed), remark(tr("after waiting: %1"), Figure::QueueTimeouts),
                      shed > 0 ? Tone::Warning : Tone::Neutral);
    m_failed->setFigure(briefly(Figure::ProviderErrors, failed), remark(tr("no target: %1"), Figure::NoTarget),
                        failed > 0 ? Tone::Bad : Tone::Neutral);
    m_latency->setFigure(text(Figure::LatencyP99), remark(tr("p50: %1"), Figure::LatencyP50));
}

void MonitorScreen::showCharts() {
    const Monitor* monitor = workspace().monitor();
    if (!monitor) {
        return;
    }
    const Interval shown = m_axis->shown();
    const double from = std::max(shown.from, toAxisTime(workspace().monitorStart()));
    // No more points than reads, nor than a chart has pixels.
    const double reads =
        (shown.to - from) / std::chrono::duration<double>(workspace().launch().monitorInterval).count();
    const auto count = static_cast<size_t>(std::clamp(std::round(reads), 1.0, std::max(width() / 3.0, 100.0)));

    std::vector<Marker> markers;
    for (const deployment::Version& save : m_saves) {
        const double time = static_cast<double>(save.at.toMSecsSinceEpoch()) / 1000;
        if (shown.contains(time)) {
            markers.push_back({time, tr("Saved %1").arg(formatMoment(save.at))});
        }
    }
    m_charts->plot(monitor->chart(chosenGateway(), fromAxisTime(from), fromAxisTime(shown.to), count), from,
                   std::move(markers));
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

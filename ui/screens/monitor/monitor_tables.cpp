#include "ui/screens/monitor/monitor_tables.h"

#include "deployment/client/wording.h"
#include "ui/screens/monitor/monitor_wording.h"
#include "ui/widgets/numbers.h"

#include <algorithm>
#include <cmath>

namespace spillway::ui {

using deployment::describeRate;
using monitor::entryOf;
using Words = MonitorWording;

namespace {

/// Of a card, around its body.
constexpr int cardSides = 34;

/// Otherwise they stay in the order of their names.
void putTroubleFirst(std::vector<FigureTable::Row>& rows) {
    std::ranges::stable_sort(rows, std::greater(), [](const FigureTable::Row& row) {
        const Tone worst = std::ranges::max(row, {}, &FigureTable::Cell::tone).tone;
        return std::max(worst, Tone::Good);
    });
}

/// The worst of each few slices, so that a dip is not lost.
FigureTable::Cell trendOf(const std::vector<monitor::Timeline::RouteSlice>& slices, Tone tone) {
    constexpr size_t mostPoints = 48;
    FigureTable::Cell cell{.tone = tone};
    cell.trend.resize(std::clamp<size_t>(slices.size(), 1, mostPoints));
    std::optional<double> lowest;
    for (size_t index = 0; index < slices.size(); ++index) {
        if (const auto& success = slices[index].success) {
            std::optional<double>& point = cell.trend[index * cell.trend.size() / slices.size()];
            point = std::min(point.value_or(1), *success);
            lowest = std::min(lowest.value_or(1), *success);
        }
    }
    cell.text = cell.explanation = lowest ? MonitorTables::tr("lowest %1").arg(Words::share(lowest)) : Words::none();
    return cell;
}

} // namespace

MonitorTables::MonitorTables(const MonitorView& view)
    : m_view(view), m_routesCard(new Card(tr("Routes"))), m_providersCard(new Card(tr("Providers"))),
      m_routes(new FigureTable(tr("Routes"),
                               {tr("Model"), tr("Requests"), tr("Succeed"), tr("p99"), tr("Success over time")})),
      m_providers(new FigureTable(tr("Providers"),
                                  {tr("Provider"), tr("State"), tr("Calls"), tr("Fail"), tr("Busy"), tr("Waiting")})),
      m_layout(makeColumn({m_routesCard, m_providersCard})) {
    setLayout(m_layout);
    for (const auto& [card, table] : {std::pair{m_routesCard, m_routes}, {m_providersCard, m_providers}}) {
        card->body()->addWidget(table);
        card->body()->addStretch();
        table->makeRowsOpen();
    }
    connect(m_routes, &FigureTable::opened, this, &MonitorTables::routeOpened);
    connect(m_providers, &FigureTable::opened, this, &MonitorTables::providerOpened);
}

void MonitorTables::fill() {
    const monitor::Breakdown& figures = m_view.shown().figures;
    std::vector<FigureTable::Row> routes;
    std::vector<FigureTable::Row> providers;
    routes.reserve(figures.routes.size());
    providers.reserve(figures.providers.size());
    for (const auto& [model, route] : figures.routes) {
        routes.push_back(routeRow(model, route));
    }
    for (const auto& [name, provider] : figures.providers) {
        providers.push_back(providerRow(name, provider));
    }
    // Without a current reading the rows stay, as the way to their past.
    if (!m_view.shown().reading) {
        const FigureTable::Cell unknown = Words::unknown(tr("The readings do not tell."));
        for (const auto& [model, slices] : m_view.timeline().routes) {
            routes.push_back(
                {{QString::fromStdString(model)}, unknown, unknown, unknown, trendOf(slices, Tone::Accent)});
        }
        for (const auto& [name, slices] : m_view.timeline().providers) {
            providers.push_back({{QString::fromStdString(name)}, unknown, unknown, unknown, unknown, unknown});
        }
    }
    putTroubleFirst(routes);
    putTroubleFirst(providers);
    m_routesCard->setSubtitle(routes.empty() ? tr("The readings show none.") : QString());
    m_providersCard->setSubtitle(providers.empty() ? tr("The readings show none.") : QString());
    m_routes->setRows(std::move(routes));
    m_providers->setRows(std::move(providers));
    arrange();
}

FigureTable::Row MonitorTables::routeRow(const std::string& model, const monitor::RouteFigures& route) const {
    const monitor::Diagnosis& diagnosis = m_view.shown();
    const objective::Objective& objective = m_view.status().setup.objective;
    const monitor::State state = entryOf(diagnosis.routes, model);
    const Tone trouble = state >= monitor::State::Degraded ? Words::toneOf(state) : Tone::Neutral;
    const Tone lossTone = route.success() < objective.requiredSuccess() ? trouble : Tone::Neutral;
    const auto p99 = route.times.latency.quantile(0.99);
    const Tone timeTone = lossTone == Tone::Neutral ? trouble : Tone::Neutral;
    FigureTable::Cell success = Words::unknown(tr("Requests were lost that the metrics do not assign to a route."));
    if (route.unserved) {
        success = {Words::marked(Words::derived(Words::share(route.success()), route.derived), lossTone), lossTone,
                   route.derived ? tr("Derived: the metrics do not say whose these losses are.") : QString()};
    }
    return {{QString::fromStdString(model)},
            {describeRate(route.requests / diagnosis.reading->seconds())},
            success,
            {Words::marked(Words::latency(p99), timeTone), timeTone},
            trendOf(entryOf(m_view.timeline().routes, model), lossTone == Tone::Neutral ? Tone::Accent : lossTone)};
}

FigureTable::Row MonitorTables::providerRow(const std::string& name, const monitor::ProviderFigures& provider) const {
    const monitor::Diagnosis& diagnosis = m_view.shown();
    const monitor::Reading& reading = *diagnosis.reading;
    const monitor::Condition condition = entryOf(diagnosis.providers, name);
    const Tone tone = Words::toneOf(condition);
    FigureTable::Cell state{Words::marked(QString::fromStdString(label(condition)), tone), tone};
    if (provider.breaker > monitor::Setup::Breaker::Closed && !m_view.showsThePast()) {
        const FigureTable::Cell breaker = Words::breaker(provider.breaker);
        state = tone > Tone::Good ? FigureTable::Cell{state.text, tone, breaker.text}
                                  : FigureTable::Cell{Words::marked(breaker.text, Tone::Warning), Tone::Warning};
    }
    FigureTable::Cell busy = Words::unknown(tr("This release does not show its queues."));
    FigureTable::Cell waiting = busy;
    if (provider.queue) {
        const auto level = [&](const metrics::Level& gauge) {
            return std::llround(m_view.showsThePast() ? gauge.seconds / reading.seconds() : gauge.last);
        };
        // The workers of the past are not known.
        const int64_t workers =
            m_view.showsThePast() ? 0 : m_view.status().setup.workers.value_or(0) * reading.gateways;
        const int64_t taken = level(provider.queue->busy);
        const int64_t queued = level(provider.queue->waiting);
        const Tone queueTone = tone > Tone::Good && queued > 0 ? tone : Tone::Neutral;
        busy = {workers > 0 ? tr("%1 of %2").arg(formatWhole(taken), formatWhole(workers)) : formatWhole(taken),
                queueTone, tr("Busy workers")};
        waiting = {formatWhole(queued), queueTone};
    }
    return {{QString::fromStdString(name)},
            state,
            {describeRate(provider.calls() / reading.seconds())},
            {provider.calls() > 0 ? formatPercent(provider.failed / provider.calls()) : Words::none()},
            busy,
            waiting};
}

void MonitorTables::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    arrange();
}

void MonitorTables::arrange() {
    const int room = width() - cardGap;
    const int routes = m_routes->neededWidth() + cardSides;
    const int providers = m_providers->neededWidth() + cardSides;
    const bool isSideBySide = routes + providers <= room;
    // In halves if they can be, to stay in line with the charts.
    const int left = isSideBySide ? std::clamp(room / 2, routes, room - providers) : 0;
    m_layout->setDirection(isSideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_layout->setStretch(0, left);
    m_layout->setStretch(1, isSideBySide ? room - left : 0);
}

FoldedCard::FoldedCard(const QString& title, const QString& showText, const QString& hideText, QWidget* content)
    : Card(title) {
    QPushButton* toggle = makeButton(showText, ButtonStyle::Quiet);
    addToHeader(m_summary);
    addToHeader(toggle);
    body()->addWidget(content);
    content->hide();
    m_summary->hide();
    connect(toggle, &QPushButton::clicked, this, [=, this] {
        const bool opens = content->isHidden();
        toggle->setText(opens ? hideText : showText);
        content->setVisible(opens);
        if (opens) {
            Q_EMIT unfolded();
        }
    });
}

void FoldedCard::setSummary(const QString& summary, Tone tone) {
    setTone(m_summary, tone);
    showText(m_summary, summary);
}

GatewaysPanel::GatewaysPanel(const MonitorView& view)
    : GatewaysPanel(view, new FigureTable(tr("Gateways"), {tr("Gateway"), tr("State"), tr("Requests"), tr("Succeed"),
                                                           tr("p99"), tr("Open requests"), tr("Version")})) {}

GatewaysPanel::GatewaysPanel(const MonitorView& view, FigureTable* table)
    : FoldedCard(tr("Gateways"), tr("Show gateways"), tr("Hide gateways"), table), m_view(view), m_table(table) {
    connect(this, &FoldedCard::unfolded, this, &GatewaysPanel::fill);
}

void GatewaysPanel::fill() {
    const monitor::Present& present = m_view.status().present;
    std::map<std::optional<double>, int> versions;
    int unread = 0;
    for (const monitor::Gateway& gateway : present.gateways) {
        ++(isRead(gateway, present) ? versions[gateway.page->configVersion] : unread);
    }
    QStringList parts;
    for (const auto& [version, count] : versions) {
        const int gateways = count;
        parts << (version ? tr("%Ln running version %1", nullptr, gateways).arg(formatWhole(std::llround(*version)))
                          : tr("%Ln running", nullptr, gateways));
    }
    if (unread > 0) {
        parts << tr("%Ln not read", nullptr, unread);
    }
    setSummary(parts.join(" · "), unread > 0 ? Tone::Warning : Tone::Neutral);
    if (!m_table->isHidden()) {
        std::vector<FigureTable::Row> rows;
        rows.reserve(present.gateways.size());
        for (const monitor::Gateway& gateway : present.gateways) {
            rows.push_back(rowOf(gateway));
        }
        putTroubleFirst(rows);
        m_table->setRows(std::move(rows));
    }
}

FigureTable::Row GatewaysPanel::rowOf(const monitor::Gateway& gateway) const {
    const monitor::Present& present = m_view.status().present;
    FigureTable::Row row(7, {Words::none()});
    row[0] = {QString::fromStdString(gateway.name)};
    if (!isRead(gateway, present)) {
        row[1] = {Words::marked(tr("Not read"), Tone::Bad), Tone::Bad,
                  QString::fromStdString(gateway.error.value_or(""))};
        return row;
    }
    row[1] = {gateway.restartedAt ? tr("Restarted %1").arg(formatMoment(toDateTime(*gateway.restartedAt)))
                                  : tr("Answering")};
    if (gateway.latest) {
        const metrics::Counts& counts = gateway.latest->counts;
        row[2] = {describeRate(counts.requests / gateway.latest->seconds())};
        row[3] = monitor::missingSeries(counts)
                     ? Words::unknown({})
                     : FigureTable::Cell{Words::share(monitor::Ledger::of(counts).success())};
        row[4] = {Words::latency(counts.times().latency.quantile(0.99))};
    }
    row[5] = {formatWhole(std::llround(gateway.page->counts.open.last))};
    if (gateway.page->configVersion) {
        row[6] = {formatWhole(std::llround(*gateway.page->configVersion))};
    }
    return row;
}

bool isRead(const monitor::Gateway& gateway, const monitor::Present& present) {
    return gateway.page && !gateway.error && present.now - gateway.readAt <= 2.5 * present.period;
}

} // namespace spillway::ui

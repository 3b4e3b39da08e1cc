#include "ui/screens/monitor/drill_down.h"

#include "deployment/client/wording.h"
#include "ui/screens/monitor/monitor_charts.h"
#include "ui/screens/monitor/monitor_wording.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/numbers.h"

namespace spillway::ui {
namespace {

QString describeSafeguards(const deployment::Connection* connection) {
    if (!connection || !connection->fleet().topology) {
        return DrillDown::tr("The config cannot be read, so cooldowns and breakers are not known.");
    }
    const deployment::Topology& topology = *connection->fleet().topology;
    const QString cooldown =
        topology.cooldown.base > Duration::zero()
            ? DrillDown::tr("A target that fails is parked for at least %1.").arg(formatSpan(topology.cooldown.base))
            : DrillDown::tr("Cooldowns are off.");
    const int failures = topology.breaker.failureThreshold;
    const QString breaker =
        topology.breaker.enabled
            ? DrillDown::tr("A breaker opens for %1 after %Ln failure(s) in a row.", nullptr, failures)
                  .arg(formatSpan(topology.breaker.openFor))
            : DrillDown::tr("Breakers are off.");
    return cooldown + ' ' + breaker;
}

} // namespace

DrillDown::DrillDown(QWidget* parent, const MonitorView& view, Workspace& workspace, Subject subject,
                     const QString& name)
    : Dialog(parent, (subject == Subject::Route ? tr("Route “%1”") : tr("Provider “%1”")).arg(name), 900), m_view(view),
      m_isRoute(subject == Subject::Route), m_name(name.toStdString()), m_verdict(new Banner),
      m_targets(new FigureTable(tr("Targets"), {tr("Target"), tr("Succeeded"), tr("Failed or shed"), tr("Breaker")})) {
    body()->addWidget(m_verdict);
    if (m_isRoute) {
        body()->addLayout(
            makeEvenRow({MonitorCharts::routeSuccess(view, m_name), MonitorCharts::routeLatency(view, m_name)}));
        body()->addLayout(makeEvenRow({MonitorCharts::routeTraffic(view, m_name), MonitorCharts::safeguards(view)}));
    } else {
        body()->addLayout(
            makeEvenRow({MonitorCharts::providerCalls(view, m_name), MonitorCharts::providerQueue(view, m_name)}));
        body()->addWidget(MonitorCharts::safeguards(view));
    }
    auto* targets = new Card(tr("Targets"), describeSafeguards(workspace.connection()));
    targets->body()->addWidget(m_targets);
    body()->addWidget(targets);
    addAside(makeResetZoomButton(view.axis()));
    addButton(tr("Close"), [this] { accept(); });

    const auto follow = [this] {
        showVerdict();
        showTargets();
    };
    connect(&view, &MonitorView::changed, this, follow);
    connect(&workspace, &Workspace::deploymentChanged, this, &QDialog::reject);
    follow();
}

void DrillDown::showVerdict() {
    const monitor::Diagnosis& diagnosis = m_view.shown();
    const auto& providers = monitor::entryOf(diagnosis.figures.routes, m_name).providers;
    QStringList sentences;
    for (const auto* causes : {&diagnosis.causes, &diagnosis.remarks}) {
        for (const monitor::Cause& cause : *causes) {
            if (m_isRoute ? cause.route == m_name || providers.contains(cause.provider.value_or(""))
                          : cause.provider == m_name) {
                sentences << QString::fromStdString(cause.text);
            }
        }
    }
    const auto route = diagnosis.routes.find(m_name);
    const monitor::State state = route != diagnosis.routes.end() ? route->second : monitor::State::Unknown;
    const monitor::Condition condition = monitor::entryOf(diagnosis.providers, m_name);
    m_verdict->present(m_isRoute ? MonitorWording::toneOf(state) : MonitorWording::toneOf(condition),
                       QString::fromStdString(m_isRoute ? label(state) : label(condition)), sentences.join('\n'));
}

void DrillDown::showTargets() {
    const monitor::Diagnosis& diagnosis = m_view.shown();
    // The metrics also show targets that the account cannot see in the config.
    std::map<metrics::TargetName, monitor::Setup::Target> targets;
    for (const auto& [model, listed] : m_view.status().setup.routes) {
        for (const monitor::Setup::Target& target : listed) {
            if ((m_isRoute ? model : target.name.provider) == m_name) {
                monitor::Setup::Target& known = targets.try_emplace(target.name, target).first->second;
                known.breaker = std::max(known.breaker, target.breaker);
                known.isStandby = known.isStandby && target.isStandby;
            }
        }
    }
    const metrics::Counts nothing;
    const metrics::Counts& counts = diagnosis.reading ? diagnosis.reading->counts : nothing;
    const bool isHidden = targets.empty();
    for (const auto& [name, target] : counts.targets) {
        if (m_isRoute ? isHidden && name.upstreamModel == m_name : name.provider == m_name) {
            targets.try_emplace(name);
        }
    }
    const auto rate = [&](double count) {
        return diagnosis.reading ? deployment::describeRate(count / diagnosis.reading->seconds()) : "?";
    };
    std::vector<FigureTable::Row> rows;
    for (const auto& [name, target] : targets) {
        const QString text = QString::fromStdString(name.provider + " · " + name.upstreamModel);
        const metrics::TargetCounts& calls = monitor::entryOf(counts.targets, name);
        rows.push_back({{target.isStandby ? tr("%1 (standby)").arg(text) : text},
                        {rate(calls.ok)},
                        {rate(calls.errors)},
                        m_view.showsThePast() ? MonitorWording::unknown({}) : MonitorWording::breaker(target.breaker)});
    }
    m_targets->setRows(std::move(rows));
}

} // namespace spillway::ui

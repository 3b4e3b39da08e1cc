#include "ui/screens/monitor/gateway_table.h"

#include "ui/widgets/tables.h"

#include <QHeaderView>
#include <QStandardItemModel>
#include <QTableView>

namespace spillway::ui {

using deployment::Figure;

namespace {

std::optional<double> sumOf(const deployment::Point& point, Figure first, Figure second) {
    return point[first] || point[second] ? std::optional(point[first].value_or(0) + point[second].value_or(0))
                                         : std::nullopt;
}

} // namespace

QString briefly(Figure figure, std::optional<double> value) {
    return value ? deployment::describe(figure, value) : "–";
}

std::optional<double> shedRate(const deployment::Point& point) {
    return sumOf(point, Figure::Rejections, Figure::QueueTimeouts);
}

std::optional<double> failureRate(const deployment::Point& point) {
    return sumOf(point, Figure::ProviderErrors, Figure::NoTarget);
}

Tone toneOf(deployment::Health health) {
    switch (health) {
    case deployment::Health::Healthy:
        return Tone::Good;
    case deployment::Health::SomeErrors:
    case deployment::Health::Shedding:
        return Tone::Warning;
    case deployment::Health::Failing:
        return Tone::Bad;
    default:
        return Tone::Neutral;
    }
}

GatewayTable::GatewayTable()
    : Card(tr("Gateways")), m_model(new QStandardItemModel(this)), m_view(makeTableView(tr("Gateways"))) {
    m_model->setHorizontalHeaderLabels({tr("Gateway"), tr("State"), tr("Requests"), tr("We shed"), tr("Failed"),
                                        tr("Queued"), tr("Busy"), tr("p99"), tr("Version")});
    m_view->setModel(m_model);
    m_view->horizontalHeader()->setStretchLastSection(false);
    m_view->horizontalHeader()->setDefaultSectionSize(48);
    m_view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    // Addresses tend to differ at their ends.
    m_view->setTextElideMode(Qt::ElideMiddle);
    body()->addWidget(m_view);
    connect(m_view, &QTableView::activated, this, [this](const QModelIndex& index) { Q_EMIT activated(index.row()); });
}

void GatewayTable::fill(const deployment::Monitor& monitor) {
    const auto count = static_cast<int>(monitor.gateways().size());
    m_model->setRowCount(count);
    setSubtitle(count > 1 ? tr("Open a row to chart that gateway alone.") : QString());
    for (int row = 0; row < count; ++row) {
        const deployment::Monitor::Gateway& gateway = monitor.gateways()[row];
        const deployment::Point now = monitor.current(row);
        const deployment::Health health = deployment::healthOf(now);
        const auto text = [&](Figure figure) { return briefly(figure, now[figure]); };
        const QStringList cells{gateway.name,
                                gateway.error ? tr("Not read") : deployment::label(health),
                                text(Figure::Requests),
                                briefly(Figure::Rejections, shedRate(now)),
                                briefly(Figure::ProviderErrors, failureRate(now)),
                                text(Figure::QueueDepth),
                                text(Figure::BusyWorkers),
                                text(Figure::LatencyP99),
                                text(Figure::ConfigVersion)};
        for (int column = 0; column < cells.size(); ++column) {
            m_model->setData(m_model->index(row, column), cells[column]);
        }
        const QString why = gateway.error ? gateway.error->message : gateway.url.toDisplayString();
        m_model->item(row, 0)->setToolTip(plainToolTip(gateway.url.toDisplayString()));
        m_model->item(row, 1)->setToolTip(plainToolTip(why));
        m_model->item(row, 1)->setAccessibleDescription(why);
        m_model->item(row, 1)->setForeground(toneColor(gateway.error ? Tone::Bad : toneOf(health)));
    }
    // Columns only grow, so that they do not twitch with each read.
    for (int column = 1; column < m_model->columnCount(); ++column) {
        const int before = m_view->columnWidth(column);
        m_view->resizeColumnToContents(column);
        m_view->setColumnWidth(column, std::max(before, m_view->columnWidth(column)));
    }
    constexpr int mostRows = 12;
    m_view->setFixedHeight(m_view->horizontalHeader()->sizeHint().height() +
                           std::min(count, mostRows) * m_view->verticalHeader()->defaultSectionSize() + 4);
}

} // namespace spillway::ui

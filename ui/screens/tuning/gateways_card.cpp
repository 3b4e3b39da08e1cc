#include "ui/screens/tuning/gateways_card.h"

#include "ui/widgets/numbers.h"
#include "ui/widgets/tables.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

#include <algorithm>
#include <tuple>

namespace spillway::ui {
namespace {

std::pair<Tone, QString> rolloutState(const deployment::GatewayNode& node, bool checking) {
    if (node.lost) {
        return {Tone::Bad, GatewaysCard::tr("Gone without confirming the change")};
    }
    if (!node.live) {
        return {Tone::Neutral, GatewaysCard::tr("Silent since %1").arg(formatMoment(node.lastSeen))};
    }
    if (checking) {
        return {Tone::Neutral, GatewaysCard::tr("Checking…")};
    }
    return node.converged ? std::pair(Tone::Good, GatewaysCard::tr("Up to date"))
                          : std::pair(Tone::Warning, GatewaysCard::tr("Waiting for the change"));
}

QString describeRelease(const deployment::ReleaseCheck& check) {
    if (!check.release()) {
        return check.evidence();
    }
    return profileOf(*check.release()).hasVersionNumber
               ? GatewaysCard::tr("Treated as Rolter %1. %2")
                     .arg(QString::fromUtf8(name(*check.release())), check.evidence())
               : GatewaysCard::tr("Treated as honouring Workers. %1").arg(check.evidence());
}

} // namespace

GatewaysCard::GatewaysCard(Workspace& workspace)
    : Card(tr("Gateways")), m_workspace(workspace), m_table(new LabelTable),
      m_copy(makeButton(tr("Copy curl command"), this, [this] { copyRequest(); })) {
    QHBoxLayout* row = makeRow({}, cardGap);
    row->addLayout(makeColumn({m_address, m_sandboxNote}, 2), 1);
    row->addWidget(m_copy);
    m_sandbox = wrapLayout(row);
    addWidgets(body(), {m_table, m_sandbox, m_release});
    connect(&workspace, &Workspace::statusChanged, this, &GatewaysCard::refresh);
    refresh();
}

void GatewaysCard::refresh() {
    const auto& endpoints = m_workspace.sandbox().endpoints();
    m_sandbox->setVisible(m_workspace.current().isSandbox() && endpoints);
    if (endpoints) {
        m_address->setText(endpoints->gatewayUrl.toString());
        m_sandboxNote->setText(m_workspace.sandbox().isBorrowed()
                                   ? tr("Another copy of Spillway runs this sandbox. It serves the model “demo”.")
                                   : tr("The sandbox's gateway serves the model “demo” here, without a key."));
    }
    showText(m_release, m_workspace.current().isSandbox() ? QString() : describeRelease(m_workspace.release()));
    // What the gateways ran before the control plane stopped answering says nothing about now.
    const deployment::Connection* connection = m_workspace.connection();
    showRollout(connection && !connection->error()
                    ? connection->fleet()
                    : deployment::Fleet{.caveat = tr("Their versions are not known while there is no connection.")});
}

void GatewaysCard::showRollout(const deployment::Fleet& fleet) {
    using Rollout = deployment::Fleet::Rollout;
    setSubtitle(
        fleet.rollout == Rollout::NoGateways
            ? tr("No live gateway is listed. One is listed once it polls this control plane with ROLTER_NODE_ID "
                 "or HOSTNAME set.")
            : fleet.caveat);

    // Those that are lost or lag come first, and dead ones, which Rolter never forgets, last.
    std::vector<deployment::GatewayNode> nodes = fleet.gateways;
    std::ranges::stable_sort(nodes, std::less(),
                             [](const auto& node) { return std::tuple(!node.lost, !node.live, node.converged); });
    constexpr size_t mostRows = 100;
    const size_t omitted = nodes.size() - std::min(nodes.size(), mostRows);
    nodes.resize(nodes.size() - omitted);

    QList<QStringList> rows;
    for (const deployment::GatewayNode& node : nodes) {
        rows.append({node.draining ? tr("%1 (draining)").arg(node.id) : node.id,
                     tr("version %1").arg(formatWhole(node.configVersion)),
                     rolloutState(node, fleet.rollout == Rollout::Checking).second});
    }
    if (omitted > 0) {
        rows.append({tr("and %Ln more", nullptr, static_cast<int>(omitted)), {}, {}});
    }
    m_table->setVisible(!rows.isEmpty());
    if (std::exchange(m_rows, rows) == rows) {
        return;
    }
    m_table->clear();
    for (size_t index = 0; const QStringList& row : std::as_const(rows)) {
        const std::vector<QLabel*> cells = m_table->addRow(row);
        if (index < nodes.size()) {
            setTone(cells.back(), rolloutState(nodes[index++], fleet.rollout == Rollout::Checking).first);
        }
    }
}

void GatewaysCard::copyRequest() {
    const QString body = "{\"model\": \"demo\", \"messages\": [{\"role\": \"user\", \"content\": \"Hello\"}]}";
    QGuiApplication::clipboard()->setText(
        QString("curl -i %1/v1/chat/completions -H 'Content-Type: application/json' -d '%2'")
            .arg(m_address->text(), body));
    m_copy->setMinimumWidth(m_copy->width());
    m_copy->setText(tr("Copied"));
    QTimer::singleShot(1500, this, [this] { m_copy->setText(tr("Copy curl command")); });
}

} // namespace spillway::ui

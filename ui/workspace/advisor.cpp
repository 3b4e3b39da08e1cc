#include "ui/workspace/advisor.h"

#include "twin/sources/configured.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

Advisor& Advisor::of(Workspace& workspace) {
    auto* advisor = workspace.findChild<Advisor*>({}, Qt::FindDirectChildrenOnly);
    return advisor ? *advisor : *new Advisor(workspace);
}

Advisor::Advisor(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {
    connect(&workspace, &Workspace::statusChanged, this, &Advisor::gatherFacts);
    connect(&workspace, &Workspace::monitorUpdated, this, &Advisor::gatherFacts);
    connect(&workspace, &Workspace::deploymentChanged, this, [this] {
        m_gathering.cancel();
        adopt({});
    });
    gatherFacts();
}

std::vector<policy::Advice> Advisor::adviceOn(const policy::Policy& policy) const {
    return policy::advise(policy, m_facts);
}

void Advisor::gatherFacts() {
    if (const deployment::Connection* connection = m_workspace.connection()) {
        adopt(twin::adviceFacts(connection->fleet(), connection->release().assumed(), std::nullopt));
    }
}

void Advisor::adopt(policy::Facts facts) {
    m_facts = std::move(facts);
    Q_EMIT factsChanged();
}

} // namespace spillway::ui

#include "ui/workspace/advisor.h"

#include "twin/sources/configured.h"
#include "ui/workspace/kept_twin.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

Advisor& Advisor::of(Workspace& workspace) {
    auto* advisor = workspace.findChild<Advisor*>({}, Qt::FindDirectChildrenOnly);
    return advisor ? *advisor : *new Advisor(workspace);
}

Advisor::Advisor(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {
    connect(&workspace, &Workspace::statusChanged, this, &Advisor::gatherFacts);
    connect(&KeptTwin::of(workspace), &KeptTwin::changed, this, &Advisor::gatherFacts);
    connect(&workspace, &Workspace::deploymentChanged, this, [this] {
        adopt({});
        gatherFacts();
    });
    gatherFacts();
}

std::vector<policy::Advice> Advisor::adviceOn(const policy::Policy& policy) const {
    return policy::advise(policy, m_facts);
}

void Advisor::gatherFacts() {
    m_gathering.cancel();
    if (const deployment::Connection* connection = m_workspace.connection()) {
        m_gathering.run([fleet = connection->fleet(), release = connection->release().assumed(),
                         kept = KeptTwin::of(m_workspace).scenario()](
                            const std::stop_token&) { return twin::adviceFacts(fleet, release, kept); },
                        [this](policy::Facts facts) { adopt(std::move(facts)); });
    }
}

void Advisor::adopt(policy::Facts facts) {
    m_facts = std::move(facts);
    Q_EMIT factsChanged();
}

} // namespace spillway::ui

#pragma once

#include "advice/advice.h"
#include "ui/widgets/background.h"

namespace spillway::ui {

class Workspace;

/// Advises on a policy from what is known of the current deployment and its twin.
class Advisor : public QObject {
    Q_OBJECT
public:
    /// The first call starts to gather the facts.
    static Advisor& of(Workspace& workspace);
    explicit Advisor(Workspace& workspace);

    [[nodiscard]] std::vector<policy::Advice> adviceOn(const policy::Policy& policy) const;

Q_SIGNALS:
    void factsChanged();

private:
    void gatherFacts();
    void adopt(policy::Facts facts);

    Workspace& m_workspace;
    policy::Facts m_facts;
    Background m_gathering;
};

} // namespace spillway::ui

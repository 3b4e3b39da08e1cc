#pragma once

#include "ui/widgets/dialog.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

class ChoiceField;
class Comparison;

/// Compares the policies that two deployments hold now.
class CompareDialog : public Dialog {
    Q_OBJECT
public:
    CompareDialog(QWidget* parent, Workspace& workspace);
    ~CompareDialog() override;

Q_SIGNALS:
    /// The user wants this policy as the current deployment's draft.
    void draftWanted(const spillway::policy::Policy& values);

private:
    struct Side {
        ChoiceField* choice;
        QPushButton* signIn;
        std::unique_ptr<deployment::Connection> connection;
        std::optional<policy::Policy> policy;
    };

    void read(Side& side);
    void signIn(Side& side);
    void refresh();

    Workspace& m_workspace;
    std::vector<deployment::Deployment> m_deployments;
    std::array<Side, 2> m_sides;
    Comparison* m_comparison;
    QPushButton* m_load;
};

} // namespace spillway::ui

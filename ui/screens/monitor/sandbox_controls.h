#pragma once

#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

/// Plays traffic on the sandbox and breaks its providers. It hides itself on any other deployment.
class SandboxControls : public Card {
    Q_OBJECT
public:
    explicit SandboxControls(Workspace& workspace);

private:
    void refresh();
    [[nodiscard]] QString status() const;
    void listScenarios();
    void listProviders();
    void play(std::function<Result<lab::Scenario>()> load);
    void playFile(const QString& path);
    void mendAll();

    Workspace& m_workspace;
    LocalSandbox& m_sandbox;
    QPushButton* m_play;
    QPushButton* m_scenarios;
    QPushButton* m_break;
    QPushButton* m_mend;
    Banner* m_problem = new Banner;
};

} // namespace spillway::ui

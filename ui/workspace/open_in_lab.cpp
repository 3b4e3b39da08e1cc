#include "ui/workspace/open_in_lab.h"

#include "ui/workspace/scenario/scenario_document.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

void openInLab(Workspace& workspace, const lab::Scenario& scenario) {
    Q_EMIT workspace.screenRequested("lab");
    Q_EMIT workspace.scenarioOffered([&workspace, scenario] { ScenarioDocument::of(workspace).openUnsaved(scenario); });
}

void openExampleInLab(Workspace& workspace, const QString& id) {
    Q_EMIT workspace.screenRequested("lab");
    Q_EMIT workspace.scenarioOffered([&workspace, id] { ScenarioDocument::of(workspace).openExample(id); });
}

} // namespace spillway::ui

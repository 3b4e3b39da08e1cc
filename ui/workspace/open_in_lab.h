#pragma once

#include "scenario/scenario.h"

class QString;

namespace spillway::ui {

class Workspace;

/// Goes to the Lab and opens the scenario there, once the user has settled the edits of the one before. It counts as
/// unsaved, and its notes, such as what was measured and what assumed, stand beside it.
void openInLab(Workspace& workspace, const lab::Scenario& scenario);
void openExampleInLab(Workspace& workspace, const QString& id);

} // namespace spillway::ui

#pragma once

#include "ui/workspace/workspace.h"

namespace spillway::ui {

Scheme preferredScheme(const QSettings& settings);

void openPreferences(QWidget* parent, Workspace& workspace);

} // namespace spillway::ui

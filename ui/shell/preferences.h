#pragma once

#include "ui/workspace/workspace.h"

namespace spillway::ui {

Scheme preferredScheme(const QSettings& settings);

/// Empty to follow the system.
QString preferredLanguage(const QSettings& settings);

void openPreferences(QWidget* parent, Workspace& workspace);

} // namespace spillway::ui

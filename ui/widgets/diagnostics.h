#pragma once

#include "base/document.h"

#include <QString>

namespace spillway::ui {

/// The first few, one a line, and how many more there are.
QString listDiagnostics(Diagnostics diagnostics, const QString& fileName);

} // namespace spillway::ui

#pragma once

#include "base/document.h"
#include "policy/validation.h"

#include <QString>

namespace spillway::ui {

/// The first few, one a line, and how many more there are.
QString listDiagnostics(Diagnostics diagnostics, const QString& fileName);

/// What is wrong with a field, with numbers grouped as the locale does.
QString describeProblem(const policy::Problem& problem, const policy::Policy& policy);

} // namespace spillway::ui

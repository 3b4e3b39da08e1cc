#pragma once

#include "report/drill_report.h"

#include <QStringList>

namespace spillway::ui {

class LabelTable;

QStringList toQStrings(const std::vector<std::string>& texts);

/// Each verdict gets its mark and its colour. A table with nothing but heads is hidden.
void showJudged(LabelTable* view, const lab::JudgedTable& table);

} // namespace spillway::ui

#pragma once

#include "storage/output.h"

#include <functional>
#include <string>
#include <vector>

class QPushButton;

namespace spillway::ui {

class Banner;

/// One way to keep results.
struct Export {
    QString text;
    QString fileName;
    storage::OutputKind kind;
    /// It runs on another thread, so it must own all that it uses.
    std::function<std::string()> render;
};

/// A menu of the exports that `offered` gives whenever it opens.
QPushButton* makeExportButton(const std::function<std::vector<Export>()>& offered, Banner* outcome);

} // namespace spillway::ui

#pragma once

#include "ui/shell/main_window.h"

namespace spillway::ui {

/// The sidebar, from the top.
std::vector<ScreenEntry> allScreens();

} // namespace spillway::ui

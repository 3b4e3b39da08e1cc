#pragma once

namespace spillway::ui {

/// The name, icon, translations and wheel guard. Call it once the QApplication exists, before any window.
void prepareApplication();

} // namespace spillway::ui

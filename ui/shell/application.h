#pragma once

#include <QLocale>

namespace spillway::ui {

/// The name, icon, wheel guard and the system's language. Call it once the QApplication exists, before any window.
void prepareApplication();

/// Sets the language of all text that is built from now on, and the formats of numbers and dates.
/// `chosen` is one of storage::languages(); anything else follows the system.
void applyLanguage(const QString& chosen, const QLocale& system = QLocale::system());

} // namespace spillway::ui

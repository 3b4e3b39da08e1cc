#pragma once

#include <QLocale>

namespace spillway::storage {

/// Loads Qt's catalogue and Spillway's (:/i18n/spillway_*.qm) for the locale, and routes translate() through them.
/// Call it once the application object exists. A later call replaces the catalogues.
void installTranslations(const QLocale& locale = {});

} // namespace spillway::storage

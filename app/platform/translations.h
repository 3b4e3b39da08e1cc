#pragma once

#include <QLocale>

namespace spillway::storage {

/// The codes of the languages that have a catalogue (:/i18n/spillway_*.qm), English first.
QStringList languages();

/// The first of the user's languages, such as "de-AT", that has a catalogue; otherwise English.
QString firstKnownLanguage(const QStringList& wanted = QLocale().uiLanguages());

/// Loads Qt's catalogue and Spillway's for one of languages(), and routes translate() through them.
/// Call it once the application object exists. A later call replaces the catalogues.
void installTranslations(const QString& language = firstKnownLanguage());

} // namespace spillway::storage

#include "ui/shell/application.h"

#include "platform/translations.h"
#include "ui/widgets/wheel_guard.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>

namespace spillway::ui {

void prepareApplication() {
    QApplication::setApplicationName("Spillway");
    QApplication::setApplicationVersion(SPILLWAY_VERSION);
    QApplication::setDesktopFileName("spillway");
    QApplication::setWindowIcon(QIcon(":/icons/spillway.svg"));
    // Only the bundle has this folder.
    const QDir fonts(QApplication::applicationDirPath() + "/../share/spillway/fonts");
    for (const QFileInfo& font : fonts.entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
    applyLanguage({});
    installWheelGuard();
}

void applyLanguage(const QString& chosen, const QLocale& system) {
    const QString usual = storage::firstKnownLanguage(system.uiLanguages());
    const QString language = storage::languages().contains(chosen) ? chosen : usual;
    // The C locale is no choice of formats. It shows in them alone, since LANGUAGE may name a language beside it.
    const bool isC = system.timeFormat(QLocale::ShortFormat) == QLocale::c().timeFormat(QLocale::ShortFormat);
    const bool keepsFormats = language == usual && !isC;
    // Where the language is not spoken in the system's territory, Qt takes the language's home.
    QLocale::setDefault(keepsFormats ? system : QLocale(QLocale(language).language(), system.territory()));
    storage::installTranslations(language);
}

} // namespace spillway::ui

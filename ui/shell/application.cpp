#include "ui/shell/application.h"

#include "storage/translations.h"
#include "ui/widgets/fields.h"

#include <QApplication>
#include <QIcon>

namespace spillway::ui {

void prepareApplication() {
    QApplication::setApplicationName("Spillway");
    QApplication::setApplicationVersion(SPILLWAY_VERSION);
    QApplication::setDesktopFileName("spillway");
    QApplication::setWindowIcon(QIcon(":/icons/spillway.svg"));
    // The C locale has no language, so no plural forms, and it does not group digits.
    if (QLocale().language() == QLocale::C) {
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    }
    storage::installTranslations();
    installWheelGuard();
}

} // namespace spillway::ui

#include "storage/translations.h"

#include "base/translate.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace spillway::storage {

void installTranslations(const QLocale& locale) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const auto install = [&](const char* name, const QString& directory) {
        auto* translator = new QTranslator(application);
        if (translator->load(locale, name, "_", directory)) {
            QCoreApplication::installTranslator(translator);
        }
    };
    install("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("spillway", ":/i18n");
    setTranslator([](const char* context, const char* source) {
        return QCoreApplication::translate(context, source).toStdString();
    });
}

} // namespace spillway::storage

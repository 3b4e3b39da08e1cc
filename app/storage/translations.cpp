#include "storage/translations.h"

#include "base/translate.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace spillway::storage {

void installTranslations(const QLocale& locale) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const auto install = [&](const QLocale& language, const char* name, const QString& directory) {
        auto* translator = new QTranslator(application);
        if (translator->load(language, name, "_", directory)) {
            QCoreApplication::installTranslator(translator);
        }
    };
    install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // English has the plural forms for every locale that has no catalogue. The last one installed is asked first.
    install(QLocale::English, "spillway", ":/i18n");
    install(locale, "spillway", ":/i18n");
    setLanguage({.text =
                     [](const char* context, const char* source, int64_t count) {
                         const auto bounded =
                             static_cast<int>(std::min<int64_t>(count, std::numeric_limits<int>::max()));
                         return QCoreApplication::translate(context, source, nullptr, bounded).toStdString();
                     },
                 .number = [](double number,
                              int decimals) { return QLocale().toString(number, 'f', decimals).toStdString(); }});
}

} // namespace spillway::storage

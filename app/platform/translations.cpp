#include "platform/translations.h"

#include "base/translate.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

namespace spillway::storage {

namespace {

constexpr const char* catalogueFolder = ":/i18n";
constexpr const char* sourceLanguage = "en";

} // namespace

QStringList languages() {
    QStringList codes{sourceLanguage};
    for (const QFileInfo& catalogue : QDir(catalogueFolder).entryInfoList()) {
        codes.append(catalogue.baseName().section('_', 1));
    }
    codes.removeDuplicates();
    return codes;
}

QString firstKnownLanguage(const QStringList& wanted) {
    const QStringList known = languages();
    for (const QString& tag : wanted) {
        if (QString code = QLocale::languageToCode(QLocale(tag).language()); known.contains(code)) {
            return code;
        }
    }
    return sourceLanguage;
}

void installTranslations(const QString& language) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(application);
        if (translator->load(name, folder)) {
            QCoreApplication::installTranslator(translator);
        }
    };
    install("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    // The last one installed is asked first. English has the plural forms of whatever is not translated yet.
    install(QString("spillway_") + sourceLanguage, catalogueFolder);
    install("spillway_" + language, catalogueFolder);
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

#include "cli/command_line.h"
#include "platform/translations.h"

#include <QCoreApplication>
#include <QLoggingCategory>

int main(int argc, char** argv) {
    // Newer Qt warns of a locale that is not UTF-8, as in most containers, and then switches to one that is.
    QLoggingCategory::defaultCategory()->setEnabled(QtWarningMsg, false);
    const QCoreApplication application(argc, argv);
    QLoggingCategory::defaultCategory()->setEnabled(QtWarningMsg, true);
    // What a script reads is the same everywhere, down to the sentences inside it.
    if (QCoreApplication::arguments().contains("--json")) {
        QLocale::setDefault(QLocale::c());
    }
    spillway::storage::installTranslations();
    return static_cast<int>(spillway::cli::runCommandLine(argc, argv));
}

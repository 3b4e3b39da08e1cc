#include "cli/command_line.h"
#include "platform/translations.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    // What a script reads is the same everywhere, down to the sentences inside it.
    if (QCoreApplication::arguments().contains("--json")) {
        QLocale::setDefault(QLocale::c());
    }
    spillway::storage::installTranslations();
    return static_cast<int>(spillway::cli::runCommandLine(argc, argv));
}

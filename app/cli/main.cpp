#include "cli/command_line.h"
#include "storage/translations.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    spillway::storage::installTranslations();
    return static_cast<int>(spillway::cli::runCommandLine(argc, argv));
}

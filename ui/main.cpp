#include "storage/files.h"
#include "ui/desktop_notification.h"
#include "ui/desktop_scheme.h"
#include "ui/shell/application.h"
#include "ui/shell/preferences.h"
#include "ui/shell/screens.h"
#include "ui/widgets/dialog.h"
#include "ui/workspace/save_guard.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QLockFile>
#include <QSettings>

#include <cstdio>

namespace spillway::ui {
namespace {

constexpr int wrongUsage = 2;

struct Program {
    Q_DECLARE_TR_FUNCTIONS(Program)
};

/// Exits for --help and --version.
Result<Launch> readCommandLine() {
    QCommandLineParser parser;
    parser.setApplicationDescription(Program::tr("Edit, rehearse and save a Rolter runtime policy."));
    const QCommandLineOption help({"h", "help"}, Program::tr("Show this help."));
    const QCommandLineOption version("version", Program::tr("Show the version."));
    const QCommandLineOption directory("data-dir", Program::tr("Keep deployments, drafts and the sandbox in DIR."),
                                       "DIR", storage::defaultDataDirectory());
    const QCommandLineOption url(
        "url", Program::tr("Open this deployment instead of the last one, with the token in ROLTER_ADMIN_TOKEN."),
        "URL");
    parser.addOptions({help, version, directory, url});
    if (!parser.parse(QCoreApplication::arguments())) {
        return failure(parser.errorText().toStdString());
    }
    if (parser.isSet(help)) {
        parser.showHelp();
    }
    if (parser.isSet(version)) {
        parser.showVersion();
    }
    if (!parser.positionalArguments().isEmpty()) {
        return failure(
            Program::tr("Unexpected argument '%1'.").arg(parser.positionalArguments().first()).toStdString());
    }
    if (parser.value(directory).isEmpty()) {
        return failure(Program::tr("--data-dir needs a folder.").toStdString());
    }
    Launch launch{.dataDirectory = QDir(parser.value(directory)).absolutePath()};
    if (parser.isSet(url)) {
        const Result<QUrl> address = deployment::parseBaseUrl(parser.value(url));
        const Result<QString> token = deployment::parseToken(qEnvironmentVariable("ROLTER_ADMIN_TOKEN"));
        if (!address || !token) {
            return failure(address ? "ROLTER_ADMIN_TOKEN: " + token.error() : "--url: " + address.error());
        }
        launch.url = *address;
        launch.token = *token;
    }
    return launch;
}

/// Without a display Qt would abort with a message about plugins, even for --help.
bool lacksDisplay() {
#ifdef Q_OS_LINUX
    return qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
           qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return false;
#endif
}

/// Two windows on one folder would overwrite each other's kept drafts.
int refuseSecondWindow(const Launch& launch) {
    const QString title = Program::tr("Spillway is already open");
    const QString text = Program::tr("Another window keeps its drafts in %1. Switch deployment in that window, or "
                                     "start this one with --data-dir and another folder.")
                             .arg(QDir::toNativeSeparators(launch.dataDirectory));
    std::fprintf(stderr, "spillway: %s\n", qUtf8Printable(text));
    applyTheme(preferredScheme(*launch.openSettings()));
    inform(nullptr, title, text);
    QApplication::exec();
    return wrongUsage;
}

int run(int argc, char** argv) {
    const bool headless = lacksDisplay();
    if (headless) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    prepareApplication();
    Result<Launch> launch = readCommandLine();
    if (launch && headless && QGuiApplication::platformName() == "offscreen") {
        launch = failure(
            Program::tr("There is no display to open a window on. spillwayctl works without one.").toStdString());
    }
    if (!launch) {
        std::fprintf(stderr, "spillway: %s\n", launch.error().c_str());
        return wrongUsage;
    }
    applyLanguage(preferredLanguage(*launch->openSettings()));
    DesktopScheme desktopScheme;
    // A folder that cannot be written keeps no drafts either, and the window says so.
    QLockFile lock(launch->dataDirectory + "/window.lock");
    if (storage::makeDirectory(launch->dataDirectory) && !lock.tryLock() &&
        lock.error() == QLockFile::LockFailedError) {
        return refuseSecondWindow(*launch);
    }
    MainWindow window(*launch, allScreens());
    QObject::connect(&SaveGuard::of(window.workspace()), &SaveGuard::alarmed, &window,
                     [&window](const QString& title, const QString& text) { notifyDesktop(window, title, text); });
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace spillway::ui

int main(int argc, char** argv) {
    return spillway::ui::run(argc, argv);
}

#include "tests/support/program.h"

#include <QEventLoop>
#include <QTimer>

namespace spillway::test {
namespace {

/// Turns the event loop until `done` holds or the process has ended.
template <typename Done>
void follow(QProcess& process, Done done) {
    QEventLoop loop;
    QTimer limit;
    limit.setSingleShot(true);
    limit.start(std::chrono::seconds(60));
    QObject::connect(&limit, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(&process, &QProcess::stateChanged, &loop, &QEventLoop::quit);
    QObject::connect(&process, &QProcess::readyRead, &loop, &QEventLoop::quit);
    while (!done() && process.state() != QProcess::NotRunning && limit.isActive()) {
        loop.exec();
    }
}

} // namespace

Process::Process(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment,
                 const QString& directory) {
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(directory);
    process.start(program, arguments);
}

Process::~Process() {
    process.kill();
    process.waitForFinished();
}

QByteArray Process::readLine() {
    follow(process, [&] { return process.canReadLine(); });
    return process.readLine();
}

int Process::wait() {
    follow(process, [] { return false; });
    return process.state() == QProcess::NotRunning && process.error() == QProcess::UnknownError ? process.exitCode()
                                                                                                : -1;
}

Spillwayctl::Spillwayctl() {
    environment.insert("HOME", home.path());
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.filePath("no-bus"));
}

std::unique_ptr<Process> Spillwayctl::start(const QStringList& arguments) const {
    return std::make_unique<Process>(SPILLWAYCTL, arguments, environment, home.path());
}

Run Spillwayctl::run(const QStringList& arguments, const QByteArray& input) const {
    const auto child = start(arguments);
    if (!input.isEmpty()) {
        child->process.write(input);
    }
    child->process.closeWriteChannel();
    const int status = child->wait();
    return {status, child->process.readAllStandardOutput().toStdString(),
            child->process.readAllStandardError().toStdString()};
}

} // namespace spillway::test

#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <memory>

namespace spillway::test {

/// A child process that is killed when it goes out of scope. Waiting for it keeps the event loop turning.
class Process {
public:
    Process(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment,
            const QString& directory);
    ~Process();
    Q_DISABLE_COPY_MOVE(Process)

    /// The next line of standard output, or nothing if it ends or takes too long.
    QByteArray readLine();
    /// The exit status; -1 for a crash or if it takes too long.
    int wait();

    QProcess process;
};

struct Run {
    int status = -1;
    std::string out;
    std::string err;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(QByteArray::fromStdString(out)); }
};

/// The real spillwayctl, in a home and working directory of its own, without the user's keychain, proxies or token.
class Spillwayctl {
public:
    Spillwayctl();

    Run run(const QStringList& arguments, const QByteArray& input = {}) const;
    [[nodiscard]] std::unique_ptr<Process> start(const QStringList& arguments) const;

    QTemporaryDir home;
    QProcessEnvironment environment;
};

} // namespace spillway::test

/// Checks a run's exit status and a part of what it printed.
#define VERIFY_RUN(call, expectedStatus, part)                                                                         \
    do {                                                                                                               \
        const spillway::test::Run& ran = (call);                                                                       \
        const std::string printed = ran.out + ran.err;                                                                 \
        QVERIFY2(ran.status == (expectedStatus) && printed.find(part) != std::string::npos,                            \
                 (std::to_string(ran.status) + ": " + printed).c_str());                                               \
    } while (false)

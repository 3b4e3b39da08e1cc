#pragma once

#include "tests/support/program.h"

#include <QUrl>

namespace spillway::test {

/// Rolter's own gateway, from ROLTER_BIN, on loopback and with no environment that could lead it to a real system.
class RealGateway {
public:
    /// Runs from the text of a rolter.toml.
    explicit RealGateway(const QByteArray& config);
    /// Polls a control plane each second.
    RealGateway(const QUrl& controlPlane, const QString& token, const QString& nodeId);

    /// Starts it, or kills it and starts it anew on the same port. Returns what went wrong, if anything.
    [[nodiscard]] QByteArray start();

    [[nodiscard]] const QUrl& url() const { return m_url; }
    [[nodiscard]] QUrl metricsUrl() const { return m_url.resolved(QUrl("/metrics")); }
    /// 0 before the first snapshot.
    [[nodiscard]] int configVersion() const;

private:
    QTemporaryDir m_directory;
    QUrl m_url;
    QStringList m_arguments;
    QProcessEnvironment m_environment;
    std::unique_ptr<Process> m_process;
};

} // namespace spillway::test

#define VERIFY_STARTS(gateway)                                                                                         \
    do {                                                                                                               \
        const QByteArray problem = (gateway).start();                                                                  \
        QVERIFY2(problem.isEmpty(), problem);                                                                          \
    } while (false)

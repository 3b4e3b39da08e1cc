#include "tests/interop/real_gateway.h"

#include "metrics/page_reader.h"
#include "tests/support/files.h"
#include "tests/support/web.h"

#include <QTcpServer>
#include <QTest>

namespace spillway::test {

RealGateway::RealGateway(const QByteArray& config) {
    QTcpServer freePort;
    freePort.listen(QHostAddress::LocalHost);
    const QString port = QString::number(freePort.serverPort());
    m_url = "http://127.0.0.1:" + port;
    m_arguments = {"gateway", "--config", putFile(m_directory, "rolter.toml", config), "--host", "127.0.0.1",
                   "--port",  port};
    m_environment.insert("ROLTER_TELEMETRY_ENABLED", "false");
    m_environment.insert("ROLTER_UPDATE_CHECK", "false");
}

RealGateway::RealGateway(const QUrl& controlPlane, const QString& token, const QString& nodeId) : RealGateway("") {
    m_arguments << "--snapshot-url" << controlPlane.toString() + "/internal/snapshot" << "--snapshot-poll-secs" << "1";
    m_environment.insert("ROLTER_ADMIN_TOKEN", token);
    m_environment.insert("ROLTER_ADMIN_URL", controlPlane.toString());
    m_environment.insert("ROLTER_NODE_ID", nodeId);
}

QByteArray RealGateway::start() {
    const QString program = qEnvironmentVariable("ROLTER_BIN");
    if (program.isEmpty()) {
        return "Set ROLTER_BIN to Rolter's program.";
    }
    m_process.reset();
    m_process = std::make_unique<Process>(program, m_arguments, m_environment, m_directory.path());
    QProcess& process = m_process->process;
    const auto serves = [&] { return send({m_url.resolved(QUrl("/healthz"))}).status == 200; };
    if (QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning || serves(); }, 30'000) && serves()) {
        return {};
    }
    return "Rolter did not start: " + process.errorString().toUtf8() + '\n' + process.readAllStandardError();
}

int RealGateway::configVersion() const {
    const auto page = metrics::readPage(send({metricsUrl()}).body.toStdString());
    return page ? static_cast<int>(page->configVersion.value_or(0)) : 0;
}

} // namespace spillway::test

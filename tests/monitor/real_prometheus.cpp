#include "tests/monitor/real_prometheus.h"

#include "base/strings.h"
#include "tests/support/files.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

#include <fmt/format.h>

namespace spillway::test {

bool RealPrometheus::isInstalled() {
    return !QStandardPaths::findExecutable("prometheus").isEmpty() &&
           !QStandardPaths::findExecutable("promtool").isEmpty();
}

void RealPrometheus::record(monitor::WallTime time, const std::string& labels, std::string_view page) {
    const std::string stamp = fmt::format(" {:.3f}\n", toSeconds(time.time_since_epoch()));
    const auto add = [&](const std::string& series, std::string_view value) {
        m_lines[series].append(series).append(value).append(stamp);
    };
    add("up{" + labels + '}', page.empty() ? " 0" : " 1");
    for (const std::string_view line : split(page, "\n")) {
        if (!line.starts_with('#')) {
            const size_t nameEnd = line.find_first_of("{ ");
            const size_t value = line.rfind(' ');
            std::string series = std::string(line.substr(0, nameEnd)) + '{' + labels;
            series += nameEnd == value ? "}" : ',' + std::string(line.substr(nameEnd + 1, value - nameEnd - 1));
            add(series, line.substr(value));
        }
    }
}

bool RealPrometheus::start() {
    QByteArray samples;
    for (const auto& [series, lines] : std::exchange(m_lines, {})) {
        samples += lines;
    }
    putFile(m_directory, "samples.txt", samples + "# EOF\n");
    putFile(m_directory, "config.yml", "{}");
    Process backfill("promtool",
                     {"tsdb", "create-blocks-from", "--max-block-duration=500h", "openmetrics", "samples.txt", "data"},
                     {}, m_directory.path());
    if (backfill.wait() != 0) {
        log = backfill.process.readAllStandardError();
        return false;
    }
    m_server = std::make_unique<Process>(
        "prometheus",
        QStringList{"--config.file=config.yml", "--storage.tsdb.path=data", "--web.listen-address=127.0.0.1:0"},
        QProcessEnvironment(), m_directory.path());
    const QRegularExpression listening(R"(Listening on" address=(127\.0\.0\.1:\d+))");
    const auto isReady = [&] {
        log += m_server->process.readAllStandardError();
        return log.contains("Server is ready") && QString(log).contains(listening);
    };
    const bool started =
        QTest::qWaitFor([&] { return isReady() || m_server->process.state() == QProcess::NotRunning; }, 60'000);
    url = "http://" + listening.match(log).captured(1);
    return started && isReady();
}

} // namespace spillway::test

#pragma once

#include "monitor/readings/reading.h"
#include "tests/support/program.h"

#include <QUrl>

namespace spillway::test {

/// The system's own prometheus on loopback, which holds what was recorded before its start.
class RealPrometheus {
public:
    static bool isInstalled();

    /// As a scrape of a target with these labels stores a page. An empty page is a scrape that failed.
    void record(monitor::WallTime time, const std::string& labels, std::string_view page);
    /// False, with `log` saying why, if it does not come up.
    bool start();

    QUrl url;
    QByteArray log;

private:
    /// The lines of each series, which promtool wants together.
    std::map<std::string, std::string> m_lines;
    QTemporaryDir m_directory;
    std::unique_ptr<Process> m_server;
};

} // namespace spillway::test

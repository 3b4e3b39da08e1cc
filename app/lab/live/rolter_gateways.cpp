#include "base/files.h"
#include "base/strings.h"
#include "base/translate.h"
#include "http/fetch.h"
#include "http/server.h"
#include "lab/live/gateways.h"
#include "lab/live/rolter_config.h"

#include <QProcess>
#include <QTemporaryDir>

#include <fstream>
#include <thread>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#endif

namespace spillway::lab {
namespace {

/// One `rolter gateway` on loopback. It ends with this object or, on Linux, with the thread that started it.
class RolterProcess {
public:
    RolterProcess(const std::filesystem::path& program, const QTemporaryDir& folder, uint16_t port,
                  const QStringList& more)
        : m_name(program.string()), m_log(folder.filePath(QString("%1.log").arg(port))), m_address{.port = port} {
        // Any other variable could point it at a real control plane, collector or proxy.
        QProcessEnvironment environment;
        environment.insert("ROLTER_TELEMETRY_ENABLED", "false");
        environment.insert("ROLTER_UPDATE_CHECK", "false");
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(folder.path());
        m_process.setProcessChannelMode(QProcess::MergedChannels);
        m_process.setStandardInputFile(QProcess::nullDevice());
        m_process.setStandardOutputFile(m_log);
#ifdef Q_OS_LINUX
        m_process.setChildProcessModifier([] {
            setpgid(0, 0);
            prctl(PR_SET_PDEATHSIG, SIGKILL);
        });
#endif
        std::error_code ignored;
        const auto found = program.has_parent_path() ? std::filesystem::absolute(program, ignored) : program;
        m_process.start(QString::fromStdU16String(found.u16string()),
                        QStringList{"gateway", "--config", folder.filePath("rolter.toml"), "--host",
                                    QString::fromStdString(m_address.host), "--port", QString::number(port)} +
                            more);
        m_process.waitForStarted();
        m_group = m_process.processId();
    }

    ~RolterProcess() {
#ifdef Q_OS_LINUX
        // The whole group, in case the program is a script around the real one.
        if (m_group > 0) {
            kill(-static_cast<pid_t>(m_group), SIGKILL);
        }
#endif
        m_process.kill();
        m_process.waitForFinished();
    }

    RolterProcess(const RolterProcess&) = delete;
    RolterProcess& operator=(const RolterProcess&) = delete;

    [[nodiscard]] const http::Address& address() const { return m_address; }

    Result<> check() {
        if (m_process.error() == QProcess::FailedToStart) {
            return failure(
                translate("Lab", "Cannot start {0}: {1}").with(m_name, m_process.errorString().toStdString()));
        }
        m_process.waitForFinished(0);
        if (m_process.state() == QProcess::Running) {
            return {};
        }
        const std::string log = readFile(m_log.toStdU16String(), 64 * mebibyte).value_or("");
        const auto lines = split(log, "\n");
        return failure(translate("Lab", "{0} ended with status {1}. {2}")
                           .with(m_name, m_process.exitCode(), printable(lines.empty() ? "" : lines.back())));
    }

    /// Its metrics page, as soon as it serves one.
    Result<std::string> awaitMetrics(http::EventLoop& loop, const Job& job) {
        constexpr std::chrono::seconds patience(20);
        const TimePoint deadline = loop.now() + patience;
        const auto upstream = std::make_shared<http::Upstream>(loop, http::Url{.address = m_address});
        http::Fetch fetch(loop);
        std::optional<std::string> page;
        while (!page) {
            if (const Result<> running = job.stop.stop_requested() ? cancelled() : check(); !running) {
                return failure(running.error());
            }
            if (loop.now() > deadline) {
                return failure(translate("Lab", "{0} served no gateway within {1} s.").with(m_name, patience.count()));
            }
            if (!fetch.isActive()) {
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
                fetch.start(upstream, {.target = "/metrics"}, patience, [&](http::Fetch::Outcome response) {
                    if (response && response->status == 200) {
                        page = std::move(response->body);
                    }
                });
            }
            loop.poll(std::chrono::milliseconds(10));
        }
        return *page;
    }

private:
    std::string m_name;
    QString m_log;
    http::Address m_address;
    QProcess m_process;
    qint64 m_group = 0;
};

class RolterGateways final : public LiveGateways, private http::Service {
public:
    explicit RolterGateways(Testbed testbed) : m_testbed(std::move(testbed)) {}

    Result<> start(const policy::Policy& policy, const std::filesystem::path& program, const Job& job) {
        const std::string config = rolterConfig(m_testbed.scenario, policy, m_testbed.providers, ConfigSyntax::Toml);
        if (!m_folder.isValid() ||
            !(std::ofstream(std::filesystem::path(m_folder.filePath("rolter.toml").toStdU16String()))
              << config << std::flush)) {
            return failure(translate("Lab", "Cannot write a rolter.toml in the folder for temporary files."));
        }
        QStringList polling;
        if (!m_testbed.scenario.policyChanges.empty()) {
            // Rolter reads its file once, so a change reaches it as in production: by a snapshot.
            auto server = http::Server::listen(m_testbed.loop, {}, *this);
            if (!server) {
                return failure(server.error().message);
            }
            m_snapshots = std::move(*server);
            polling = {"--snapshot-url", QString::fromStdString(m_snapshots->url() + "/internal/snapshot"),
                       "--snapshot-poll-secs", "1"};
        }
        while (std::ssize(m_processes) < m_testbed.scenario.gateways) {
            const auto port =
                http::Server::listen(m_testbed.loop, {}, *this).map([](auto server) { return server->address().port; });
            if (!port) {
                return failure(port.error().message);
            }
            m_processes.push_back(std::make_unique<RolterProcess>(program, m_folder, *port, polling));
            const Result<std::string> metrics = m_processes.back()->awaitMetrics(m_testbed.loop, job);
            if (!metrics) {
                return failure(metrics.error());
            }
            const bool countsCalls = metrics->find("# TYPE rolter_provider_inflight") != std::string::npos;
            release = engine::releasesWhere(&engine::Profile::hasFullMetrics, countsCalls).front();
        }
        notices.push_back(translate("Lab", "A rolter program does not show its queues. Queue wait is the time from a "
                                           "send to its first call."));
        return {};
    }

    [[nodiscard]] http::Address address(size_t gateway, size_t /*route*/) const override {
        return m_processes[gateway]->address();
    }
    [[nodiscard]] std::optional<int64_t> queueDepth() const override { return std::nullopt; }

    void changePolicy(const policy::Policy& policy) override {
        m_snapshot = fmt::format(R"({{"version":{},"config":{}}})", ++m_version,
                                 rolterConfig(m_testbed.scenario, policy, m_testbed.providers, ConfigSyntax::Json));
    }

    Result<> check() override {
        Result<> all;
        for (const auto& process : m_processes) {
            all = all.and_then([&] { return process->check(); });
        }
        return all;
    }

private:
    void handle(http::Exchange& exchange) override {
        const bool isNews = parseNumber<int64_t>(exchange.request().parameter("version").value_or("0")) < m_version;
        exchange.respond(isNews ? 200 : 304, "application/json", isNews ? m_snapshot : "");
    }

    Testbed m_testbed;
    QTemporaryDir m_folder;
    int64_t m_version = 0;
    std::string m_snapshot;
    std::unique_ptr<http::Server> m_snapshots;
    std::vector<std::unique_ptr<RolterProcess>> m_processes;
};

} // namespace

Result<std::unique_ptr<LiveGateways>> startRolter(const LiveGateways::Testbed& testbed, const policy::Policy& policy,
                                                  const std::filesystem::path& program, const Job& job) {
    auto gateways = std::make_unique<RolterGateways>(testbed);
    return gateways->start(policy, program, job).map([&] {
        return std::unique_ptr<LiveGateways>(std::move(gateways));
    });
}

} // namespace spillway::lab

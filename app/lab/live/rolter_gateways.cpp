#include "base/json.h"
#include "base/strings.h"
#include "base/translate.h"
#include "http/server.h"
#include "lab/live/gateways.h"
#include "lab/live/rolter_config.h"
#include "lab/live/rolter_process.h"

#include <cstdlib>
#include <fstream>

namespace spillway::lab {
namespace {

/// Empty if none can be made.
std::filesystem::path makeTemporaryFolder() {
    std::error_code error;
    std::string name = (std::filesystem::temp_directory_path(error) / "spillway-XXXXXX").string();
    return !error && mkdtemp(name.data()) != nullptr ? std::filesystem::absolute(name, error) : "";
}

class RolterGateways final : public LiveGateways, private http::Service {
public:
    explicit RolterGateways(Testbed testbed) : m_testbed(std::move(testbed)) {}

    ~RolterGateways() override {
        m_processes.clear();
        std::error_code ignored;
        std::filesystem::remove_all(m_folder, ignored);
    }

    Result<> start(const policy::Policy& policy, const std::filesystem::path& program, const Job& job) {
        const std::string config = tomlText(rolterConfig(m_testbed.scenario, policy, m_testbed.providers));
        if (m_folder.empty() || !(std::ofstream(m_folder / "rolter.toml") << config << std::flush)) {
            return failure(translate("Lab", "Cannot write a rolter.toml in the folder for temporary files."));
        }
        m_program = program;
        if (!m_testbed.scenario.policyChanges.empty()) {
            // Rolter reads its file once, so a change reaches it as in production: by a snapshot.
            auto server = http::Server::listen(m_testbed.loop, {}, *this);
            if (!server) {
                return failure(server.error().message);
            }
            m_snapshots = std::move(*server);
            m_polling = {"--snapshot-url", m_snapshots->url() + "/internal/snapshot", "--snapshot-poll-secs", "1"};
        }
        while (std::ssize(m_processes) < m_testbed.scenario.gateways) {
            m_processes.emplace_back();
            if (Result<> started = bringBack(m_processes.size() - 1); !started) {
                return started;
            }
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

    void lose(size_t gateway) override { m_processes[gateway].reset(); }

    Result<> bringBack(size_t gateway) override {
        return http::Server::listen(m_testbed.loop, {}, *this)
            .map([](auto server) { return server->address().port; })
            .map([&](uint16_t port) {
                m_processes[gateway] = std::make_unique<RolterProcess>(m_program, m_folder, port, m_polling);
            })
            .map_error([](const http::ListenError& error) { return error.message; });
    }

    [[nodiscard]] http::Address address(size_t gateway, size_t /*route*/) const override {
        return m_processes[gateway]->address();
    }
    [[nodiscard]] std::optional<int64_t> queueDepth() const override { return std::nullopt; }

    void changePolicy(const policy::Policy& policy) override {
        m_snapshot = jsonText(
            {{"version", ++m_version}, {"config", rolterConfig(m_testbed.scenario, policy, m_testbed.providers)}});
    }

    Result<> check() override {
        Result<> all;
        for (const auto& process : m_processes) {
            all = all.and_then([&] { return process ? process->check() : Result<>(); });
        }
        return all;
    }

private:
    void handle(http::Exchange& exchange) override {
        const bool isNews = parseNumber<int64_t>(exchange.request().parameter("version").value_or("0")) < m_version;
        exchange.respond(isNews ? 200 : 304, "application/json", isNews ? m_snapshot : "");
    }

    Testbed m_testbed;
    std::filesystem::path m_folder = makeTemporaryFolder();
    std::filesystem::path m_program;
    std::vector<std::string> m_polling;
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

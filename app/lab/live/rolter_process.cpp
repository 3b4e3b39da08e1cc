#include "lab/live/rolter_process.h"

#include "base/files.h"
#include "base/strings.h"
#include "base/translate.h"
#include "http/fetch.h"

// Since Boost 1.88, the plain names mean a second version of the library.
#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/env.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/group.hpp>
#include <boost/process/v1/io.hpp>
#include <boost/process/v1/search_path.hpp>
#include <boost/process/v1/start_dir.hpp>
namespace process = boost::process::v1;
#else
#include <boost/process.hpp>
#include <boost/process/extend.hpp>
namespace process = boost::process;
#endif

#include <thread>

#ifdef __linux__
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#endif

namespace spillway::lab {

struct RolterProcess::Child {
    /// In case the program is a script around the real one.
    process::group group;
    process::child leader;
};

RolterProcess::RolterProcess(const std::filesystem::path& program, const std::filesystem::path& folder, uint16_t port,
                             std::vector<std::string> moreArguments)
    : m_name(program.string()), m_log(folder / fmt::format("{}.log", port)), m_address{.port = port},
      m_child(std::make_unique<Child>()) {
    // Any other variable could point it at a real control plane, collector or proxy.
    process::environment environment;
    environment["ROLTER_TELEMETRY_ENABLED"] = "false";
    environment["ROLTER_UPDATE_CHECK"] = "false";
    moreArguments.insert(moreArguments.begin(), {"gateway", "--config", (folder / "rolter.toml").string(), "--host",
                                                 m_address.host, "--port", std::to_string(port)});
    const auto prepareChild = [](auto& /*executor*/) {
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        // A copy of the run's sockets would keep them open after the run has closed them.
        close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
#endif
    };
    const std::filesystem::path found =
        program.has_parent_path() ? std::filesystem::absolute(program, m_startError) : process::search_path(program);
    m_child->leader = process::child(process::exe = found.string(), process::args = moreArguments, environment,
                                     process::start_dir = folder.string(),
                                     process::std_in<process::null, (process::std_out & process::std_err)> m_log,
                                     m_child->group, process::extend::on_exec_setup = prepareChild, m_startError);
}

RolterProcess::~RolterProcess() {
    if (!m_startError) {
        std::error_code ignored;
        m_child->group.terminate(ignored);
        m_child->leader.wait(ignored);
    }
}

Result<> RolterProcess::check() {
    if (m_startError) {
        return failure(translate("Lab", "Cannot start {0}: {1}").with(m_name, m_startError.message()));
    }
    if (std::error_code ignored; m_child->leader.running(ignored)) {
        return {};
    }
    const std::string log = readFile(m_log, 64 * mebibyte).value_or("");
    const auto lines = split(log, "\n");
    return failure(translate("Lab", "{0} ended with status {1}. {2}")
                       .with(m_name, m_child->leader.exit_code(), printable(lines.empty() ? "" : lines.back())));
}

Result<std::string> RolterProcess::awaitMetrics(http::EventLoop& loop, const Job& job) {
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

} // namespace spillway::lab

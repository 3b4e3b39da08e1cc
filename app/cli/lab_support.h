#pragma once

#include "cli/session.h"
#include "lab/job.h"
#include "report/report.h"
#include "storage/output.h"

#include <atomic>
#include <map>
#include <span>
#include <thread>

// What `rehearse`, `scenario` and `tune` share.
namespace spillway::cli {

/// A scenario file or, if there is none of that name, the example with that id. One without a name gets its file's.
OrExit<lab::Scenario> readScenario(const std::string& argument);

/// The deployment that a run starts from; without one, Rolter's defaults and no release.
struct Baseline {
    policy::Policy policy;
    std::optional<engine::Release> release;
    bool isStored = false;
};
OrExit<Baseline> readBaseline(const TargetOptions& target, bool needsRelease);

/// The baseline's policy with a file's fields.
OrExit<policy::Policy> policyFromFile(const std::string& path, const Baseline& baseline);

/// lab::releaseFor(), with a failure that names the option.
OrExit<engine::Release> releaseFor(const std::optional<std::string>& option, const Baseline& baseline,
                                   std::span<const lab::Scenario> scenarios);

/// The files that one command writes. Claim them all before the long work.
class Outputs {
public:
    Outputs() = default;
    /// `force` replaces a file of another kind or with edits, but never an input or a trace.
    Outputs(bool force, const std::vector<std::string>& inputs, const std::vector<lab::Scenario>& scenarios);

    /// `source` is the one input that the output may update. Without a path, this and write() do nothing.
    OrExit<> claim(storage::OutputKind kind, const std::optional<std::string>& path,
                   const std::optional<std::string>& source = {});

    template <typename Render>
    [[nodiscard]] OrExit<> write(storage::OutputKind kind, Render render) const {
        const auto claimed = m_claimed.find(kind);
        const Result<> written = claimed != m_claimed.end() ? claimed->second.write(render()) : Result<>();
        return written.map_error([](const std::string& reason) { return stop(Exit::BadInput, reason); });
    }

private:
    bool m_force = false;
    QStringList m_taken;
    std::map<storage::OutputKind, storage::Output> m_claimed;
};

void printLabTable(const lab::Table& table);

/// A job whose progress shows on standard error, and which Ctrl+C cancels.
class WatchedJob {
public:
    WatchedJob();
    [[nodiscard]] const lab::Job& job() const { return m_job; }

private:
    std::stop_source m_stop;
    std::atomic<double> m_done = 0;
    lab::Job m_job;
    std::jthread m_watcher;
};

} // namespace spillway::cli

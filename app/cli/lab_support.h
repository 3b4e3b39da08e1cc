#pragma once

#include "cli/session.h"
#include "lab/job.h"
#include "lab/report/report.h"

#include <atomic>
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

/// The deployment's release, or else the one that the scenarios agree on.
OrExit<engine::Release> releaseFor(const Baseline& baseline, const std::vector<lab::Scenario>& scenarios);

/// Before a long run: refuses an output that has no folder, or that would replace another, an input or a trace.
OrExit<> checkOutputs(const std::vector<std::optional<std::string>>& outputs, const std::vector<std::string>& inputs,
                      const std::vector<lab::Scenario>& scenarios);

/// Does nothing without a path.
OrExit<> writeOutput(const std::optional<std::string>& path, const std::function<std::string()>& content);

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

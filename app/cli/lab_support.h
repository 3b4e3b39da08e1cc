#pragma once

#include "cli/outputs.h"
#include "cli/watched_job.h"
#include "report/report.h"

#include <span>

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

void printLabTable(const lab::Table& table);

} // namespace spillway::cli

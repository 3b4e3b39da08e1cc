#pragma once

#include "cli/outputs.h"
#include "cli/watched_job.h"
#include "report/report.h"

#include <span>

// What the commands that simulate share.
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
Baseline baselineOf(Session& session, bool needsRelease);

/// The baseline's policy with a file's fields.
OrExit<policy::Policy> policyFromFile(const std::string& path, const Baseline& baseline);

/// Adds each file as a chain whose routes all take `router`, if that is given.
OrExit<> addChains(const std::vector<std::string>& paths, const std::optional<std::string>& router,
                   std::vector<lab::Contender>& contenders);

/// lab::releaseFor(), with a failure that names the option.
OrExit<engine::Release> releaseFor(const std::optional<std::string>& option, const Baseline& baseline,
                                   std::span<const lab::Scenario> scenarios);

void printLabTable(const lab::Table& table);
/// Each on a line of its own, without those that are empty.
void printSentences(const std::vector<std::string>& sentences);

} // namespace spillway::cli

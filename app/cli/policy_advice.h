#pragma once

#include "advice/advice.h"
#include "base/json_fwd.h"
#include "cli/policy_command.h"
#include "monitor/sources/source.h"
#include "scenario/scenario.h"

namespace spillway::cli {

/// What was seen of a server's traffic. The source goes on reading.
struct Observation {
    std::unique_ptr<monitor::Source> source;
    std::optional<lab::Scenario> twin;
};

inline constexpr std::chrono::seconds usualObservation{2};

/// For as long as --watch says, or else for `usual`. Without a session there is nothing to see.
OrExit<Observation> observe(Session* session, const PolicyOptions& options, Duration usual = usualObservation);

std::vector<policy::Advice> adviceOn(const policy::Policy& policy, Session* session, const Observation& seen);
/// To standard error. The advice is on that policy.
void printAdvice(const policy::Policy& policy, const std::vector<policy::Advice>& all);
Json adviceJson(const policy::Policy& policy, const std::vector<policy::Advice>& all);

} // namespace spillway::cli
